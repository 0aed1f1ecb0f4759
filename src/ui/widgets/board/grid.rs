//! Where the cells in view lie on the screen.

use ratatui::layout::{Constraint, Rect};

use super::scale::{LETTER_ROWS, MARGIN_COLUMNS, Scale};
use crate::engine::{Coord, Dimensions};

#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub(super) board: Dimensions,
    pub(super) scale: Scale,
    /// This area holds the cells and their labels.
    pub(super) area: Rect,
    /// This is the top left cell in view.
    pub(super) corner: Coord,
    /// This many columns and rows are in view.
    pub(super) visible: Dimensions,
}

impl Grid {
    /// Lays out as much of the board as fits, in the middle of `room`. Returns `None` if not even one cell fits.
    pub(super) fn new(board: Dimensions, scale: Scale, room: Rect, corner: Coord) -> Option<Self> {
        let labels = scale.number_columns(board) + MARGIN_COLUMNS;
        let visible = Dimensions {
            width: board.width.min(room.width.saturating_sub(labels) / scale.across),
            height: board.height.min(room.height.saturating_sub(LETTER_ROWS) / scale.down),
        };
        let width = Constraint::Length(labels + visible.width * scale.across);
        let height = Constraint::Length(LETTER_ROWS + visible.height * scale.down);
        let grid = Self { board, scale, area: room.centered(width, height), corner, visible };
        (visible.area() > 0).then(|| grid.shifted(0, 0))
    }

    /// Scrolls by `across` columns and `down` rows, and stops at the edges.
    pub(super) fn shifted(self, across: i32, down: i32) -> Self {
        let corners = Dimensions {
            width: self.board.width - self.visible.width + 1,
            height: self.board.height - self.visible.height + 1,
        };
        Self { corner: corners.shifted(self.corner, across, down), ..self }
    }

    /// Scrolls just far enough to bring `cell` into view, with `margin` cells around it.
    pub(super) fn showing(self, cell: Coord, margin: u16) -> Self {
        let first = |corner: u16, cell: u16, visible: u16| {
            let margin = margin.min((visible - 1) / 2);
            corner.max((cell + margin + 1).saturating_sub(visible)).min(cell.saturating_sub(margin))
        };
        let column = first(self.corner.column(), cell.column(), self.visible.width);
        let row = first(self.corner.row(), cell.row(), self.visible.height);
        Self { corner: Coord::new(column, row), ..self }.shifted(0, 0)
    }

    /// Returns the bottom right cell in view.
    pub(super) fn last(self) -> Coord {
        Coord::new(self.corner.column() + self.visible.width - 1, self.corner.row() + self.visible.height - 1)
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Coord> {
        let in_view = self.visible.cells();
        in_view.map(move |cell| Coord::new(self.corner.column() + cell.column(), self.corner.row() + cell.row()))
    }

    /// Returns the area of a cell in view, including the gap to its left and the gap above it.
    pub(super) fn slot(self, cell: Coord) -> Rect {
        let Scale { across, down } = self.scale;
        let x = self.area.x + self.scale.number_columns(self.board) + (cell.column() - self.corner.column()) * across;
        let y = self.area.y + LETTER_ROWS + (cell.row() - self.corner.row()) * down;
        Rect::new(x, y, across, down)
    }

    /// Returns the area of a cell in view, without the gaps.
    pub(super) fn tile_area(self, cell: Coord) -> Rect {
        let slot = self.slot(cell);
        let tile = self.scale.tile_size();
        Rect::new(slot.right() - tile.width, slot.bottom() - tile.height, tile.width, tile.height)
    }
}
