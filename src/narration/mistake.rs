//! Why an attempt at a puzzle failed. No sentence here names the sure move, which is left to the hint.

use crate::engine::{Board, Coord};
use crate::english::{all_of, counted};
use crate::puzzle::{Cause, Challenge, Mistake};

/// Names the move, as in "The mistake was move 2, your shot at A3."
pub(crate) fn which(mistake: &Mistake) -> String {
    format!("The mistake was move {}, your {}.", mistake.number, mistake.made.describe())
}

/// Says why the move could fail. `name_cells` names the cells that were left in doubt.
pub(crate) fn why(mistake: &Mistake, name_cells: impl Fn(&[Coord]) -> String) -> String {
    let Mistake { made, outcome, before, after, cause, .. } = mistake;
    let result = match (made.special(), outcome.hits().len()) {
        (Some(_), 0) => "It could miss every fort".to_owned(),
        (Some(_), hits) => format!("It conquered {}", counted(hits, "fort")),
        (None, 0) => "It could miss".to_owned(),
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
        (Cause::InDoubt(cells), Some(steps)) => {
            format!("Its clue said {steps}, which could not tell {} apart. {}", name_cells(cells), moves_left(after))
        }
        (Cause::InDoubt(cells), None) => {
            format!("{result}, and could not tell {} apart. {}", name_cells(cells), moves_left(after))
        }
    }
}

/// Explains from the clues why no placement has a fort on `cell`.
fn no_fort_there(cell: Coord, board: &Board) -> String {
    if !board.is_possible(cell) {
        return "No fort could be there: a clue had ruled that cell out.".to_owned();
    }
    let unmet: Vec<Coord> =
        board.open_clues().iter().filter(|clue| !clue.points_at(cell)).map(|clue| clue.cell).collect();
    let rings = match unmet.len() {
        1 => format!("the ring of {}", unmet[0]),
        2 | 3 => format!("the rings of {}", all_of(&unmet)),
        many => format!("the other {many} rings"),
    };
    match board.forts_standing() - 1 {
        0 => format!("No fort could be there: the last fort must be on {rings}."),
        1 => format!("With a fort there, the other one would have to be on {rings} at once, and no cell is."),
        others => format!("With a fort there, the other {others} could not cover {rings}."),
    }
}

fn too_few_moves(left: &Challenge) -> String {
    let forts = counted(left.board.forts_standing(), "fort");
    match (left.moves, left.special) {
        (0, _) => format!("{forts} and no move"),
        (moves, None) => format!("{forts} for {}", counted(moves, "move")),
        (1, Some(special)) => format!("{forts}, which one {} might not reach", special.name()),
        (moves, Some(special)) => {
            format!("{forts}, which a {} and {} might not reach", special.name(), counted(moves - 1, "shot"))
        }
    }
}

fn moves_left(left: &Challenge) -> String {
    format!("That left {} for {}.", counted(left.moves, "move"), counted(left.board.forts_standing(), "fort"))
}
