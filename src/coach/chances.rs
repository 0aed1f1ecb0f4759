//! How likely the cells of one board are to hold forts.

use super::dice_for;
use super::draws::at_least;
use super::layouts::Layouts;
use crate::engine::{Coord, Side, Size, View};

const SAMPLES: usize = 1000;

/// The chances on the opponent's board.
#[derive(Debug)]
pub(crate) struct Chances {
    pub(super) layouts: Layouts,
    size: Size,
    by_cell: Vec<f64>,
    /// Random outcomes of [`Layouts::sample_bound`]. Without open clues there is only one.
    samples: Vec<(Vec<Coord>, usize)>,
    fresh: usize,
    standing: usize,
    to_win: usize,
}

/// What a strike promises.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outlook {
    pub(crate) forts: f64,
    /// The chance that it wins on the spot.
    pub(crate) win: f64,
}

impl Chances {
    pub(super) fn new(view: &View) -> Self {
        let (chart, mut dice) = (view.target(), dice_for(view));
        let layouts = Layouts::fitting(chart);
        let samples = if layouts.has_bound_cells() { SAMPLES } else { 1 };
        Self {
            size: chart.size(),
            by_cell: layouts.chances(),
            samples: (0..samples).map(|_| layouts.sample_bound(&mut dice)).collect(),
            layouts,
            fresh: chart.fresh().len(),
            standing: chart.forts_standing().into(),
            to_win: view.count(Side::Cpu).into(),
        }
    }

    /// The chance that a standing fort is on this cell.
    pub(crate) fn of(&self, cell: Coord) -> f64 {
        self.by_cell[self.size.index(cell)]
    }

    /// The chance of the likeliest cell.
    pub(super) fn best(&self) -> f64 {
        self.by_cell.iter().copied().fold(0.0, f64::max)
    }

    /// Whether the board has too many open clues to weigh them all.
    pub(crate) fn is_rough(&self) -> bool {
        self.layouts.rough
    }

    /// The outlook of conquering these distinct fresh cells.
    pub(crate) fn of_cells(&self, cells: &[Coord]) -> Outlook {
        let forts = cells.iter().map(|&cell| self.of(cell)).sum();
        if cells.len() < self.to_win {
            return Outlook { forts, win: 0.0 };
        }
        if self.to_win == 1 && cells.len() == 1 {
            return Outlook { forts, win: forts };
        }
        let mut struck = vec![false; self.size.area()];
        cells.iter().for_each(|&cell| struck[self.size.index(cell)] = true);
        let count_struck = |cells: &[Coord]| cells.iter().filter(|&&cell| struck[self.size.index(cell)]).count();
        let (free, free_struck) = (self.layouts.free().len(), count_struck(self.layouts.free()));
        let wins = |(bound, left): &(Vec<Coord>, usize)| {
            at_least(self.to_win.saturating_sub(count_struck(bound)), free_struck, *left, free)
        };
        Outlook { forts, win: self.samples.iter().map(wins).sum::<f64>() / self.samples.len() as f64 }
    }

    /// The outlook of conquering so many fresh cells at random.
    pub(crate) fn of_random(&self, cells: usize) -> Outlook {
        Outlook {
            forts: (cells * self.standing) as f64 / self.fresh as f64,
            win: at_least(self.to_win, cells, self.standing, self.fresh),
        }
    }
}
