//! The win chance over a whole game, and the move that turned it.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rayon::prelude::*;

use super::advice::Advice;
use super::cancel::Cancel;
use super::finish;
use super::judge::judge;
use super::odds::Estimate;
use super::play_outs::{DOUBT, WORK};
use super::steady::Steady;
use crate::engine::specials::Special;
use crate::engine::{Game, Side, View};

const MOST_POINTS: usize = 60;
/// The graph's points times the board's cells stay below this. Each point needs a few passes over the board, so a large
/// board gets fewer points.
const MOST_POINT_CELLS: usize = 150_000;

/// A swing counts only if it is this many standard errors large. Noise alone then passes about once in 250 graphs.
const STANDARD_ERRORS: f64 = 4.0;
/// A swing below this is too small to have turned a game.
const LEAST_SWING: f64 = 0.05;
/// Each point is an estimate, so swings that differ by less than this cannot be told apart.
const NOISE: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    /// This many moves had been made at this point.
    pub(crate) moves: usize,
    pub(crate) win: f64,
    error: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    /// The points run from the opening to the last move.
    pub(crate) points: Vec<Point>,
    pub(crate) turning_point: Option<TurningPoint>,
    /// True if any point is a rough estimate.
    pub(crate) is_rough: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TurningPoint {
    /// This is the move's index in the game's history.
    pub(crate) index: usize,
    pub(crate) before: f64,
    pub(crate) after: f64,
    pub(crate) cause: Cause,
}

/// Why a move shifted the win chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    /// The move hit and helped its side, or it missed and hurt its side.
    Result,
    /// The strike hit, but its cost hurt its side more.
    UsedUpSpecial,
    /// The shot missed, but its clue helped its side more.
    LeftClue,
    /// The user's shot hit, but its verdict says that this special was better.
    PassedOver(&'static dyn Special),
}

impl TurningPoint {
    /// Returns `None` if the move's result runs against the shift, and nothing explains that.
    pub(super) fn new(game: &Game, index: usize, before: f64, after: f64) -> Option<Self> {
        let report = &game.history()[index];
        let has_helped = (after > before) == (report.by == Side::You);
        let has_hit = report.forts > 0;
        let cause = if has_hit == has_helped {
            Cause::Result
        } else if has_helped {
            report.clue.map(|_| Cause::LeftClue)?
        } else if report.made.special().is_some() {
            Cause::UsedUpSpecial
        } else if report.by == Side::You {
            let view = game.view_after(index);
            let verdict = judge(&report.made, &view, &Advice::new(&view)?)?;
            Cause::PassedOver(verdict.better?.used_special()?)
        } else {
            return None;
        };
        Some(Self { index, before, after, cause })
    }

    fn swing(&self) -> f64 {
        (self.after - self.before).abs()
    }
}

impl Graph {
    /// Works out each point from what could be seen at its time. Returns `None` where [`Estimate::new`] does.
    pub(crate) fn new(game: &Game, cancel: &Cancel) -> Option<Self> {
        let moments = moments(game);
        let estimate = |&moves: &usize| {
            let estimate =
                Estimate::within(3 * WORK / moments.len(), Steady::WITH_PRECISIONS, &game.view_after(moves), cancel)?;
            Some((Point { moves, win: estimate.win, error: estimate.error }, estimate.is_rough))
        };
        let (points, are_rough): (Vec<Point>, Vec<bool>) = moments.par_iter().map(estimate).collect::<Option<_>>()?;
        Some(Self { turning_point: turning_point(&points, game), points, is_rough: are_rough.contains(&true) })
    }

    /// Returns the win chance in `view`, which is a moment of the graph's game. Between two points it follows a straight
    /// line, but is never below the user's chance to win this turn.
    pub(crate) fn at(&self, view: &View) -> f64 {
        let moves = view.moves_made();
        let next = self.points.partition_point(|point| point.moves < moves);
        let to = self.points[next];
        if to.moves == moves {
            return to.win;
        }
        let from = self.points[next - 1];
        let line = from.win + (to.win - from.win) * (moves - from.moves) as f64 / (to.moves - from.moves) as f64;
        let win = line.min(1.0 - DOUBT);
        let finish = if view.mover() == Side::You { finish::with_at_least(win, view) } else { None };
        finish.map_or(win, |finish| finish.outlook.win)
    }
}

/// Chooses the numbers of moves after which the chance is worked out. In a long game, half of them lie just before and
/// after the moves that may have mattered most, and the others are evenly spaced.
fn moments(game: &Game) -> BTreeSet<usize> {
    let history = game.history();
    let most = MOST_POINTS.min(MOST_POINT_CELLS / game.view().setup().size().area());
    if history.len() < most {
        return (0..=history.len()).collect();
    }
    // A move's weight is the share of the other side's fort count that it conquered, so the winning move comes first.
    let weight = |index: usize| {
        let report = &history[index];
        let share = f64::from(report.forts) / f64::from(report.counts_before[report.by.other()]);
        (share * 1000.0) as u32
    };
    let mut moves: Vec<usize> = (0..history.len()).collect();
    moves.sort_by_key(|&index| Reverse((weight(index), history[index].changes_a_count())));
    let around = moves.into_iter().take(most / 4).flat_map(|index| [index, index + 1]);
    let gaps = most / 2 - 1;
    around.chain((0..=gaps).map(|gap| gap * history.len() / gaps)).collect()
}

/// Finds the move with the largest swing toward the winner, or toward either side if the game is not over.
///
/// A move whose swing has no known cause is left out. Among swings that are about as large, it picks the move that
/// conquered the most forts.
fn turning_point(points: &[Point], game: &Game) -> Option<TurningPoint> {
    let history = game.history();
    let is_turn = |before: Point, after: Point| {
        let gainer = if after.win > before.win { Side::You } else { Side::Cpu };
        after.moves == before.moves + 1
            && game.view().winner().is_none_or(|winner| winner == gainer)
            && (after.win - before.win).abs() > LEAST_SWING.max(STANDARD_ERRORS * before.error.hypot(after.error))
    };
    let mut candidates: Vec<_> = points
        .windows(2)
        .filter(|pair| is_turn(pair[0], pair[1]))
        .filter_map(|pair| TurningPoint::new(game, pair[0].moves, pair[0].win, pair[1].win))
        .collect();
    candidates.sort_by(|a, b| a.swing().total_cmp(&b.swing()));
    let largest = candidates.last()?.swing();
    // `max_by_key` takes the last of equals, which is the larger swing.
    candidates
        .into_iter()
        .filter(|point| largest - point.swing() < NOISE)
        .max_by_key(|point| history[point.index].forts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rules;
    use crate::engine::tests::{make, staged};

    #[test]
    fn a_shift_of_under_five_points_is_no_turning_point_however_exact() {
        let mut game = staged(Rules::Classic, (4, 4), 0, "A1", "A1");
        make(&mut game, &["shot A1"]);
        let is_turn = |before| {
            let points = [Point { moves: 0, win: before, error: 0.0 }, Point { moves: 1, win: 1.0, error: 0.0 }];
            turning_point(&points, &game).is_some()
        };
        assert_eq!([0.99, 0.96, 0.94].map(is_turn), [false, false, true]);
    }
}
