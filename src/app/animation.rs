//! A turn shown in slow motion. The game has already moved on and been saved; this only trails behind it.

use std::time::{Duration, Instant};

use crate::engine::{Coord, Game, Mark, Report, Side, View};

const SHOT: Duration = Duration::from_millis(110);
const SPECIAL: Duration = Duration::from_millis(280);
/// A move is followed by a pause, and by the long pause if it changed a fort count.
const PAUSE: Duration = Duration::from_millis(90);
const LONG_PAUSE: Duration = Duration::from_millis(170);
/// Each cell flashes for this share of the time that its special takes to land.
const FLASH: f64 = 0.25;

/// How a cell looks for a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// The cell is being struck.
    Flash,
    /// The cell has been struck, but the rest of its strike is still on the way.
    Landed(Mark),
    /// The cell's fort has just been conquered.
    Conquered,
}

#[derive(Debug)]
pub(super) struct Animation {
    /// This is the game as far as it has been shown.
    pub(super) view: View,
    /// This is the index in the history of the move being shown.
    current: usize,
    /// This is when the move that is being shown began to fly.
    began: Instant,
    pub(super) effects: Vec<(Coord, Effect)>,
}

impl Animation {
    /// Shows the moves made since `before`.
    pub(super) fn new(before: View, now: Instant) -> Self {
        Self { current: before.moves_made(), view: before, began: now, effects: Vec::new() }
    }

    /// Returns the board that is being struck.
    pub(super) fn struck(&self, game: &Game) -> Side {
        game.history()[self.current].by.other()
    }

    /// Returns the move that has just landed, during the pause that follows it.
    pub(super) fn landed<'a>(&self, game: &'a Game) -> Option<&'a Report> {
        (self.view.moves_made() > self.current).then(|| &game.history()[self.current])
    }

    /// Brings the animation up to `now`. Returns `None` once everything has been shown.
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
                self.effects = self.view.hits(report).map(|cell| (cell, Effect::Conquered)).collect();
                return Some(self);
            }
            self.current += 1;
            self.began += flight + pause;
        }
    }
}

/// Returns how the cells look while a move lands. A strike with a centre spreads from it, and any other lands in the
/// order of its cells.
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
