//! Random rolls that are the same on every platform.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::{Side, View};

/// A named generator with sampling of our own, because `rand`'s helpers may change what a seed means.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn seeded(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Each move has rolls of its own, so a game that is left and continued cannot roll again.
    pub(super) fn for_move(seed: u32, number: usize) -> Self {
        Self::stream(seed, number as u32)
    }

    /// No game is long enough for its moves to reach these two streams.
    pub(super) fn for_forts(seed: u32, side: Side) -> Self {
        Self::stream(seed, u32::MAX - side as u32)
    }

    /// For reasoning about a position, which then gives the same answer each time and leaves the game's rolls alone.
    pub(crate) fn for_advice(view: &View) -> Self {
        Self::seeded(!(view.moves_made() as u64))
    }

    fn stream(seed: u32, stream: u32) -> Self {
        Self::seeded(u64::from(seed) << 32 | u64::from(stream))
    }

    /// A seed for a game.
    pub(crate) fn seed(&mut self) -> u32 {
        (self.0.next_u64() >> 32) as u32
    }

    /// Uniform in `0..limit`, to within one part in 10¹⁵ for a board's worth of cells.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    /// Uniform in `0.0..1.0`.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// `count` distinct items in random order, or all of them.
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
