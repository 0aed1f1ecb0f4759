//! The boxes that lie over a screen.

use ratatui::layout::Rect;

use super::{centred, inside, stage, take_columns, take_rows};

#[derive(Debug)]
pub(crate) struct MenuLayout {
    pub(crate) frame: Rect,
    pub(crate) entries: Rect,
    pub(crate) note: Rect,
}

impl MenuLayout {
    pub(crate) fn new(window: Rect, entries: usize) -> Self {
        let frame = centred(stage(window), 46, entries as u16 + 7);
        let mut note = inside(frame);
        let [_, entries, _] = [1, entries as u16, 1].map(|rows| take_rows(&mut note, rows));
        Self { frame, entries, note }
    }
}

#[derive(Debug)]
pub(crate) struct HelpLayout {
    pub(crate) frame: Rect,
    pub(crate) topic: Rect,
    /// Empty in a narrow window, where the keys follow the topic.
    pub(crate) keys: Rect,
}

impl HelpLayout {
    /// The help texts are wrapped to this.
    pub(crate) const COLUMN: u16 = 36;
    const GAP: u16 = 3;
    const TAB: u16 = 9;

    pub(crate) fn new(window: Rect) -> Self {
        let (stage, wide) = (stage(window), 2 * Self::COLUMN + Self::GAP + 5);
        let frame = if stage.width >= wide { centred(stage, wide, 23) } else { centred(stage, stage.width, 44) };
        let mut keys = inside(frame);
        let topic = take_columns(&mut keys, Self::COLUMN);
        take_columns(&mut keys, Self::GAP);
        Self { frame, topic, keys: if stage.width >= wide { keys } else { Rect::default() } }
    }

    /// Where the name of a topic lies on the top border.
    pub(crate) fn tab(&self, index: usize) -> Rect {
        Rect::new(self.frame.x + 2 + Self::TAB * index as u16, self.frame.y, Self::TAB - 2, 1)
    }
}
