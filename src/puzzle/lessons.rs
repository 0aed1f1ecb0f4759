//! The lessons, from `assets/lessons.toml`.

use std::collections::BTreeMap;
use std::error::Error;
use std::sync::LazyLock;

use serde::Deserialize;

use super::position::Position;
use crate::engine::players::{Human, Player};
use crate::engine::{Chart, Mark, Rules, Setup};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// From 1.
    pub(crate) number: usize,
    /// Its name in a player's progress, which must never change.
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) text: String,
    pub(super) position: Position,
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
    position: WrittenPosition,
}

#[derive(Deserialize)]
pub(super) struct WrittenPosition {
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
}

fn parse(text: &str) -> Result<Vec<Lesson>, Box<dyn Error>> {
    let mut lessons = Vec::new();
    for WrittenLesson { id, title, text, position } in toml::from_str::<File>(text)?.lesson {
        lessons.push(Lesson { number: lessons.len() + 1, id, title, text, position: position.build()? });
    }
    Ok(lessons)
}

impl WrittenPosition {
    pub(super) fn build(self) -> Result<Position, Box<dyn Error>> {
        let mut chart = Chart::new(Setup::new(Rules::Scout, self.side, self.side, self.forts, 0)?);
        for (cell, steps) in self.clues {
            chart.conquer(cell.parse()?, Mark::Clue(steps));
        }
        for cell in self.misses {
            chart.conquer(cell.parse()?, Mark::Miss);
        }
        let special = Human.specials().iter().copied().find(|special| Some(special.keyword()) == self.special);
        Ok(Position { chart, moves: self.moves, special })
    }
}
