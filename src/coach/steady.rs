//! Steady play: the sound, cheap way of playing that the win chance assumes.

use crate::engine::players::{Cpu, Tactical};
use crate::engine::reasoning::is_worth_it;
use crate::engine::specials::Precision;
use crate::engine::{Action, Board, Coord, Dice, View};

/// On a board with more cells, a search tries so many at random.
const MOST_CENTRES: usize = 100;

/// One side's play in one game: the widest Precision if it is worth its price, and otherwise a shot as Tactical aims it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steady {
    /// The possible cells in the widest square of the last search. Squares only shrink, so there is no need to search
    /// again until that many would pay.
    widest: usize,
    /// The squares looked at so far, which count as work.
    pub(super) searched: usize,
}

impl Steady {
    pub(crate) const WITH_PRECISIONS: Self = Self { widest: Precision::CELLS, searched: 0 };
    /// It never finds a square that pays.
    pub(crate) const SHOTS_ALONE: Self = Self { widest: 0, searched: 0 };

    pub(crate) fn action(&mut self, view: &View, dice: &mut Dice) -> Option<Action> {
        let board = view.target();
        let possible = board.possible().len();
        let pays = |cells: usize| is_worth_it(view, cells as f64 * f64::from(board.forts_standing()) / possible as f64);
        if self.widest > 0 && view.tally(view.mover()).can_pay() && pays(self.widest.min(possible)) {
            let centre = self.search(board, dice)?;
            if pays(self.widest) {
                return Some(Action::precision(centre));
            }
        }
        Tactical.aim(board, dice).map(Action::shot)
    }

    /// The first centre whose square holds the most possible cells.
    fn search(&mut self, board: &Board, dice: &mut Dice) -> Option<Coord> {
        let size = board.size();
        let centres: Vec<Coord> = if size.area() <= MOST_CENTRES {
            size.cells().collect()
        } else {
            (0..MOST_CENTRES).filter_map(|_| board.random_possible(dice)).collect()
        };
        let widest_before = std::mem::take(&mut self.widest);
        let mut best = None;
        for centre in centres {
            self.searched += 1;
            let cells = Precision::square(centre, size).filter(|&cell| board.is_possible(cell)).count();
            if cells > self.widest {
                self.widest = cells;
                best = Some(centre);
            }
            if cells >= widest_before {
                break;
            }
        }
        best
    }
}
