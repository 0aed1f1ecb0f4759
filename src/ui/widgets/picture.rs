//! A picture from `assets/art`. A file holds several sizes of one picture, largest first, between lines of `---`.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::Widget;

pub(crate) struct Picture {
    text: Text<'static>,
}

impl Picture {
    /// Returns the first size in `file` that fits in `room`, and that the terminal has the characters for.
    pub(crate) fn fitting(file: &'static str, room: Size, has_unicode: bool) -> Option<Self> {
        let lines: Vec<&str> = file.lines().collect();
        let sizes = lines.split(|&line| line == "---");
        sizes
            .filter(|lines| has_unicode || lines.iter().all(|line| line.is_ascii()))
            .map(|lines| Self { text: lines.iter().copied().collect() })
            .find(|picture| picture.size().width <= room.width && picture.size().height <= room.height)
    }

    pub(crate) fn style(self, style: impl Into<Style>) -> Self {
        Self { text: self.text.style(style) }
    }

    pub(crate) fn size(&self) -> Size {
        Size::new(self.text.width() as u16, self.text.height() as u16)
    }
}

/// A picture is drawn in the middle of its area.
impl Widget for Picture {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Size { width, height } = self.size();
        self.text.render(area.centered(Constraint::Length(width), Constraint::Length(height)), buffer);
    }
}
