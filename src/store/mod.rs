//! What is kept in the data folder. Each game has one record, which serves as its save, its replay and its part of the
//! statistics. `docs/records.md` lists the files.

#[cfg(target_os = "linux")]
mod access_list;
mod draft;
mod folder;
mod lock;
mod progress;
pub(crate) mod record;
mod replace;
mod save;
mod save_status;
mod saved_game;
mod saved_puzzle;
mod stats;
#[cfg(test)]
mod tests;
mod theme;
mod unwritable;

pub(crate) use folder::Store;
pub(crate) use progress::{Progress, PuzzleScore, Standing};
pub(crate) use save_status::SaveStatus;
pub(crate) use saved_game::SavedGame;
pub(crate) use saved_puzzle::{Effort, GivenHint, SavedPuzzle, Solved};
pub(crate) use stats::{Bests, PastGame, Score, Stats};
