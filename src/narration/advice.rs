//! Why the coach suggests its move.

use crate::coach::{Advice, PassedOver, Reason, Timing};
use crate::engine::{Action, Board, Coord};
use crate::english::{all_of, capitalised, counted, estimated_percent, percent};

pub(super) const WEIGHS_CLUES: &str = "the coach also counts what a clue would tell";
pub(super) const ROUGH: &str = " With this many clues, the chances are rough.";
const PLAYED_OUT: &str = "The coach tried both moves in many trial games, and the shot won more of them.";

/// Formats a move as an order, such as "Shoot C4.". The log's "shot at C4" could be taken for a move already made.
pub(crate) fn order(action: &Action) -> String {
    match action.shot_cell() {
        Some(cell) => format!("Shoot {cell}."),
        None => action.describe() + ".",
    }
}

/// Formats an average number of forts with at most one decimal, as in "1 fort" or "2.5 forts".
pub(crate) fn expected_forts(forts: f64) -> String {
    let rounded = (forts * 10.0).round() / 10.0;
    if rounded == 0.0 && forts > 0.0 { "under 0.1 forts".to_owned() } else { counted(rounded.abs(), "fort") }
}

/// Gives the coach's reason in a few words, for the rest of one line on the screen.
pub(crate) fn short_reason(advice: &Advice) -> String {
    if let Some(passed_over) = &advice.passed_over {
        return too_risky(passed_over);
    }
    let figure = |chance| capitalised(&estimated_percent(chance, advice.chances.is_rough()));
    let hit = figure(advice.choice.outlook.forts);
    match advice.reason {
        Reason::Win if advice.choice.is_sure_to_win() => "It is sure to win".to_owned(),
        Reason::Win => format!("{} to win this turn", figure(advice.choice.outlook.win)),
        Reason::Strike(timing @ Timing::Finish { .. }) => why_now(timing),
        Reason::Strike(Timing::LastCall { .. }) => "Strike while you can".to_owned(),
        Reason::AllAlike => "All shots have the same chance".to_owned(),
        Reason::SaveSpecials => "Save specials for the finish".to_owned(),
        Reason::Likely(_) => format!("{hit} to hit"),
        Reason::Telling { .. } => format!("{hit} to hit, and chosen for its clue"),
    }
}

/// Gives the coach's reason in whole sentences, for plain mode.
pub(crate) fn reason(advice: &Advice, board: &Board) -> String {
    let hit = percent(advice.choice.outlook.forts);
    let reason = match advice.reason {
        Reason::Win if advice.choice.is_sure_to_win() => return "It is sure to win.".to_owned(),
        Reason::Win => format!("Its chance to win this turn is {}.", percent(advice.choice.outlook.win)),
        Reason::Strike(timing) => format!("{}.", capitalised(&why_now(timing))),
        Reason::AllAlike => format!("Every shot has the same chance to hit: {hit}."),
        Reason::SaveSpecials => {
            format!("Every shot has the same chance to hit: {hit}. Save your specials until they can finish the game.")
        }
        Reason::Likely(cell) => format!("Its chance to hit is {hit}.{}", rings_at(cell, board)),
        Reason::Telling { likelier } => {
            format!(
                "Its chance to hit is {hit}. {likelier} has {}, but {WEIGHS_CLUES}.",
                percent(advice.chances.of(board, likelier))
            )
        }
    };
    let reason = match &advice.passed_over {
        Some(passed_over) => format!("{reason} {}. {PLAYED_OUT}", too_risky(passed_over)),
        None => reason,
    };
    if advice.chances.is_rough() { reason + ROUGH } else { reason }
}

fn too_risky(passed_over: &PassedOver) -> String {
    format!("With fort count {}, {} is too risky", passed_over.count, passed_over.strike.action.describe())
}

/// Says why it is time to strike, as the end of a sentence.
pub(super) fn why_now(timing: Timing) -> String {
    match timing {
        Timing::Finish { strikes } => format!("{} could hit enough forts to win", counted(strikes, "strike")),
        Timing::LastCall { strikes } => {
            format!("a turn later, your fort count could be too low to pay for {}", counted(strikes, "special"))
        }
    }
}

/// Names the clues that point at a cell, in a sentence with a space before it. Without such clues it returns nothing.
fn rings_at(cell: Coord, board: &Board) -> String {
    let mut clues: Vec<_> =
        board.clues_pointing_at(cell).map(|clue| (board.candidates(clue).count(), clue.cell)).collect();
    clues.sort_by_key(|&(candidates, _)| candidates);
    match clues.as_slice() {
        [] => String::new(),
        [(1, clue), ..] => format!(" It is the only cell left for the clue at {clue}."),
        [(candidates, clue)] => format!(" It is one of {candidates} cells left for the clue at {clue}."),
        [first, second, ..] => format!(" The rings of {} cross there.", all_of([first.1, second.1])),
    }
}
