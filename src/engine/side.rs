//! The two seats of a game.

use std::ops::{Index, IndexMut};

/// One of the two sides of a game. It names both a player and that player's own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The user, who is Player 1 and moves first.
    You,
    /// The CPU player.
    Cpu,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::You, Self::Cpu];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::You => Self::Cpu,
            Self::Cpu => Self::You,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    pub(crate) fn new(you: T, cpu: T) -> Self {
        Self([you, cpu])
    }

    pub(crate) fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
