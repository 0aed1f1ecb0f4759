//! The Puzzles tab: a month of daily puzzles, what its marks mean, the levels, and the score.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::app::{Command, SetupScreen};
use crate::narration::puzzle as words;
use crate::puzzle::{Level, Source};
use crate::store::Standing;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::{Palette, strong};
use crate::ui::widgets::Words;

const WEEKDAYS: [&str; 7] = [" Mo", " Tu", " We", " Th", " Fr", " Sa", " Su"];
const DAY_WIDTH: u16 = 4;
/// The weekdays, and up to six weeks.
const MONTH_ROWS: u16 = 7;

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &SetupScreen, today: Date, state: &mut DrawState) {
    let palette = state.palette;
    let [top, below] = Layout::vertical([Constraint::Length(MONTH_ROWS), Constraint::Fill(1)]).areas(area);
    let columns = [Constraint::Length(7 * DAY_WIDTH), Constraint::Max(3), Constraint::Length(11)];
    let [month, _gap, side] = Layout::horizontal(columns).flex(Flex::Center).areas(top);
    draw_month(frame, month, screen, today, state);
    draw_side(frame, side, screen.day(today), state);

    let line = match &screen.progress {
        Ok(progress) => palette.plain(words::score(progress.score(today))),
        Err(error) if Words::new(error.to_string()).rows(below.width) <= below.height => {
            palette.warn(error.to_string())
        }
        // Opening a puzzle tells the cause.
        Err(_) => palette.warn("puzzles.toml cannot be read"),
    };
    let line = Words::new(line).centered();
    let below = below.centered_vertically(Constraint::Length(line.rows(below.width)));
    frame.render_widget(line, below);
}

/// A mark, and what it means.
fn mark(standing: Standing, palette: &Palette) -> (Span<'static>, &'static str) {
    match standing {
        Standing::SolvedOnItsDay => (palette.advice("*"), " solved"),
        Standing::SolvedOnAnotherDay => (palette.bold("+"), " other day"),
        Standing::Tried => (palette.warn("?"), " tried"),
    }
}

fn draw_month(frame: &mut Frame, area: Rect, screen: &SetupScreen, today: Date, state: &mut DrawState) {
    let palette = &state.palette;
    let place = |slot: u16| Rect::new(area.x + slot % 7 * DAY_WIDTH, area.y + slot / 7, DAY_WIDTH, 1);
    for (name, slot) in WEEKDAYS.into_iter().zip(0..) {
        frame.render_widget(palette.quiet(name), place(slot));
    }
    let picked = screen.day(today);
    let first = picked.first_of_month();
    let first_slot = 7 + first.weekday().to_monday_zero_offset() as u16;
    for (day, slot) in first.series(1.day()).take(first.days_in_month() as usize).zip(first_slot..) {
        let standing = screen.progress.as_ref().ok().and_then(|progress| progress.standing(day));
        let mark = standing.map_or(Span::raw(" "), |standing| mark(standing, palette).0);
        let style = match standing {
            _ if day > today => palette.line,
            Some(_) => mark.style,
            None => Style::new(),
        };
        let number = Span::styled(format!("{:2}", day.day()), style);
        let mut line = Span::raw(" ") + if day == today { number.underlined() } else { number } + mark;
        if day == picked {
            line = Line::styled(line.to_string(), palette.selected(!screen.is_on_tab_row()));
            state.selection = place(slot).as_position();
        }
        frame.render_widget(line, place(slot));
        if day <= today {
            state.clicks.add(place(slot), Command::PickDay(day));
        }
    }
}

fn draw_side(frame: &mut Frame, area: Rect, picked: Date, state: &mut DrawState) {
    let palette = &state.palette;
    let mut lines = vec![
        Line::from(palette.bold(picked.strftime("%-d %b %Y").to_string())),
        Line::from(words::short_title(Source::Daily(picked))),
    ];
    for standing in [Standing::SolvedOnItsDay, Standing::SolvedOnAnotherDay, Standing::Tried] {
        let (mark, meaning) = mark(standing, palette);
        lines.push(mark + palette.quiet(meaning));
    }
    lines.push(palette.quiet("Or a level:").into());
    let [words, levels] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
    frame.render_widget(Words::new(lines), words);
    for (level, &place) in Level::ALL.into_iter().zip(Layout::horizontal([2; Level::ALL.len()]).split(levels).iter()) {
        frame.render_widget(Span::styled(level.to_string(), strong(palette.accent)), place);
        state.clicks.add(place, Command::Level(level));
    }
}
