//! Why an attempt at a puzzle failed. No sentence here names the sure move, which is left to the hint.

use super::game::forts;
use crate::engine::{Board, Coord};
use crate::english::counted;
use crate::puzzle::{Cause, Challenge, Mistake};

/// Names the move, as in "The mistake was move 2, your shot at A3."
pub(crate) fn which(mistake: &Mistake) -> String {
    format!("The mistake was move {}, your {}.", mistake.number, mistake.made.describe())
}

/// Says why the move could fail. `name_cells` names the cells that were left in doubt.
pub(crate) fn why(mistake: &Mistake, name_cells: impl Fn(&[Coord]) -> String) -> String {
    let Mistake { made, outcome, before, after, cause, .. } = mistake;
    let result = match (made.special(), outcome.hits().len()) {
        (Some(_), hits) => format!("It conquered {}", forts(hits as u16)),
        (None, 0) => "It missed".to_owned(),
        (None, _) => "It hit".to_owned(),
    };
    match (cause, outcome.clue()) {
        (Cause::NoFortThere(cell), _) => no_fort_there(*cell, &before.board),
        (Cause::TooFewMoves, _)
            if after.moves == 0 && made.special().is_none() && before.board.forts_standing() > 1 =>
        {
            format!("It was your last move, and one shot cannot conquer {} forts.", before.board.forts_standing())
        }
        (Cause::TooFewMoves, _) => format!("{result}, and that left {}.", too_few_moves(after)),
        (Cause::InDoubt(cells), clue) => {
            let result = clue.map_or(result, |steps| format!("Its clue said {steps}"));
            format!("{result}, and left {} in doubt. You then had to guess.", name_cells(cells))
        }
    }
}

/// Explains from the clues why no placement has a fort on `cell`.
fn no_fort_there(cell: Coord, board: &Board) -> String {
    let unmet = board.open_clues().iter().find(|clue| !clue.points_at(cell));
    match (board.forts_standing(), unmet) {
        _ if !board.is_possible(cell) => "No fort could be there: a clue had ruled that cell out.".to_owned(),
        (1, Some(clue)) => format!("No fort could be there: the last fort had to be on the ring of {}.", clue.cell),
        _ => "No fort could be there: every fort was needed on another cell to fit the clues.".to_owned(),
    }
}

fn too_few_moves(left: &Challenge) -> String {
    let forts = counted(left.board.forts_standing(), "fort");
    match (left.moves, left.special) {
        (0, _) => format!("{forts} and no move"),
        (moves, None) => format!("{forts} for {}", counted(moves, "move")),
        (moves, Some(_)) => format!("{forts}, which {} might not reach", counted(moves, "move")),
    }
}
