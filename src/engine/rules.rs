//! Everything in which the two rulesets differ.
//!
//! The rest of Scout follows from its clues. Classic leaves none, so no cell is ever ruled out, no clue is ever open,
//! and the same players and the same board serve both.

use super::{Coord, Dimensions, Forts};

/// A clue of this many steps means "this many or more".
pub(crate) const FARTHEST_CLUE: u8 = 9;

/// The rules that a game is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// A miss tells nothing.
    Classic,
    /// A standard shot that misses leaves a clue: the number of steps to the nearest fort.
    Scout,
}

impl Rules {
    pub(crate) const ALL: [Self; 2] = [Self::Classic, Self::Scout];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Scout => "Scout",
        }
    }

    /// Returns the sentence that tells a player how these rules differ from Classic.
    pub(crate) fn twist(self) -> Option<&'static str> {
        match self {
            Self::Classic => None,
            Self::Scout => Some("A miss leaves a clue: the number of steps to the nearest fort."),
        }
    }

    pub(crate) fn leaves_clues(self) -> bool {
        self == Self::Scout
    }

    /// Returns what a standard shot that misses at `cell` leaves behind.
    pub(crate) fn clue(self, forts: &Forts, cell: Coord) -> Option<u8> {
        self.leaves_clues().then(|| forts.steps_to_nearest(cell, FARTHEST_CLUE))
    }

    /// Returns the most cells that a Random Scatter can draw.
    pub(super) fn random_scatter_limit(self, size: Dimensions) -> usize {
        match self {
            Self::Classic => size.area(),
            Self::Scout => (size.area() / 4).max(1),
        }
    }
}
