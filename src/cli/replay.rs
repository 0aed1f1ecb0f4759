//! `forts replay`.

use std::path::Path;

use serde::Serialize;

use super::failure::Failure;
use crate::engine::{Coord, Game, Report, Side};
use crate::store::{Store, record};

pub(super) fn load(file: Option<&Path>, store: &Store) -> Result<Game, Failure> {
    let none_yet = || Failure::Usage("there is no game to replay yet; play one first, or name a record".to_owned());
    Ok(record::load(&file.map(Path::to_owned).or_else(|| store.last()).ok_or_else(none_yet)?)?)
}

/// What happened, as both players saw it.
#[derive(Serialize)]
pub(super) struct Replay {
    winner: Option<&'static str>,
    your_count: u16,
    cpu_count: u16,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    r#move: String,
    conquered: Vec<String>,
    forts: u16,
    clue: Option<u8>,
}

impl Replay {
    pub(super) fn of(game: &Game) -> Self {
        let view = game.view();
        let describe = |report: &Report| Move {
            r#move: report.made.to_string(),
            conquered: view.conquered_by(report).iter().map(Coord::to_string).collect(),
            forts: report.forts,
            clue: report.clue,
        };
        Self {
            winner: view.winner().map(|winner| if winner == Side::You { "you" } else { "cpu" }),
            your_count: view.count(Side::You),
            cpu_count: view.count(Side::Cpu),
            moves: game.history().iter().map(describe).collect(),
        }
    }
}
