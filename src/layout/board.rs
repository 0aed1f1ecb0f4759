//! The cells of one board within its frame.

use ratatui::layout::{Margin, Position, Rect};

use super::centred;
use crate::engine::{Coord, Size};

/// The step from one cell to the next, and whether the board has a box around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    pub(crate) across: u16,
    pub(crate) down: u16,
    pub(crate) boxed: bool,
}

impl Scale {
    pub(super) const fn boxed(across: u16, down: u16) -> Self {
        Self { across, down, boxed: true }
    }

    /// Whether the cells are tiles with lines or gaps between them.
    pub(crate) fn is_tiled(self) -> bool {
        self.down > 1
    }

    /// Whether a cell is only its glyph and one column of space.
    pub(crate) fn is_narrow(self) -> bool {
        self.across == 2
    }

    /// The columns between a row's label and its cells.
    pub(crate) fn label_gap(self) -> u16 {
        (!self.is_narrow()).into()
    }

    /// The room that row labels take, and that the grid needs beyond its steps: the closing line of a tiled board,
    /// or the cursor's closing bracket on a narrow one.
    fn fixed(self, size: Size) -> (u16, u16, u16) {
        let labels = size.height.ilog10() as u16 + 1 + self.label_gap();
        (labels, u16::from(self.is_tiled() || self.is_narrow()), u16::from(self.is_tiled()))
    }

    /// The smallest frame that shows a whole board.
    pub(super) fn frame_for(self, size: Size) -> (u16, u16) {
        let (labels, last_column, last_row) = self.fixed(size);
        let (sides, ends) = if self.boxed { (2, 2) } else { (0, 1) };
        (sides + labels + size.width * self.across + last_column, ends + 1 + size.height * self.down + last_row)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BoardLayout {
    pub(crate) frame: Rect,
    pub(crate) scale: Scale,
    /// The cells in view with their lines. The labels lie above it and to its left.
    pub(crate) grid: Rect,
    /// How many columns and rows are in view.
    pub(crate) visible: Size,
}

impl BoardLayout {
    pub(super) fn new(frame: Rect, scale: Scale, size: Size) -> Self {
        let room = match scale.boxed {
            true => frame.inner(Margin::new(1, 1)),
            false => Rect { y: frame.y + 1, height: frame.height.saturating_sub(1), ..frame },
        };
        let (labels, last_column, last_row) = scale.fixed(size);
        let visible = Size {
            width: (room.width.saturating_sub(labels + last_column) / scale.across).clamp(1, size.width),
            height: (room.height.saturating_sub(1 + last_row) / scale.down).clamp(1, size.height),
        };
        let (width, height) = (visible.width * scale.across + last_column, visible.height * scale.down + last_row);
        let block = centred(room, labels + width, 1 + height);
        Self { frame, scale, grid: Rect::new(block.x + labels, block.y + 1, width, height), visible }
    }

    /// The face of the cell in this place of the view. Narrow cells overlap by a column, which holds only brackets.
    pub(crate) fn face(&self, place: Coord) -> Rect {
        let Scale { across, down, .. } = self.scale;
        let (x, y) = (self.grid.x + place.column() * across, self.grid.y + place.row() * down);
        if self.scale.is_tiled() { Rect::new(x + 1, y + 1, across - 1, down - 1) } else { Rect::new(x, y, 3, 1) }
    }

    /// The place in the view of the cell whose face is at `point`.
    pub(crate) fn place_at(&self, point: Position) -> Option<Coord> {
        let (across, down) = (point.x.checked_sub(self.grid.x)?, point.y.checked_sub(self.grid.y)?);
        let place = Coord::new(across / self.scale.across, down / self.scale.down);
        (self.visible.contains(place) && self.face(place).contains(point)).then_some(place)
    }
}
