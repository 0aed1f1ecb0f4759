//! Text that is never cut without a sign.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

/// A wrapped paragraph. One that does not fit ends in `…`, which a test looks for on every screen.
pub(crate) struct WrappedText<'a>(Paragraph<'a>);

impl<'a> WrappedText<'a> {
    pub(crate) fn new(text: impl Into<Text<'a>>) -> Self {
        Self(Paragraph::new(text).wrap(Wrap { trim: false }))
    }

    pub(crate) fn centered(self) -> Self {
        Self(self.0.centered())
    }

    pub(crate) fn rows(&self, width: u16) -> u16 {
        self.0.line_count(width) as u16
    }
}

impl Widget for WrappedText<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let is_cut = self.rows(area.width) > area.height;
        self.0.render(area, buffer);
        if is_cut && !area.is_empty() {
            buffer[(area.right() - 1, area.bottom() - 1)].set_symbol("…");
        }
    }
}

/// Returns the `long` line if it fits in `width`, and otherwise the `short` one.
pub(crate) fn long_or_short<'a>(width: u16, long: Line<'a>, short: Line<'a>) -> Line<'a> {
    if long.width() <= width.into() { long } else { short }
}

/// Adds a space on each side of a line, so that it can stand in a border.
pub(crate) fn padded<'a>(line: impl Into<Line<'a>>) -> Line<'a> {
    let mut line = line.into();
    line.spans.insert(0, Span::raw(" "));
    line.push_span(" ");
    line
}
