//! A menu, in a box over the screen.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Clear, List};

use crate::app::{Menu, Note};
use crate::ui::draw_state::DrawState;
use crate::ui::palette::strong;
use crate::ui::widgets::WrappedText;

const WIDTH: u16 = 44;

pub(super) fn draw(frame: &mut Frame, area: Rect, menu: &Menu, state: &mut DrawState) {
    let palette = &state.palette;
    let block = palette.panel(menu.title).style(palette.base()).border_style(strong(palette.accent));
    let note = WrappedText::new(match &menu.note {
        Note::Plain(text) => palette.quiet(text),
        Note::Warning(text) => palette.warn(text),
    });

    let column = area.centered_horizontally(Constraint::Max(WIDTH));
    let inner = block.inner(column);
    let rows = [menu.entries.len() as u16, 1, note.rows(inner.width)];
    let border_rows = column.height - inner.height;
    let popup = column.centered_vertically(Constraint::Max(rows.iter().sum::<u16>() + border_rows));
    let [list_area, _gap, note_area] = Layout::vertical(rows).areas(block.inner(popup));

    let label_width = menu.entries.iter().map(|entry| entry.label.len()).max().unwrap_or(0);
    let lines = menu.entries.iter().map(|entry| {
        Line::from(vec![
            palette.key(format!("{} ", entry.key.unwrap_or(' '))),
            palette.bold(format!("{:label_width$}  ", entry.label)),
            palette.quiet(&entry.detail),
        ])
    });
    let list = List::new(lines).highlight_style(palette.solid(palette.accent));
    state.menu.select(Some(menu.selected));

    frame.render_widget(Clear, popup);
    frame.render_widget(block, popup);
    frame.render_stateful_widget(list, list_area, &mut state.menu);
    frame.render_widget(note, note_area);

    // Nothing behind the menu can be clicked.
    state.clicks.clear();
    state.clicks.add_rows(list_area, state.menu.offset()..menu.entries.len());
    state.selection = list_area.rows().nth(menu.selected - state.menu.offset()).unwrap_or(list_area).as_position();
}
