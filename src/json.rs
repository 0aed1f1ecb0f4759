//! The JSON objects that scripts and bots rely on. A key, once released, stays.

use serde::Serialize;

use crate::engine::{Coord, Game, Outcome, Report, Side, View};

/// The first line of a game.
#[derive(Serialize)]
pub(crate) struct Opening {
    rules: String,
    width: u16,
    height: u16,
    forts: u16,
    specials: u16,
    opponent: String,
}

impl Opening {
    pub(crate) fn of(view: &View) -> Self {
        let setup = view.setup();
        Self {
            rules: setup.rules().name().to_lowercase(),
            width: setup.width(),
            height: setup.height(),
            forts: setup.forts(),
            specials: setup.specials(),
            opponent: view.opponent().name().to_lowercase(),
        }
    }
}

/// Some moves of a game, and how it stands.
#[derive(Serialize)]
pub(crate) struct Moves {
    winner: Option<&'static str>,
    your_count: u16,
    cpu_count: u16,
    moves: Vec<Move>,
}

impl Moves {
    pub(crate) fn of(game: &Game, reports: &[Report]) -> Self {
        let view = game.view();
        Self {
            winner: view.winner().map(|winner| if winner == Side::You { "you" } else { "cpu" }),
            your_count: view.count(Side::You),
            cpu_count: view.count(Side::Cpu),
            moves: reports.iter().map(|report| Move::of(&Outcome::new(report, view))).collect(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Move {
    r#move: String,
    conquered: Vec<String>,
    forts: usize,
    hits: Vec<String>,
    clue: Option<u8>,
}

impl Move {
    pub(crate) fn of(outcome: &Outcome) -> Self {
        Self {
            r#move: outcome.to_string(),
            conquered: names(outcome.conquered()),
            forts: outcome.hits().len(),
            hits: names(outcome.hits()),
            clue: outcome.clue(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Error {
    pub(crate) error: String,
}

fn names(cells: &[Coord]) -> Vec<String> {
    cells.iter().map(Coord::to_string).collect()
}
