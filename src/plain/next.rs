//! Where a game or a puzzle can lead, and the lines that lead there from either.

use std::io;

use super::console::{Typed, say};
use crate::config::Match;
use crate::puzzle::Source;
use crate::store::Store;

pub(crate) enum Next {
    /// With its seed.
    Game(Match, u32),
    Puzzle(Source),
    /// Today's puzzle.
    Daily,
    Quit,
}

pub(super) const COMMANDS: &str = "lessons: learn Scout's clues. puzzle: today's puzzle. quit: leave.";

impl Next {
    pub(super) fn asked_by(line: &Typed, store: &Store) -> Option<Self> {
        match line {
            Typed::Words(words) if words == "puzzle" => Some(Self::Daily),
            Typed::Words(words) if words == "lessons" || words == "lesson" => {
                Some(Self::Puzzle(Source::Lesson(store.progress().unwrap_or_default().next_lesson())))
            }
            Typed::Words(_) | Typed::Refused(_) => None,
            Typed::Quit | Typed::End => Some(Self::Quit),
        }
    }
}

/// Holds the player back once from leaving what is not saved.
pub(super) fn may_leave(is_saved: bool, was_warned: &mut bool) -> io::Result<bool> {
    if is_saved || *was_warned {
        return Ok(true);
    }
    *was_warned = true;
    say("Your latest progress could not be saved. Type that again to leave anyway.")?;
    Ok(false)
}
