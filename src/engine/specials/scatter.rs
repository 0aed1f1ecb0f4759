//! Scatter: ten fresh cells at random.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::{Special, Target};
use crate::engine::{Board, Coord, Dice, Refusal, Setup};

const CELLS: usize = 10;

#[derive(Debug)]
pub(crate) struct Scatter;

impl Special for Scatter {
    fn name(&self) -> &'static str {
        "Scatter"
    }

    fn summary(&self, _: Setup) -> String {
        format!("{CELLS} random fresh cells")
    }

    fn is_random(&self) -> bool {
        true
    }

    fn resolve(&self, _: &[Coord], board: &Board, dice: &mut Dice) -> Target {
        draw(CELLS, board, dice)
    }

    fn expected_forts(&self, _: &[Coord], board: &Board, _: &dyn Fn(Coord) -> f64) -> f64 {
        forts_among(CELLS, board)
    }

    fn covers(&self, target: &Target, board: &Board) -> Result<Vec<Coord>, Refusal> {
        let count = CELLS.min(board.fresh().len());
        drawn(target, board, count..=count).ok_or_else(|| self.needs(&format!("{count} distinct fresh cells")))
    }
}

/// Draws `count` different fresh cells, or all that are left.
pub(super) fn draw(count: usize, board: &Board, dice: &mut Dice) -> Target {
    let mut cells = dice.draw(board.fresh().to_vec(), count);
    cells.shrink_to_fit();
    Target { cells, side_length: None }
}

/// Returns the forts to expect among the cells that [`draw`] gives.
pub(super) fn forts_among(count: usize, board: &Board) -> f64 {
    let fresh = board.fresh().len();
    f64::from(board.forts_standing()) * count.min(fresh) as f64 / fresh as f64
}

/// Returns the cells of `target` if [`draw`] could have drawn them with one of these `counts`.
pub(super) fn drawn(target: &Target, board: &Board, counts: RangeInclusive<usize>) -> Option<Vec<Coord>> {
    let mut seen = HashSet::with_capacity(target.cells.len());
    let distinct_and_fresh = target.cells.iter().all(|&cell| board.is_fresh(cell) && seen.insert(cell));
    (distinct_and_fresh && counts.contains(&target.cells.len()) && target.side_length.is_none())
        .then(|| target.cells.clone())
}
