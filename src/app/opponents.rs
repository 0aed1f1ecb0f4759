//! Choosing an opponent, with the odds against each.

use super::bindings::{self, Binding, Priority};
use super::command::{Command, cycled};
use super::context::Context;
use super::state::{State, Transition};
use super::task::Task;
use crate::coach::Odds;
use crate::engine::{Opponent, Setup, View};

#[derive(Debug)]
pub(crate) struct Opponents {
    pub(crate) all: Vec<Opponent>,
    /// In the same order.
    odds: Task<Vec<Odds>>,
}

impl Opponents {
    pub(super) fn new(setup: Setup) -> Self {
        let all = Opponent::playing(setup.rules());
        let openings = all.clone().into_iter().map(move |opponent| View::opening(setup, opponent));
        Self { all, odds: Task::start(|cancel| openings.map(|view| Odds::new(&view, cancel)).collect()) }
    }

    pub(crate) fn odds(&self, index: usize) -> Option<&Odds> {
        self.odds.result()?.get(index)
    }

    /// An arrow stops at the ends, so that it always means the side that it points to.
    fn neighbour(&self, opponent: Opponent, step: i32) -> Option<Opponent> {
        let index = self.all.iter().position(|&other| other == opponent)?;
        self.all.get(index.checked_add_signed(step as isize)?).copied()
    }
}

impl State for Opponents {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            bindings::left_right("pick an opponent").hint("pick", Priority::High),
            bindings::up_down("pick one too"),
            bindings::tab("the next one"),
            bindings::enter("start the battle").hint("fight", Priority::Top),
            bindings::esc("back to the first screen").hint("back", Priority::Medium),
            bindings::help(),
            bindings::quit(),
        ]
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        let chosen = context.chosen.opponent;
        context.chosen.opponent = match command {
            Command::Move(direction) => self.neighbour(chosen, direction.step())?,
            Command::Next => cycled(&self.all, chosen, 1),
            Command::Previous => cycled(&self.all, chosen, -1),
            Command::Pick(index) if self.all.get(index) != Some(&chosen) => *self.all.get(index)?,
            Command::Pick(_) | Command::Confirm => return Some(Transition::StartGame),
            Command::Back => return Some(Transition::Back),
            _ => return None,
        };
        None
    }

    fn tick(&mut self, _: &mut Context) -> Option<Transition> {
        self.odds.poll();
        None
    }

    fn is_busy(&self) -> bool {
        self.odds.is_running()
    }
}
