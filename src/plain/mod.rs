//! The same games and puzzles, line by line: for screen readers, pipes and bots.
//!
//! `dialogue` talks with a person, and `protocol` talks with a bot in JSON.

mod board;
mod console;
mod dialogue;
mod game;
mod moves;
pub(crate) mod protocol;
mod puzzle;
mod questions;
mod report;
mod stats;

pub(crate) use dialogue::Dialogue;
pub(crate) use report::replay;
