//! What a player asks for, before any dice are rolled.

use super::specials::{Linear, Precision, Scatter, Special};
use super::{Chart, Coord, Dice, Move};

/// A standard shot or one of Player 1's specials, to hand to [`Game::play`](super::Game::play).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action(pub(crate) Intent);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    Shot(Coord),
    /// A special with the cells that its player picked for it.
    Special(&'static dyn Special, Vec<Coord>),
}

impl Action {
    /// A standard shot at a fresh cell.
    pub fn shot(cell: Coord) -> Self {
        Self(Intent::Shot(cell))
    }

    /// Ten fresh cells at random.
    pub fn scatter() -> Self {
        Self::special(&Scatter, Vec::new())
    }

    /// The 5×5 square around `centre`.
    pub fn precision(centre: Coord) -> Self {
        Self::special(&Precision, vec![centre])
    }

    /// Up to ten cells from `start` to `end`.
    pub fn linear(start: Coord, end: Coord) -> Self {
        Self::special(&Linear, vec![start, end])
    }

    pub(crate) fn special(special: &'static dyn Special, picks: Vec<Coord>) -> Self {
        Self(Intent::Special(special, picks))
    }

    /// Rolls whatever the action leaves to chance.
    pub(crate) fn resolve(&self, chart: &Chart, dice: &mut Dice) -> Move {
        match &self.0 {
            Intent::Shot(cell) => Move::Shot(*cell),
            Intent::Special(special, picks) => Move::Special(*special, Box::new(special.resolve(picks, chart, dice))),
        }
    }
}
