//! A buffer that clips whatever is drawn on it.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::glyphs;
use super::palette::Palette;
use crate::layout::{centred, take_rows};

/// One row of text.
pub(super) type Spans<'a> = Vec<Span<'a>>;

pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub(super) palette: Palette,
    pub(super) ascii_only: bool,
}

impl<'a> Canvas<'a> {
    /// Starts from the theme's background.
    pub(super) fn new(buffer: &'a mut Buffer, palette: Palette, ascii_only: bool) -> Self {
        let mut canvas = Self { buffer, palette, ascii_only };
        canvas.clear(canvas.buffer.area);
        canvas
    }

    pub(super) fn clear(&mut self, area: Rect) {
        let mut blank = Cell::EMPTY;
        blank.set_fg(self.palette.text).set_bg(self.palette.background);
        for row in area.intersection(self.buffer.area).rows().filter(|row| !row.is_empty()) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..][..row.width.into()].fill(blank.clone());
        }
    }

    /// The background stays unless `style` has one.
    pub(super) fn set(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyphs::shown(glyph, self.ascii_only)).set_style(style).modifier = style.add_modifier;
        }
    }

    pub(super) fn fill(&mut self, area: Rect, glyph: char, style: Style) {
        area.positions().for_each(|at| self.set(at.x, at.y, glyph, style));
    }

    /// Writes in the first row of `area`.
    pub(super) fn left(&mut self, area: Rect, spans: &[Span]) {
        let glyphs = spans.iter().flat_map(|span| span.content.chars().map(|glyph| (glyph, span.style)));
        for (x, (glyph, style)) in (area.x..area.right()).zip(glyphs).filter(|_| area.height > 0) {
            self.set(x, area.y, glyph, style);
        }
    }

    pub(super) fn centre(&mut self, area: Rect, spans: &[Span]) {
        self.left(centred(area, width(spans), area.height), spans);
    }

    pub(super) fn right(&mut self, area: Rect, spans: &[Span]) {
        let width = width(spans).min(area.width);
        self.left(Rect { x: area.right() - width, width, ..area }, spans);
    }

    /// Writes a paragraph at the top of `area`, and takes the rows that it fills.
    pub(super) fn paragraph(&mut self, area: &mut Rect, text: &Span) {
        for line in wrapped(&text.content, area.width) {
            self.left(take_rows(area, 1), &[Span::styled(line, text.style)]);
        }
    }

    /// A box, with a heavy border if it has the focus.
    pub(super) fn frame(&mut self, area: Rect, colour: Color, is_heavy: bool) {
        if area.width < 2 || area.height < 2 {
            return;
        }
        let [across, down, corners @ ..] = if is_heavy {
            ['━', '┃', '┏', '┓', '┗', '┛']
        } else {
            ['─', '│', '╭', '╮', '╰', '╯']
        };
        let (style, xs, ys) = (Style::new().fg(colour), [area.x, area.right() - 1], [area.y, area.bottom() - 1]);
        ys.into_iter().for_each(|y| self.fill(Rect { y, height: 1, ..area }, across, style));
        xs.into_iter().for_each(|x| self.fill(Rect { x, width: 1, ..area }, down, style));
        self.corners(area, corners, style);
    }

    /// Top left, top right, bottom left, bottom right.
    pub(super) fn corners(&mut self, area: Rect, corners: [char; 4], style: Style) {
        let (xs, ys) = ([area.x, area.right() - 1], [area.y, area.bottom() - 1]);
        corners.into_iter().enumerate().for_each(|(at, corner)| self.set(xs[at % 2], ys[at / 2], corner, style));
    }

    /// A plain box with a title.
    pub(super) fn panel(&mut self, area: Rect, title: &str) {
        self.frame(area, self.palette.line, false);
        self.left(top_edge(area), &padded(vec![self.palette.strong(title)]));
    }
}

/// The part of a box's top border that can hold text.
pub(super) fn top_edge(frame: Rect) -> Rect {
    Rect::new(frame.x + 1, frame.y, frame.width.saturating_sub(2), frame.height.min(1))
}

pub(super) fn bottom_edge(frame: Rect) -> Rect {
    Rect { y: frame.bottom().saturating_sub(1), ..top_edge(frame) }
}

/// `row` with a column free on each side.
pub(super) fn indented(row: Rect) -> Rect {
    Rect { x: row.x + 1, width: row.width.saturating_sub(2), ..row }
}

pub(super) fn padded(mut spans: Spans) -> Spans {
    spans.insert(0, Span::raw(" "));
    spans.push(Span::raw(" "));
    spans
}

pub(super) fn width(spans: &[Span]) -> u16 {
    spans.iter().map(|span| span.content.chars().count()).sum::<usize>().try_into().unwrap_or(u16::MAX)
}

/// The first of several wordings, longest first, that fits in `room`, or else the last.
pub(super) fn fitting<'a>(room: u16, wordings: impl IntoIterator<Item = Spans<'a>>) -> Spans<'a> {
    let mut chosen = Vec::new();
    for wording in wordings {
        chosen = wording;
        if width(&chosen) <= room {
            break;
        }
    }
    chosen
}

/// As many of `parts` as fit in `room`, from the first on. The first is always there.
pub(super) fn leading<'a>(room: u16, parts: impl IntoIterator<Item = Spans<'a>>) -> Spans<'a> {
    let mut spans = Vec::new();
    for part in parts {
        if !spans.is_empty() && width(&spans).saturating_add(width(&part)) > room {
            break;
        }
        spans.extend(part);
    }
    spans
}

/// Breaks at spaces. A word longer than `room` gets a line of its own.
pub(super) fn wrapped(text: &str, room: u16) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let too_far = rest.char_indices().nth(room.into()).map(|(at, glyph)| at + glyph.len_utf8());
        let end = too_far.and_then(|too_far| rest[..too_far].rfind(' ').or_else(|| rest.find(' ')));
        let (line, after) = rest.split_at(end.unwrap_or(rest.len()));
        lines.push(line);
        rest = after.trim_start();
    }
    lines
}
