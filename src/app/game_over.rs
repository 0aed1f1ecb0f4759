//! The result of a game.

use std::sync::Arc;

use super::aim::Aim;
use super::battle_menus;
use super::bindings::{self, Binding, Priority};
use super::command::Command;
use super::context::Context;
use super::help::Topic;
use super::scene::Scene;
use super::screen_logic::ScreenLogic;
use super::task::Task;
use super::transition::{Start, Transition};
use crate::config::Matchup;
use crate::engine::{Game, Rules, Side};
use crate::store::{SaveStatus, SavedGame, Score, Stats};

#[derive(Debug)]
pub(crate) struct GameOver {
    pub(crate) saved: SavedGame,
    pub(crate) aim: Aim,
    stats: Task<Stats>,
    /// The cursor shows only once the player has moved it.
    is_looking_around: bool,
}

impl GameOver {
    pub(super) fn new(saved: SavedGame, aim: Aim, context: &Context) -> Self {
        let store = context.store.clone();
        let stats = Task::start(move |cancel| Some(Stats::load(&store, || cancel.is_set())));
        Self { saved, aim, stats, is_looking_around: false }
    }

    pub(crate) fn game(&self) -> &Game {
        self.saved.game()
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::revealing(self.game(), self.game().view(), &self.aim.cursors);
        scene.boards[scene.focus].has_focus = self.is_looking_around;
        scene
    }

    /// Returns the running score against this opponent, under the rules that were just played.
    pub(crate) fn score(&self) -> Option<Score> {
        let view = self.game().view();
        Some(self.stats.result()?.score_against(view.opponent(), view.setup().rules()))
    }

    fn offers_scout(&self) -> bool {
        self.game().view().setup().rules() != Rules::Scout && self.stats.result().is_some_and(Stats::is_new_to_scout)
    }
}

impl ScreenLogic for GameOver {
    /// The player may not have noticed the end yet, so the keys that aim or fire do not leave this screen. A late name
    /// still can, if it begins with one of this screen's letters, as `p5` does.
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        if let Some(field) = &self.aim.field {
            return field.bindings();
        }
        let matchup = Matchup::from(self.game().view());
        let first_screen = Transition::FirstScreen(Start::NewGame(matchup.setup.rules()));
        let mut rows = vec![
            Binding::letter('p', "play again, on new boards", Command::Go(Transition::Play(matchup, None)))
                .hint("again", Priority::Top),
            Binding::letter('n', "choose a new game", Command::Go(first_screen)).hint("new game", Priority::High),
            Binding::letter('w', "replay it, with a review", Command::Watch).hint("review", Priority::Top),
        ];
        if self.offers_scout() {
            let scout = Binding::letter('t', "try a short game of Scout", Command::Go(Transition::first_scout_game()));
            rows.push(scout.hint("try Scout", Priority::High));
        }
        rows.extend(bindings::cursor("look"));
        rows.push(Binding::letter('g', "go to a cell by its name", Command::GoTo));
        rows.extend([bindings::other_board(), bindings::esc("open the menu"), bindings::help(), bindings::quit()]);
        rows
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Watch => return Some(Transition::Watch(Arc::new(self.game().clone()))),
            Command::Back if !self.aim.is_begun() => context.menu = Some(battle_menus::pause(self.game())),
            _ => {
                self.is_looking_around = true;
                // The game is over, so any action that the aim returns is ignored.
                self.aim.update(command, self.saved.game().view().board(Side::Cpu), context);
            }
        }
        None
    }

    /// Only `g` opens the field here, so this screen's own letters still do their jobs after a name that came too late.
    fn aim_for_names(&mut self) -> Option<&mut Aim> {
        self.aim.field.is_some().then_some(&mut self.aim)
    }

    fn topic(&self) -> Topic {
        Topic::about(self.game().view().setup().rules())
    }

    fn tick(&mut self, _: &mut Context) -> Option<Transition> {
        self.stats.poll();
        None
    }

    fn is_busy(&self) -> bool {
        self.stats.is_running()
    }

    fn save(&mut self) -> bool {
        self.saved.retry()
    }

    fn save_status(&self) -> Option<&SaveStatus> {
        Some(&self.saved.status)
    }
}
