//! What is kept in the data folder. One record a game is the save, the replay and the source of the statistics.
//!
//! ```text
//! games/<start time>.toml   the records
//! locks/<start time>.lock   held by the copy of the program that is playing that game
//! last                      the name of the record played last
//! puzzles.toml              the lessons and the daily puzzles that are done
//! theme.toml                the theme last chosen on the screen
//! ```

mod folder;
mod lock;
mod progress;
pub(crate) mod record;
mod replace;
mod save;
mod saved_game;
mod saved_puzzle;
mod stats;
#[cfg(test)]
mod tests;
mod theme;

pub(crate) use folder::Store;
pub(crate) use progress::{Progress, PuzzleScore, Standing};
pub(crate) use saved_game::SavedGame;
pub(crate) use saved_puzzle::{Effort, Help, SavedPuzzle, Solved};
pub(crate) use stats::{Bests, PastGame, Score, Stats};
