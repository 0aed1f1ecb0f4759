//! What the user does, as plain data.

use ratatui::layout::{Position, Size};

use crate::app::{Direction, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    /// An Esc, or else the first byte of the key that follows. It cancels a special, and does nothing more.
    DoubtfulEsc,
    Click(Position),
    Wheel(Position, Direction),
    Paste(String),
    Resize(Size),
}
