//! Why the coach suggests its move.

use crate::coach::{Advice, Reason};
use crate::engine::{Action, Board, Coord};
use crate::english::{all_of, counted, percent};

/// Formats a move as an order, such as "Shoot C4.". The log's "shot at C4" could be taken for a move already made.
pub(crate) fn order(action: &Action) -> String {
    match action.shot_cell() {
        Some(cell) => format!("Shoot {cell}."),
        None => action.describe() + ".",
    }
}

/// Formats an average number of forts with at most one decimal, as in "1 fort" or "2.5 forts".
pub(crate) fn expected_forts(forts: f64) -> String {
    counted((forts * 10.0).round() / 10.0, "fort")
}

/// Gives the coach's reason in a few words, for the rest of one line on the screen.
pub(crate) fn short_reason(advice: &Advice) -> String {
    let roughly = if advice.chances.is_rough() { "About " } else { "" };
    let hit = format!("{roughly}{}", percent(advice.outlook.forts));
    match advice.reason {
        Reason::AllAlike => "All shots are equally good".to_owned(),
        Reason::SaveSpecials => "Save specials for the finish".to_owned(),
        Reason::Likely(_) => format!("{hit} to hit"),
        Reason::Telling { .. } => format!("{hit} to hit, but its clue narrows the search most"),
        Reason::Finish { strikes: 1, chance } => format!("{roughly}{} to win this turn", percent(chance)),
        Reason::Finish { strikes, chance } => format!("{roughly}{} to win in {strikes} strikes", percent(chance)),
        Reason::LastCall => "Strike while you can".to_owned(),
        Reason::NothingElse => "Your specials can cover the rest".to_owned(),
    }
}

/// Gives the coach's reason in whole sentences, for plain mode.
pub(crate) fn reason(advice: &Advice, board: &Board) -> String {
    let hit = percent(advice.outlook.forts);
    let reason = match advice.reason {
        Reason::AllAlike => format!("All shots are equally good: each has a chance of {hit} to hit."),
        Reason::SaveSpecials => {
            "All shots are equally good. Save your specials until they can finish the game.".to_owned()
        }
        Reason::Likely(cell) => format!("Its chance to hit is {hit}. {}", why_likely(cell, board)),
        Reason::Telling { cell, likelier } => {
            let gain = clue_gain(board.clues_pointing_at(cell).next().map(|clue| clue.cell));
            let other = percent(advice.chances.of(board, likelier));
            format!(
                "Its chance to hit is only {hit}, but its clue would {gain}. \
                 {likelier} has {other}, but it can wait, because new clues may show whether a fort is there."
            )
        }
        Reason::Finish { strikes: 1, chance } => format!("Its chance to win this turn is {}.", percent(chance)),
        Reason::Finish { strikes, chance } => {
            format!("With {strikes} specials in a row, your chance to win is {}.", percent(chance))
        }
        Reason::LastCall => "After the next turn, your fort count may be too low to pay for your specials.".to_owned(),
        Reason::NothingElse => "Your specials can cover every cell that can still hold a fort.".to_owned(),
    };
    if advice.chances.is_rough() { reason + " With this many clues, the chances are rough." } else { reason }
}

/// Says what a good clue would do. `ring` is the open clue on whose ring the shot lies, if there is one.
pub(super) fn clue_gain(ring: Option<Coord>) -> String {
    match ring {
        Some(clue) => format!("narrow the search on the ring of {clue}"),
        None => "narrow the search in a new area".to_owned(),
    }
}

/// Says what makes a cell about as likely to hold a fort as any other.
fn why_likely(cell: Coord, board: &Board) -> String {
    let mut clues: Vec<_> =
        board.clues_pointing_at(cell).map(|clue| (board.candidates(clue).count(), clue.cell)).collect();
    clues.sort_by_key(|&(candidates, _)| candidates);
    match clues.as_slice() {
        [] if board.open_clues().is_empty() => {
            "No clue points at a standing fort, and a clue here would narrow the search most.".to_owned()
        }
        [] => "That is about as much as on any clue's ring.".to_owned(),
        [(1, clue), ..] => format!("It is the only cell left for the clue at {clue}."),
        [(candidates, clue)] => format!("It is one of {candidates} cells left for the clue at {clue}."),
        [first, second, ..] => format!("The rings of {} cross there.", all_of([first.1, second.1])),
    }
}
