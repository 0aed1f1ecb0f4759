//! Random rolls that are the same on every platform.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Side, View};

/// A seeded source of random numbers. It does its own sampling, because a new version of `rand` may change what its
/// helpers make of a seed.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Returns the dice for one move. Each move has its own, so quitting and continuing a game cannot roll a move
    /// again.
    pub(super) fn for_move(seed: u32, number: usize) -> Self {
        Self::stream(seed, number as u32)
    }

    /// Returns the dice that hide one side's forts. They use the last two streams, which no move's number can reach.
    pub(super) fn for_forts(seed: u32, side: Side) -> Self {
        Self::stream(seed, u32::MAX - side as u32)
    }

    /// Returns dice for reasoning about a position. The same position then always gets the same answer, and the game's
    /// own rolls are left alone.
    pub(crate) fn for_advice(view: &View) -> Self {
        Self::seeded(!(view.moves_made() as u64))
    }

    fn stream(seed: u32, stream: u32) -> Self {
        Self::seeded(u64::from(seed) << 32 | u64::from(stream))
    }

    /// Rolls a seed for a new game.
    pub(crate) fn seed(&mut self) -> u32 {
        (self.0.next_u64() >> 32) as u32
    }

    /// Rolls a number in `0..limit`. For a limit as large as a board, the bias is below one part in 10¹⁵.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    /// Rolls a number in `0.0..1.0`.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Returns `count` different items in random order, or all the items if there are fewer.
    pub(crate) fn draw<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        let count = count.min(items.len());
        for place in 0..count {
            let chosen = place + self.below(items.len() - place);
            items.swap(place, chosen);
        }
        items.truncate(count);
        items
    }
}
