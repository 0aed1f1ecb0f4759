//! How good a move was, by what could be known before it and never by what it hit.

use crate::engine::reasoning::{Advice, Chances, Reason, Shots, cannot_wait, is_worth_it};
use crate::engine::{Action, Board, Coord, Dice, Move, View};

/// A shot is best if its worth is within this of the best shot's, which is about the noise of the samples.
const BEST_SHOT_WITHIN: f64 = 0.03;
const GOOD_SHOT_WITHIN: f64 = 0.15;
/// What a clue tells is a rougher measure than the chance to hit, so a shot must lose a whole bit to be weak for that.
const GOOD_CLUE_WITHIN: f64 = 0.3;
/// A strike is best, or good, if it can expect this share of the forts that the coach's can.
const BEST_STRIKE_SHARE: f64 = 0.97;
const GOOD_STRIKE_SHARE: f64 = 0.75;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Best,
    Good { better: Action },
    Weak { fault: Fault, better: Action },
}

/// Why a move was weak. Each `better` is the same figure for the better move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fault {
    /// A shot that could neither hit nor tell anything.
    Useless,
    /// A shot with this chance to hit.
    Unlikely { chance: f64, better: f64 },
    /// A shot whose clue could tell little.
    Untelling,
    /// Another move had this chance to win on the spot.
    MissedFinish { better: f64 },
    /// A shot in place of a strike that the opponent's answer could put out of reach.
    Waited,
    /// A strike that could expect so many forts.
    PoorStrike { forts: f64, better: f64 },
    /// A strike that could expect too few forts for its price.
    NotWorthIt { forts: f64 },
}

/// The forts that a move could be expected to take, before any dice were rolled for it.
pub(super) fn expected_forts(made: &Move, board: &Board, chances: &Chances) -> f64 {
    match made {
        Move::Shot(cell) => chances.of(board, *cell),
        Move::Special(special, target) => {
            special.expected_forts(&target.cells[..special.picks().len()], board, &|cell| chances.of(board, cell))
        }
    }
}

/// `None` where no choice was better than another.
pub(super) fn judge(made: &Move, view: &View, advice: &Advice) -> Option<Verdict> {
    let has_no_choice = matches!(advice.reason, Reason::AllAlike | Reason::SaveSpecials);
    match made {
        Move::Shot(_) if has_no_choice => None,
        _ if made.action() == advice.action => Some(Verdict::Best),
        Move::Shot(cell) => Some(judge_shot(*cell, view, advice)),
        Move::Special(..) => Some(judge_strike(expected_forts(made, view.target(), &advice.chances), view, advice)),
    }
}

fn judge_shot(cell: Coord, view: &View, advice: &Advice) -> Verdict {
    let board = view.target();
    let weak = |fault| Verdict::Weak { fault, better: advice.action.clone() };
    let mut dice = Dice::for_advice(view);
    let shots = Shots::new(board, &advice.chances, &mut dice);
    if shots.worth(cell) <= 0.0 {
        return weak(Fault::Useless);
    }
    if let Some(fault) = missed_strike(view, advice, advice.chances.of_cells(board, &[cell]).win) {
        return weak(fault);
    }
    let advised = advice.action.shot_cell();
    let best = advised.or_else(|| shots.best(board.possible().iter().copied(), &mut dice)).unwrap_or(cell);
    let loss = shots.worth(best) - shots.worth(cell);
    if loss <= BEST_SHOT_WITHIN && advised.is_some() {
        return Verdict::Best;
    }
    let chance = advice.chances.of(board, cell);
    let better = advice.chances.of(board, best);
    let fault = if loss > GOOD_SHOT_WITHIN && better - chance > loss / 2.0 {
        Fault::Unlikely { chance, better }
    } else if loss > GOOD_CLUE_WITHIN {
        Fault::Untelling
    } else {
        return Verdict::Good { better: advice.action.clone() };
    };
    Verdict::Weak { fault, better: Action::shot(best) }
}

/// What is wrong with shooting at all, given the shot's own chance to win on the spot.
fn missed_strike(view: &View, advice: &Advice, own_chance: f64) -> Option<Fault> {
    match advice.reason {
        Reason::Finish { chance, .. } if own_chance >= GOOD_STRIKE_SHARE * chance => None,
        Reason::Finish { strikes: 1, chance } => Some(Fault::MissedFinish { better: chance }),
        Reason::Finish { strikes, .. } if cannot_wait(view, strikes, &mut Dice::for_advice(view)) => {
            Some(Fault::Waited)
        }
        Reason::LastCall if own_chance < 0.5 => Some(Fault::Waited),
        _ => None,
    }
}

fn judge_strike(forts: f64, view: &View, advice: &Advice) -> Verdict {
    let weak = |fault| Verdict::Weak { fault, better: advice.action.clone() };
    let good = Verdict::Good { better: advice.action.clone() };
    if advice.action.used_special().is_none() {
        // The coach would have waited, but a strike that pays for itself is only early.
        return if is_worth_it(view, forts) { good } else { weak(Fault::NotWorthIt { forts }) };
    }
    let better = advice.outlook.forts;
    if forts >= BEST_STRIKE_SHARE * better {
        Verdict::Best
    } else if forts >= GOOD_STRIKE_SHARE * better {
        good
    } else {
        weak(Fault::PoorStrike { forts, better })
    }
}
