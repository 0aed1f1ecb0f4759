//! How likely the cells of one board are to hold forts.
//!
//! Free cells are the possible cells that no open clue points at. They all have the same chance, so nothing here has to
//! look over the whole board.

use super::draws::{at_least, exact_if_sure, fewest};
use super::placements::Placements;
use crate::engine::{Board, Coord, Dice, Preview, Side, View};

const SAMPLES: usize = 1000;

/// The chances on the board that one side strikes. Its methods must be given that same board.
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
    /// This is the chance that the move wins the game at once. It is 1 only if the move is sure to win.
    pub(crate) win: f64,
}

impl Chances {
    pub(crate) fn new(view: &View, striker: Side, dice: &mut Dice) -> Self {
        let board = view.board(striker.other());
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
        Self { placements, ranked, by_cell, of_free_cell, samples, to_win: view.count(striker.other()).into() }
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

    /// Returns whether the board has too many open clues to weigh them all.
    pub(crate) fn is_rough(&self) -> bool {
        self.placements.is_rough()
    }

    /// Returns the outlook of a move that would strike what `preview` shows.
    pub(crate) fn outlook(&self, board: &Board, preview: &Preview) -> Outlook {
        Outlook { forts: self.forts(board, preview), win: self.win(board, preview) }
    }

    /// Returns the number of forts that a move hits on average.
    pub(crate) fn forts(&self, board: &Board, preview: &Preview) -> f64 {
        match preview {
            Preview::Cells(cells) => cells.iter().map(|&cell| self.of(board, cell)).sum(),
            Preview::Random(cells) => *cells as f64 * f64::from(board.forts_standing()) / board.fresh().len() as f64,
        }
    }

    fn win(&self, board: &Board, preview: &Preview) -> f64 {
        match preview {
            Preview::Cells(cells) if cells.len() < self.to_win => 0.0,
            Preview::Cells(cells) => self.placements.chance_to_hit(self.to_win, cells, self.free_among(board, cells)),
            &Preview::Random(drawn) => {
                let standing = usize::from(board.forts_standing());
                let fresh = board.fresh().len();
                let is_sure = fewest(drawn, standing, fresh) >= self.to_win;
                exact_if_sure(at_least(self.to_win, drawn, standing, fresh), is_sure)
            }
        }
    }

    /// Returns about how many steps it takes to work out one outlook.
    pub(crate) fn steps_per_outlook(&self) -> usize {
        self.placements.steps_to_hit(self.to_win)
    }

    fn free_among(&self, board: &Board, cells: &[Coord]) -> usize {
        cells.iter().filter(|&&cell| self.is_free(board, cell)).count()
    }

    /// Estimates the chance that `cells` hold enough forts to win. Unlike an outlook, it is quick for the many cells of
    /// a burst. The cells must be different fresh cells.
    pub(super) fn sampled_win(&self, board: &Board, cells: &[Coord]) -> f64 {
        if cells.len() < self.to_win {
            return 0.0;
        }
        if let (1, &[cell]) = (self.to_win, cells) {
            return self.of(board, cell);
        }
        let mut is_struck = vec![false; board.size().area()];
        for &cell in cells {
            is_struck[board.size().index(cell)] = true;
        }
        let free_struck = self.free_among(board, cells);
        let wins = |(bound, left): &(Vec<Coord>, usize)| {
            let bound_struck = bound.iter().filter(|&&cell| is_struck[board.size().index(cell)]).count();
            at_least(self.to_win.saturating_sub(bound_struck), free_struck, *left, self.placements.free_cells())
        };
        self.samples.iter().map(wins).sum::<f64>() / self.samples.len() as f64
    }
}
