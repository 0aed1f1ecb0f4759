//! A whole game, move by move: how good each of the user's was.

use super::cancel::Cancel;
use super::verdict::{Verdict, expected_forts, judge};
use crate::engine::reasoning::{Advice, Chances};
use crate::engine::{Dice, Game, Side};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// One for each move of the game.
    pub(crate) moves: Vec<ReviewedMove>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ReviewedMove {
    /// The forts that it could be expected to take.
    pub(crate) expected: f64,
    /// `None` for the CPU's moves, and where no choice was better than another.
    pub(crate) verdict: Option<Verdict>,
}

impl Review {
    /// Each move is judged from the view before it. `None` if cancelled.
    pub(crate) fn new(game: &Game, cancel: &Cancel) -> Option<Self> {
        let mut review = Self { moves: Vec::new() };
        let mut view = game.view_after(0);
        for (index, report) in game.history().iter().enumerate() {
            if cancel.is_set() {
                return None;
            }
            game.seek(&mut view, index);
            let (verdict, chances) = match report.by {
                Side::You => {
                    let advice = Advice::new(&view)?;
                    (judge(&report.made, &view, &advice), advice.chances)
                }
                Side::Cpu => (None, Chances::new(&view, &mut Dice::for_advice(&view))),
            };
            let expected = expected_forts(&report.made, view.target(), &chances);
            review.moves.push(ReviewedMove { expected, verdict });
        }
        Some(review)
    }

    pub(crate) fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.moves.iter().filter_map(|reviewed| reviewed.verdict.as_ref())
    }

    /// The number of the first weak move after so many, going round to the start.
    pub(crate) fn next_weak_move(&self, after: usize) -> Option<usize> {
        let numbers = (after + 1..=self.moves.len()).chain(1..=after);
        numbers.into_iter().find(|&number| self.is_weak(number - 1))
    }

    /// Whether the move with this place in the game's history was weak.
    pub(crate) fn is_weak(&self, index: usize) -> bool {
        matches!(self.moves[index].verdict, Some(Verdict::Weak { .. }))
    }
}
