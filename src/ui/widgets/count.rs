//! A side's fort count: the number, and a mark for each fort.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::text::{first_fitting, padded};
use crate::engine::{Side, Tally};
use crate::ui::palette::Palette;

pub(super) struct Count<'a> {
    pub(super) side: Side,
    pub(super) tally: Tally,
    /// What the count was a moment ago, while its fall is being pointed out.
    pub(super) before: Option<u16>,
    pub(super) palette: &'a Palette,
}

impl Count<'_> {
    /// The marks add up to the forts: a spent fort that is conquered later shows as conquered.
    fn marks(&self) -> Line<'static> {
        let left = usize::from(self.tally.count());
        let spent = usize::from(self.tally.hidden()) - left;
        Line::from(vec![
            self.palette.plain("■".repeat(left)).fg(self.palette.of(self.side)),
            self.palette.plain("◇".repeat(spent)).fg(self.palette.accent),
            self.palette.quiet("□".repeat(self.tally.lost.into())),
        ])
    }
}

/// It keeps to the right of its area, and leaves the rest as it is.
impl Widget for Count<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let count = self.tally.count();
        let number = match self.before {
            Some(before) => self.palette.key(format!("{before} → {count}")).reversed(),
            None => self.palette.side(self.side, count.to_string()),
        };
        let words = Line::from(vec![self.palette.plain("Count "), number.clone()]);
        let mut wordings = vec![words.clone(), number.into()];
        if self.tally.forts < area.width {
            wordings.insert(0, words.into_iter().chain([Span::raw(" ")]).chain(self.marks()).collect());
        }
        first_fitting(area.width, wordings.into_iter().map(padded)).right_aligned().render(area, buffer);
    }
}
