//! A move that the coach weighs.

use crate::engine::reasoning::{Chances, Outlook};
use crate::engine::{Action, Board};

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) action: Action,
    pub(crate) outlook: Outlook,
}

impl Choice {
    /// Works out what `action` can achieve on `board`. Returns `None` if it would strike no fresh cell.
    pub(super) fn new(action: Action, board: &Board, chances: &Chances) -> Option<Self> {
        let outlook = chances.outlook(board, &action.preview(board).ok()?);
        Some(Self { action, outlook })
    }

    pub(super) fn is_shot(&self) -> bool {
        self.action.shot_cell().is_some()
    }

    pub(crate) fn is_sure_to_win(&self) -> bool {
        self.outlook.win == 1.0
    }

    /// Returns whether this move is likelier to win at once than `other`, by more than a rounding error.
    pub(super) fn beats(&self, other: &Self) -> bool {
        self.outlook.win > other.outlook.win + 1e-9
    }
}
