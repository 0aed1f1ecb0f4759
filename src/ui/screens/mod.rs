//! One file for each screen, and for each thing that can lie over a screen. Each file has both the layout and the
//! drawing.

mod battle;
mod battlefield;
mod calendar;
mod first_screen;
mod form;
mod game_over;
mod help;
mod menu;
mod notice;
mod opponents;
mod puzzle;
mod replay;
mod stats;
mod status;
pub(super) mod too_small;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Block;

use super::draw_state::{DrawState, HelpScroll};
use super::widgets::KeyLine;
use crate::app::{App, Screen};
use crate::engine::Side;

/// Returns whether `area` is large enough for a screen's roomy layout. Each screen also has a compact layout, which
/// fits the smallest window.
fn is_roomy(area: Rect) -> bool {
    area.width >= 80 && area.height >= 21
}

/// Draws a whole frame, from the back to the front.
pub(super) fn draw(frame: &mut Frame, app: &App, state: &mut DrawState) {
    state.clicks.clear();
    for side in Side::BOTH {
        state.boards[side].hide();
    }
    frame.render_widget(Block::new().style(state.palette.base()), frame.area());
    if too_small::applies(frame.area().into()) {
        too_small::draw(frame, app, &state.palette);
        return;
    }

    let [area, keys] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
    let context = app.context();
    match app.screen() {
        Some(Screen::First(screen)) => first_screen::draw(frame, area, screen, context, state),
        Some(Screen::Opponents(screen)) => opponents::draw(frame, area, screen, state),
        Some(Screen::Battle(screen)) => battle::draw(frame, area, screen, context, state),
        Some(Screen::GameOver(screen)) => game_over::draw(frame, area, screen, state),
        Some(Screen::Replay(screen)) => replay::draw(frame, area, screen, state),
        Some(Screen::Stats(screen)) => stats::draw(frame, area, screen, (context.today)(), state),
        Some(Screen::Puzzle(screen)) => puzzle::draw(frame, area, screen, state),
        None => {}
    }
    if let Some(menu) = app.menu() {
        menu::draw(frame, area, menu, app, state);
    }
    match app.help() {
        Some(topic) => help::draw(frame, area, topic, &app.bindings_under_help(), state),
        None => state.help = HelpScroll::default(),
    }
    let is_menu_on_top = app.menu().is_some() && app.help().is_none();
    if let Some(text) = context.notice.as_ref().filter(|_| !is_menu_on_top) {
        notice::draw(frame, area, text, &state.palette);
    }
    let key_line = KeyLine { bindings: &app.bindings(), palette: &state.palette };
    frame.render_stateful_widget(key_line, keys, &mut state.clicks);
}
