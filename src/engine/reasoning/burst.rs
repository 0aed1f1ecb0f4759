//! The specials that the mover would fire one after another, starting now.

use super::chances::Chances;
use crate::engine::specials::Special;
use crate::engine::{Action, Board, Coord, Dice, Dimensions, View};

/// No more strikes than this are planned ahead.
pub(crate) const LONGEST_BURST: usize = 6;
/// A special with two picks is tried between this many of the likeliest cells.
const ENDS: usize = 8;
/// A special with a centre is tried on every cell of a square around the likeliest cell. The square is this many cells
/// wide, which keeps the work the same on any board.
const SEARCHED: u16 = 16;

#[derive(Debug)]
pub(super) struct Strike {
    pub(super) action: Action,
    /// These are the cells that the strike conquers and that no earlier strike of the burst does. A random strike's
    /// cells are not known yet, so the same number of other fresh cells takes their place.
    pub(super) cells: Vec<Coord>,
    pub(super) is_random: bool,
    pub(super) forts: f64,
}

struct Planner<'a> {
    board: &'a Board,
    chances: &'a Chances,
    strikes: Vec<Strike>,
    /// This says for each cell, in reading order, whether one of the planned strikes covers it.
    is_planned: Vec<bool>,
}

/// Plans as many strikes as the mover can pay for. Each is the best one on the cells that the earlier ones leave.
pub(super) fn plan(view: &View, chances: &Chances, dice: &mut Dice) -> Vec<Strike> {
    let board = view.target_board();
    let payments = view.tally(view.mover()).payments();
    let mut planner = Planner { board, chances, strikes: Vec::new(), is_planned: vec![false; board.size().area()] };
    for _ in payments.take(LONGEST_BURST) {
        let specials = view.player(view.mover()).specials().iter();
        let Some(best) = first_best(specials.filter_map(|&special| planner.best_use(special, dice))) else { break };
        for &cell in &best.cells {
            planner.is_planned[board.size().index(cell)] = true;
        }
        planner.strikes.push(best);
    }
    planner.strikes
}

impl Planner<'_> {
    fn is_left(&self, cell: Coord) -> bool {
        !self.is_planned[self.board.size().index(cell)]
    }

    fn best_use(&self, special: &'static dyn Special, dice: &mut Dice) -> Option<Strike> {
        let board = self.board;
        let mut cells_for = |picks: &[Coord]| special.strike(&special.resolve(picks, board, dice), board).ok();
        let mut likeliest = self.chances.likeliest(board).filter(|&cell| self.is_left(cell));
        let choices: Vec<Vec<Coord>> = match special.picks().len() {
            _ if special.is_random() => return Some(self.random_use(special, cells_for(&[])?.len())),
            0 => vec![Vec::new()],
            1 => searched_around(likeliest.next()?, board.size()).map(|cell| vec![cell]).collect(),
            _ => {
                let ends: Vec<Coord> = likeliest.take(ENDS).collect();
                ends.iter().flat_map(|&start| ends.iter().map(move |&end| vec![start, end])).collect()
            }
        };
        first_best(choices.into_iter().filter_map(|picks| {
            let mut cells = cells_for(&picks)?;
            cells.retain(|&cell| self.is_left(cell));
            let forts = cells.iter().map(|&cell| self.chances.of(board, cell)).sum();
            Some(Strike { action: Action::special(special, picks), cells, is_random: false, forts })
        }))
    }

    fn random_use(&self, special: &'static dyn Special, count: usize) -> Strike {
        let cells: Vec<Coord> =
            self.board.fresh().iter().copied().filter(|&cell| self.is_left(cell)).take(count).collect();
        let planned = || self.strikes.iter().flat_map(|strike| &strike.cells);
        let planned_forts: f64 = planned().map(|&cell| self.chances.of(self.board, cell)).sum();
        let forts_left = f64::from(self.board.forts_standing()) - planned_forts;
        let cells_left = self.board.fresh().len() - planned().count();
        let forts = forts_left * cells.len() as f64 / cells_left.max(1) as f64;
        Strike { action: Action::special(special, Vec::new()), cells, is_random: true, forts }
    }
}

/// Returns the cells of the square to search around `cell`, moved to lie inside the board.
pub(crate) fn searched_around(cell: Coord, board: Dimensions) -> impl Iterator<Item = Coord> {
    let square = Dimensions { width: SEARCHED.min(board.width), height: SEARCHED.min(board.height) };
    let left = cell.column().saturating_sub(SEARCHED / 2).min(board.width - square.width);
    let top = cell.row().saturating_sub(SEARCHED / 2).min(board.height - square.height);
    square.cells().map(move |cell| Coord::new(left + cell.column(), top + cell.row()))
}

/// Returns the strike that hits the most forts on average. In a tie the first strike wins. So Precisions are placed
/// from the top left, which leaves room for the next Precision.
fn first_best(strikes: impl Iterator<Item = Strike>) -> Option<Strike> {
    const ROUNDING_ERROR: f64 = 1e-9;
    strikes
        .filter(|strike| strike.forts > ROUNDING_ERROR)
        .reduce(|best, next| if next.forts > best.forts + ROUNDING_ERROR { next } else { best })
}
