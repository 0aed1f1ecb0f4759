//! The help: a topic, and the keys of the screen beneath it.

use std::iter;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Padding, Paragraph};

use crate::app::{Binding, Topic};
use crate::ui::draw_state::{DrawState, HelpScroll};
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::{TabBar, padded};

/// The texts in `assets/help` are written to this width.
const COLUMN: u16 = 36;
const LARGEST: Rect = Rect::new(0, 0, 80, 24);

pub(super) fn draw(frame: &mut Frame, area: Rect, topic: Topic, bindings: &[Binding], state: &mut DrawState) {
    let palette = &state.palette;
    let popup = area.centered(Constraint::Max(LARGEST.width), Constraint::Max(LARGEST.height));
    let mut block =
        palette.border().border_style(strong(palette.accent)).padding(Padding::horizontal(1)).style(palette.base());
    let inner = block.inner(popup);

    let mut left = topic_lines(topic, palette);
    let mut right = key_lines(bindings, palette);
    let mut columns = Layout::horizontal([COLUMN, COLUMN]).spacing(3);
    if inner.width < 2 * COLUMN + 3 {
        left.push(Line::default());
        left.append(&mut right);
        columns = Layout::horizontal([Constraint::Fill(1), Constraint::Length(0)]);
    }
    let [left_area, right_area] = columns.areas(inner);

    let hidden_rows = (left.len().max(right.len()) as u16).saturating_sub(inner.height);
    let is_new_topic = state.help.topic.is_some_and(|before| before != topic);
    let rows = if is_new_topic { 0 } else { state.help.rows.min(hidden_rows) };
    state.help = HelpScroll { topic: Some(topic), rows };
    if rows < hidden_rows {
        block = block.title_bottom(padded("▾ more").right_aligned());
    }

    frame.render_widget(Clear, popup);
    frame.render_widget(block, popup);
    frame.render_widget(Paragraph::new(left).scroll((rows, 0)), left_area);
    frame.render_widget(Paragraph::new(right).scroll((rows, 0)), right_area);

    state.clicks.clear();
    let selected = Topic::ALL.iter().position(|&other| other == topic);
    let tabs = TabBar { names: Topic::ALL.map(Topic::name).into(), selected, has_focus: true, palette };
    frame.render_stateful_widget(tabs, Rect { height: 1, ..popup }, &mut state.clicks);
    state.selection = left_area.as_position();
}

fn topic_lines(topic: Topic, palette: &Palette) -> Vec<Line<'static>> {
    let line = |text: &'static str| {
        let parts = text.split('`').enumerate();
        parts.map(|(index, part)| if index % 2 == 1 { palette.key(part) } else { palette.plain(part) }).collect()
    };
    topic.text().lines().map(line).collect()
}

fn key_lines<'a>(bindings: &'a [Binding], palette: &Palette) -> Vec<Line<'a>> {
    let line = |label: &str, help: &'a str| Line::from(vec![palette.key(format!("{label:10}")), palette.plain(help)]);
    let mut lines = Vec::new();
    for binding in bindings {
        let labels = iter::once(binding.label.as_str()).chain(iter::repeat(""));
        lines.extend(labels.zip(binding.help.lines()).map(|(label, help)| line(label, help)));
    }
    lines.extend([
        line("Ctrl-L", "draw the screen again"),
        line("Click", "pick; a 2nd click is Enter"),
        line("", "a right click is Esc"),
    ]);
    lines
}
