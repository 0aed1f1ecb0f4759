//! Player 3, who strikes back when behind and follows its clues.

use super::{Cpu, Player};
use crate::engine::specials::{RandomPrecision, Special};
use crate::engine::{Board, Coord, Dice};

#[derive(Debug)]
pub(crate) struct Tactical;

impl Player for Tactical {
    fn number(&self) -> u8 {
        3
    }

    fn name(&self) -> &'static str {
        "Tactical"
    }

    fn specials(&self) -> &'static [&'static dyn Special] {
        &[&RandomPrecision]
    }
}

impl Cpu for Tactical {
    fn wants_special(&self, own_count: u16, other_count: u16) -> bool {
        own_count < other_count
    }

    fn timing(&self) -> &'static str {
        "when its fort count is below yours"
    }

    fn aim(&self, board: &Board, dice: &mut Dice) -> Option<Coord> {
        // `min_by_key` keeps the first of equals, which is the oldest clue.
        let tightest = board.open_clues().iter().min_by_key(|&&clue| board.candidates(clue).count());
        let along_it = tightest.and_then(|&clue| dice.pick(&board.candidates(clue).collect::<Vec<_>>()));
        along_it.or_else(|| board.random_possible(dice))
    }

    fn method(&self) -> &'static str {
        "where its clues point"
    }
}
