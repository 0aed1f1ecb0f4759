//! The line of keys that work now. Each can be clicked.

use std::cmp::Reverse;

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::Binding;
use crate::ui::click_map::ClickMap;
use crate::ui::palette::Palette;

const GAP: u16 = 2;

pub(crate) struct KeyLine<'a> {
    pub(crate) bindings: &'a [Binding],
    pub(crate) palette: &'a Palette,
}

impl KeyLine<'_> {
    /// Returns as many hints as fit. Higher priorities are chosen first, but the hints keep the order of the table.
    fn hints(&self, width: u16) -> Vec<(&Binding, Line<'_>)> {
        let mut hints = Vec::new();
        for (place, binding) in self.bindings.iter().enumerate() {
            let Some(hint) = &binding.hint else { continue };
            let line = Line::from(vec![self.palette.key(&binding.label), " ".into(), self.palette.quiet(&hint.text)]);
            hints.push((Reverse(hint.priority), place, binding, line));
        }
        hints.sort_by_key(|&(priority, ..)| priority);
        let mut room = usize::from(width + GAP);
        hints.retain(|(.., line)| {
            let needed = line.width() + usize::from(GAP);
            let fits = needed <= room;
            if fits {
                room -= needed;
            }
            fits
        });
        hints.sort_by_key(|&(_, place, ..)| place);
        hints.into_iter().map(|(_, _, binding, line)| (binding, line)).collect()
    }
}

impl StatefulWidget for KeyLine<'_> {
    type State = ClickMap;

    fn render(self, area: Rect, buffer: &mut Buffer, clicks: &mut ClickMap) {
        let hints = self.hints(area.width);
        let widths = hints.iter().map(|(_, line)| line.width() as u16);
        let places = Layout::horizontal(widths).spacing(GAP).flex(Flex::Center).split(area);
        for ((binding, line), &place) in hints.into_iter().zip(places.iter()) {
            line.render(place, buffer);
            if let Some(command) = binding.click() {
                clicks.add(place, command);
            }
        }
    }
}
