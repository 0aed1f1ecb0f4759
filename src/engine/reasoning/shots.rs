//! What a standard shot is worth: its chance to hit, and what its clue would tell.

use super::chances::Chances;
use crate::engine::{Board, Coord, Dice, FARTHEST_CLUE, Forts};

/// One bit of information from a clue is worth this share of a certain hit.
const WORTH_OF_A_BIT: f64 = 0.3;
const MOST_CANDIDATES: usize = 100;
const MOST_PLACEMENTS: usize = 400;
/// Fewer placements are drawn on a large board, so that their cells add up to no more than this.
const MOST_PLACEMENT_CELLS: usize = 1_000_000;

pub(crate) struct Shots<'a> {
    board: &'a Board,
    chances: &'a Chances,
    /// Each shot is tried on these random placements. Classic needs none, because a miss tells nothing there.
    samples: Vec<Forts>,
}

impl<'a> Shots<'a> {
    pub(crate) fn new(board: &'a Board, chances: &'a Chances, dice: &mut Dice) -> Self {
        let mut samples = Vec::new();
        if board.setup().rules().leaves_clues() {
            let sampler = chances.placements.sampler(board);
            let count = MOST_PLACEMENTS.min(MOST_PLACEMENT_CELLS / board.size().area());
            samples.extend((0..count).map(|_| sampler.sample(dice)));
        }
        Self { board, chances, samples }
    }

    /// Returns whether every shot at `board` has the same chance to hit, and none can leave a clue.
    pub(crate) fn are_alike(board: &Board) -> bool {
        !board.setup().rules().leaves_clues() || board.fresh().len() == usize::from(board.forts_standing())
    }

    /// Returns the best of `cells`, or the first if all are alike.
    pub(crate) fn best(&self, mut cells: impl Iterator<Item = Coord>, dice: &mut Dice) -> Option<Coord> {
        if Self::are_alike(self.board) {
            return cells.next();
        }
        // The cells are shuffled first, so that equally likely candidates come from all over the board.
        let mut cells = dice.draw(cells.collect(), usize::MAX);
        cells.sort_by(|&a, &b| self.chances.of(self.board, b).total_cmp(&self.chances.of(self.board, a)));
        let scores = cells.into_iter().take(MOST_CANDIDATES).map(|cell| (cell, self.worth(cell)));
        scores.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
    }

    /// Rates a shot by its chance to hit and by what its clue would tell. A shot that can do neither is worth 0.
    pub(crate) fn worth(&self, cell: Coord) -> f64 {
        self.chances.of(self.board, cell) + WORTH_OF_A_BIT * entropy(&self.outcomes(cell))
    }

    /// Counts the samples in which a shot at `cell` leaves each clue. The index is the clue, and 0 stands for a hit.
    fn outcomes(&self, cell: Coord) -> [u32; FARTHEST_CLUE as usize + 1] {
        let mut outcomes = [0; FARTHEST_CLUE as usize + 1];
        for forts in &self.samples {
            outcomes[usize::from(self.board.shot_at(cell, forts).steps().unwrap_or(0))] += 1;
        }
        outcomes
    }
}

fn entropy(counts: &[u32]) -> f64 {
    let total = f64::from(counts.iter().sum::<u32>());
    let shares = counts.iter().filter(|&&count| count > 0).map(|&count| f64::from(count) / total);
    shares.map(|share| -share * libm::log2(share)).sum()
}
