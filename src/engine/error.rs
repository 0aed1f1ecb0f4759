//! What the engine refuses, in words that a player can read.

use thiserror::Error;

use super::{Coord, Field};

/// Why a move is not allowed. A refused move changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Refusal {
    /// One side's fort count has already reached 0.
    #[error("the game is already over")]
    GameOver,
    /// The cell lies outside the board.
    #[error("{0} is off the board")]
    OffBoard(Coord),
    /// A standard shot needs a fresh cell.
    #[error("{0} is already conquered")]
    Conquered(Coord),
    /// All specials are used.
    #[error("no specials are left")]
    NoSpecialsLeft,
    /// Paying would bring the player's own count to 0.
    #[error("a special needs a fort count above 1")]
    CountTooLow,
    /// The named special belongs to another player.
    #[error("{0} is another player's special")]
    NotOwnSpecial(&'static str),
    /// Every cell of the strike is already conquered.
    #[error("that strike covers no fresh cell")]
    NothingFresh,
    /// The start and the end of a Linear are the same cell.
    #[error("a Linear needs an end that differs from its start")]
    SameEnds,
    /// A saved game holds a strike that its special cannot make. The text says why.
    #[error("{0}")]
    Impossible(String),
}

/// The error for a number of a setup that is outside the range that the rules allow.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{} must be {}", .field.key(), self.allowed())]
pub struct SetupError {
    pub(crate) field: Field,
    pub(super) least: u16,
    pub(super) most: u16,
}

impl SetupError {
    /// Returns the allowed range, as in "2 to 100".
    pub(crate) fn allowed(&self) -> String {
        format!("{} to {}", self.least, self.most)
    }
}

/// The error for text that is not a cell's name, such as `C4`.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not a cell; write column letters and a row number, as in C4")]
pub struct ParseCellError(pub(super) String);

/// The error for text that is not one of the user's actions. Its message says what to write instead.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct ParseActionError(pub(super) String);

#[derive(Debug, Error)]
pub(crate) enum ParseMoveError {
    #[error(transparent)]
    Cell(#[from] ParseCellError),
    #[error("that is not a move; write one such as \"shot C4\" or \"linear A1 D4\"")]
    Unknown,
}
