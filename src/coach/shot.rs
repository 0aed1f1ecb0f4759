//! The best standard shot: likely to hit, and telling if it misses.

use super::Chances;
use crate::engine::{Chart, Coord, Dice, FARTHEST_CLUE};

/// What one bit of information is worth, against a certain hit.
const WORTH_OF_A_BIT: f64 = 0.3;
const MOST_CANDIDATES: usize = 100;
const MOST_LAYOUTS: usize = 400;
/// Fewer layouts are drawn on a large board, so that their cells add up to no more than this.
const MOST_LAYOUT_CELLS: usize = 1_000_000;

pub(super) fn best_shot(chart: &Chart, chances: &Chances, mut cells: Vec<Coord>, dice: &mut Dice) -> Option<Coord> {
    let rules = chart.setup().rules();
    if !rules.leaves_clues() {
        return cells.first().copied();
    }
    // Shuffled first, so that equally likely candidates come from all over the board.
    cells = dice.draw(cells, usize::MAX);
    cells.sort_by(|&a, &b| chances.of(b).total_cmp(&chances.of(a)));
    cells.truncate(MOST_CANDIDATES);

    // For each candidate, how often it hit (at 0) or left each clue.
    let mut outcomes = vec![[0u32; FARTHEST_CLUE as usize + 1]; cells.len()];
    for _ in 0..MOST_LAYOUTS.min(MOST_LAYOUT_CELLS / chart.size().area()) {
        let forts = chances.layouts.sample(dice);
        for (&cell, outcomes) in cells.iter().zip(&mut outcomes) {
            let outcome = if forts.holds(cell) { None } else { rules.clue(&forts, cell) };
            outcomes[usize::from(outcome.unwrap_or(0))] += 1;
        }
    }
    let scores =
        cells.iter().zip(&outcomes).map(|(&cell, seen)| (cell, chances.of(cell) + WORTH_OF_A_BIT * entropy(seen)));
    scores.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

fn entropy(counts: &[u32]) -> f64 {
    let total = f64::from(counts.iter().sum::<u32>());
    counts.iter().filter(|&&count| count > 0).map(|&count| f64::from(count) / total).map(|p| -p * p.log2()).sum()
}
