//! The win chance over a whole game, and the move that turned it.

use super::odds::WORK;
use super::{Cancel, Estimate, Odds};
use crate::engine::{Game, Side, View};

const MOST_POINTS: usize = 60;
/// A point takes a few passes over the board before its first play-out, so a large board gets fewer.
const MOST_POINT_CELLS: usize = 150_000;

/// A smaller swing than this may be no more than the play-outs' noise.
const TELLING_SWING: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    /// How many moves had been made.
    pub(crate) moves: usize,
    pub(crate) win: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    /// From the opening to the last move, evenly spaced.
    pub(crate) points: Vec<Point>,
    pub(crate) turning_point: Option<TurningPoint>,
    pub(crate) rough: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TurningPoint {
    /// Its place in the game's history.
    pub(crate) index: usize,
    pub(crate) before: f64,
    pub(crate) after: f64,
}

impl Graph {
    /// Each point is worked out from the view of its time. `None` if cancelled.
    pub(crate) fn new(game: &Game, cancel: &Cancel) -> Option<Self> {
        let (moves, setup) = (game.history().len(), game.view().setup());
        let gaps = moves.min(MOST_POINTS.min(MOST_POINT_CELLS / setup.size().area()) - 1);
        let mut view = View::opening(setup, game.view().opponent());
        let (mut points, mut rough) = (Vec::new(), false);
        for point in 0..=gaps {
            game.seek(&mut view, point * moves / gaps.max(1));
            let estimate = Odds::within(3 * WORK / (gaps + 1), &view, cancel)?.estimate;
            points.push(Point { moves: view.moves_made(), win: estimate.win });
            rough |= estimate.rough;
        }
        Some(Self { turning_point: turning_point(game, &points), points, rough })
    }

    /// The chance after so many moves, between the nearest points.
    pub(crate) fn at(&self, moves: usize) -> Estimate {
        let win = match self.points.windows(2).find(|pair| moves <= pair[1].moves) {
            Some(&[from, to]) => {
                from.win + (to.win - from.win) * (moves - from.moves) as f64 / (to.moves - from.moves) as f64
            }
            _ => self.points.last().map_or(0.0, |point| point.win),
        };
        Estimate { win, rough: self.rough }
    }
}

/// The largest swing toward the winner, or either way in an unfinished game. The winning move nearly always swings
/// most and tells least, so it is named only when nothing before it stands out.
fn turning_point(game: &Game, points: &[Point]) -> Option<TurningPoint> {
    let swing = |pair: &[Point]| match (game.view().winner(), pair[1].win - pair[0].win) {
        (Some(Side::You), rise) => rise,
        (Some(Side::Cpu), rise) => -rise,
        (None, rise) => rise.abs(),
    };
    let largest = |points| <[Point]>::windows(points, 2).max_by(|a, b| swing(a).total_cmp(&swing(b)));
    let is_over = game.view().winner().is_some();
    let before_the_end =
        largest(&points[..points.len() - usize::from(is_over)]).filter(|pair| swing(pair) >= TELLING_SWING);
    let pair = before_the_end.or_else(|| largest(points).filter(|pair| is_over && swing(pair) >= 0.01))?;
    let gainer = if pair[1].win > pair[0].win { Side::You } else { Side::Cpu };
    let weight = |&index: &usize| (game.history()[index].by == gainer, game.history()[index].forts);
    let index = (pair[0].moves..pair[1].moves).max_by_key(weight)?;
    Some(TurningPoint { index, before: pair[0].win, after: pair[1].win })
}
