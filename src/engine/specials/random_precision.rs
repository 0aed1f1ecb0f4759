//! Random Precision: a square of random size around a random fresh cell.

use super::{Special, Target};
use crate::engine::{Chart, Coord, Dice, Refusal, Setup};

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

    fn resolve(&self, _: &[Coord], chart: &Chart, dice: &mut Dice) -> Target {
        Target { cells: dice.pick(chart.fresh()).into_iter().collect(), side: dice.pick(&SIDES) }
    }

    fn expected_forts(&self, _: &[Coord], chart: &Chart, chance: &dyn Fn(Coord) -> f64) -> f64 {
        let cells = chart.fresh().iter().flat_map(|&centre| SIDES.map(|side| chart.size().square(centre, side)));
        cells.flatten().map(chance).sum::<f64>() / (chart.fresh().len() * SIDES.len()) as f64
    }

    fn describe(&self, target: &Target) -> String {
        let side = target.side.unwrap_or_default();
        format!("{} {side}×{side} at {}", self.name(), target.cells[0])
    }

    fn covers(&self, target: &Target, chart: &Chart) -> Result<Vec<Coord>, Refusal> {
        match (target.cells.as_slice(), target.side) {
            (&[centre], Some(side)) if chart.is_fresh(centre) && SIDES.contains(&side) => {
                Ok(chart.size().square(centre, side).collect())
            }
            _ => Err(self.needs("a fresh centre and a side of 3, 5 or 7")),
        }
    }
}
