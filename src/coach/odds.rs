//! The win chance: how often the user's side wins in play-outs that begin with a good move.

use std::cmp::max_by;

use super::cancel::Cancel;
use super::choice::Choice;
use super::finish;
use super::play_outs::{PlayOuts, Round, WORK};
use super::steady::Steady;
use crate::engine::reasoning::LIKELY_FINISH;
use crate::engine::{Action, View};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Estimate {
    /// This is the user's chance to win, from 0 to 1.
    pub(crate) win: f64,
    /// True if the board is too large for all the play-outs, or has too many clues to weigh.
    pub(crate) is_rough: bool,
    /// This is the standard error of `win`, which comes from playing a limited number of games. It is 0 once the result
    /// is certain.
    pub(super) error: f64,
    /// This is the move that the estimate assumes the user makes next. If it is `None`, that move is steady play too.
    pub(crate) first_move: Option<Action>,
}

impl Estimate {
    /// Estimates the chance with steady play. Returns `None` if it is cancelled, or if the opponent thinks too long to
    /// be played out.
    pub(crate) fn new(view: &View, cancel: &Cancel) -> Option<Self> {
        Self::within(WORK, Steady::WITH_PRECISIONS, view, cancel)
    }

    /// Estimates the chance for a player who never uses a special.
    pub(crate) fn by_shots_alone(view: &View, cancel: &Cancel) -> Option<Self> {
        Self::within(WORK, Steady::SHOTS_ALONE, view, cancel)
    }

    pub(super) fn within(most_work: usize, you: Steady, view: &View, cancel: &Cancel) -> Option<Self> {
        let play_outs = PlayOuts::new(view, you, most_work)?;
        if let Some(winner) = view.winner() {
            return Some(Self::of(Round::certain(winner), None));
        }
        // Steady play overlooks many wins that the coach points out, so the play-outs may begin with such a move.
        let finish = |least| if you.uses_specials() { finish::with_at_least(least, view) } else { None };
        let play =
            |first_move: Option<Choice>| Some(Self::of(play_outs.round(first_move.as_ref(), cancel)?, first_move));
        if let Some(likely) = finish(LIKELY_FINISH) {
            return play(Some(likely));
        }
        let steady = play(None)?;
        let Some(gamble) = finish(steady.win) else { return Some(steady) };
        Some(max_by(steady, play(Some(gamble))?, |a, b| a.win.total_cmp(&b.win)))
    }

    fn of(round: Round, first_move: Option<Choice>) -> Self {
        let Round { win, error, is_rough } = round;
        Self { win, is_rough, error, first_move: first_move.map(|choice| choice.action) }
    }
}
