//! Where the forts of one board lie: the only secret in the game.

use std::num::NonZeroU16;

use thiserror::Error;

use super::{Coord, Dice, Dimensions, Setup};

/// With at most this many forts, looking at each fort is quicker than searching the board.
pub(crate) const FEW_FORTS: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forts {
    size: Dimensions,
    cells: Vec<Coord>,
    /// This holds the number of the fort on each cell, so that a shot needs no search.
    numbers: Vec<Option<NonZeroU16>>,
}

#[derive(Debug, PartialEq, Eq, Error)]
pub(crate) enum FortsError {
    #[error("the fort at {0} is off the board")]
    OffBoard(Coord),
    #[error("two forts lie at {0}")]
    Shared(Coord),
    #[error("it lists {found} forts, but the game has {expected}")]
    Count { found: usize, expected: u16 },
}

impl Forts {
    pub(super) fn random(setup: Setup, dice: &mut Dice) -> Self {
        Self::at(setup.size(), dice.draw(setup.size().cells().collect(), setup.forts().into()))
    }

    /// Checks a list of forts that was read from a file. The first cell is fort 1.
    pub(crate) fn checked(setup: Setup, cells: Vec<Coord>) -> Result<Self, FortsError> {
        if let Some(&cell) = cells.iter().find(|&&cell| !setup.size().contains(cell)) {
            return Err(FortsError::OffBoard(cell));
        }
        if cells.len() != usize::from(setup.forts()) {
            return Err(FortsError::Count { found: cells.len(), expected: setup.forts() });
        }
        let forts = Self::at(setup.size(), cells);
        let overwritten = forts.cells.iter().zip(1..).find(|&(&cell, number)| forts.number(cell) != Some(number));
        match overwritten {
            Some((&cell, _)) => Err(FortsError::Shared(cell)),
            None => Ok(forts),
        }
    }

    /// Puts forts on `cells`, which must be different cells of the board. The first cell is fort 1.
    pub(crate) fn at(size: Dimensions, cells: Vec<Coord>) -> Self {
        let mut numbers = vec![None; size.area()];
        for (&cell, number) in cells.iter().zip(1..) {
            numbers[size.index(cell)] = NonZeroU16::new(number);
        }
        Self { size, cells, numbers }
    }

    pub(crate) fn cells(&self) -> &[Coord] {
        &self.cells
    }

    pub(crate) fn number(&self, cell: Coord) -> Option<u16> {
        self.numbers[self.size.index(cell)].map(NonZeroU16::get)
    }

    pub(crate) fn holds(&self, cell: Coord) -> bool {
        self.number(cell).is_some()
    }

    /// Returns the steps from `cell` to the nearest fort, but at most `limit`. With many forts it searches outward from
    /// the cell, so the cost does not grow with their number.
    pub(super) fn steps_to_nearest(&self, cell: Coord, limit: u8) -> u8 {
        if self.cells.len() <= FEW_FORTS {
            return self.cells.iter().map(|fort| fort.steps_to(cell)).fold(limit.into(), u16::min) as u8;
        }
        (1..limit).find(|&steps| self.size.ring(cell, steps).any(|near| self.holds(near))).unwrap_or(limit)
    }
}
