//! The form on the first screen: a row for each field, a line about it, and the way on.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::app::{Command, Form, FormField};
use crate::engine::Field;
use crate::english::capitalised;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::WrappedText;

pub(super) fn draw(frame: &mut Frame, area: Rect, form: &Form, focus: Option<FormField>, state: &mut DrawState) {
    let fields = Form::fields();
    let [field_rows, hint, button] = Layout::vertical([fields.len() as u16, 1, 1]).flex(Flex::SpaceBetween).areas(area);
    for (field, row) in fields.into_iter().zip(field_rows.rows()) {
        draw_field(frame, row, form, field, focus == Some(field), state);
    }
    frame.render_widget(WrappedText::new(about(form, focus, &state.palette)).centered(), hint);
    let onward = state.palette.key("Choose an opponent →");
    let button = button.centered_horizontally(Constraint::Length(onward.width() as u16));
    frame.render_widget(onward, button);
    state.clicks.add(button, Command::Confirm);
}

fn draw_field(frame: &mut Frame, row: Rect, form: &Form, field: FormField, has_focus: bool, state: &mut DrawState) {
    let palette = &state.palette;
    let [label, less, value, more] = Layout::horizontal([10, 2, 12, 2]).flex(Flex::Center).areas(row);
    let name = match field {
        FormField::Preset => "Preset".to_owned(),
        FormField::Number(field) => capitalised(field.key()),
        FormField::Seed => "Seed".to_owned(),
    };
    let is_wrong = form.error().is_some_and(|(wrong, _)| wrong == field);
    let style = match (has_focus, is_wrong) {
        (true, true) => palette.solid(palette.warning),
        (true, false) => palette.solid(palette.accent),
        (false, true) => strong(palette.warning).underlined(),
        (false, false) => Style::new().bold(),
    };
    let arrows = if has_focus { strong(palette.accent) } else { palette.muted };
    frame.render_widget(palette.plain(name), label);
    frame.render_widget(Line::styled("◂", arrows), less);
    frame.render_widget(Line::styled(form.text(field), style).centered(), value);
    frame.render_widget(Line::styled("▸", arrows).right_aligned(), more);

    state.clicks.add(label.union(more), Command::PickField(field));
    state.clicks.add(less, Command::StepField(field, -1));
    state.clicks.add(more, Command::StepField(field, 1));
    if has_focus {
        state.selection = label.as_position();
    }
}

/// Returns the line under the form: a mistake in it, the preset's summary, or what the selected field means.
fn about(form: &Form, focus: Option<FormField>, palette: &Palette) -> Span<'static> {
    if let Some((_, error)) = form.error() {
        return palette.warn(capitalised(&error));
    }
    palette.quiet(match (focus, form.preset) {
        (Some(FormField::Seed), _) => "The same seed gives the same game",
        (_, Some(preset)) => &preset.summary,
        (None, None) => "↓ leads to the settings",
        (Some(FormField::Preset), None) => "Ready-made games",
        (Some(FormField::Number(Field::Width)), None) => "Columns on each board",
        (Some(FormField::Number(Field::Height)), None) => "Rows on each board",
        (Some(FormField::Number(Field::Forts)), None) => "Forts hidden on each board",
        (Some(FormField::Number(Field::Specials)), None) => "Big strikes; each costs 1 fort count",
    })
}
