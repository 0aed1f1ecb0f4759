//! Whether a special is worth the count that it costs, with both measured in turns.

use crate::engine::{Chart, Side, View};

/// With clues to follow, a fort takes about this many shots once one is near.
const SHOTS_WITH_CLUES: f64 = 2.5;
/// And a shot searches about this many cells for a fort that is not.
const CELLS_SEARCHED: f64 = 60.0;

/// A count buys less time against an opponent that is about to strike many cells at once.
const UNDER_FIRE: f64 = 0.5;

/// Whether the user gains by a special that can expect `forts` forts.
pub(super) fn is_worth_it(view: &View, forts: f64) -> bool {
    let turns_saved = forts.min(view.count(Side::Cpu).into()) * shots_per_fort(view.chart(Side::Cpu)) - 1.0;
    let under_fire = view.opponent().cpu().special_for(view.tally(Side::Cpu), view.tally(Side::You)).is_some();
    turns_saved > shots_per_fort(view.chart(Side::You)) * if under_fire { UNDER_FIRE } else { 1.0 }
}

pub(super) fn shots_per_fort(chart: &Chart) -> f64 {
    let blind = (chart.possible().len() + 1) as f64 / f64::from(chart.forts_standing() + 1);
    if chart.setup().rules().leaves_clues() { blind.min(SHOTS_WITH_CLUES + blind / CELLS_SEARCHED) } else { blind }
}
