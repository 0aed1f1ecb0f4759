//! Random Precision: a square of random size around a random fresh cell.

use super::{Special, Target};
use crate::engine::{Board, Coord, Dice, Refusal, Setup};

const SIDE_LENGTHS: [u16; 3] = [3, 5, 7];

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
        Target { cells: dice.pick(board.fresh()).into_iter().collect(), side_length: dice.pick(&SIDE_LENGTHS) }
    }

    fn expected_forts(&self, _: &[Coord], board: &Board, chance: &dyn Fn(Coord) -> f64) -> f64 {
        let cells = board
            .fresh()
            .iter()
            .flat_map(|&centre| SIDE_LENGTHS.map(|side_length| board.size().square(centre, side_length)));
        cells.flatten().map(chance).sum::<f64>() / (board.fresh().len() * SIDE_LENGTHS.len()) as f64
    }

    fn describe(&self, target: &Target) -> String {
        let side_length = target.side_length.unwrap_or_default();
        format!("{} {side_length}×{side_length} at {}", self.name(), target.cells[0])
    }

    fn covers(&self, target: &Target, board: &Board) -> Result<Vec<Coord>, Refusal> {
        match (target.cells.as_slice(), target.side_length) {
            (&[centre], Some(side_length)) if board.is_fresh(centre) && SIDE_LENGTHS.contains(&side_length) => {
                Ok(board.size().square(centre, side_length).collect())
            }
            _ => Err(self.needs("a fresh centre and a side of 3, 5 or 7")),
        }
    }
}
