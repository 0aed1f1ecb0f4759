//! The same games, line by line: for screen readers, pipes and bots.

mod board;
mod console;
pub(crate) mod dialogue;
mod moves;
pub(crate) mod protocol;
pub(crate) mod puzzle;
mod questions;
