//! Every way in which the standing forts can lie.

use super::cells::{Cells, set_of};
use crate::engine::Board;

/// Returns every placement that fits `board`, or `None` if there are more than `most`. A fort must still stand on the
/// board.
pub(super) fn fitting(board: &Board, most: usize) -> Option<Vec<Cells>> {
    let size = board.size();
    let rings = board.open_clues().iter().map(|&clue| set_of(size, board.candidates(clue))).collect();
    let mut search = Search { rings, most, found: Vec::new() };
    search.place(board.forts_standing(), 0, set_of(size, board.possible().iter().copied()));
    Some(search.found).filter(|found| found.len() <= most)
}

struct Search {
    /// Each entry has the candidates of one open clue. A placement needs a fort on at least one of them.
    rings: Vec<Cells>,
    most: usize,
    found: Vec<Cells>,
}

impl Search {
    /// Adds `forts` more forts to those already `placed`, in every way that uses only `undecided` cells.
    fn place(&mut self, forts: u16, placed: Cells, mut undecided: Cells) {
        if forts == 0 {
            self.found.push(placed);
            return;
        }
        if forts == 1 {
            // The last fort must meet all the rings that the others leave.
            undecided =
                self.rings.iter().filter(|&ring| ring & placed == 0).fold(undecided, |cells, ring| cells & ring);
        }
        while undecided != 0 && self.found.len() <= self.most && self.meets_every_ring(placed | undecided) {
            let next = 1 << undecided.trailing_zeros();
            undecided &= !next;
            self.place(forts - 1, placed | next, undecided);
        }
    }

    fn meets_every_ring(&self, cells: Cells) -> bool {
        self.rings.iter().all(|ring| ring & cells != 0)
    }
}
