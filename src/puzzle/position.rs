//! All that the player of a puzzle sees.

use crate::engine::Chart;
use crate::engine::specials::Special;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// At most 9×9.
    pub(crate) chart: Chart,
    /// The moves that are left. The special counts as one.
    pub(crate) moves: u8,
    /// The special, until it is used.
    pub(crate) special: Option<&'static dyn Special>,
}
