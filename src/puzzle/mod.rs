//! Puzzles: one Scout board, and a sure win to find. Like the engine, this knows no files, clocks or screens.
//!
//! A *placement* is a way for the forts to lie that fits the board. A move is *sure* if, whatever it shows, every placement
//! that is left can still be conquered in time.

mod attempt;
mod cells;
mod challenge;
mod generator;
mod lessons;
mod level;
mod mistake;
mod placements;
mod solver;
mod source;
mod strikes;
#[cfg(test)]
mod tests;

pub(crate) use attempt::{Attempt, Ending, Hint};
pub(crate) use challenge::Challenge;
pub(crate) use lessons::Lesson;
pub(crate) use level::Level;
pub(crate) use mistake::{Cause, Mistake};
pub(crate) use source::{Source, parse_date};
