//! How far a board is scrolled, which lasts from frame to frame as a `ListState` does.

use std::collections::BTreeSet;

use ratatui::layout::{Position, Rect};

use super::grid::Grid;
use super::scale::Scale;
use super::sign::Sign;
use super::tile::label_position;
use crate::app::Arrow;
use crate::engine::{Coord, Dimensions};

/// This many cells around the cursor are kept in view, which is enough to see all of a Precision.
const MARGIN: u16 = 2;
const WHEEL_STEP: i32 = 3;

#[derive(Debug, Default)]
pub(crate) struct BoardState {
    /// This is the grid as it was last drawn.
    grid: Option<Grid>,
    /// This is where the cursor was in the last frame. The [`MARGIN`] applies only if the cursor has moved since then.
    cursor: Option<Coord>,
    /// True if the latest frame drew this board. `grid` and `cursor` keep their values while the board is not drawn.
    is_on_screen: bool,
    /// These are the signs that the present frame shows. The legend explains just these.
    pub(crate) signs: BTreeSet<Sign>,
}

impl BoardState {
    /// Lays the board out for a new frame.
    pub(super) fn follow(&mut self, cursor: Coord, board: Dimensions, scale: Scale, room: Rect) -> Option<Grid> {
        let corner = self.grid.map_or(Coord::new(0, 0), |grid| grid.corner);
        let margin = match self.cursor {
            Some(before) if before == cursor => 0,
            Some(before) if before.steps_to(cursor) == 1 => MARGIN,
            // After a jump out of view, the cursor lands in the middle.
            _ if !self.is_in_view(cursor) => u16::MAX,
            _ => MARGIN,
        };
        self.grid = Grid::new(board, scale, room, corner).map(|grid| grid.showing(cursor, margin));
        self.cursor = Some(cursor);
        self.is_on_screen = self.grid.is_some();
        self.grid
    }

    fn is_in_view(&self, cell: Coord) -> bool {
        self.grid.is_some_and(|grid| grid.showing(cell, 0).corner == grid.corner)
    }

    /// Marks the board as not on the screen. Call this at the start of each frame, because a frame may not draw the
    /// board.
    pub(crate) fn hide(&mut self) {
        self.is_on_screen = false;
        self.signs.clear();
    }

    pub(crate) fn is_on_screen(&self) -> bool {
        self.is_on_screen
    }

    pub(crate) fn contains(&self, position: Position) -> bool {
        self.is_on_screen && self.grid.is_some_and(|grid| grid.area.contains(position))
    }

    /// Returns the cells in view, and where they were drawn.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (Coord, Rect)> {
        self.grid.into_iter().flat_map(|grid| grid.cells().map(move |cell| (cell, grid.slot(cell))))
    }

    /// Returns where a cell's label was drawn, if the cell is in view.
    pub(crate) fn position_of(&self, cell: Coord) -> Option<Position> {
        self.grid.filter(|_| self.is_in_view(cell)).map(|grid| label_position(grid.tile_area(cell)))
    }

    /// Keeps a clicked cell from scrolling out from under the pointer.
    pub(crate) fn stay_put_for(&mut self, cell: Coord) {
        self.cursor = Some(cell);
    }

    /// Scrolls by a turn of the wheel, and returns where the cursor must go to stay in view.
    pub(crate) fn scroll(&mut self, pointer: Position, arrow: Arrow) -> Option<Coord> {
        let grid = self.grid?;
        let cursor = self.cursor?;
        let step = arrow.step() * WHEEL_STEP;
        // The wheel scrolls sideways over the column letters, and also if all the rows are in view.
        let is_sideways = matches!(arrow, Arrow::Left | Arrow::Right)
            || pointer.y == grid.area.y
            || grid.visible.height == grid.board.height;
        let grid = if is_sideways { grid.shifted(step, 0) } else { grid.shifted(0, step) };
        let column = cursor.column().clamp(grid.corner.column(), grid.last().column());
        let row = cursor.row().clamp(grid.corner.row(), grid.last().row());
        self.grid = Some(grid);
        self.cursor = Some(Coord::new(column, row));
        self.cursor
    }
}
