//! Puzzles: one Scout board, and a sure win to find. Like the engine, this knows no files, clocks or screens.
//!
//! A *layout* is a placement of the forts that fits the board. A move is *sure* if, whatever it shows, every layout
//! that is left can still be conquered in time.

mod attempt;
mod cells;
mod generator;
mod layouts;
mod lessons;
mod level;
mod position;
mod solver;
mod source;
mod strikes;
#[cfg(test)]
mod tests;

pub(crate) use attempt::{Attempt, Ending, Hint};
pub(crate) use lessons::Lesson;
pub(crate) use level::Level;
pub(crate) use position::Position;
pub(crate) use source::Source;
