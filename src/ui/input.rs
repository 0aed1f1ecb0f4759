//! What the user does, as plain data.

use ratatui::layout::{Position, Size};

use crate::app::{Arrow, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    /// The player may not have meant this key. It can move the cursor or be part of a cell's name, and does
    /// nothing more.
    Stray(Key),
    /// This is either the Esc key or the first byte of the next key. It cancels a special, and does nothing more.
    DoubtfulEsc,
    Click(Position),
    Wheel(Position, Arrow),
    Paste(String),
    Resize(Size),
}
