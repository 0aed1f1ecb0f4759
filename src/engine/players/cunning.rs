//! Player 4, who has the user's specials and works out where the forts are likely to be.

use super::{Cpu, Player};
use crate::engine::reasoning::Plan;
use crate::engine::specials::{Linear, Precision, Scatter, Special};
use crate::engine::{Action, Dice, Rules, View};

#[derive(Debug)]
pub(crate) struct Cunning;

impl Player for Cunning {
    fn number(&self) -> u8 {
        4
    }

    fn name(&self) -> &'static str {
        "Cunning"
    }

    /// Cunning does not share the user's list, because a seed's game must not change when the user gets a new special.
    fn specials(&self) -> &'static [&'static dyn Special] {
        &[&Scatter, &Precision, &Linear]
    }
}

impl Cpu for Cunning {
    fn plays(&self, rules: Rules) -> bool {
        rules == Rules::Scout
    }

    fn thinks_ahead(&self) -> bool {
        true
    }

    /// Cunning decides by more than the fort counts, so the coach cannot foresee its strikes from them.
    fn wants_special(&self, _: u16, _: u16) -> bool {
        false
    }

    fn timing(&self) -> &'static str {
        "when they can finish you"
    }

    fn method(&self) -> &'static str {
        "where a fort is likely"
    }

    fn decide(&self, view: &View, dice: &mut Dice) -> Option<Action> {
        Some(Plan::new(view, dice)?.action)
    }
}
