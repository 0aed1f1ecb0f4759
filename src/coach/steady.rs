//! Steady play is the sound and cheap way of playing that the win chance assumes. The screen calls it "good play".

use crate::engine::players::{Cpu, Tactical};
use crate::engine::reasoning::is_worth_it;
use crate::engine::specials::Precision;
use crate::engine::{Action, Board, Coord, Dice, View};

/// A search tries every centre on a board of up to this many cells, and this many random centres on a larger one.
const MOST_CENTRES: usize = 100;

/// Steady play for one side in one game. It fires the Precision that covers the most cells if that is worth its price,
/// and otherwise shoots as Tactical does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Steady {
    /// This is the number of possible cells in the best square of the last search. Squares only lose cells, so there is
    /// no need to search again until a square of this size would be worth its price.
    widest: usize,
    /// This counts the squares that have been looked at, which add to the work of an estimate.
    pub(super) searched: usize,
}

impl Steady {
    pub(crate) const WITH_PRECISIONS: Self = Self { widest: Precision::CELLS, searched: 0 };
    /// This player never finds a square that is worth its price, and so only shoots.
    pub(crate) const SHOTS_ALONE: Self = Self { widest: 0, searched: 0 };

    pub(super) fn uses_specials(self) -> bool {
        self.widest > 0
    }

    pub(crate) fn action(&mut self, view: &View, dice: &mut Dice) -> Option<Action> {
        let board = view.target_board();
        let possible = board.possible().len();
        let pays = |cells: usize| is_worth_it(view, cells as f64 * f64::from(board.forts_standing()) / possible as f64);
        if self.uses_specials() && view.tally(view.mover()).can_pay() && pays(self.widest.min(possible)) {
            let centre = self.search(board, dice)?;
            if pays(self.widest) {
                return Some(Action::precision(centre));
            }
        }
        Tactical.aim(board, dice).map(Action::shot)
    }

    /// Returns the first centre whose square holds the most possible cells.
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
