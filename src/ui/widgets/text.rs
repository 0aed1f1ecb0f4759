//! Fitting words into the room there is.

use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Wrap};

/// The first of several wordings that fits in `width`, or else the last.
pub(crate) fn first_fitting<'a>(width: u16, wordings: impl IntoIterator<Item = impl Into<Line<'a>>>) -> Line<'a> {
    let mut line = Line::default();
    for wording in wordings {
        line = wording.into();
        if line.width() <= width.into() {
            break;
        }
    }
    line
}

/// With a space on each side, to stand in a border.
pub(crate) fn padded<'a>(line: impl Into<Line<'a>>) -> Line<'a> {
    let mut line = line.into();
    if line.width() > 0 {
        line.spans.insert(0, Span::raw(" "));
        line.push_span(" ");
    }
    line
}

pub(crate) fn wrapped<'a>(text: impl Into<Text<'a>>) -> Paragraph<'a> {
    Paragraph::new(text).wrap(Wrap { trim: true })
}
