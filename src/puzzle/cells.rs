//! A set of cells of a small board, one bit each, so that the solver's sets cost a single instruction.

use crate::engine::{Coord, Dimensions};

pub(super) type Cells = u128;

pub(super) fn set_of(size: Dimensions, cells: impl IntoIterator<Item = Coord>) -> Cells {
    cells.into_iter().fold(0, |set, cell| set | 1 << size.index(cell))
}

/// Returns the cells of a set, in reading order.
pub(super) fn cells_of(size: Dimensions, set: Cells) -> impl Iterator<Item = Coord> {
    size.cells().filter(move |&cell| set & set_of(size, [cell]) != 0)
}
