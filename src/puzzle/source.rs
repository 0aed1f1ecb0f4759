//! Which puzzle: a day's, one of a level, or a lesson.

use jiff::civil::{Date, Weekday};

use super::challenge::Challenge;
use super::generator::generate;
use super::lessons::Lesson;
use super::level::Level;
use crate::engine::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Daily(Date),
    Level(Level, u32),
    Lesson(&'static Lesson),
}

impl Source {
    /// Returns the puzzle's level. A lesson has none.
    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Daily(date) => Some(level_of(date)),
            Self::Level(level, _) => Some(level),
            Self::Lesson(_) => None,
        }
    }

    /// Returns the next lesson, or the puzzle of the same level that has this `seed`. Returns `None` after the last
    /// lesson.
    pub(crate) fn next(self, seed: u32) -> Option<Self> {
        match self {
            Self::Lesson(lesson) => Lesson::all().get(lesson.number).map(Self::Lesson),
            _ => Some(Self::Level(self.level()?, seed)),
        }
    }

    /// Makes the puzzle. The result is the same on every platform and in every release.
    pub(crate) fn challenge(self) -> Challenge {
        // The upper half of the seed keeps the days and the levels apart.
        let dice = |stream: u8, seed: u32| Dice::seeded(u64::from(stream) << 32 | u64::from(seed));
        match self {
            Self::Daily(date) => {
                let digits = i32::from(date.year()) * 10_000 + i32::from(date.month()) * 100 + i32::from(date.day());
                generate(level_of(date), dice(0, digits as u32))
            }
            Self::Level(level, seed) => generate(level, dice(level.number(), seed)),
            Self::Lesson(lesson) => lesson.challenge.clone(),
        }
    }
}

/// Reads the date of a daily puzzle as a player typed it. The error describes what is allowed.
pub(crate) fn parse_date(typed: &str) -> Result<Date, &'static str> {
    typed.trim().parse().map_err(|_| "a real day, written as year-month-day, such as 2027-03-14")
}

fn level_of(date: Date) -> Level {
    let [one, two, three, four, five] = Level::ALL;
    match date.weekday() {
        Weekday::Monday => one,
        Weekday::Tuesday | Weekday::Wednesday => two,
        Weekday::Thursday | Weekday::Friday => three,
        Weekday::Saturday => four,
        Weekday::Sunday => five,
    }
}
