//! The statistics, with their list of past games.

use std::sync::Arc;

use super::bindings::{self, Binding, Priority};
use super::command::{Arrow, Command, PAGE};
use super::context::Context;
use super::screen_logic::ScreenLogic;
use super::task::Task;
use super::transition::Transition;
use crate::store::{PastGame, Stats, record};

#[derive(Debug)]
pub(crate) struct StatsScreen {
    stats: Task<Stats>,
    /// This is an index into the list, which has the newest game first.
    pub(crate) selected: usize,
}

impl StatsScreen {
    pub(super) fn new(context: &Context) -> Self {
        let store = context.store.clone();
        let stats = Task::start(move |cancel| Some(Stats::load(&store, || cancel.is_set())));
        Self { stats, selected: 0 }
    }

    pub(crate) fn stats(&self) -> Option<&Stats> {
        self.stats.result()
    }

    pub(crate) fn selected_game(&self) -> Option<&PastGame> {
        self.stats()?.games.iter().nth_back(self.selected)
    }

    fn open(&self, context: &mut Context) -> Option<Transition> {
        match self.selected_game()? {
            PastGame { winner: None, path, .. } => Some(Transition::Continue(path.clone())),
            _ => self.watch(context),
        }
    }

    fn watch(&self, context: &mut Context) -> Option<Transition> {
        match record::load(&self.selected_game()?.path) {
            Ok(record) => Some(Transition::Watch(Arc::new(record.game))),
            Err(error) => {
                context.notice = Some(error.to_string());
                None
            }
        }
    }
}

impl ScreenLogic for StatsScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let is_unfinished = self.selected_game().is_some_and(|game| game.winner.is_none());
        let enter = if is_unfinished { "continue" } else { "replay" };
        vec![
            bindings::up_down("pick a game").hint("pick", Priority::Medium),
            bindings::pages("go ten games up or down"),
            bindings::home_end("go to the newest or oldest"),
            bindings::enter("replay or continue a game").hint(enter, Priority::Top),
            Binding::letter('w', "replay, even if unfinished", Command::Watch),
            bindings::esc("back to the first screen").hint("back", Priority::High),
            bindings::help(),
            bindings::quit(),
        ]
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        if command == Command::Back {
            return Some(Transition::Back);
        }
        let oldest = self.stats()?.games.len().saturating_sub(1);
        let moved = |rows: i32| self.selected.saturating_add_signed(rows as isize);
        let selected = match command {
            Command::Move(arrow) => moved(arrow.step()),
            Command::Jump(Arrow::Left) => 0,
            Command::Jump(Arrow::Right) => oldest,
            Command::Jump(arrow) => moved(arrow.step() * PAGE),
            Command::Pick(index) if index != self.selected => index,
            Command::Pick(_) | Command::Confirm => return self.open(context),
            Command::Watch => return self.watch(context),
            _ => return None,
        };
        self.selected = selected.min(oldest);
        None
    }

    fn tick(&mut self, _: &mut Context) -> Option<Transition> {
        self.stats.poll();
        None
    }

    fn is_busy(&self) -> bool {
        self.stats.is_running()
    }
}
