//! What the user does, as plain data.

use ratatui::layout::{Position, Size};

use crate::app::{Arrow, Key};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    /// A key that may not have been meant. It can move the cursor, and does nothing more.
    Stray(Key),
    /// An Esc, or else the first byte of the key that follows. It cancels a special, and does nothing more.
    DoubtfulEsc,
    Click(Position),
    Wheel(Position, Arrow),
    Paste(String),
    Resize(Size),
}
