//! The lessons, from `assets/lessons.toml`.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::LazyLock;

use serde::Deserialize;

use super::challenge::Challenge;
use crate::engine::players::{Human, Player};
use crate::engine::{Board, Mark, Rules, Setup};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// Lessons are numbered from 1.
    pub(crate) number: usize,
    /// This names the lesson in players' saved progress, so it must never change.
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) text: String,
    pub(super) challenge: Challenge,
}

#[derive(Deserialize)]
struct File {
    lesson: Vec<WrittenLesson>,
}

#[derive(Deserialize)]
struct WrittenLesson {
    id: String,
    title: String,
    text: String,
    #[serde(flatten)]
    challenge: WrittenChallenge,
}

#[derive(Deserialize)]
pub(super) struct WrittenChallenge {
    side: u16,
    forts: u16,
    moves: u8,
    special: Option<String>,
    clues: BTreeMap<String, u8>,
    #[serde(default)]
    misses: Vec<String>,
}

impl Lesson {
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> =
            LazyLock::new(|| parse(include_str!("../../assets/lessons.toml")).expect("the built-in lessons are valid"));
        &ALL
    }

    /// Finds the lesson with the number that a player typed. The error names the numbers that are allowed.
    pub(crate) fn numbered(typed: &str) -> Result<&'static Self, String> {
        let lesson = Self::all().iter().find(|lesson| typed.trim().parse() == Ok(lesson.number));
        lesson.ok_or_else(|| format!("1 to {}", Self::all().len()))
    }
}

fn parse(text: &str) -> Result<Vec<Lesson>, Box<dyn Error>> {
    let mut lessons = Vec::new();
    for WrittenLesson { id, title, text, challenge } in toml::from_str::<File>(text)?.lesson {
        lessons.push(Lesson { number: lessons.len() + 1, id, title, text, challenge: challenge.build()? });
    }
    Ok(lessons)
}

impl WrittenChallenge {
    pub(super) fn build(self) -> Result<Challenge, Box<dyn Error>> {
        let mut board = Board::new(Setup::new(Rules::Scout, self.side, self.side, self.forts, 0)?);
        for (cell, steps) in self.clues {
            board.conquer(cell.parse()?, Mark::Clue(steps));
        }
        for cell in self.misses {
            board.conquer(cell.parse()?, Mark::Miss);
        }
        let special = Human.specials().iter().copied().find(|special| Some(special.keyword()) == self.special);
        Ok(Challenge { board, moves: self.moves, special })
    }
}
