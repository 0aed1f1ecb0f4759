//! Random Scatter: a random number of fresh cells at random.

use super::scatter::{draw, drawn, forts_among};
use super::{Special, Target};
use crate::engine::{Board, Coord, Dice, Refusal, Setup};

#[derive(Debug)]
pub(crate) struct RandomScatter;

impl Special for RandomScatter {
    fn name(&self) -> &'static str {
        "Random Scatter"
    }

    fn summary(&self, setup: Setup) -> String {
        match limit(setup) {
            1 => "1 random fresh cell".to_owned(),
            limit => format!("1 to {limit} random fresh cells"),
        }
    }

    fn is_random(&self) -> bool {
        true
    }

    fn resolve(&self, _: &[Coord], board: &Board, dice: &mut Dice) -> Target {
        draw(1 + dice.below(limit(board.setup())), board, dice)
    }

    fn expected_forts(&self, _: &[Coord], board: &Board, _: &dyn Fn(Coord) -> f64) -> f64 {
        let limit = limit(board.setup());
        (1..=limit).map(|count| forts_among(count, board)).sum::<f64>() / limit as f64
    }

    fn covers(&self, target: &Target, board: &Board) -> Result<Vec<Coord>, Refusal> {
        let limit = limit(board.setup());
        drawn(target, board, 1..=limit).ok_or_else(|| self.needs(&format!("1 to {limit} distinct fresh cells")))
    }
}

fn limit(setup: Setup) -> usize {
    setup.rules().random_scatter_limit(setup.size())
}
