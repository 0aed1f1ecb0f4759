//! A card for each opponent: side by side, or one at a time under tabs.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Text};

use crate::app::{Command, Context, Opponents};
use crate::narration;
use crate::ui::draw_state::DrawState;
use crate::ui::widgets::{Card, TabBar};

const NARROWEST_CARD: u16 = 26;
const WIDEST_CARD: u16 = 54;
const HIGHEST_CARD: u16 = 28;
/// A lower window shows one card at a time.
const ROWS_FOR_ALL: u16 = 18;
/// The longest description of an opponent has about so many characters.
const LONGEST_WORDS: u16 = 170;

pub(super) fn draw(frame: &mut Frame, area: Rect, screen: &Opponents, context: &Context, state: &mut DrawState) {
    let palette = &state.palette;
    let setup = context.chosen.setup;
    let selected = screen.all.iter().position(|&opponent| opponent == context.chosen.opponent);
    let shows_all = area.height >= ROWS_FOR_ALL && area.width >= NARROWEST_CARD * screen.all.len() as u16;
    let heading_rows = if shows_all { 2 } else { 1 };
    let rows = [Constraint::Length(heading_rows), Constraint::Max(HIGHEST_CARD)];
    let [heading, cards] = Layout::vertical(rows).flex(Flex::Center).areas(area);

    let mut shown: Vec<usize> = (0..screen.all.len()).collect();
    if shows_all {
        let lines = [palette.bold("Choose your opponent"), palette.quiet(narration::setup(setup))].map(Line::from);
        frame.render_widget(Text::from_iter(lines).centered(), heading);
    } else {
        let names = screen.all.iter().map(|opponent| opponent.name()).collect();
        frame.render_stateful_widget(TabBar { names, selected, palette }, heading, &mut state.clicks);
        shown = selected.into_iter().collect();
    }

    let card_width = WIDEST_CARD.min(cards.width / shown.len().max(1) as u16);
    let places = Layout::horizontal(vec![card_width; shown.len()]).flex(Flex::Center).split(cards);
    for (index, &place) in shown.into_iter().zip(places.iter()) {
        let is_selected = selected == Some(index);
        let word_rows = (LONGEST_WORDS.div_ceil(card_width) + 1).min(cards.height / 3 + 2);
        let card =
            Card { opponent: screen.all[index], setup, odds: screen.odds(index), is_selected, word_rows, palette };
        frame.render_widget(card, place);
        state.clicks.add(place, Command::Pick(index));
        if is_selected {
            state.selection = place.as_position();
        }
    }
}
