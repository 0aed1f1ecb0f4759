//! The statistics screen, with its list of past games.

use ratatui::layout::Position;

use super::bindings::{self, Bindings, Command};
use super::screen::{Next, State};
use super::task::Task;
use super::{Battle, Context, Replay, Screen};
use crate::layout::StatsLayout;
use crate::store::{PastGame, Stats, record};

#[derive(Debug)]
pub(crate) struct StatsScreen {
    stats: Task<Stats>,
    /// A place in the list, which has the newest game first.
    pub(crate) selected: usize,
    pub(crate) notice: Option<String>,
}

impl StatsScreen {
    pub(super) fn new(context: &Context) -> Self {
        let store = context.store.clone();
        Self {
            stats: Task::start(move |cancel| Some(Stats::load(&store, || cancel.is_set()))),
            selected: 0,
            notice: None,
        }
    }

    pub(crate) fn stats(&self) -> Option<&Stats> {
        self.stats.result()
    }

    pub(crate) fn listed(&self, place: usize) -> Option<&PastGame> {
        self.stats()?.games.iter().nth_back(place)
    }

    fn select(&mut self, down: isize) {
        // A key typed ahead of the list still counts.
        let games = self.stats.wait().map_or(0, |stats| stats.games.len());
        self.selected = self.selected.saturating_add_signed(down).min(games.saturating_sub(1));
    }

    fn open(&mut self, only_to_watch: bool, context: &mut Context) -> Option<Next> {
        self.stats.wait();
        let game = self.listed(self.selected)?;
        let opened = if only_to_watch || game.winner.is_some() {
            let replay = record::load(&game.path).map(|game| Screen::Replay(Replay::new(game.into())));
            replay.map(Next::Open).map_err(Into::into)
        } else {
            Battle::resume(&game.path, context)
        };
        opened.map_err(|error| self.notice = Some(error.to_string())).ok()
    }
}

impl State for StatsScreen {
    fn bindings(&self) -> Bindings {
        bindings::STATS
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        self.notice = None;
        match command {
            Command::Step(_, down) => self.select(down as isize),
            Command::Leap(0, down) => self.select(down as isize * StatsLayout::new(context.window).page() as isize),
            Command::Leap(to_end, _) => self.select(to_end as isize * isize::MAX),
            Command::Confirm | Command::Watch => return self.open(command == Command::Watch, context),
            Command::Back => return Some(Next::Back),
            Command::Quit => return Some(Next::Quit),
            _ => {}
        }
        None
    }

    fn click(&mut self, at: Position, context: &mut Context) -> Option<Command> {
        let (place, _) = StatsLayout::new(context.window).rows(self.selected).find(|(_, row)| row.contains(at))?;
        self.listed(place)?;
        (std::mem::replace(&mut self.selected, place) == place).then_some(Command::Confirm)
    }

    fn scroll(&mut self, _: Position, _: i32, down: i32, _: &Context) {
        self.select(down as isize);
    }

    fn reword(&self, command: Command) -> Option<String> {
        let game = self.listed(self.selected).filter(|_| command == Command::Confirm)?;
        Some(if game.winner.is_some() { "replay" } else { "continue" }.to_owned())
    }

    fn is_busy(&mut self, _: &Context) -> bool {
        self.stats.is_busy()
    }
}
