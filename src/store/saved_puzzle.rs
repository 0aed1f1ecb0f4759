//! A puzzle being played: its tries and hints, which are saved as they happen.

use std::io;

use jiff::civil::Date;

use super::folder::Store;
use super::progress::{Day, Progress, Standing};
use super::save_status::SaveStatus;
use crate::engine::{Action, Refusal};
use crate::puzzle::{Attempt, Ending, Hint, Source};
use crate::toml_file::Dated;

const SUBJECT: &str = "Your progress";
const ADVICE: &str = "Keep the puzzle open meanwhile.";

#[derive(Debug)]
pub(crate) struct SavedPuzzle {
    source: Source,
    attempt: Attempt,
    opened_on: Date,
    /// True for a daily puzzle that was solved earlier. Restarting the puzzle or making a move clears this.
    was_solved_before: bool,
    effort: Effort,
    /// This is the last hint that was given for the present position.
    given_hint: Option<GivenHint>,
    store: Store,
    /// This is the stored progress, plus whatever could not be saved yet.
    progress: Progress,
    pub(crate) status: SaveStatus,
    is_anything_unsaved: bool,
    is_solution_unsaved: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Effort {
    /// A try is an attempt in which at least one move was made.
    pub(crate) tries: u32,
    pub(crate) hints: u32,
}

/// The answer that the player last got on asking for a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GivenHint {
    /// The player is told where to look, but not the move.
    Nudge(Hint),
    Move(Hint),
    /// No move is sure any more.
    TooLate,
}

/// A solved daily puzzle, with the facts for the lines that the player can share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solved {
    pub(crate) date: Date,
    pub(crate) effort: Effort,
    pub(crate) standing: Standing,
    /// This counts the days in a row that were solved on time, up to and including this one.
    pub(crate) streak: usize,
}

impl SavedPuzzle {
    pub(crate) fn start(store: &Store, source: Source, attempt: Attempt, today: Date) -> Self {
        let stored = store.progress().map_err(io::Error::other);
        // A file that cannot be read is never written, so the player can be told before the first move.
        let mut status = SaveStatus::default();
        status.update(SUBJECT, ADVICE, stored.as_ref().err());
        let progress = stored.unwrap_or_default();
        let day = match source {
            Source::Daily(date) => progress.day(date),
            Source::Level(..) | Source::Lesson(_) => None,
        };
        // Today's puzzle opens unsolved even if it was solved ahead of time, so that it can count for the streak.
        let is_due = |day: &Day| day.date.0 == today && progress.is_due(today);
        Self {
            source,
            attempt,
            opened_on: today,
            was_solved_before: day.is_some_and(|day| day.solved_on.is_some() && !is_due(day)),
            // Leaving a daily puzzle and coming back does not make it a first try.
            effort: day.filter(|day| day.solved_on.is_none()).map(effort_of).unwrap_or_default(),
            given_hint: None,
            store: store.clone(),
            progress,
            status,
            is_anything_unsaved: false,
            is_solution_unsaved: false,
        }
    }

    /// Returns how the puzzle has ended, if it has. A daily puzzle that was solved earlier opens as solved.
    pub(crate) fn ending(&self) -> Option<Ending> {
        if self.was_solved_before { Some(Ending::Solved) } else { self.attempt.ending() }
    }

    pub(crate) fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub(crate) fn effort(&self) -> Effort {
        self.effort
    }

    pub(crate) fn given_hint(&self) -> Option<&GivenHint> {
        self.given_hint.as_ref()
    }

    pub(crate) fn restart(&mut self) {
        self.attempt.restart();
        self.given_hint = None;
        self.was_solved_before = false;
    }

    pub(crate) fn play(&mut self, action: &Action, today: Date) -> Result<(), Refusal> {
        self.attempt.play(action)?;
        self.given_hint = None;
        self.was_solved_before = false;
        let is_first_move = self.attempt.steps().len() == 1;
        if is_first_move {
            self.effort.tries = self.effort.tries.saturating_add(1);
        }
        if self.attempt.ending() == Some(Ending::Solved) {
            // A daily puzzle that was opened on its own day counts for that day, also after midnight.
            let is_on_its_day = self.source == Source::Daily(self.opened_on);
            self.note(Some(if is_on_its_day { self.opened_on } else { today }));
        } else if is_first_move {
            self.note(None);
        }
        Ok(())
    }

    /// Gives a nudge the first time and the move the second time, or `TooLate` if no move is sure. Each new answer
    /// counts as one hint, but a repeated answer does not.
    pub(crate) fn ask_for_hint(&mut self) -> &GivenHint {
        let given_hint = match &self.given_hint {
            None => self.attempt.hint().map_or(GivenHint::TooLate, GivenHint::Nudge),
            Some(GivenHint::Nudge(hint)) => GivenHint::Move(hint.clone()),
            Some(given) => given.clone(),
        };
        if self.given_hint.as_ref() != Some(&given_hint) {
            self.effort.hints = self.effort.hints.saturating_add(1);
            self.note(None);
        }
        self.given_hint.insert(given_hint)
    }

    /// Returns the facts about the first time that this daily puzzle was solved. Returns `None` for other puzzles, and
    /// while the puzzle is being played.
    pub(crate) fn solved(&self) -> Option<Solved> {
        let Source::Daily(date) = self.source else { return None };
        let day = self.progress.day(date).filter(|_| self.ending() == Some(Ending::Solved))?;
        let standing = self.progress.standing(date)?;
        Some(Solved { date, effort: effort_of(day), standing, streak: self.progress.streak_up_to(date) })
    }

    /// Returns the puzzle that follows this one, or `None` after the last lesson.
    ///
    /// A past daily puzzle leads to the next unsolved day. If there is none, `seed` picks a puzzle of the same level.
    pub(crate) fn next(&self, today: Date, seed: u32) -> Option<Source> {
        let next_day = match self.source {
            Source::Daily(date) => self.progress.next_unsolved(date, today),
            Source::Level(..) | Source::Lesson(_) => None,
        };
        next_day.map(Source::Daily).or_else(|| self.source.next(seed))
    }

    pub(crate) fn source(&self) -> Source {
        self.source
    }

    /// Tries again to save whatever could not be saved. Returns false only if a solution is still not saved.
    pub(crate) fn retry(&mut self) -> bool {
        if self.is_anything_unsaved {
            self.write();
        }
        !self.is_solution_unsaved
    }

    fn note(&mut self, solved_on: Option<Date>) {
        let Effort { tries, hints } = self.effort;
        let mut new = Progress::default();
        match self.source {
            Source::Daily(date) => new.days.push(Day {
                date: Dated(date),
                tries,
                hints,
                solved_on: solved_on.map(Dated),
                unknown: Default::default(),
            }),
            Source::Lesson(lesson) if solved_on.is_some() => new.lessons.push(lesson.id.clone()),
            Source::Lesson(_) | Source::Level(..) => return,
        }
        self.progress.merge(&new);
        if solved_on.is_some() {
            self.is_solution_unsaved = true;
            self.status.tell_again();
        }
        self.write();
    }

    fn write(&mut self) {
        let stored = self.store.add_progress(&self.progress);
        self.status.update(SUBJECT, ADVICE, stored.as_ref().err());
        self.is_anything_unsaved = stored.is_err();
        if let Ok(progress) = stored {
            self.progress = progress;
            self.is_solution_unsaved = false;
        }
    }
}

/// Tries once more to save, for the ways of leaving that cannot ask the player.
impl Drop for SavedPuzzle {
    fn drop(&mut self) {
        self.retry();
    }
}

fn effort_of(day: &Day) -> Effort {
    Effort { tries: day.tries, hints: day.hints }
}
