//! The game in sentences.

use crate::coach::{Basis, Estimate};
use crate::engine::{Board, Clue, Coord, FARTHEST_CLUE, Mark, Move, Report, Setup, Side, View};
use crate::words::{counted, percent};

/// "Classic 8×8".
pub(crate) fn board(setup: Setup) -> String {
    format!("{} {}×{}", setup.rules().name(), setup.size().width, setup.size().height)
}

/// "Classic 8×8, 8 forts, 2 specials".
pub(crate) fn setup(setup: Setup) -> String {
    format!("{}, {}, {}", board(setup), counted(setup.forts(), "fort"), counted(setup.specials(), "special"))
}

/// "3 steps", "9 steps or more".
pub(crate) fn distance(steps: u8) -> String {
    let or_more = if steps == FARTHEST_CLUE { " or more" } else { "" };
    format!("{}{or_more}", counted(steps, "step"))
}

/// "no fort", "a fort", "2 forts".
pub(super) fn forts(count: u16) -> String {
    match count {
        0 => "no fort".to_owned(),
        1 => "a fort".to_owned(),
        _ => counted(count, "fort"),
    }
}

/// A move in one sentence, without the player's name that begins it: "shot at C4 and missed."
pub(crate) fn deed(view: &View, report: &Report) -> String {
    let cells = format!(" in {}", counted(view.conquered_by(report).len(), "cell"));
    tell(view, report, &cells)
}

/// The same for one line of 80 columns.
pub(crate) fn short_deed(view: &View, report: &Report) -> String {
    tell(view, report, "")
}

fn tell(view: &View, report: &Report, cells: &str) -> String {
    match report.made {
        Move::Shot(cell) => shot(view.board(report.by.other()), cell),
        Move::Special(..) => format!("paid 1 for {} and took {}{cells}.", report.made.describe(), forts(report.forts)),
    }
}

/// `board` is the struck board, at any time after the shot.
pub(super) fn shot(board: &Board, cell: Coord) -> String {
    match board.mark(cell) {
        Mark::Clue(steps) => {
            let fort = match board.first_explanation(Clue { cell, steps }) {
                Some(fallen) => format!("fallen fort at {fallen}"),
                None => "nearest fort".to_owned(),
            };
            format!("shot at {cell} and missed. The {fort} is {} away.", distance(steps))
        }
        Mark::Fort => format!("shot at {cell} and took a fort."),
        Mark::Fresh | Mark::Miss => format!("shot at {cell} and missed."),
    }
}

/// Why the game is over, if it is.
pub(crate) fn why_over(view: &View) -> Option<String> {
    let winner = view.winner()?;
    let tally = view.tally(winner.other());
    let opponent = view.opponent().name();
    let (taker, loser, whose) = match winner {
        Side::You => ("You", opponent, format!("{opponent}'s")),
        Side::Cpu => (opponent, "you", "your".to_owned()),
    };
    Some(match tally.hidden() {
        0 if tally.forts == 1 => format!("{taker} took {whose} only fort."),
        0 if tally.forts == 2 => format!("{taker} took both of {whose} forts."),
        0 => format!("{taker} took all {} of {whose} forts.", tally.forts),
        spent => {
            format!("{taker} took {} of {} forts, and {loser} spent {spent} on specials.", tally.lost, tally.forts)
        }
    })
}

/// What is known of a cell, in a few words.
pub(crate) fn cell(board: &Board, cell: Coord) -> String {
    match board.mark(cell) {
        Mark::Fresh if !board.is_possible(cell) => "ruled out by a clue".to_owned(),
        Mark::Fresh => match board.clues_pointing_at(cell).collect::<Vec<_>>().as_slice() {
            [] => "fresh".to_owned(),
            [only] => format!("on the ring of {}", only.cell),
            several => format!("where {} rings cross", several.len()),
        },
        Mark::Fort => "a fallen fort".to_owned(),
        Mark::Miss => "a miss".to_owned(),
        Mark::Clue(steps) => match board.explanation(Clue { cell, steps }) {
            Some(fort) => format!("{} from fallen {fort}", distance(steps)),
            None => format!("{} from a fort", distance(steps)),
        },
    }
}

/// The win chance, with the play that it assumes.
pub(crate) fn chance(estimate: Estimate) -> String {
    let win = percent(estimate.win);
    match estimate.basis {
        Basis::Full => format!("Steady play wins {win}"),
        Basis::Rough => format!("Steady play wins about {win}"),
        Basis::Equals => format!("Against an equal you win {win}"),
    }
}
