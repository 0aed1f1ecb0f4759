//! How likely the cells of one board are to hold forts.
//!
//! Free cells are the possible cells that no open clue points at. They all have the same chance, so nothing here has to
//! look over the whole board.

use super::draws::at_least;
use super::placements::Placements;
use crate::engine::{Board, Coord, Dice, View};

const SAMPLES: usize = 1000;
/// A cell with this share of the likeliest cell's chance counts as about as likely.
const ABOUT_AS_LIKELY: f64 = 0.8;

/// The chances on the board that the next move strikes. Its methods must be given that same board.
#[derive(Debug)]
pub(crate) struct Chances {
    pub(super) placements: Placements,
    /// These are the bound cells, which an open clue points at, with their chances. The likeliest comes first.
    ranked: Vec<(Coord, f64)>,
    /// This has the bound cells' chances in reading order. It ends at the last bound cell.
    by_cell: Vec<Option<f64>>,
    of_free_cell: f64,
    /// These are random results of [`Placements::sample_bound`]. Without open clues, one is enough.
    samples: Vec<(Vec<Coord>, usize)>,
    to_win: usize,
}

/// What a move can be expected to achieve.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    pub(crate) forts: f64,
    /// This is the chance that the move wins the game at once.
    pub(crate) win: f64,
}

impl Chances {
    pub(crate) fn new(view: &View, dice: &mut Dice) -> Self {
        let board = view.target_board();
        let placements = Placements::fitting(board);
        let (mut ranked, of_free_cell) = placements.chances();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut by_cell = Vec::new();
        for &(cell, chance) in &ranked {
            let index = board.size().index(cell);
            by_cell.resize(by_cell.len().max(index + 1), None);
            by_cell[index] = Some(chance);
        }
        let samples = if ranked.is_empty() { 1 } else { SAMPLES };
        let samples = (0..samples).map(|_| placements.sample_bound(dice)).collect();
        Self { placements, ranked, by_cell, of_free_cell, samples, to_win: view.count(view.mover().other()).into() }
    }

    /// Returns the chance that a standing fort is on this cell.
    pub(crate) fn of(&self, board: &Board, cell: Coord) -> f64 {
        match self.of_bound_cell(board, cell) {
            Some(chance) => chance,
            None if board.is_possible(cell) => self.of_free_cell,
            None => 0.0,
        }
    }

    fn of_bound_cell(&self, board: &Board, cell: Coord) -> Option<f64> {
        *self.by_cell.get(board.size().index(cell))?
    }

    fn is_free(&self, board: &Board, cell: Coord) -> bool {
        board.is_possible(cell) && self.of_bound_cell(board, cell).is_none()
    }

    /// Returns the possible cells, the likeliest first. Free cells come from the end of the board's list.
    pub(crate) fn likeliest(&self, board: &Board) -> impl Iterator<Item = Coord> {
        let (above, below) =
            self.ranked.split_at(self.ranked.partition_point(|&(_, chance)| chance > self.of_free_cell));
        let free = board.possible().iter().rev().copied().filter(move |&cell| self.is_free(board, cell));
        above.iter().map(|&(cell, _)| cell).chain(free).chain(below.iter().map(|&(cell, _)| cell))
    }

    /// Returns the likeliest cell, unless `cell` is about as likely to hold a fort.
    pub(crate) fn much_likelier_than(&self, board: &Board, cell: Coord) -> Option<Coord> {
        self.likeliest(board)
            .next()
            .filter(|&likeliest| self.of(board, cell) < ABOUT_AS_LIKELY * self.of(board, likeliest))
    }

    /// Returns whether the board has too many open clues to weigh them all.
    pub(crate) fn is_rough(&self) -> bool {
        self.placements.is_rough()
    }

    /// Returns the outlook of conquering `cells`, which must be different fresh cells.
    pub(crate) fn of_cells(&self, board: &Board, cells: &[Coord]) -> Outlook {
        let forts = cells.iter().map(|&cell| self.of(board, cell)).sum();
        if cells.len() < self.to_win {
            return Outlook { forts, win: 0.0 };
        }
        if self.to_win == 1 && cells.len() == 1 {
            return Outlook { forts, win: forts };
        }
        let mut is_struck = vec![false; board.size().area()];
        for &cell in cells {
            is_struck[board.size().index(cell)] = true;
        }
        let free_struck = cells.iter().filter(|&&cell| self.is_free(board, cell)).count();
        let wins = |(bound, left): &(Vec<Coord>, usize)| {
            let bound_struck = bound.iter().filter(|&&cell| is_struck[board.size().index(cell)]).count();
            at_least(self.to_win.saturating_sub(bound_struck), free_struck, *left, self.placements.free_cells())
        };
        Outlook { forts, win: self.samples.iter().map(wins).sum::<f64>() / self.samples.len() as f64 }
    }

    /// Returns the outlook of a strike that draws its fresh cells at random. `cells` is their number.
    pub(crate) fn of_random(&self, board: &Board, cells: usize) -> Outlook {
        let standing = usize::from(board.forts_standing());
        let fresh = board.fresh().len();
        Outlook { forts: (cells * standing) as f64 / fresh as f64, win: at_least(self.to_win, cells, standing, fresh) }
    }
}
