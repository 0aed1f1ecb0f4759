//! The specials that the user would fire one after another, starting now.

use std::iter;

use super::Chances;
use crate::engine::specials::Special;
use crate::engine::{Action, Chart, Coord, Dice, Side, View};

/// No more strikes than this are planned ahead.
const LONGEST: usize = 6;
/// A special with two picks is tried between this many of the likeliest cells.
const ENDS: usize = 8;

#[derive(Debug)]
pub(super) struct Strike {
    pub(super) action: Action,
    /// The cells that earlier strikes of the burst leave to it. For a random strike, cells that it might draw.
    pub(super) cells: Vec<Coord>,
    pub(super) is_random: bool,
    pub(super) forts: f64,
}

/// As many strikes as the user can pay for, each the best on what the ones before it leave.
pub(super) fn plan(view: &View, chances: &Chances, dice: &mut Dice) -> Vec<Strike> {
    let chart = view.target();
    let payable = iter::successors(view.tally(Side::You).pay().ok(), |tally| tally.pay().ok()).take(LONGEST).count();
    let mut planned = vec![false; chart.size().area()];
    let next = || {
        let mut left = chart.fresh().to_vec();
        left.retain(|&cell| !planned[chart.size().index(cell)]);
        let specials = view.player(Side::You).specials().iter();
        let strikes = specials.filter_map(|&special| best_use(special, chart, chances, &left, &planned, dice));
        let best = first_best(strikes)?;
        best.cells.iter().for_each(|&cell| planned[chart.size().index(cell)] = true);
        Some(best)
    };
    iter::from_fn(next).take(payable).collect()
}

fn best_use(
    special: &'static dyn Special,
    chart: &Chart,
    chances: &Chances,
    left: &[Coord],
    planned: &[bool],
    dice: &mut Dice,
) -> Option<Strike> {
    let forts_on = |cells: &[Coord]| cells.iter().map(|&cell| chances.of(cell)).sum::<f64>();
    let mut cells_for = |picks: &[Coord]| special.strike(&special.resolve(picks, chart, dice), chart).ok();
    let choices: Vec<Vec<Coord>> = match special.picks().len() {
        0 => {
            let cells: Vec<Coord> = left.iter().copied().take(cells_for(&[])?.len()).collect();
            let forts = forts_on(left) * cells.len() as f64 / left.len().max(1) as f64;
            return Some(Strike { action: Action::special(special, Vec::new()), cells, is_random: true, forts });
        }
        1 => chart.size().cells().map(|cell| vec![cell]).collect(),
        _ => {
            let mut ends = left.to_vec();
            ends.sort_by(|&a, &b| chances.of(b).total_cmp(&chances.of(a)));
            ends.truncate(ENDS);
            ends.iter().flat_map(|&start| ends.iter().map(move |&end| vec![start, end])).collect()
        }
    };
    first_best(choices.into_iter().filter_map(|picks| {
        let mut cells = cells_for(&picks)?;
        cells.retain(|&cell| !planned[chart.size().index(cell)]);
        Some(Strike { forts: forts_on(&cells), action: Action::special(special, picks), cells, is_random: false })
    }))
}

/// Taking the first of equals packs squares from the top left corner, which leaves room for the next.
fn first_best(strikes: impl Iterator<Item = Strike>) -> Option<Strike> {
    strikes
        .filter(|strike| strike.forts > 0.0)
        .reduce(|best, next| if next.forts > best.forts + 1e-9 { next } else { best })
}
