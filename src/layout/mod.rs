//! Where things lie for a window size. Drawing, scrolling and clicking all ask here, so they cannot disagree.

mod battle;
mod board;
mod cards;
mod desk;
mod popups;
mod setup;
mod stats;

use ratatui::layout::{Margin, Rect};

pub(crate) use battle::{BattleLayout, Heading};
pub(crate) use board::{BoardLayout, Scale};
pub(crate) use cards::CardsLayout;
pub(crate) use desk::Desk;
pub(crate) use popups::{HelpLayout, MenuLayout};
pub(crate) use setup::SetupLayout;
pub(crate) use stats::StatsLayout;

/// The smallest window in which every screen works.
pub(crate) const SMALLEST: (u16, u16) = (40, 12);
/// On a larger window than this the eye would have too far to travel, so the game is centred.
const LARGEST: (u16, u16) = (240, 70);

pub(crate) fn is_too_small(window: Rect) -> bool {
    window.width < SMALLEST.0 || window.height < SMALLEST.1
}

/// The part of the window that screens use, without the row of hints.
pub(crate) fn stage(window: Rect) -> Rect {
    let mut area = centred(window, LARGEST.0, LARGEST.1);
    area.height = area.height.saturating_sub(1);
    area
}

pub(crate) fn hint_row(window: Rect) -> Rect {
    let stage = stage(window);
    Rect { y: stage.bottom(), height: 1, ..stage }
}

/// At most this size, in the middle of `area`.
pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// What is inside a box's border and a column of padding on each side.
pub(crate) fn inside(frame: Rect) -> Rect {
    frame.inner(Margin::new(2, 1))
}

/// Cuts up to `rows` rows off the top of `area`.
pub(crate) fn take_rows(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

/// Cuts up to `columns` columns off the left of `area`.
pub(crate) fn take_columns(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (taken.right(), area.width - taken.width);
    taken
}
