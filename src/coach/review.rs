//! The review of a whole game, which has a verdict for each of the user's moves.

use rayon::prelude::*;

use super::advice::Advice;
use super::cancel::Cancel;
use super::judge;
use super::verdict::{Grade, Verdict};
use crate::engine::reasoning::{Chances, LONGEST_BURST, MOST_CLUES};
use crate::engine::{Dice, FEW_FORTS, Game, Report, Side, View};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Review {
    /// There is one entry for each move of the game. It is `None` for the CPU's moves, for a shot that was left out, and
    /// for a shot where all shots were equal and the coach would have shot too.
    pub(crate) verdicts: Vec<Option<Verdict>>,
    /// Only every `stride`-th shot was judged.
    pub(crate) stride: usize,
}

impl Review {
    /// Reviews a game within a time that a player will wait. In a very long game it judges every special and the
    /// winning move, but only a sample of the other shots. Returns `None` if it is cancelled.
    pub(crate) fn new(game: &Game, cancel: &Cancel) -> Option<Self> {
        let mut view = game.view_after(0);
        let mut work = 0;
        for index in (0..game.history().len()).step_by(2) {
            game.seek(&mut view, index);
            work += work_to_judge(&view);
        }
        let most_work = 560_000 + 400 * view.setup().size().area();
        Self::with_stride(work.div_ceil(most_work).max(1), game, cancel)
    }

    /// Reviews every move, however long that takes.
    pub(crate) fn in_full(game: &Game) -> Option<Self> {
        Self::with_stride(1, game, &Cancel::default())
    }

    fn with_stride(stride: usize, game: &Game, cancel: &Cancel) -> Option<Self> {
        let verdicts = each_move(game, |report, view| {
            let has_won = report.counts_after[Side::Cpu] == 0;
            let is_wanted = report.made.special().is_some() || has_won || view.turns().is_multiple_of(stride);
            if report.by == Side::Cpu || !is_wanted || cancel.is_set() {
                return None;
            }
            judge::judge(&report.made, view, &Advice::new(view)?)
        });
        (!cancel.is_set()).then_some(Self { verdicts, stride })
    }

    /// Returns the number of the first weak move after move number `after`. At the end it wraps around to the start.
    pub(crate) fn next_weak_move(&self, after: usize) -> Option<usize> {
        (after + 1..=self.verdicts.len()).chain(1..=after).find(|&number| self.is_weak(number - 1))
    }

    /// Returns whether the move with this index in the game's history was weak.
    fn is_weak(&self, index: usize) -> bool {
        matches!(self.verdicts[index], Some(Verdict { grade: Grade::Weak, .. }))
    }
}

/// Returns, for each move of a game, the forts that it could be expected to conquer.
pub(crate) fn expected_forts(game: &Game) -> Vec<f64> {
    each_move(game, |report, view| {
        judge::expected_forts(
            &report.made,
            view.target_board(),
            &Chances::new(view, report.by, &mut Dice::for_advice(view)),
        )
    })
}

/// Calls `look` with each move and the view before it, on all cores, and collects the results in order.
fn each_move<T: Send>(game: &Game, look: impl Fn(&Report, &View) -> T + Sync) -> Vec<T> {
    let moves = game.history().par_iter().enumerate();
    let at_move = |view: &mut View, (index, report)| {
        game.seek(view, index);
        look(report, view)
    };
    moves.map_init(|| game.view_after(0), at_move).collect()
}

/// Estimates the work of judging a move, roughly in microseconds. It is counted and not timed, so that a game always
/// gets the same review.
fn work_to_judge(view: &View) -> usize {
    let board = view.target_board();
    let strikes = view.tally(Side::You).payments().take(LONGEST_BURST).count();
    if !view.setup().rules().leaves_clues() {
        return 120 * strikes;
    }
    let forts = usize::from(view.setup().forts());
    let samples = 1000 + board.size().area() / 3 + 3 * forts + 12 * forts.min(FEW_FORTS);
    120 * strikes + samples + 110 * board.open_clues().len().min(MOST_CLUES)
}
