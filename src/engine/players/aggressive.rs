//! Player 2, who holds nothing back.

use super::{Cpu, Player};
use crate::engine::Setup;
use crate::engine::specials::{RandomScatter, Special};

#[derive(Debug)]
pub(crate) struct Aggressive;

impl Player for Aggressive {
    fn number(&self) -> u8 {
        2
    }

    fn name(&self) -> &'static str {
        "Aggressive"
    }

    fn specials(&self) -> &'static [&'static dyn Special] {
        &[&RandomScatter]
    }
}

impl Cpu for Aggressive {
    fn wants_special(&self, _: u16, _: u16) -> bool {
        true
    }

    fn timing(&self) -> &'static str {
        "whenever it can"
    }

    fn warning(&self, setup: Setup) -> Option<&'static str> {
        let can_take_all = setup.rules().random_scatter_limit(setup.size()) == setup.size().area();
        can_take_all.then_some("One strike can end the game.")
    }
}
