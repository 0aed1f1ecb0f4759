//! The first screen: the title, the tabs, and what stands under each.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::List;

use super::{calendar, form, is_roomy};
use crate::app::{Command, Context, FirstScreen, Tab};
use crate::engine::{Rules, Side, View};
use crate::narration;
use crate::puzzle::Lesson;
use crate::ui::draw_state::DrawState;
use crate::ui::palette::strong;
use crate::ui::widgets::{Picture, TabBar, WrappedText};

const TITLE: &str = include_str!("../../../assets/art/title.txt");
const TAGLINE: &str = "Find the CPU's hidden forts before it finds yours.";

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &FirstScreen, context: &Context, state: &mut DrawState) {
    let palette = state.palette;
    let (gap, tagline_rows, body_rows) = if is_roomy(area) { (1, 1, 10) } else { (0, 0, 8) };
    let below_title = [tagline_rows, gap, 1, 1, gap, body_rows];
    let title_room = Size::new(area.width, area.height - below_title.iter().sum::<u16>());
    let title = Picture::fitting(TITLE, title_room, palette.has_unicode);
    let title_rows = title.as_ref().map_or(0, |title| title.size().height);
    let rows = Layout::vertical([title_rows].into_iter().chain(below_title)).flex(Flex::Center);
    let [title_area, tagline, _gap, tabs, about, _second_gap, mut body] = rows.areas(area);

    frame.render_widget(title.map(|title| title.style(strong(palette.accent))), title_area);
    frame.render_widget(WrappedText::new(palette.quiet(TAGLINE)).centered(), tagline);
    let all = screen.tabs();
    let selected = all.iter().position(|&tab| tab == screen.tab);
    let is_daily_waiting = screen.is_daily_waiting(context.today);
    let name = |tab: Tab| match tab {
        Tab::Puzzles if is_daily_waiting && is_roomy(area) => "Puzzles (1 new)",
        Tab::Puzzles if is_daily_waiting => "Puzzles•",
        _ => tab.name(),
    };
    let has_focus = screen.is_on_tab_row();
    let tab_bar = TabBar { names: all.into_iter().map(name).collect(), selected, has_focus, palette: &palette };
    frame.render_stateful_widget(tab_bar, tabs, &mut state.clicks);
    if screen.tab == Tab::Puzzles && !is_roomy(area) {
        // In a small window the calendar needs this row for its heading.
        body = body.union(about);
    } else {
        frame.render_widget(WrappedText::new(summary(screen.tab, is_daily_waiting)).centered(), about);
    }

    match (screen.tab, screen.unfinished()) {
        (Tab::Continue, Some(view)) => draw_unfinished(frame, body, view, state),
        (Tab::Continue, None) => {}
        (Tab::Game(rules), _) => {
            form::draw(frame, body, &context.forms[rules], (!has_focus).then_some(screen.field), state);
        }
        (Tab::Lessons, _) => draw_lessons(frame, body, screen, state),
        (Tab::Puzzles, _) => calendar::draw(frame, body, screen, (context.today)(), state),
    }
    if has_focus {
        let area = selected.and_then(|index| state.clicks.area_of(&Command::PickTab(index)));
        state.selection = area.unwrap_or(tabs).as_position();
    }
}

fn summary(tab: Tab, is_daily_waiting: bool) -> &'static str {
    match tab {
        Tab::Continue => "Your last game is waiting.",
        Tab::Game(Rules::Classic) => "A duel of bold, well-timed strikes.",
        Tab::Game(Rules::Scout) => "A duel in which every miss is a clue.",
        Tab::Lessons => "Learn Scout's clues in five minutes.",
        Tab::Puzzles if is_daily_waiting => "Today's puzzle is waiting.",
        Tab::Puzzles => "A sure win to find, new every day.",
    }
}

fn draw_unfinished(frame: &mut Frame, area: Rect, view: &View, state: &mut DrawState) {
    let palette = &state.palette;
    let yours = palette.side(Side::You, format!("you {}", view.count(Side::You)));
    let theirs = palette.side(Side::Cpu, format!("{} {}", view.opponent().name(), view.count(Side::Cpu)));
    let text = WrappedText::new(vec![
        Line::default(),
        palette.plain(narration::setup(view.setup())).into(),
        palette.plain(format!("Turn {}", view.next_turn())).into(),
        palette.plain("Fort counts: ") + yours + palette.plain(", ") + theirs,
        Line::default(),
        palette.key("Continue →").into(),
    ]);
    state.clicks.add(Rect { height: text.rows(area.width), ..area }, Command::Confirm);
    frame.render_widget(text.centered(), area);
}

fn draw_lessons(frame: &mut Frame, area: Rect, screen: &FirstScreen, state: &mut DrawState) {
    let palette = &state.palette;
    let line = |lesson: &Lesson| {
        let is_done = screen.progress.as_ref().is_ok_and(|progress| progress.is_done(lesson));
        palette.plain(format!("{} {:26}", lesson.number, lesson.title))
            + palette.advice(if is_done { "done" } else { "" })
    };
    let list = List::new(Lesson::all().iter().map(line))
        .highlight_style(palette.selected(!screen.is_on_tab_row()))
        .highlight_symbol("▸ ");
    let area = area.centered_horizontally(Constraint::Length(35));
    state.lessons.select(Some(screen.lesson));
    frame.render_stateful_widget(list, area, &mut state.lessons);
    state.clicks.add_rows(area, state.lessons.offset()..Lesson::all().len());
    state.selection = area.rows().nth(screen.lesson).unwrap_or(area).as_position();
}
