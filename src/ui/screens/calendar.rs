//! The Puzzles tab: a month of daily puzzles, what its marks mean, the levels, and the score.

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::app::{Command, FirstScreen};
use crate::narration;
use crate::puzzle::{Level, Source};
use crate::store::Standing;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::Palette;
use crate::ui::widgets::{WrappedText, long_or_short};

const WEEKDAYS: [&str; 7] = [" Mo", " Tu", " We", " Th", " Fr", " Sa", " Su"];
const DAY_WIDTH: u16 = 4;
/// A month has a row for the weekdays, and up to six rows for its weeks.
const MONTH_ROWS: u16 = 7;
/// The legend and the levels stand beside the month, in a column of this width or of what is left.
const SIDE_WIDTH: u16 = 20;

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &FirstScreen, today: Date, state: &mut DrawState) {
    let palette = state.palette;
    let [top, below] = Layout::vertical([Constraint::Length(1 + MONTH_ROWS), Constraint::Fill(1)]).areas(area);
    let columns = [Constraint::Length(7 * DAY_WIDTH), Constraint::Max(SIDE_WIDTH)];
    let gap = if area.width > 60 { 6 } else { 1 };
    let [left, right] = Layout::horizontal(columns).spacing(gap).flex(Flex::Center).areas(top);
    let [heading, month] = Layout::vertical([1, MONTH_ROWS]).areas(left);
    let [legend, levels] = Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(right);

    let picked = screen.day(today);
    let level = narration::puzzle::short_title(Source::Daily(picked)).to_lowercase();
    let title = palette.bold(picked.strftime("%-d %b %Y").to_string()) + palette.plain(format!(", {level}"));
    frame.render_widget(title.centered(), heading);
    let standings = draw_month(frame, month, screen, today, state);
    draw_legend(frame, legend, &standings, &palette);
    draw_levels(frame, levels, state);

    let line = match &screen.progress {
        Ok(progress) => palette.plain(narration::puzzle::score(progress.score(today))),
        Err(error) if WrappedText::new(error.to_string()).rows(below.width) <= below.height => {
            palette.warn(error.to_string())
        }
        // The full error does not fit here. The player sees it on opening a puzzle.
        Err(_) => palette.warn("puzzles.toml cannot be read"),
    };
    let line = WrappedText::new(line).centered();
    let below = below.centered_vertically(Constraint::Length(line.rows(below.width)));
    frame.render_widget(line, below);
}

fn mark(standing: Standing, palette: &Palette) -> Span<'static> {
    match standing {
        Standing::SolvedOnItsDay => palette.advice("*"),
        Standing::SolvedLate => palette.bold("+"),
        Standing::SolvedEarly => palette.bold("<"),
        Standing::Tried => palette.warn("?"),
    }
}

/// Draws the month of the picked day, and returns the standings that it has marked.
fn draw_month(
    frame: &mut Frame,
    area: Rect,
    screen: &FirstScreen,
    today: Date,
    state: &mut DrawState,
) -> BTreeSet<Standing> {
    let mut marked = BTreeSet::new();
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
        let mark = standing.map_or(Span::raw(" "), |standing| mark(standing, palette));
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
        marked.extend(standing);
    }
    marked
}

fn draw_legend(frame: &mut Frame, area: Rect, standings: &BTreeSet<Standing>, palette: &Palette) {
    let [marks, meanings] = Layout::horizontal([Constraint::Length(2), Constraint::Fill(1)]).areas(area);
    let entry = |&standing: &Standing| {
        (mark(standing, palette), WrappedText::new(palette.quiet(narration::puzzle::standing(standing))))
    };
    let entries: Vec<_> = standings.iter().map(entry).collect();
    let rows = Layout::vertical(entries.iter().map(|(_, meaning)| meaning.rows(meanings.width))).split(area);
    for ((mark, meaning), row) in entries.into_iter().zip(rows.iter()) {
        frame.render_widget(mark, row.intersection(marks));
        frame.render_widget(meaning, row.intersection(meanings));
    }
}

fn draw_levels(frame: &mut Frame, area: Rect, state: &mut DrawState) {
    let palette = &state.palette;
    let [label, keys] = Layout::vertical([1, 1]).areas(area);
    let text =
        long_or_short(label.width, palette.plain("Or practise a level:").into(), palette.plain("Or a level:").into());
    frame.render_widget(text, label);
    for (level, &place) in Level::ALL.into_iter().zip(Layout::horizontal([2; Level::ALL.len()]).split(keys).iter()) {
        frame.render_widget(palette.key(level.to_string()), place);
        state.clicks.add(place, Command::Level(level));
    }
}
