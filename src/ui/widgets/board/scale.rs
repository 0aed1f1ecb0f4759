//! How large a board's cells are drawn.

use ratatui::layout::Size;

use crate::engine::Dimensions;

/// The columns and rows from one cell to the next, gaps included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scale {
    pub(super) across: u16,
    pub(super) down: u16,
}

/// The column letters take this many rows.
pub(super) const LETTER_ROWS: u16 = 1;
/// This many columns to the right of the cells are kept for the arrows that show that the board goes on.
pub(super) const MARGIN_COLUMNS: u16 = 1;

impl Scale {
    const FLAT: Self = Self { across: 3, down: 1 };
    const NARROW: Self = Self { across: 2, down: 1 };
    /// The largest scale comes first. A character is half as wide as it is high, so these tiles look square.
    const LARGE: [Self; 4] = [
        Self { across: 10, down: 5 },
        Self { across: 8, down: 4 },
        Self { across: 6, down: 3 },
        Self { across: 4, down: 2 },
    ];

    /// Returns the largest scale at which the whole board fits in `room`. If none does, it returns the one that scrolls
    /// least.
    pub(crate) fn fitting(board: Dimensions, room: Size) -> Self {
        let is_narrow_enough = |scale: &Self| scale.size_of(board).width <= room.width;
        let is_low_enough = |scale: &Self| scale.size_of(board).height <= room.height;
        // Names of two letters would run together in narrow cells.
        let smallest = if board.last().column_name().len() > 1 { Self::FLAT } else { Self::NARROW };
        let large = Self::LARGE.into_iter().filter(is_low_enough);
        large.chain([Self::FLAT]).find(is_narrow_enough).unwrap_or(smallest)
    }

    /// Returns the room for a whole board, with its labels.
    pub(crate) fn size_of(self, board: Dimensions) -> Size {
        let width = self.number_columns(board) + board.width * self.across + MARGIN_COLUMNS;
        Size::new(width, LETTER_ROWS + board.height * self.down)
    }

    /// Returns the columns that the row numbers need. At every scale but `FLAT`, a cell has its own gap on its left.
    pub(super) fn number_columns(self, board: Dimensions) -> u16 {
        let digits = board.height.to_string().len() as u16;
        if self == Self::FLAT { digits + 1 } else { digits }
    }

    pub(super) fn is_large(self) -> bool {
        self.down > 1
    }

    /// Returns the size of a cell without the gap to its left and the gap above it.
    pub(super) fn tile_size(self) -> Size {
        if self == Self::FLAT { Size::new(3, 1) } else { Size::new(self.across - 1, (self.down - 1).max(1)) }
    }
}
