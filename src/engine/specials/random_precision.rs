//! Random Precision: a square of random size around a random fresh cell.

use super::{Special, Target};
use crate::engine::{Board, Coord, Dice, Refusal, Setup};

const SIDES: [u16; 3] = [3, 5, 7];

#[derive(Debug)]
pub(crate) struct RandomPrecision;

impl Special for RandomPrecision {
    fn name(&self) -> &'static str {
        "Random Precision"
    }

    fn summary(&self, _: Setup) -> String {
        "a 3×3, 5×5 or 7×7 square".to_owned()
    }

    fn is_random(&self) -> bool {
        true
    }

    fn resolve(&self, _: &[Coord], board: &Board, dice: &mut Dice) -> Target {
        Target { cells: dice.pick(board.fresh()).into_iter().collect(), side: dice.pick(&SIDES) }
    }

    fn expected_forts(&self, _: &[Coord], board: &Board, chance: &dyn Fn(Coord) -> f64) -> f64 {
        let cells = board.fresh().iter().flat_map(|&centre| SIDES.map(|side| board.size().square(centre, side)));
        cells.flatten().map(chance).sum::<f64>() / (board.fresh().len() * SIDES.len()) as f64
    }

    fn describe(&self, target: &Target) -> String {
        let side = target.side.unwrap_or_default();
        format!("{} {side}×{side} at {}", self.name(), target.cells[0])
    }

    fn covers(&self, target: &Target, board: &Board) -> Result<Vec<Coord>, Refusal> {
        match (target.cells.as_slice(), target.side) {
            (&[centre], Some(side)) if board.is_fresh(centre) && SIDES.contains(&side) => {
                Ok(board.size().square(centre, side).collect())
            }
            _ => Err(self.needs("a fresh centre and a side of 3, 5 or 7")),
        }
    }
}
