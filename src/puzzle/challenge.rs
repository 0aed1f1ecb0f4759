//! A puzzle as it stands: all that its player sees.

use crate::engine::Board;
use crate::engine::specials::Special;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    /// The board is at most 9×9, so that its cells fit the bits of a `Cells`.
    pub(crate) board: Board,
    /// This many moves are left. Using the special counts as one.
    pub(crate) moves: u8,
    /// This becomes `None` once the special is used.
    pub(crate) special: Option<&'static dyn Special>,
}
