//! Decides whether a special is worth its price of 1 fort count.
//!
//! Both are measured in turns. The gain is the turns that shots would need to hit as many forts. The price is the turns
//! that the opponent needs to hit one fort, because it now has one fewer to find.

use crate::engine::specials::Special;
use crate::engine::{Board, View};

/// With clues to follow, it takes about this many shots to hit a fort that is near.
const SHOTS_WITH_CLUES: f64 = 2.5;
/// While no fort is near, each shot's clue searches about this many cells.
const CELLS_SEARCHED: f64 = 60.0;

/// A point of fort count is worth only this share of its usual time if the opponent is about to strike many cells.
const UNDER_FIRE: f64 = 0.5;

/// Returns whether the mover gains by a special that can expect `forts` forts.
pub(crate) fn is_worth_it(view: &View, forts: f64) -> bool {
    let mover = view.mover();
    let turns_saved = forts.min(view.count(mover.other()).into()) * shots_per_fort(view.target_board()) - 1.0;
    let discount = if coming_special(view).is_some() { UNDER_FIRE } else { 1.0 };
    turns_saved > shots_per_fort(view.board(mover)) * discount
}

/// Returns the special that the other side is known to answer with, if it has such a habit.
pub(super) fn coming_special(view: &View) -> Option<&'static dyn Special> {
    let other = view.mover().other();
    view.cpu(other)?.special_for(view.tally(other), view.tally(view.mover()))
}

pub(super) fn shots_per_fort(board: &Board) -> f64 {
    let blind = (board.possible().len() + 1) as f64 / f64::from(board.forts_standing() + 1);
    if board.setup().rules().leaves_clues() { blind.min(SHOTS_WITH_CLUES + blind / CELLS_SEARCHED) } else { blind }
}
