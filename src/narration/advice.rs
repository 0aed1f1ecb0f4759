//! Why the coach suggests its move.

use crate::coach::{Advice, Reason};
use crate::engine::{Action, Board, Coord};
use crate::words::{all_of, percent};

/// "Shoot C4.", "Precision at C3.": unlike "Shot at C4", it cannot be taken for a move already made.
pub(crate) fn order(action: &Action) -> String {
    match action.shot_cell() {
        Some(cell) => format!("Shoot {cell}."),
        None => action.describe() + ".",
    }
}

/// For the rest of one line on the screen.
pub(crate) fn short_reason(advice: &Advice) -> String {
    let roughly = if advice.chances.is_rough() { "About " } else { "" };
    let hit = format!("{roughly}{}", percent(advice.outlook.forts));
    match advice.reason {
        Reason::AllAlike => format!("Any shot has {hit} to hit"),
        Reason::SaveSpecials => "Keep the specials for the finish".to_owned(),
        Reason::Likely(_) => format!("{hit} to hit"),
        Reason::Telling { .. } => format!("{hit} to hit, but it tells most"),
        Reason::Finish { strikes: 1, chance } => format!("{roughly}{} to win now", percent(chance)),
        Reason::Finish { strikes, chance } => format!("{roughly}{} to win with {strikes} strikes", percent(chance)),
        Reason::LastCall => "It cannot wait".to_owned(),
        Reason::NothingElse => "Strikes cover all the rest".to_owned(),
    }
}

pub(crate) fn reason(advice: &Advice, board: &Board) -> String {
    let hit = percent(advice.outlook.forts);
    let reason = match advice.reason {
        Reason::AllAlike => format!("all shots are equally good, at {hit}"),
        Reason::SaveSpecials => "all shots are equal; keep the specials for the finish".to_owned(),
        Reason::Likely(cell) => likely(cell, &hit, board),
        Reason::Telling { cell, likelier } => {
            let other = percent(advice.chances.of(board, likelier));
            let gain = match board.clues_pointing_at(cell).next() {
                Some(clue) => format!("a miss would sort out the ring of {}", clue.cell),
                None => "it scouts new ground".to_owned(),
            };
            format!(
                "only {hit} to hit, but {gain}. {likelier} has {other}, but can wait: new clues may settle it for free"
            )
        }
        Reason::Finish { strikes: 1, chance } => format!("{} to win on the spot", percent(chance)),
        Reason::Finish { strikes, chance } => format!("{strikes} specials in a row give {} to win", percent(chance)),
        Reason::LastCall => "fire while your count can still pay".to_owned(),
        Reason::NothingElse => "the specials cover all that is left".to_owned(),
    };
    if advice.chances.is_rough() { reason + " (roughly)" } else { reason }
}

/// What makes a cell as likely as any.
fn likely(cell: Coord, hit: &str, board: &Board) -> String {
    let mut clues: Vec<_> =
        board.clues_pointing_at(cell).map(|clue| (board.candidates(clue).count(), clue.cell)).collect();
    clues.sort_by_key(|&(candidates, _)| candidates);
    match clues.as_slice() {
        [] if board.open_clues().is_empty() => format!("{hit}; no clue is open, and this one would tell most"),
        [] => format!("{hit} to hit, as much as on any ring"),
        [(1, clue), ..] => format!("the only cell left for the clue at {clue}"),
        [(candidates, clue)] => format!("{hit} to hit: one of {candidates} cells for the clue at {clue}"),
        [first, second, ..] => format!("{hit} to hit, where the rings of {} cross", all_of([first.1, second.1])),
    }
}
