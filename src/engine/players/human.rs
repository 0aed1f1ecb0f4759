//! Player 1, whose decisions come from outside the engine.

use super::Player;
use crate::engine::specials::{Linear, Precision, Scatter, Special};

#[derive(Debug)]
pub(crate) struct Human;

impl Player for Human {
    fn number(&self) -> u8 {
        1
    }

    fn name(&self) -> &'static str {
        "You"
    }

    fn specials(&self) -> &'static [&'static dyn Special] {
        &[&Scatter, &Precision, &Linear]
    }
}
