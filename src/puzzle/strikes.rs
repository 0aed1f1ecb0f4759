//! Every way to use a special on a board.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::cells::{Cells, set_of};
use crate::engine::specials::Special;
use crate::engine::{Action, Board, Coord, Preview, Setup};

#[derive(Clone, Debug)]
pub(super) struct Strike {
    pub(super) action: Action,
    pub(super) cells: Cells,
}

/// Returns whether a strike runs along a row, a column or a diagonal, so that the eye can follow it.
pub(super) fn is_straight(action: &Action) -> bool {
    let &[start, end] = action.picks() else { return true };
    let across = start.column().abs_diff(end.column());
    let down = start.row().abs_diff(end.row());
    across == 0 || down == 0 || across == down
}

/// Returns one strike for each set of cells that the special can cover. Straight strikes come first, and smaller before
/// larger.
pub(super) fn all(setup: Setup, special: Option<&'static dyn Special>) -> Arc<[Strike]> {
    let Some(special) = special else { return Arc::default() };
    let size = setup.size();
    let mut choices: Vec<Vec<Coord>> = vec![Vec::new()];
    for _ in special.picks() {
        choices = choices.iter().flat_map(|picks| size.cells().map(|cell| [&picks[..], &[cell]].concat())).collect();
    }
    let empty_board = Board::new(setup);
    let mut seen = HashSet::new();
    let mut strikes = Vec::new();
    for action in choices.into_iter().map(|picks| Action::special(special, picks)) {
        let Ok(Preview::Cells(cells)) = action.preview(&empty_board) else { continue };
        let cells = set_of(size, cells);
        if seen.insert(cells) {
            strikes.push(Strike { action, cells });
        }
    }
    strikes.sort_by_key(|strike| (!is_straight(&strike.action), strike.cells.count_ones()));
    strikes.into()
}

/// Strikes that reach the same possible forts. They differ only in the empty cells that they use up, where a shot could
/// have got a clue.
#[derive(Debug)]
pub(super) struct Family {
    pub(super) reach: Cells,
    /// These are the indices of the family's strikes.
    pub(super) members: Vec<usize>,
}

pub(super) fn families(strikes: &[Strike], possible: Cells) -> Vec<Family> {
    let mut by_reach = BTreeMap::<Cells, Vec<usize>>::new();
    for (index, strike) in strikes.iter().enumerate().filter(|(_, strike)| strike.cells & possible != 0) {
        by_reach.entry(strike.cells & possible).or_default().push(index);
    }
    by_reach.into_iter().map(|(reach, members)| Family { reach, members }).collect()
}
