//! Precision: the square around a chosen centre.

use super::{Special, Target};
use crate::engine::{Board, Coord, Dimensions, Refusal, Setup};

const SIDE: u16 = 5;

#[derive(Debug)]
pub(crate) struct Precision;

impl Precision {
    /// This is the number of cells in a square that no edge cuts off.
    pub(crate) const CELLS: usize = (SIDE * SIDE) as usize;

    pub(crate) fn square(centre: Coord, board: Dimensions) -> impl Iterator<Item = Coord> {
        board.square(centre, SIDE)
    }
}

impl Special for Precision {
    fn name(&self) -> &'static str {
        "Precision"
    }

    fn summary(&self, _: Setup) -> String {
        format!("a {SIDE}×{SIDE} square")
    }

    fn picks(&self) -> &'static [&'static str] {
        &["centre"]
    }

    fn describe(&self, target: &Target) -> String {
        format!("{} at {}", self.name(), target.cells[0])
    }

    fn covers(&self, target: &Target, board: &Board) -> Result<Vec<Coord>, Refusal> {
        let (&[centre], None) = (target.cells.as_slice(), target.side_length) else {
            return Err(self.needs("one centre"));
        };
        Ok(Self::square(centre, board.size()).collect())
    }
}
