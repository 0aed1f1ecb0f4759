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
    pub(crate) strike: Choice,
    /// The user's fort count before the strike.
    pub(crate) count: u16,
}

/// Returns whether the user can pay for a strike, and is so low in fort count that its cost has to be counted.
pub(super) fn applies(view: &View) -> bool {
    view.setup().rules().leaves_clues() && view.count(Side::You) <= LOW_COUNT && view.tally(Side::You).can_pay()
}

/// Returns whether `choice` is a strike that may fail, in a position where its cost has to be counted.
pub(super) fn is_risky(choice: &Choice, view: &View) -> bool {
    applies(view) && !choice.is_shot() && !choice.is_sure_to_win()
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
    let by_shot = play(shot, view)?;
    // The strike wins at least as often as it wins at once, so its round is often not needed.
    let is_better =
        by_shot.clearly_beats(Round::exact(strike.outlook.win)) && by_shot.clearly_beats(play(strike, view)?);
    is_better.then(|| PassedOver { strike: strike.clone(), count: view.count(Side::You) })
}

/// Plays a round that begins with `first_move`. The same position and move always get the same result.
pub(super) fn play(first_move: &Choice, view: &View) -> Option<Round> {
    PlayOuts::new(view, Steady::WITH_PRECISIONS, WORK_PER_ROUND).round(Some(first_move), &Cancel::default())
}
