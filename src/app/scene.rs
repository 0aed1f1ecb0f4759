//! All that is needed to draw the boards and the log, and nothing that is hidden from the user.

use super::Effect;
use super::boards::Boards;
use crate::coach::Advice;
use crate::engine::{BySide, Coord, Forts, Game, Report, Side, View};

pub(crate) struct Scene<'a> {
    pub(crate) view: &'a View,
    /// The moves that led to the view.
    pub(crate) history: &'a [Report],
    pub(crate) seed: u32,
    /// The forts whose numbers are on show.
    pub(crate) forts: BySide<Option<&'a Forts>>,
    pub(crate) boards: &'a Boards,
    /// The board to show when they take turns, and the one that the effects are on.
    pub(crate) in_front: Side,
    pub(crate) effects: &'a [(Coord, Effect)],
    /// The move whose change to the counts is being pointed out.
    pub(crate) landed: Option<&'a Report>,
    /// The cells of the special being aimed.
    pub(crate) aimed: Vec<Coord>,
    pub(crate) advice: Option<&'a Advice>,
}

impl<'a> Scene<'a> {
    /// `game` as it stood at `view`. All forts show if it has been played to the end, and none otherwise.
    pub(super) fn new(game: &'a Game, view: &'a View, boards: &'a Boards) -> Self {
        let is_over = game.view().winner().is_some();
        Self {
            view,
            history: &game.history()[..view.moves_made()],
            seed: game.seed(),
            forts: BySide::from_fn(|side| game.revealed(side).filter(|_| is_over)),
            boards,
            in_front: boards.focus,
            effects: &[],
            landed: None,
            aimed: Vec::new(),
            advice: None,
        }
    }

    /// The last move that struck `side`'s board.
    pub(crate) fn last_strike_on(&self, side: Side) -> Option<&'a Report> {
        self.history.iter().rev().find(|report| report.by != side)
    }

    /// The number of the standing fort on a cell, if it is on show.
    pub(crate) fn fort_number(&self, side: Side, cell: Coord) -> Option<u16> {
        self.forts[side]?.number(cell).filter(|_| self.view.chart(side).is_fresh(cell))
    }
}
