//! A menu, in a box over the screen.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Borders, Clear, List, Padding};

use crate::app::{App, Menu, Note};
use crate::ui::draw_state::DrawState;
use crate::ui::palette::strong;
use crate::ui::widgets::WrappedText;

const WIDTH: u16 = 44;

pub(super) fn draw(frame: &mut Frame, area: Rect, menu: &Menu, app: &App, state: &mut DrawState) {
    let palette = &state.palette;
    let mut block = palette.panel(menu.title).style(palette.base()).border_style(strong(palette.accent));
    // A notice takes the note's place, because at the bottom of a small window it would cover the entries.
    let note = WrappedText::new(match (app.context().notice.as_deref(), &menu.note) {
        (Some(notice), _) => palette.warn(notice),
        (None, Note::Plain(text)) => palette.quiet(text),
        (None, Note::Warning(text)) => palette.warn(text),
        (None, Note::IfSaved(text)) => app.failure().map_or(palette.quiet(text), |failure| palette.warn(failure)),
    });

    let column = area.centered_horizontally(Constraint::Max(WIDTH));
    let inner = block.inner(column);
    let entry_rows = menu.entries.len() as u16;
    let border_rows = column.height - inner.height;
    let mut gap = 1;
    let height = entry_rows + gap + note.rows(inner.width) + border_rows;
    let mut popup = column.centered_vertically(Constraint::Max(height));
    // A note that does not fit gets the whole window, with the room of the gap and of the frame.
    if height > area.height {
        popup = area;
        gap = 0;
        block = block.borders(Borders::TOP).padding(Padding::ZERO);
    }
    let rows = [Constraint::Length(entry_rows), Constraint::Fill(1)];
    let [list_area, note_area] = Layout::vertical(rows).spacing(gap).areas(block.inner(popup));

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
