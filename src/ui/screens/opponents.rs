//! A card for each opponent: side by side, or one at a time under tabs.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::{Line, Text};

use super::is_roomy;
use crate::app::{Command, Opponents};
use crate::narration;
use crate::ui::draw_state::DrawState;
use crate::ui::widgets::{Card, TabBar, WrappedText};

const LARGEST_CARD: Size = Size::new(54, 28);

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &Opponents, state: &mut DrawState) {
    let palette = &state.palette;
    let setup = screen.matchup.setup;
    let selected = screen.all.iter().position(|&opponent| opponent == screen.matchup.opponent);
    let shows_all = is_roomy(area);
    let heading_rows = if shows_all { 2 } else { 1 };
    let rows = [Constraint::Length(heading_rows), Constraint::Max(LARGEST_CARD.height)];
    let [heading, cards] = Layout::vertical(rows).flex(Flex::Center).areas(area);

    let mut shown: Vec<usize> = (0..screen.all.len()).collect();
    if shows_all {
        let lines = [palette.bold("Choose your opponent"), palette.quiet(narration::setup(setup))].map(Line::from);
        frame.render_widget(WrappedText::new(Text::from_iter(lines)).centered(), heading);
    } else {
        let names = screen.all.iter().map(|opponent| opponent.name()).collect();
        frame.render_stateful_widget(TabBar { names, selected, has_focus: true, palette }, heading, &mut state.clicks);
        shown = selected.into_iter().collect();
    }

    let card_width = LARGEST_CARD.width.min(cards.width / shown.len().max(1) as u16);
    let places = Layout::horizontal(vec![card_width; shown.len()]).flex(Flex::Center).split(cards);
    for (index, &place) in shown.into_iter().zip(places.iter()) {
        let is_selected = selected == Some(index);
        let card = Card { opponent: screen.all[index], setup, odds: screen.odds(index), is_selected, palette };
        frame.render_widget(card, place);
        state.clicks.add(place, Command::Pick(index));
        if is_selected {
            state.selection = place.as_position();
        }
    }
}
