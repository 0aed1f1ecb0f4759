//! The same games, line by line: for screen readers, pipes and bots.

mod board;
mod console;
mod dialogue;
mod moves;
mod next;
pub(crate) mod protocol;
mod puzzle;
mod questions;
mod report;

use std::io;

use jiff::civil::Date;

pub(crate) use next::Next;
pub(crate) use report::replay;

use crate::engine::Dice;
use crate::puzzle::Source;
use crate::store::Store;

/// Plays games and puzzles, one leading to the next, until the player leaves.
pub(crate) fn run(
    mut next: Next,
    store: &Store,
    shows_own_forts: bool,
    mut dice: Dice,
    today: fn() -> Date,
) -> io::Result<()> {
    loop {
        next = match next {
            Next::Game(game, seed) => dialogue::play(game, seed, store, shows_own_forts, &mut dice)?,
            Next::Puzzle(source) => puzzle::play(source, store, &mut dice, today)?,
            Next::Daily => Next::Puzzle(Source::Daily(today())),
            Next::Quit => return Ok(()),
        };
    }
}
