//! The statistics screen.

use ratatui::layout::Rect;

use super::{centred, inside, stage, take_columns, take_rows};

const BOX_ROWS: u16 = 7;

#[derive(Debug)]
pub(crate) struct StatsLayout {
    pub(crate) heading: Rect,
    pub(crate) table: Rect,
    pub(crate) form: Rect,
    pub(crate) list: Rect,
}

impl StatsLayout {
    pub(crate) fn new(window: Rect) -> Self {
        let mut list = centred(stage(window), 100, 36);
        let heading = take_rows(&mut list, 1);
        let next_box = |list: &mut Rect| take_rows(list, if list.height >= BOX_ROWS + 3 { BOX_ROWS } else { 0 });
        let mut form = next_box(&mut list);
        let table = if list.width >= 80 {
            take_columns(&mut form, 46)
        } else {
            std::mem::replace(&mut form, next_box(&mut list))
        };
        Self { heading, table, form, list }
    }

    /// The rows of the list, each with the place in it that it shows: the page on which `selected` lies.
    pub(crate) fn rows(&self, selected: usize) -> impl Iterator<Item = (usize, Rect)> {
        (selected - selected % self.page()..).zip(inside(self.list).rows())
    }

    pub(crate) fn page(&self) -> usize {
        inside(self.list).height.max(1).into()
    }
}
