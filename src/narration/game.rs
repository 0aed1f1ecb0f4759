//! The game in sentences.
//!
//! Each thing has one name on screen. A side *conquers* the other's forts and *loses* its own, and a special costs 1
//! *fort count*.

use crate::engine::{Board, Clue, Coord, FARTHEST_CLUE, Game, Mark, Move, Report, Setup, Side, Tally, View};
use crate::english::{counted, estimated_percent};

/// Names the rules and the size of the board, as in "Classic 8×8".
pub(crate) fn board(setup: Setup) -> String {
    format!("{} {}×{}", setup.rules().name(), setup.size().width, setup.size().height)
}

/// Describes a whole setup, as in "Classic 8×8, 8 forts, 2 specials".
pub(crate) fn setup(setup: Setup) -> String {
    format!("{}, {}, {}", board(setup), counted(setup.forts(), "fort"), counted(setup.specials(), "special"))
}

/// Reads out a clue's number, as in "3 steps" or "9 steps or more".
pub(crate) fn distance(steps: u8) -> String {
    let or_more = if steps == FARTHEST_CLUE { " or more" } else { "" };
    format!("{}{or_more}", counted(steps, "step"))
}

/// Returns "no fort", "a fort" or, for example, "2 forts".
pub(crate) fn forts(count: u16) -> String {
    match count {
        0 => "no fort".to_owned(),
        1 => "a fort".to_owned(),
        _ => counted(count, "fort"),
    }
}

/// Returns "Your" or, for example, "Tactical's".
pub(crate) fn owner(view: &View, side: Side) -> String {
    match side {
        Side::You => "Your".to_owned(),
        Side::Cpu => format!("{}'s", view.opponent().name()),
    }
}

/// Describes a move, without the player's name that begins the sentence: "shot at C4 and missed."
pub(crate) fn deed(view: &View, report: &Report) -> String {
    match report.made {
        Move::Shot(cell) => shot(view.board(report.by.other()), cell),
        Move::Special(..) => strike(&report.made.describe(), report),
    }
}

/// Describes a move as [`deed`] does, but leaves out where a special was aimed.
pub(crate) fn short_deed(view: &View, report: &Report) -> String {
    match report.made.special() {
        Some(special) => strike(special.name(), report),
        None => deed(view, report),
    }
}

fn strike(special: &str, report: &Report) -> String {
    format!("paid 1 fort count for {special} and conquered {}.", forts(report.forts))
}

/// Describes what a shot found. `board` is the struck board, at any time after the shot.
pub(super) fn shot(board: &Board, cell: Coord) -> String {
    match board.mark(cell) {
        Mark::Clue(steps) => {
            let fort = match board.first_explanation(Clue { cell, steps }) {
                Some(conquered) => format!("conquered fort at {conquered}"),
                None => "nearest fort".to_owned(),
            };
            format!("shot at {cell} and missed. The {fort} is {} away.", distance(steps))
        }
        Mark::Fort => format!("shot at {cell} and conquered a fort."),
        Mark::Fresh | Mark::Miss => format!("shot at {cell} and missed."),
    }
}

/// Describes how the loser's fort count came to 0. Returns `None` while the game goes on.
pub(crate) fn why_over(view: &View) -> Option<String> {
    let winner = view.winner()?;
    let tally = view.tally(winner.other());
    let name = view.player(winner).name();
    let (whose, losers, loser) = match winner {
        Side::You => (owner(view, Side::Cpu), "Their", "they"),
        Side::Cpu => ("your".to_owned(), "Your", "you"),
    };
    Some(match tally.hidden() {
        0 if tally.forts == 1 => format!("{name} conquered {whose} only fort."),
        0 if tally.forts == 2 => format!("{name} conquered both of {whose} forts."),
        0 => format!("{name} conquered all {} of {whose} forts.", tally.forts),
        _ => {
            let lost = counted(tally.lost, "fort");
            format!("{losers} fort count is 0: {loser} lost {lost} and {}.", payment(tally.spent))
        }
    })
}

/// Says what a side has paid for this many specials, as in "paid 1 for a special".
pub(crate) fn payment(specials: u16) -> String {
    format!("paid {specials} for {}", if specials == 1 { "a special" } else { "specials" })
}

/// Says how many cells the game's `last` move struck, if it was a special. `view` is the view just after it.
pub(crate) fn strike_size(view: &View, last: &Report) -> Option<String> {
    let name = last.made.special()?.name();
    let board = view.board(last.by.other());
    let struck = view.conquered_by(last).len();
    let fresh = struck + board.fresh().len();
    let share = if struck == fresh { "all".to_owned() } else { format!("{struck} of the") };
    let which = if fresh == board.size().area() { "" } else { " that were left" };
    (fresh > 1).then(|| format!("This {name} struck {share} {fresh} cells{which}."))
}

/// Says that a fort count stops at 0, if the last strike would otherwise have taken the loser's count below that.
pub(crate) fn count_stops_at_zero(view: &View) -> Option<&'static str> {
    let Tally { forts, lost, spent, .. } = view.tally(view.winner()?.other());
    (lost + spent > forts).then_some("The last strike conquered more forts than it needed. A fort count stops at 0.")
}

/// Tells a user who has lost about the specials that were never used, if the user chose a shot while one was allowed.
pub(crate) fn unused_specials(game: &Game) -> Option<String> {
    let left = game.view().specials_left(Side::You);
    if game.view().winner() != Some(Side::Cpu) || left == 0 {
        return None;
    }
    // A side that cannot pay never can again, so only the first shot matters.
    let first_shot =
        game.history().iter().position(|report| report.by == Side::You && report.made.special().is_none())?;
    let had_a_choice = game.view_after(first_shot).tally(Side::You).can_pay();
    had_a_choice.then(|| format!("You left {} unused.", counted(left, "special")))
}

/// Says in a few words what is known about a cell.
pub(crate) fn cell(board: &Board, cell: Coord) -> String {
    match board.mark(cell) {
        Mark::Fresh if !board.is_possible(cell) => "ruled out by a clue".to_owned(),
        Mark::Fresh => match board.clues_pointing_at(cell).collect::<Vec<_>>().as_slice() {
            [] => "fresh".to_owned(),
            [only] => format!("on the ring of {}", only.cell),
            several => format!("where {} rings cross", several.len()),
        },
        Mark::Fort => "a conquered fort".to_owned(),
        Mark::Miss => "a miss".to_owned(),
        Mark::Clue(FARTHEST_CLUE) => format!("{} to a fort", distance(FARTHEST_CLUE)),
        Mark::Clue(steps) => match board.explanation(Clue { cell, steps }) {
            Some(fort) => format!("{} to the fort at {fort}", distance(steps)),
            None => format!("{} to the nearest fort", distance(steps)),
        },
    }
}

/// Gives the win chance, together with the play that it assumes.
pub(crate) fn chance(win: f64, is_rough: bool) -> String {
    format!("Win chance {} with good play", estimated_percent(win, is_rough))
}
