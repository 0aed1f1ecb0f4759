//! A puzzle as it stands: all that its player sees.

use crate::engine::Board;
use crate::engine::specials::Special;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    /// At most 9×9.
    pub(crate) board: Board,
    /// The moves that are left. The special counts as one.
    pub(crate) moves: u8,
    /// The special, until it is used.
    pub(crate) special: Option<&'static dyn Special>,
}
