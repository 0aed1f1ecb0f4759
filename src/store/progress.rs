//! How far the player has come with the puzzles.

use std::collections::BTreeSet;
use std::io;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use toml::Table;

use super::folder::Store;
use super::replace::replace;
use crate::english::nearest;
use crate::puzzle::Lesson;
use crate::toml_file::{self, Dated, Document, FileError, Problem};

const FILE: &str = "puzzles.toml";
const FORMAT: u32 = 1;
const MOST_MIB: u64 = 16;
const SOLVED_ON: &str = "solved_on";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// These are the ids of the lessons that are done.
    pub(super) lessons: Vec<String>,
    pub(super) days: Vec<Day>,
    /// These are the keys that this version does not know. They are written back, so that nothing is lost.
    #[serde(flatten)]
    unknown: Table,
}

/// The work on one daily puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Day {
    pub(super) date: Dated,
    #[serde(deserialize_with = "toml_file::count")]
    pub(super) tries: u32,
    #[serde(deserialize_with = "toml_file::count")]
    pub(super) hints: u32,
    pub(super) solved_on: Option<Dated>,
    #[serde(flatten)]
    pub(super) unknown: Table,
}

/// How far a daily puzzle has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    SolvedOnItsDay,
    SolvedLate,
    /// The player opened it with `--date` before its day.
    SolvedEarly,
    Tried,
}

/// The player's totals for the daily puzzles. A streak counts only the puzzles that were solved on their own day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct PuzzleScore {
    pub(crate) solved: usize,
    pub(crate) streak: usize,
    pub(crate) best_streak: usize,
}

impl Day {
    fn is_solved_on_its_day(&self) -> bool {
        self.solved_on == Some(self.date)
    }
}

impl Progress {
    pub(super) fn day(&self, date: Date) -> Option<&Day> {
        self.days.iter().find(|day| day.date.0 == date)
    }

    pub(crate) fn standing(&self, date: Date) -> Option<Standing> {
        Some(match self.day(date)?.solved_on {
            Some(Dated(solved_on)) if solved_on == date => Standing::SolvedOnItsDay,
            Some(Dated(solved_on)) if solved_on > date => Standing::SolvedLate,
            Some(_) => Standing::SolvedEarly,
            None => Standing::Tried,
        })
    }

    pub(crate) fn has_solved_a_daily(&self) -> bool {
        self.days.iter().any(|day| day.solved_on.is_some())
    }

    /// Returns whether today's puzzle is still to be solved. One that was solved ahead of time does not count yet.
    pub(crate) fn is_due(&self, today: Date) -> bool {
        !self.day(today).is_some_and(Day::is_solved_on_its_day)
    }

    /// Returns the first day after `date`, up to today, whose puzzle is still to be solved.
    pub(super) fn next_unsolved(&self, date: Date, today: Date) -> Option<Date> {
        let is_unsolved = |&day: &Date| {
            if day == today { self.is_due(today) } else { self.day(day).is_none_or(|day| day.solved_on.is_none()) }
        };
        date.series(1.day()).skip(1).take_while(|&day| day <= today).find(is_unsolved)
    }

    /// Counts the days in a row, ending with `date`, whose puzzles were solved on their own day.
    pub(super) fn streak_up_to(&self, date: Date) -> usize {
        date.series(-1.day()).take_while(|&day| self.day(day).is_some_and(Day::is_solved_on_its_day)).count()
    }

    /// Returns the first lesson that is not done. If all are done, it returns lesson 1.
    pub(crate) fn next_lesson(&self) -> &'static Lesson {
        Lesson::all().iter().find(|lesson| !self.is_done(lesson)).unwrap_or(&Lesson::all()[0])
    }

    pub(crate) fn is_done(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.id)
    }

    /// Adds up the daily puzzles. Today's puzzle does not break the streak until today is over.
    pub(crate) fn score(&self, today: Date) -> PuzzleScore {
        let dates = |is_wanted: fn(&Day) -> bool| -> BTreeSet<Date> {
            self.days.iter().filter(|day| is_wanted(day)).map(|day| day.date.0).collect()
        };
        let on_time: Vec<Date> = dates(Day::is_solved_on_its_day).into_iter().collect();
        let mut streaks = on_time.chunk_by(|day, next| day.tomorrow().is_ok_and(|tomorrow| tomorrow == *next));
        let is_alive =
            |streak: &&[Date]| streak.contains(&today) || today.yesterday().is_ok_and(|day| streak.contains(&day));
        PuzzleScore {
            solved: dates(|day| day.solved_on.is_some()).len(),
            best_streak: streaks.clone().map(<[_]>::len).max().unwrap_or(0),
            streak: streaks.find(is_alive).map_or(0, <[_]>::len),
        }
    }

    /// Adds what `other` knows. A solved day keeps the tries and hints of its first solution.
    pub(super) fn merge(&mut self, other: &Self) {
        for lesson in &other.lessons {
            if !self.lessons.contains(lesson) {
                self.lessons.push(lesson.clone());
            }
        }
        for new in &other.days {
            match self.days.iter_mut().find(|day| day.date == new.date) {
                // A puzzle that was solved ahead of time still counts for the streak if it is solved again on its day.
                Some(day) if day.solved_on.is_some() && new.is_solved_on_its_day() => day.solved_on = new.solved_on,
                Some(day) if day.solved_on.is_some() => {}
                Some(day) => {
                    day.tries = day.tries.max(new.tries);
                    day.hints = day.hints.max(new.hints);
                    day.solved_on = new.solved_on;
                }
                None => self.days.push(new.clone()),
            }
        }
    }
}

impl Store {
    pub(crate) fn progress(&self) -> Result<Progress, FileError> {
        let Some(path) = self.path(FILE).ok().filter(|path| !toml_file::is_absent(path)) else {
            return Ok(Progress::default());
        };
        parse(&toml_file::read(&path, MOST_MIB)?).map_err(|problem| problem.in_file(&path))
    }

    /// Adds to the stored progress, and returns the whole. The lock keeps out another window between the reading and
    /// the writing, and a file that cannot be read is never written.
    pub(super) fn add_progress(&self, new: &Progress) -> io::Result<Progress> {
        let path = self.path(FILE)?;
        let _lock = self.lock_small_files()?;
        let mut progress = self.progress().map_err(io::Error::other)?;
        progress.merge(new);
        replace(&path, &text(&progress).map_err(io::Error::other)?)?;
        Ok(progress)
    }
}

fn parse(text: &str) -> Result<Progress, Problem> {
    let document = Document::parse(text)?;
    document.check_format(FORMAT)?;
    // `solved_on` is the only key that may be left out. If it were misspelt, the day would silently count as unsolved.
    let days = document.entry("days").and_then(|days| days.list()).unwrap_or_default();
    for entry in days.into_iter().filter_map(|day| day.table()).flatten() {
        if entry.key != SOLVED_ON && nearest(entry.key, &[SOLVED_ON], |key| key).is_some() {
            return Err(entry.problem(format!("there is no key {}; did you mean {SOLVED_ON}?", entry.key)));
        }
    }
    let mut progress: Progress = document.deserialize()?;
    progress.unknown.remove("format");
    Ok(progress)
}

fn text(progress: &Progress) -> Result<String, toml::ser::Error> {
    Ok(format!("format = {FORMAT}\n{}", toml::to_string(progress)?))
}
