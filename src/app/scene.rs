//! All that is needed to draw the boards and the log, and nothing that is hidden from the user.

use super::animation::Effect;
use super::cursors::Cursors;
use crate::coach::Chances;
use crate::engine::{Board, BySide, Coord, Forts, Game, Report, Side, View};

pub(crate) struct BoardScene<'a> {
    /// The board belongs to this side.
    pub(crate) side: Side,
    pub(crate) board: &'a Board,
    /// The forts are given only if their numbers are to be shown.
    pub(crate) forts: Option<&'a Forts>,
    pub(crate) cursor: Coord,
    pub(crate) has_focus: bool,
    /// These are the cells that the last move against this board conquered.
    pub(crate) last: &'a [Coord],
    pub(crate) effects: &'a [(Coord, Effect)],
    /// These are the cells of the special that is being aimed.
    pub(crate) aimed: Vec<Coord>,
    /// These are the cells of the coach's move.
    pub(crate) suggested: Vec<Coord>,
    /// These are the cells of the better move that a verdict names. The coach's own move may have been another one.
    pub(crate) better: Vec<Coord>,
    pub(crate) chances: Option<&'a Chances>,
    /// These are the cells of the move that made a puzzle fail.
    pub(crate) mistaken: &'a [Coord],
    /// These are the cells that the failing move left in doubt.
    pub(crate) in_doubt: &'a [Coord],
}

impl<'a> BoardScene<'a> {
    pub(crate) fn new(side: Side, board: &'a Board, cursor: Coord) -> Self {
        Self {
            side,
            board,
            forts: None,
            cursor,
            has_focus: true,
            last: &[],
            effects: &[],
            aimed: Vec::new(),
            suggested: Vec::new(),
            better: Vec::new(),
            chances: None,
            mistaken: &[],
            in_doubt: &[],
        }
    }

    /// Returns the number of the standing fort on a cell, if it is on show.
    pub(crate) fn fort_number(&self, cell: Coord) -> Option<u16> {
        self.forts?.number(cell).filter(|_| self.board.is_fresh(cell))
    }
}

pub(crate) struct Scene<'a> {
    pub(crate) view: &'a View,
    /// These are the moves that led to the view.
    pub(crate) history: &'a [Report],
    pub(crate) boards: BySide<BoardScene<'a>>,
    /// The cursor is on this side's board.
    pub(crate) focus: Side,
    /// This move has just landed, and its change to the fort counts is highlighted.
    pub(crate) landed: Option<&'a Report>,
}

impl<'a> Scene<'a> {
    /// Shows `game` as it stood at `view`, without any standing forts.
    pub(super) fn new(game: &'a Game, view: &'a View, cursors: &Cursors) -> Self {
        let history = &game.history()[..view.moves_made()];
        let board = |side| {
            let last = history.iter().rfind(|report| report.by != side);
            BoardScene {
                last: last.map_or(&[], |report| view.conquered_by(report)),
                has_focus: cursors.focus == side,
                ..BoardScene::new(side, view.board(side), cursors.cells[side])
            }
        };
        Self { view, history, boards: BySide::from_fn(board), focus: cursors.focus, landed: None }
    }

    /// Does what [`Self::new`] does, but shows all the forts if `game` has been played to the end.
    pub(super) fn revealing(game: &'a Game, view: &'a View, cursors: &Cursors) -> Self {
        let mut scene = Self::new(game, view, cursors);
        if game.view().winner().is_some() {
            for side in Side::BOTH {
                scene.boards[side].forts = game.revealed(side);
            }
        }
        scene
    }

    pub(crate) fn focused(&self) -> &BoardScene<'a> {
        &self.boards[self.focus]
    }
}
