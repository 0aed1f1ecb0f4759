//! Steady play: the sound, cheap way of playing that the win chance assumes.

use crate::engine::players::{Cpu, Tactical};
use crate::engine::reasoning::is_worth_it;
use crate::engine::specials::{Precision, Special, Target};
use crate::engine::{Action, Chart, Coord, Dice, View};

const MOST_CENTRES: usize = 100;

/// The widest Precision if it is worth its price, and otherwise a shot.
pub(crate) fn steady_action(view: &View, dice: &mut Dice) -> Option<Action> {
    let chart = view.target();
    let forts_in = |cells: usize| cells as f64 * f64::from(chart.forts_standing()) / chart.possible().len() as f64;
    // The search is skipped when not even a whole square would pay.
    if view.tally(view.mover()).can_pay() && is_worth_it(view, forts_in(Precision::CELLS.min(chart.possible().len()))) {
        let (centre, cells) = widest_precision(chart, dice)?;
        if is_worth_it(view, forts_in(cells)) {
            return Some(Action::precision(centre));
        }
    }
    steady_shot(view, dice)
}

/// A shot as Tactical would aim it.
pub(super) fn steady_shot(view: &View, dice: &mut Dice) -> Option<Action> {
    Tactical.aim(view.target(), dice).map(Action::shot)
}

/// The first centre whose square holds the most possible cells, and their number.
fn widest_precision(chart: &Chart, dice: &mut Dice) -> Option<(Coord, usize)> {
    let centres: Vec<Coord> = match chart.size().area() <= MOST_CENTRES {
        true => chart.size().cells().collect(),
        false => (0..MOST_CENTRES).filter_map(|_| chart.random_possible(dice)).collect(),
    };
    let mut widest = None;
    for centre in centres {
        let struck = Precision.strike(&Target::at(&[centre]), chart).unwrap_or_default();
        let cells = struck.into_iter().filter(|&cell| chart.is_possible(cell)).count();
        if widest.is_none_or(|(_, most)| cells > most) {
            widest = Some((centre, cells));
        }
        if cells == Precision::CELLS {
            break;
        }
    }
    widest
}
