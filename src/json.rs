//! The JSON objects that scripts and bots rely on. A key, once released, stays.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::coach::{Review, expected_forts};
use crate::engine::{Coord, Game, Mark, Outcome, Report, Side, View};
use crate::puzzle::{Attempt, Challenge, Ending, Source};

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
            moves: reports.iter().map(|report| Move::of(&view.outcome(report))).collect(),
        }
    }

    /// Lists all the moves of a game, each with its verdict.
    pub(crate) fn reviewed(game: &Game) -> Self {
        let mut all = Self::of(game, game.history());
        let verdicts = Review::in_full(game).into_iter().flat_map(|review| review.verdicts);
        for ((made, verdict), expected) in all.moves.iter_mut().zip(verdicts).zip(expected_forts(game)) {
            made.review = Some(Judgement { verdict: verdict.map(|verdict| verdict.grade.name()), expected });
        }
        all
    }
}

#[derive(Serialize)]
pub(crate) struct Move {
    r#move: String,
    conquered: Vec<String>,
    forts: usize,
    hits: Vec<String>,
    clue: Option<u8>,
    #[serde(flatten)]
    review: Option<Judgement>,
}

#[derive(Serialize)]
struct Judgement {
    verdict: Option<&'static str>,
    expected: f64,
}

impl Move {
    pub(crate) fn of(outcome: &Outcome) -> Self {
        Self {
            r#move: outcome.to_string(),
            conquered: names(outcome.conquered()),
            forts: outcome.hits().len(),
            hits: names(outcome.hits()),
            clue: outcome.clue(),
            review: None,
        }
    }
}

/// A puzzle before its first move.
#[derive(Serialize)]
pub(crate) struct Puzzle {
    level: Option<u8>,
    width: u16,
    height: u16,
    forts: u16,
    moves: u8,
    special: Option<String>,
    clues: BTreeMap<String, u8>,
    misses: Vec<String>,
}

impl Puzzle {
    pub(crate) fn of(source: Source, challenge: &Challenge) -> Self {
        let board = &challenge.board;
        let conquered = || board.conquered().iter().copied();
        Self {
            level: source.level().map(|level| level.number()),
            width: board.setup().width(),
            height: board.setup().height(),
            forts: board.forts_standing(),
            moves: challenge.moves,
            special: challenge.special.map(|special| special.keyword()),
            clues: conquered().filter_map(|cell| Some((cell.to_string(), board.mark(cell).steps()?))).collect(),
            misses: conquered().filter(|&cell| board.mark(cell) == Mark::Miss).map(|cell| cell.to_string()).collect(),
        }
    }
}

/// The answer to a move in a puzzle.
#[derive(Serialize)]
pub(crate) struct PuzzleMove {
    moves: Vec<Move>,
    result: Option<&'static str>,
}

impl PuzzleMove {
    pub(crate) fn of(attempt: &Attempt) -> Self {
        Self {
            moves: attempt.steps().last().map(|step| Move::of(&step.outcome)).into_iter().collect(),
            result: attempt.ending().map(|ending| if ending == Ending::Solved { "solved" } else { "failed" }),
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
