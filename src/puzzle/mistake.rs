//! The move that gave away a puzzle's sure win, and why it did.

use super::cells::{cells_of, set_of};
use super::challenge::Challenge;
use super::solver::{Knowledge, Solver};
use crate::engine::{Coord, Move, Outcome};

#[derive(Debug)]
pub(crate) struct Mistake {
    /// This is the number of the move in its attempt, counted from 1.
    pub(crate) number: usize,
    pub(crate) made: Move,
    pub(crate) outcome: Outcome,
    /// This is the puzzle as it stood just before the move.
    pub(crate) before: Challenge,
    /// This is the puzzle as it stood just after the move.
    pub(crate) after: Challenge,
    pub(crate) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The move was a shot at a cell that holds a fort in no placement, and there was no move to spare.
    NoFortThere(Coord),
    /// The moves that were left might not reach all the forts, even if the player knew where they are.
    TooFewMoves,
    /// Each of these cells might or might not hold a fort, and the moves that were left could not sort that out.
    InDoubt(Vec<Coord>),
}

impl Cause {
    /// Finds out why a win was certain `before` a move, and not `after` it.
    pub(super) fn of(made: &Move, solver: &Solver, before: &Knowledge, after: &Knowledge) -> Self {
        let size = solver.size();
        if solver.could_win_knowing_all(after) {
            let in_doubt = solver.possible_forts(after) & !solver.certain_forts(after);
            return Self::InDoubt(cells_of(size, in_doubt).collect());
        }
        match *made {
            Move::Shot(cell) if solver.possible_forts(before) & set_of(size, [cell]) == 0 => Self::NoFortThere(cell),
            _ => Self::TooFewMoves,
        }
    }
}
