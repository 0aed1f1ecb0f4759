//! ratatui's tabs, centred and made clickable.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{StatefulWidget, Tabs, Widget};

use super::text::padded;
use crate::app::Command;
use crate::ui::click_map::ClickMap;
use crate::ui::palette::Palette;

pub(crate) struct TabBar<'a> {
    pub(crate) names: Vec<&'static str>,
    pub(crate) selected: Option<usize>,
    pub(crate) palette: &'a Palette,
}

impl StatefulWidget for TabBar<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        let titles: Vec<_> = self.names.into_iter().map(padded).collect();
        let widths: Vec<u16> = titles.iter().map(|title| title.width() as u16).collect();
        let area = area.centered_horizontally(Constraint::Length(widths.iter().sum()));
        for (index, &tab) in Layout::horizontal(widths).split(area).iter().enumerate() {
            clicks.add(tab, Command::Pick(index));
        }
        Tabs::new(titles)
            .select(self.selected)
            .style(self.palette.muted)
            .highlight_style(self.palette.solid(self.palette.accent))
            .padding("", "")
            .divider("")
            .render(area, buffer);
    }
}
