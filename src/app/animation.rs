//! A turn shown in slow motion. The game has already moved on and been saved; this only trails behind it.

use std::time::{Duration, Instant};

use crate::engine::{Coord, Game, Mark, Report, Side, View};

const SHOT: Duration = Duration::from_millis(110);
const SPECIAL: Duration = Duration::from_millis(280);
/// The pause after a move has landed, and the longer one after a count has changed.
const PAUSE: Duration = Duration::from_millis(90);
const LONG_PAUSE: Duration = Duration::from_millis(170);
/// The part of a special's flight for which each cell flashes.
const FLASH: f64 = 0.25;

/// How a cell looks for a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// It is being struck.
    Flash,
    /// It has been struck, while the rest of its strike is still on the way.
    Landed(Mark),
    /// Its fort has just fallen.
    Fallen,
}

#[derive(Debug)]
pub(super) struct Animation {
    /// The game as far as it has been shown.
    pub(super) view: View,
    /// The index in the history of the move being shown.
    current: usize,
    /// When that move's flight began.
    began: Instant,
    pub(super) effects: Vec<(Coord, Effect)>,
}

impl Animation {
    /// Shows the moves made since `before`.
    pub(super) fn new(before: View, now: Instant) -> Self {
        Self { current: before.moves_made(), view: before, began: now, effects: Vec::new() }
    }

    /// The board that is being struck.
    pub(super) fn struck(&self, game: &Game) -> Side {
        game.history()[self.current].by.other()
    }

    /// The move that has just landed, while the eye is given time for it.
    pub(super) fn landed<'a>(&self, game: &'a Game) -> Option<&'a Report> {
        (self.view.moves_made() > self.current).then(|| &game.history()[self.current])
    }

    /// Catches up with the time. `None` once all has been shown.
    pub(super) fn advance(mut self, game: &Game, now: Instant) -> Option<Self> {
        loop {
            let report = game.history().get(self.current)?;
            let flight = if report.made.special().is_some() { SPECIAL } else { SHOT };
            let pause = if report.changes_a_count() { LONG_PAUSE } else { PAUSE };
            let elapsed = now.saturating_duration_since(self.began);
            if elapsed < flight {
                self.effects = in_flight(report, game.view(), elapsed.div_duration_f64(flight));
                return Some(self);
            }
            game.seek(&mut self.view, self.current + 1);
            if elapsed < flight + pause {
                self.effects = self.view.hits(report).map(|cell| (cell, Effect::Fallen)).collect();
                return Some(self);
            }
            self.current += 1;
            self.began += flight + pause;
        }
    }
}

/// A strike with a centre spreads from it. Any other lands in its own order: along a line, or as drawn.
fn in_flight(report: &Report, after: &View, progress: f64) -> Vec<(Coord, Effect)> {
    let cells = after.conquered_by(report);
    let delays: Vec<f64> = match report.made.centre() {
        Some(centre) => cells.iter().map(|&cell| centre.steps_to(cell).into()).collect(),
        None => (0..cells.len()).map(|order| order as f64).collect(),
    };
    let longest = delays.iter().copied().fold(0.0, f64::max);
    let mut effects = Vec::new();
    for (&cell, delay) in cells.iter().zip(delays) {
        let age = if longest > 0.0 { progress - (1.0 - FLASH) * delay / longest } else { 0.0 };
        if age >= FLASH {
            effects.push((cell, Effect::Landed(after.board(report.by.other()).mark(cell))));
        } else if age >= 0.0 {
            effects.push((cell, Effect::Flash));
        }
    }
    effects
}
