//! The win chance: how often the user's side wins in play-outs that begin with a good move.

use std::cmp::max_by;

use super::advice::Advice;
use super::cancel::Cancel;
use super::choice::Choice;
use super::finish;
use super::play_outs::{PlayOuts, Round, WORK};
use super::risk;
use super::steady::Steady;
use crate::engine::reasoning::{Chances, LIKELY_FINISH};
use crate::engine::{Action, Dice, Side, View};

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
        if view.opponent().cpu().thinks_ahead() {
            return None;
        }
        let play_outs = PlayOuts::new(view, you, most_work);
        if let Some(winner) = view.winner() {
            return Some(Self::of(Round::exact(f64::from(winner == Side::You)), None));
        }
        let play =
            |first_move: Option<Choice>| Some(Self::of(play_outs.round(first_move.as_ref(), cancel)?, first_move));
        if !you.uses_specials() {
            return play(None);
        }
        let higher = |one: Self, other: Self| max_by(one, other, |a, b| a.win.total_cmp(&b.win));
        // Steady play overlooks many wins that the coach points out, so the play-outs may begin with such a move.
        let mut best = play(finish::with_at_least(LIKELY_FINISH, view))?;
        if best.first_move.is_none()
            && let Some(gamble) = finish::with_at_least(best.win, view)
        {
            best = higher(best, play(Some(gamble))?);
        }
        if let Some(shot) = shot_to_try(view) {
            best = higher(best, play(Some(shot))?);
        }
        Some(best)
    }

    fn of(round: Round, first_move: Option<Choice>) -> Self {
        let Round { win, error, is_rough } = round;
        Self { win, is_rough, error, first_move: first_move.map(|choice| choice.action) }
    }
}

/// Returns the shot that the coach may advise in place of a risky strike. On the opponent's turn there is no advice yet,
/// so the shot is always tried. The graph would otherwise dip after each of the user's moves.
fn shot_to_try(view: &View) -> Option<Choice> {
    match view.mover() {
        Side::You => Advice::shot_to_check(view),
        Side::Cpu if risk::applies(view) => {
            risk::best_shot(view, &Chances::new(view, Side::You, &mut Dice::for_advice(view)))
        }
        Side::Cpu => None,
    }
}
