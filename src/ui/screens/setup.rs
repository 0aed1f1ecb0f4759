//! The first screen: the title, what there is to play, and the numbers of a new game.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, HighlightSpacing, Row, Table};

use crate::app::{Command, Direction, Entry, Form, FormField, SetupScreen, Target};
use crate::engine::Field;
use crate::puzzle::Level;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::{Picture, first_fitting, padded, wrapped};
use crate::words::capitalised;

const TITLE: &str = include_str!("../../../assets/art/title.txt");
const TAGLINE: &str = "Find the CPU's hidden forts before it finds yours.";

const ABOUT_THE_DAILY: &str = "One Scout board, the same for everybody. It gets harder from Monday to Sunday.";

const WIDEST: u16 = 86;
const FORM_WIDTH: u16 = 24;
const NAME_WIDTH: u16 = 11;
const LABEL_WIDTH: u16 = 9;
/// A narrower list than this shows only the names, and the line under it describes the one selected.
const WIDTH_FOR_SUMMARIES: u16 = 56;
const BORDER_ROWS: u16 = 2;

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &SetupScreen, state: &mut DrawState) {
    let palette = state.palette;
    let area = area.centered_horizontally(Constraint::Max(WIDEST));
    let box_rows = screen.entries.len() as u16 + BORDER_ROWS;
    let spare_rows = area.height.saturating_sub(box_rows + 1);
    let tagline_rows = if spare_rows >= 6 && usize::from(area.width) >= TAGLINE.len() { 3 } else { 0 };
    let title_room = Size::new(area.width, (spare_rows - tagline_rows).max(1));
    let title = Picture::fitting(TITLE, title_room, palette.has_unicode);

    let [title_area, tagline, boxes, hint] = Layout::vertical([
        Constraint::Length(title.as_ref().map_or(0, |title| title.size().height)),
        Constraint::Length(tagline_rows),
        Constraint::Max(box_rows),
        Constraint::Length(1),
    ])
    .flex(Flex::Center)
    .areas(area);
    let [list, form] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(FORM_WIDTH)]).areas(boxes);

    frame.render_widget(title.map(|title| title.style(strong(palette.accent))), title_area);
    let tagline = tagline.centered_vertically(Constraint::Length(1));
    frame.render_widget(Line::from(palette.quiet(TAGLINE)).centered(), tagline);
    draw_list(frame, list, screen, state);
    match screen.target() {
        Target::Continue(_) | Target::Game(_) => draw_form(frame, form, screen, state),
        Target::Lesson(lesson) => draw_note(frame, form, &format!("Lesson {}", lesson.number), &lesson.title, &palette),
        Target::DailyPuzzle => draw_note(frame, form, "Daily puzzle", ABOUT_THE_DAILY, &palette),
        Target::PuzzleByLevel => draw_level(frame, form, screen.level, state),
    }
    frame.render_widget(hint_line(screen, list.width >= WIDTH_FOR_SUMMARIES, hint.width, &palette).centered(), hint);
}

fn draw_list(frame: &mut Frame, area: Rect, screen: &SetupScreen, state: &mut DrawState) {
    let palette = &state.palette;
    let mut block = palette.panel("Play");
    let inner = block.inner(area);
    if area.width >= WIDTH_FOR_SUMMARIES {
        block = block.title_bottom(padded(palette.quiet(format!("t theme: {}", palette.theme.name()))));
    }
    let row = |entry: &Entry| {
        let name =
            if entry.is_nested { palette.plain(format!("  {}", entry.name)) } else { palette.bold(entry.name.clone()) };
        let summary = if area.width >= WIDTH_FOR_SUMMARIES { entry.summary.clone() } else { String::new() };
        Row::new([name, if entry.is_nested { palette.quiet(summary) } else { palette.plain(summary) }])
    };
    let highlight = if screen.field.is_none() { palette.solid(palette.accent) } else { strong(palette.accent) };
    let table = Table::new(screen.entries.iter().map(row), [Constraint::Min(NAME_WIDTH), Constraint::Percentage(100)])
        .block(block)
        .row_highlight_style(highlight)
        .highlight_symbol("▸")
        .highlight_spacing(HighlightSpacing::Always);
    state.games.select(Some(screen.selected));
    frame.render_stateful_widget(table, area, &mut state.games);

    let offset = state.games.offset();
    if offset + usize::from(inner.height) < screen.entries.len() {
        frame.render_widget(Block::new().title_bottom(padded(palette.key("▾ more")).centered()), area);
    }
    state.clicks.add_rows(inner, offset..screen.entries.len());
    state.selection = inner.rows().nth(screen.selected.saturating_sub(offset)).unwrap_or(inner).as_position();
}

fn draw_note(frame: &mut Frame, area: Rect, title: &str, note: &str, palette: &Palette) {
    frame.render_widget(wrapped(palette.plain(note)).block(palette.panel(title)), area);
}

fn draw_level(frame: &mut Frame, area: Rect, level: Level, state: &mut DrawState) {
    let palette = &state.palette;
    let block = palette.panel("Puzzle");
    let [row, idea] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).spacing(1).areas(block.inner(area));
    let [label, less, value, more] = field_parts(row, 1);
    frame.render_widget(block, area);
    frame.render_widget(palette.plain("Level"), label);
    frame.render_widget(palette.key("◂"), less);
    frame.render_widget(Line::from(palette.key(level.to_string())).centered(), value);
    frame.render_widget(Line::from(palette.key("▸")).right_aligned(), more);
    frame.render_widget(wrapped(palette.plain(level.idea())), idea);
    state.clicks.add(less, Command::Move(Direction::Left));
    state.clicks.add(more, Command::Move(Direction::Right));
}

/// A label, an arrow, a value and an arrow. A long value takes room from the label.
fn field_parts(row: Rect, value_width: u16) -> [Rect; 4] {
    let arrow = Constraint::Length(2);
    Layout::horizontal([Constraint::Max(LABEL_WIDTH), arrow, Constraint::Min(value_width), arrow]).areas(row)
}

fn draw_form(frame: &mut Frame, area: Rect, screen: &SetupScreen, state: &mut DrawState) {
    let palette = state.palette;
    let block = palette.panel(&format!("New {} game", screen.form.base().setup.rules().name()));
    let inner = block.inner(area);
    frame.render_widget(block, area);

    let fields = Form::fields();
    for (&field, row) in fields.iter().zip(inner.rows()) {
        draw_field(frame, row, field, screen, state);
    }
    let [_fields, rest] = Layout::vertical([Constraint::Length(fields.len() as u16), Constraint::Fill(1)]).areas(inner);
    let [button] = Layout::vertical([Constraint::Max(1)]).flex(Flex::End).areas(rest);
    if let Target::Game(_) = screen.target() {
        frame.render_widget(Line::from(palette.key("Choose an opponent →")).centered(), button);
        state.clicks.add(button, Command::Confirm);
    }
}

fn draw_field(frame: &mut Frame, row: Rect, field: FormField, screen: &SetupScreen, state: &mut DrawState) {
    let palette = &state.palette;
    let name = match field {
        FormField::Number(field) => capitalised(field.key()),
        FormField::Seed => "Seed".to_owned(),
    };
    let text = match screen.form.text(field) {
        "" if field == FormField::Seed => "random",
        text => text,
    };
    let [label, less, value, more] = field_parts(row, text.len() as u16);

    let has_focus = screen.field == Some(field);
    let colour = if screen.form.error(field).is_some() { palette.warning } else { palette.accent };
    let style = match screen.form.error(field) {
        _ if has_focus => palette.solid(colour),
        Some(_) => strong(colour).underlined(),
        None => Style::new().bold(),
    };
    let arrows = if has_focus { strong(palette.accent) } else { palette.muted };
    frame.render_widget(palette.plain(name), label);
    frame.render_widget(Line::styled("◂", arrows), less);
    frame.render_widget(Line::styled(text, style).centered(), value);
    frame.render_widget(Line::styled("▸", arrows).right_aligned(), more);

    state.clicks.add(row, Command::PickField(field));
    state.clicks.add(less, Command::StepField(field, -1));
    state.clicks.add(more, Command::StepField(field, 1));
    if has_focus {
        state.selection = value.as_position();
    }
}

/// A mistake in the form, what the focused field means, or the summary that the list has no room for.
fn hint_line<'a>(screen: &'a SetupScreen, list_has_summaries: bool, width: u16, palette: &Palette) -> Line<'a> {
    if let Some(error) = screen.form.first_wrong_field().and_then(|field| screen.form.error(field)) {
        return palette.warn(capitalised(&error)).into();
    }
    let wordings = match screen.field {
        Some(FormField::Number(Field::Width)) => vec!["Columns on each board"],
        Some(FormField::Number(Field::Height)) => vec!["Rows on each board"],
        Some(FormField::Number(Field::Forts)) => vec!["Forts hidden on each board"],
        Some(FormField::Number(Field::Specials)) => {
            vec!["Big strikes for each player; each costs 1 from your count", "Big strikes that cost a fort count"]
        }
        Some(FormField::Seed) => vec!["The same seed gives the same game"],
        None if list_has_summaries => Vec::new(),
        None => vec![screen.entries[screen.selected].summary.as_str()],
    };
    first_fitting(width, wordings.into_iter().map(|words| palette.plain(words)))
}
