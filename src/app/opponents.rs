//! Choosing an opponent, with the odds against each.

use super::bindings::{self, Binding, Priority};
use super::command::{Command, cycled};
use super::context::Context;
use super::help::Topic;
use super::screen_logic::ScreenLogic;
use super::task::Task;
use super::transition::Transition;
use crate::coach::{Cancel, Estimate};
use crate::config::Matchup;
use crate::engine::{Opponent, View};

/// The user's chances to win a whole game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Odds {
    pub(crate) steady: f64,
    pub(crate) by_shots_alone: f64,
}

impl Odds {
    fn new(view: &View, cancel: &Cancel) -> Option<Self> {
        let steady = Estimate::new(view, cancel)?.win;
        Some(Self { steady, by_shots_alone: Estimate::by_shots_alone(view, cancel)?.win })
    }
}

#[derive(Debug)]
pub(crate) struct Opponents {
    /// The opponent in this matchup is the selected one.
    pub(crate) matchup: Matchup,
    seed: Option<u32>,
    pub(crate) all: Vec<Opponent>,
    /// The odds are in the order of `all`. An opponent that is too slow to be played out has none.
    odds: Task<Vec<Option<Odds>>>,
}

impl Opponents {
    pub(super) fn new(matchup: Matchup, seed: Option<u32>) -> Self {
        let all = Opponent::playing(matchup.setup.rules());
        let openings = all.clone().into_iter().map(move |opponent| View::opening(matchup.setup, opponent));
        let odds = Task::start(|cancel| Some(openings.map(|view| Odds::new(&view, cancel)).collect()));
        Self { matchup, seed, all, odds }
    }

    pub(crate) fn odds(&self, index: usize) -> Option<&Odds> {
        self.odds.result()?.get(index)?.as_ref()
    }

    /// Returns the opponent beside this one. An arrow stops at the ends, so that it never moves against its direction.
    fn neighbour(&self, opponent: Opponent, step: i32) -> Option<Opponent> {
        let index = self.all.iter().position(|&other| other == opponent)?;
        self.all.get(index.checked_add_signed(step as isize)?).copied()
    }
}

impl ScreenLogic for Opponents {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![
            bindings::left_right("pick an opponent").hint("pick", Priority::High),
            bindings::up_down("pick an opponent"),
            bindings::tab("pick the next opponent"),
            bindings::enter("start the battle").hint("fight", Priority::Top),
            bindings::esc("back to the first screen").hint("back", Priority::Medium),
            bindings::help(),
            bindings::quit(),
        ]
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        let chosen = self.matchup.opponent;
        self.matchup.opponent = match command {
            Command::Move(arrow) => self.neighbour(chosen, arrow.step())?,
            Command::Next => cycled(&self.all, chosen, 1),
            Command::Previous => cycled(&self.all, chosen, -1),
            Command::Pick(index) if self.all.get(index) != Some(&chosen) => *self.all.get(index)?,
            Command::PickTab(index) => *self.all.get(index)?,
            Command::Pick(_) | Command::Confirm => return Some(Transition::Play(self.matchup, self.seed)),
            Command::Back => return Some(Transition::Back),
            _ => return None,
        };
        context.forms[self.matchup.setup.rules()].opponent = self.matchup.opponent;
        None
    }

    fn topic(&self) -> Topic {
        Topic::about(self.matchup.setup.rules())
    }

    fn tick(&mut self, _: &mut Context) -> Option<Transition> {
        self.odds.poll();
        None
    }

    fn is_busy(&self) -> bool {
        self.odds.is_running()
    }
}
