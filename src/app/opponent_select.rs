//! The opponent screen: a card for each, with the odds for the chosen setup.

use ratatui::layout::Position;

use super::bindings::{self, Bindings, Command};
use super::screen::{Next, State};
use super::task::Task;
use super::{Battle, Context};
use crate::coach::Odds;
use crate::engine::{Opponent, Setup, View};
use crate::layout::CardsLayout;

#[derive(Debug)]
pub(crate) struct OpponentSelect {
    /// In the order of [`Opponent::ALL`].
    odds: Task<Vec<Odds>>,
}

impl OpponentSelect {
    pub(super) fn new(setup: Setup) -> Self {
        let openings = Opponent::ALL.into_iter().map(move |opponent| View::opening(setup, opponent));
        Self { odds: Task::start(|cancel| openings.map(|view| Odds::new(&view, cancel)).collect()) }
    }

    pub(crate) fn odds(&self, card: usize) -> Option<Odds> {
        self.odds.result()?.get(card).copied()
    }
}

impl State for OpponentSelect {
    fn bindings(&self) -> Bindings {
        bindings::OPPONENTS
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        match command {
            Command::Step(across, down) => context.settings.opponent = Opponent::ALL[usize::from(across + down > 0)],
            Command::Confirm => return Some(Battle::start(context)),
            Command::Back => return Some(Next::Back),
            Command::Quit => return Some(Next::Quit),
            _ => {}
        }
        None
    }

    fn click(&mut self, at: Position, context: &mut Context) -> Option<Command> {
        let clicked = Opponent::ALL[CardsLayout::new(context.window).card_at(at)?];
        (std::mem::replace(&mut context.settings.opponent, clicked) == clicked).then_some(Command::Confirm)
    }

    fn is_busy(&mut self, _: &Context) -> bool {
        self.odds.is_busy()
    }
}
