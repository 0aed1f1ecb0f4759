//! The rows below the boards.

use ratatui::layout::{Margin, Rect};

use super::{inside, take_columns, take_rows};

/// Any part but the status may be empty.
#[derive(Debug)]
pub(crate) struct Desk {
    pub(crate) status: Rect,
    pub(crate) note: Rect,
    /// Beside or below the main panel.
    pub(crate) side: Rect,
    pub(crate) main: Rect,
    /// Whether the panels have room for boxes.
    pub(crate) boxed: bool,
}

impl Desk {
    /// It grows no wider than this unless the boards do, and no taller.
    pub(super) const WIDE: u16 = 120;
    pub(super) const TALL: u16 = 18;
    pub(super) const BOX_ROWS: u16 = 5;

    /// With the specials on the left of the log.
    pub(crate) fn for_battle(area: Rect, with_note: bool) -> Self {
        let mut desk = Self::plain(area, with_note);
        if desk.boxed && area.width >= 70 {
            desk.side = take_columns(&mut desk.main, if area.width >= Self::WIDE { 39 } else { 18 });
        }
        desk
    }

    /// With the graph below the main panel, or on its right and leaving it at least `percent` of the width.
    pub(crate) fn for_review(area: Rect, with_note: bool, percent: u16) -> Self {
        let mut desk = Self::plain(area, with_note);
        let (mut rest, percent) = (desk.main, if desk.boxed { percent } else { percent.max(62) });
        if area.width >= 80 {
            (desk.main, desk.side) = (take_columns(&mut rest, area.width * percent / 100), rest);
        } else if rest.height >= 2 * Self::BOX_ROWS {
            (desk.main, desk.side) = (take_rows(&mut rest, desk.main.height / 2), rest);
        }
        desk
    }

    fn plain(mut area: Rect, with_note: bool) -> Self {
        let (status, note) = (take_rows(&mut area, 1), take_rows(&mut area, with_note.into()));
        Self { status, note, side: Rect::default(), main: area, boxed: area.height >= Self::BOX_ROWS }
    }

    /// Where the content of one of the panels goes.
    pub(crate) fn content(&self, panel: Rect) -> Rect {
        if self.boxed { inside(panel) } else { panel.inner(Margin::new(1, 0)) }
    }

    /// The row of each of the user's specials, if their box is shown.
    pub(crate) fn special_rows(&self) -> impl Iterator<Item = Rect> {
        inside(self.side).rows()
    }
}
