//! Grades a move by what could be known before it, and never by what it hit.

use std::cmp::Reverse;

use super::verdict::{Foreseen, Grade, Timing, Verdict, Why};
use crate::engine::reasoning::{Advice, Chances, Reason, Shots, cannot_wait, is_worth_it};
use crate::engine::{Action, Board, Clue, Coord, Dice, FARTHEST_CLUE, Move, View};

/// A shot is best if its worth is within this of the best shot's, which is about the noise of the samples.
const BEST_SHOT_WITHIN: f64 = 0.03;
const GOOD_SHOT_WITHIN: f64 = 0.15;
/// What a clue tells is a rougher measure than the chance to hit, so a shot must lose a whole bit to be weak for that.
const GOOD_CLUE_WITHIN: f64 = 0.3;
/// A strike is best, or good, if it can expect this share of the forts that the coach's strike can.
const BEST_STRIKE_SHARE: f64 = 0.97;
const GOOD_STRIKE_SHARE: f64 = 0.75;
/// A clue counts as foreseen if one or two numbers make up this share of the misses.
const FORESEEN_SHARE: f64 = 2.0 / 3.0;

/// Returns the forts that a move could be expected to conquer, before any dice were rolled for it.
pub(super) fn expected_forts(made: &Move, board: &Board, chances: &Chances) -> f64 {
    match made {
        Move::Shot(cell) => chances.of(board, *cell),
        Move::Special(special, target) => {
            special.expected_forts(&target.cells[..special.picks().len()], board, &|cell| chances.of(board, cell))
        }
    }
}

/// Judges the move that was made in `view`. A shot gets no verdict where all shots were equal.
pub(super) fn judge(made: &Move, view: &View, advice: &Advice) -> Option<Verdict> {
    let board = view.target_board();
    match made {
        Move::Shot(_) if are_shots_equal(advice) => None,
        Move::Shot(cell) if made.action() == advice.action => Some(best_shot(*cell, board, &advice.chances)),
        Move::Shot(cell) => Some(judge_shot(*cell, view, advice)),
        Move::Special(..) => Some(judge_strike(expected_forts(made, board, &advice.chances), view, advice)),
    }
}

fn are_shots_equal(advice: &Advice) -> bool {
    matches!(advice.reason, Reason::AllAlike | Reason::SaveSpecials)
}

/// Returns why the coach would strike, or `None` if it would shoot.
fn timing(advice: &Advice) -> Option<Timing> {
    match advice.reason {
        Reason::Finish { strikes, chance } => Some(Timing::Finish { strikes, chance }),
        Reason::LastCall => Some(Timing::LastCall),
        Reason::NothingElse => Some(Timing::NothingElse),
        Reason::AllAlike | Reason::SaveSpecials | Reason::Likely(_) | Reason::Telling { .. } => None,
    }
}

fn best_shot(cell: Coord, board: &Board, chances: &Chances) -> Verdict {
    let chance = chances.of(board, cell);
    let why = match chances.much_likelier_than(board, cell) {
        Some(_) => Why::TellingShot { chance, ring: board.clues_pointing_at(cell).next().map(|clue| clue.cell) },
        None => Why::LikelyShot { chance },
    };
    Verdict { grade: Grade::Best, why, better: None }
}

fn judge_shot(cell: Coord, view: &View, advice: &Advice) -> Verdict {
    let board = view.target_board();
    let against_advice = |grade, why| Verdict { grade, why, better: Some(advice.action.clone()) };
    let mut dice = Dice::for_advice(view);
    let shots = Shots::new(board, &advice.chances, &mut dice);
    if shots.worth(cell) <= 0.0 {
        return against_advice(Grade::Weak, Why::UselessShot);
    }
    if let Some(timing) = missed_strike(view, advice, advice.chances.of_cells(board, &[cell]).win) {
        return against_advice(Grade::Weak, Why::StrikeWasDue(timing));
    }

    let advised = advice.action.shot_cell();
    let best = advised.or_else(|| shots.best(board.possible().iter().copied(), &mut dice)).unwrap_or(cell);
    let loss = shots.worth(best) - shots.worth(cell);
    let chance = advice.chances.of(board, cell);
    let better = advice.chances.of(board, best);
    let clue = foreseen(cell, &shots, board);
    // The reason is whichever makes up most of the loss: the chance to hit, or the clue.
    let (why, good_within) = if better - chance > loss / 2.0 {
        (Why::UnlikelyShot { chance, better, clue }, GOOD_SHOT_WITHIN)
    } else {
        (Why::UntellingShot { clue }, GOOD_CLUE_WITHIN)
    };
    match timing(advice) {
        _ if loss > good_within => Verdict { grade: Grade::Weak, why, better: Some(Action::shot(best)) },
        Some(timing) => against_advice(Grade::Good, Why::StrikeWasDue(timing)),
        None if loss > BEST_SHOT_WITHIN => against_advice(Grade::Good, why),
        None => best_shot(cell, board, &advice.chances),
    }
}

/// Returns why it was a mistake to shoot at all, if it was. `own_chance` is the shot's chance to win on the spot.
fn missed_strike(view: &View, advice: &Advice, own_chance: f64) -> Option<Timing> {
    match timing(advice)? {
        Timing::Finish { chance, .. } if own_chance >= GOOD_STRIKE_SHARE * chance => None,
        finish @ Timing::Finish { strikes: 1, .. } => Some(finish),
        Timing::Finish { strikes, .. } => {
            cannot_wait(view, strikes, &mut Dice::for_advice(view)).then_some(Timing::LastCall)
        }
        Timing::LastCall => (own_chance < 0.5).then_some(Timing::LastCall),
        Timing::NothingElse => None,
    }
}

/// Returns what could be said beforehand about the clue that a miss at `cell` would leave.
fn foreseen(cell: Coord, shots: &Shots, board: &Board) -> Option<Foreseen> {
    let outcomes = shots.outcomes(cell);
    let count = |steps: u8| f64::from(outcomes[usize::from(steps)]);
    let mut clues: Vec<u8> = (1..=FARTHEST_CLUE).collect();
    clues.sort_by_key(|&steps| Reverse(outcomes[usize::from(steps)]));
    let misses: f64 = clues.iter().map(|&steps| count(steps)).sum();
    let (first, second) = (clues[0], clues[1]);
    if let Some(fort) = board.explanation(Clue { cell, steps: first }).filter(|_| count(first) > misses / 2.0) {
        Some(Foreseen::ConqueredFort(fort))
    } else if count(first) > FORESEEN_SHARE * misses {
        Some(Foreseen::Steps(first))
    } else if count(first) + count(second) > FORESEEN_SHARE * misses {
        Some(Foreseen::EitherSteps(first.min(second), first.max(second)))
    } else {
        None
    }
}

fn judge_strike(forts: f64, view: &View, advice: &Advice) -> Verdict {
    let better_move = (!are_shots_equal(advice)).then(|| advice.action.clone());
    let against_advice = |grade, why| Verdict { grade, why, better: better_move };
    let better = advice.outlook.forts;
    match timing(advice) {
        None if is_worth_it(view, forts) => against_advice(Grade::Good, Why::EarlyStrike),
        None => against_advice(Grade::Weak, Why::CostlyStrike { forts }),
        Some(timing) if forts >= BEST_STRIKE_SHARE * better => {
            Verdict { grade: Grade::Best, why: Why::TimelyStrike { forts, timing }, better: None }
        }
        Some(_) if forts >= GOOD_STRIKE_SHARE * better => {
            against_advice(Grade::Good, Why::PoorStrike { forts, better })
        }
        Some(_) => against_advice(Grade::Weak, Why::PoorStrike { forts, better }),
    }
}
