//! ratatui's tabs, centred and made clickable.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Tabs, Widget};

use super::text::padded;
use crate::app::Command;
use crate::ui::click_map::ClickMap;
use crate::ui::palette::Palette;

pub(crate) struct TabBar<'a> {
    pub(crate) names: Vec<&'static str>,
    pub(crate) selected: Option<usize>,
    /// False while the arrows act inside the selected tab. That tab is then only underlined.
    pub(crate) has_focus: bool,
    pub(crate) palette: &'a Palette,
}

impl StatefulWidget for TabBar<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        // Five names fit the smallest window only without a space on each side.
        let has_room = self.names.iter().map(|name| name.chars().count() + 3).sum::<usize>() <= area.width.into();
        let titles: Vec<Line> =
            self.names.into_iter().map(|name| if has_room { padded(name) } else { name.into() }).collect();
        let widths = titles.iter().map(|title| title.width() as u16);
        let places = Layout::horizontal(widths).spacing(1).flex(Flex::Center).split(area);
        for (index, &place) in places.iter().enumerate() {
            clicks.add(place, Command::PickTab(index));
        }
        let area = places.iter().copied().reduce(Rect::union).unwrap_or(area);
        Tabs::new(titles)
            .select(self.selected)
            .style(self.palette.muted)
            .highlight_style(self.palette.selected(self.has_focus))
            .padding("", "")
            .divider(" ")
            .render(area, buffer);
    }
}
