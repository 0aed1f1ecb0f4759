//! The check of a risky strike against a shot.
//!
//! The coach's rules of thumb do not count what a strike costs if it fails. With a low fort count in Scout that can
//! decide the game, so the coach plays out both moves.

use super::cancel::Cancel;
use super::choice::Choice;
use super::play_outs::{PlayOuts, Round, WORK};
use super::steady::Steady;
use crate::engine::reasoning::{Chances, LIKELY_FINISH, Shots};
use crate::engine::{Action, Dice, Side, View};

/// With a higher fort count than this, a shot is hardly ever much better than the strike that the coach chooses.
const LOW_COUNT: u16 = 3;
/// The game pauses for the advice, so its rounds are shorter than those of the win chance.
const WORK_PER_ROUND: usize = WORK / 8;

/// A risky strike that won clearly fewer play-outs than a shot.
#[derive(Debug)]
pub(crate) struct PassedOver {
    pub(crate) strike: Action,
    /// The user's fort count before the strike.
    pub(crate) count: u16,
    pub(super) by_strike: Round,
    pub(super) by_shot: Round,
}

/// Returns whether the user can pay for a strike, and is so low in fort count that its cost has to be counted.
pub(super) fn applies(view: &View) -> bool {
    view.setup().rules().leaves_clues() && view.count(Side::You) <= LOW_COUNT && view.tally(Side::You).can_pay()
}

/// Returns the shot that the coach would advise if the user had no specials. It may be either side's turn in `view`.
pub(super) fn best_shot(view: &View, chances: &Chances) -> Option<Choice> {
    let board = view.board(Side::Cpu);
    let likeliest = Choice::new(Action::shot(chances.likeliest(board).next()?), board, chances)?;
    if likeliest.outlook.win >= LIKELY_FINISH {
        return Some(likeliest);
    }
    let mut dice = Dice::for_advice(view);
    let cell = Shots::new(board, chances, &mut dice).best(board.possible().iter().copied(), &mut dice)?;
    Choice::new(Action::shot(cell), board, chances)
}

/// Plays out both moves. Returns `None` if the shot is not clearly better.
pub(super) fn check(strike: &Choice, shot: &Choice, view: &View) -> Option<PassedOver> {
    let play_outs = PlayOuts::new(view, Steady::WITH_PRECISIONS, WORK_PER_ROUND);
    let by_shot = play_outs.round(Some(shot), &Cancel::default())?;
    // The strike wins at least as often as it wins at once, so its round is often not needed.
    if !by_shot.clearly_beats(Round::exact(strike.outlook.win)) {
        return None;
    }
    let by_strike = play_outs.round(Some(strike), &Cancel::default())?;
    let count = view.count(Side::You);
    by_shot.clearly_beats(by_strike).then(|| PassedOver { strike: strike.action.clone(), count, by_strike, by_shot })
}

/// Plays out one more strike, in the same way as [`check`] does.
pub(super) fn play(strike: &Choice, view: &View) -> Option<Round> {
    PlayOuts::new(view, Steady::WITH_PRECISIONS, WORK_PER_ROUND).round(Some(strike), &Cancel::default())
}
