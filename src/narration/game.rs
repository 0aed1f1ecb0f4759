//! The game in sentences.

use crate::coach::Estimate;
use crate::engine::{Chart, Clue, Coord, FARTHEST_CLUE, Mark, Move, Report, Setup, Side, View};
use crate::words::{all_of, counted, percent};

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
pub(crate) fn forts(count: u16) -> String {
    match count {
        0 => "no fort".to_owned(),
        1 => "a fort".to_owned(),
        _ => counted(count, "fort"),
    }
}

/// A move in one sentence, without the player's name that begins it: "shot at C4 and missed."
pub(crate) fn deed(view: &View, report: &Report) -> String {
    let (special, target) = match &report.made {
        Move::Shot(cell) => return shot(*cell, report.forts, report.clue),
        Move::Special(special, target) => (special, target),
    };
    let cells = counted(view.conquered_by(report).len(), "cell");
    format!("paid 1 for {} and took {} in {cells}.", special.describe(target), forts(report.forts))
}

pub(super) fn shot(cell: Coord, forts: u16, clue: Option<u8>) -> String {
    match clue {
        Some(steps) => format!("shot at {cell} and missed. The nearest fort is {} away.", distance(steps)),
        None if forts == 0 => format!("shot at {cell} and missed."),
        None => format!("shot at {cell} and took a fort."),
    }
}

/// The same in two or three words: "missed."
pub(crate) fn short_deed(report: &Report) -> String {
    match report.forts {
        0 => "missed.".to_owned(),
        taken => format!("took {}.", forts(taken)),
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

/// What is known of a cell: a few words, and more that can follow them where there is room.
pub(crate) struct CellWords {
    pub(crate) brief: String,
    pub(crate) more: String,
}

pub(crate) fn cell(chart: &Chart, cell: Coord) -> CellWords {
    let words = |brief: &str, more: &str| CellWords { brief: brief.to_owned(), more: more.to_owned() };
    match chart.mark(cell) {
        Mark::Fresh if !chart.is_possible(cell) => words("ruled out", ": a clue says that no fort is so near"),
        Mark::Fresh => {
            let clues: Vec<Coord> = chart.clues_pointing_at(cell).map(|clue| clue.cell).collect();
            match clues.as_slice() {
                [] => words("fresh", ""),
                [only] => words("fresh", &format!(", on the ring of {only}")),
                several => words("fresh", &format!(", where the rings of {} cross", all_of(several))),
            }
        }
        Mark::Fort => words("a conquered fort", ""),
        Mark::Miss => words("conquered", ", no fort"),
        Mark::Clue(steps) => {
            let clue = Clue { cell, steps };
            let more = match chart.explanation(clue) {
                Some(fort) => format!(", which the fort at {fort} explains"),
                None if clue.is_exact() => {
                    format!(", on a ring of {}", counted(chart.candidates(clue).count(), "cell"))
                }
                None => String::new(),
            };
            words(&format!("nearest fort {} away", distance(steps)), &more)
        }
    }
}

/// "81%", or "roughly 81%".
pub(crate) fn chance(estimate: Estimate) -> String {
    let roughly = if estimate.rough { "roughly " } else { "" };
    format!("{roughly}{}", percent(estimate.win))
}
