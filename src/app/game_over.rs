//! The result of a game.

use super::bindings::{self, Binding, Priority};
use super::command::{Command, Exit};
use super::context::Context;
use super::cursors::Cursors;
use super::key::Key;
use super::scene::Scene;
use super::state::{State, Transition};
use super::task::Task;
use crate::engine::Rules;
use crate::store::{SavedGame, Score, Stats};

/// A game to try next.
pub(crate) struct Offer {
    pub(crate) pitch: &'static str,
    pub(crate) name: &'static str,
    preset: &'static str,
}

#[derive(Debug)]
pub(crate) struct GameOver {
    saved: SavedGame,
    cursors: Cursors,
    score: Task<Score>,
    /// The cursor shows only once the player has moved it.
    is_looking_around: bool,
}

impl GameOver {
    pub(super) fn new(saved: SavedGame, cursors: Cursors, context: &Context) -> Self {
        let store = context.store.clone();
        let opponent = saved.game().view().opponent();
        let score = Task::start(move |cancel| {
            Some(Stats::load(&store, || cancel.is_set()).score(|game| game.opponent == opponent))
        });
        Self { saved, cursors, score, is_looking_around: false }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let game = self.saved.game();
        let mut scene = Scene::new(game, game.view(), &self.cursors);
        scene.boards[scene.focus].has_focus = self.is_looking_around;
        scene
    }

    /// The running score against this opponent.
    pub(crate) fn score(&self) -> Option<Score> {
        self.score.result().copied()
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved.failure().is_some()
    }

    pub(crate) fn offer(&self) -> Option<Offer> {
        match self.saved.game().view().setup().rules() {
            Rules::Classic => Some(Offer {
                pitch: "In Scout, every miss tells how near a fort is.",
                name: "try Scout",
                preset: "patrol",
            }),
            Rules::Scout => None,
        }
    }
}

impl State for GameOver {
    /// Enter and Space do nothing here, since a player may still be hammering them.
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let first_screen = [Key::Char('n'), Key::Esc].map(|key| (key, Command::Leave(Exit::FirstScreen)));
        let mut rows = vec![
            Binding::letter('p', "play again, with a new seed", Command::Leave(Exit::PlayAgain))
                .hint("play again", Priority::Top),
        ];
        if let Some(Offer { name, preset, .. }) = self.offer() {
            rows.push(Binding::letter('s', name, Command::Leave(Exit::Preset(preset))).hint(name, Priority::Top));
        }
        rows.extend([
            Binding::new("n", "choose a new game", &first_screen).hint("new game", Priority::High),
            Binding::letter('w', "watch the replay", Command::Watch).hint("replay", Priority::High),
            bindings::arrows("look at the boards").hint("look", Priority::Low),
            bindings::vi_keys(),
            bindings::home_end("go far left or right"),
            bindings::pages(),
            bindings::other_board(),
            bindings::help(),
            bindings::quit(),
        ]);
        rows
    }

    fn update(&mut self, command: Command, _: &mut Context) -> Option<Transition> {
        if command == Command::Watch {
            return Some(Transition::Watch(Box::new(self.saved.game().clone())));
        }
        self.is_looking_around = true;
        self.cursors.update(command);
        None
    }

    fn tick(&mut self, _: &mut Context) -> Option<Transition> {
        self.score.poll();
        None
    }

    fn is_busy(&self) -> bool {
        self.score.is_running()
    }

    fn save(&mut self) -> bool {
        self.saved.retry()
    }
}
