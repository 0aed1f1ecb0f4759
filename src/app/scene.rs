//! All that is needed to draw the boards and the log, and nothing that is hidden from the user.

use super::animation::Effect;
use super::cursors::Cursors;
use crate::coach::Chances;
use crate::engine::{Board, BySide, Coord, Forts, Game, Report, Side, View};

pub(crate) struct BoardScene<'a> {
    /// Whose board it is.
    pub(crate) side: Side,
    pub(crate) board: &'a Board,
    /// The forts, if their numbers are on show.
    pub(crate) forts: Option<&'a Forts>,
    pub(crate) cursor: Coord,
    pub(crate) has_focus: bool,
    /// The cells of the last move against it.
    pub(crate) last: &'a [Coord],
    pub(crate) effects: &'a [(Coord, Effect)],
    /// The cells of the special being aimed.
    pub(crate) aimed: Vec<Coord>,
    /// The cells that the coach points at.
    pub(crate) suggested: Vec<Coord>,
    pub(crate) chances: Option<&'a Chances>,
    /// The cells of the move that made a puzzle fail.
    pub(crate) mistaken: &'a [Coord],
    /// The cells that this move left in doubt.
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
            chances: None,
            mistaken: &[],
            in_doubt: &[],
        }
    }

    /// The number of the standing fort on a cell, if it is on show.
    pub(crate) fn fort_number(&self, cell: Coord) -> Option<u16> {
        self.forts?.number(cell).filter(|_| self.board.is_fresh(cell))
    }
}

pub(crate) struct Scene<'a> {
    pub(crate) view: &'a View,
    /// The moves that led to the view.
    pub(crate) history: &'a [Report],
    pub(crate) boards: BySide<BoardScene<'a>>,
    /// The board that the cursor is on.
    pub(crate) focus: Side,
    /// The move whose change to the counts is being pointed out.
    pub(crate) landed: Option<&'a Report>,
}

impl<'a> Scene<'a> {
    /// `game` as it stood at `view`, with no forts on show.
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

    /// The same with all forts on show, if `game` has been played to the end.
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
