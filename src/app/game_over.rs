//! The result of a game.

use super::bindings::{self, Binding, Priority};
use super::command::{Command, Exit, FIRST_SCOUT_GAME};
use super::context::Context;
use super::cursors::Cursors;
use super::key::Key;
use super::scene::Scene;
use super::state::{State, Transition};
use super::task::Task;
use crate::engine::{Opponent, Rules, Side};
use crate::puzzle::{Lesson, Source};
use crate::store::{SavedGame, Score, Stats};

/// A game to try next.
pub(crate) struct Offer {
    pub(crate) pitch: &'static str,
    pub(crate) name: &'static str,
    exit: Exit,
}

/// What the stored games say.
#[derive(Debug)]
struct History {
    /// Against this opponent.
    score: Score,
    /// The next lesson, for whoever has not played Scout yet.
    lesson: Option<&'static Lesson>,
}

#[derive(Debug)]
pub(crate) struct GameOver {
    saved: SavedGame,
    cursors: Cursors,
    history: Task<History>,
    /// The cursor shows only once the player has moved it.
    is_looking_around: bool,
}

impl GameOver {
    pub(super) fn new(saved: SavedGame, cursors: Cursors, context: &Context) -> Self {
        let store = context.store.clone();
        let opponent = saved.game().view().opponent();
        let history = Task::start(move |cancel| {
            let stats = Stats::load(&store, || cancel.is_set());
            let is_new_to_scout = stats.games.iter().all(|game| game.setup.rules() != Rules::Scout);
            let lesson = store.progress().unwrap_or_default().lessons_left().first().copied();
            Some(History {
                score: stats.score(|game| game.opponent == opponent),
                lesson: lesson.filter(|_| is_new_to_scout),
            })
        });
        Self { saved, cursors, history, is_looking_around: false }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let game = self.saved.game();
        let mut scene = Scene::new(game, game.view(), &self.cursors);
        scene.boards[scene.focus].has_focus = self.is_looking_around;
        scene
    }

    /// The running score against this opponent.
    pub(crate) fn score(&self) -> Option<Score> {
        Some(self.history.result()?.score)
    }

    pub(crate) fn lesson(&self) -> Option<&'static Lesson> {
        self.history.result()?.lesson.filter(|_| self.saved.game().view().setup().rules() == Rules::Classic)
    }

    pub(crate) fn is_unsaved(&self) -> bool {
        self.saved.failure().is_some()
    }

    pub(crate) fn offer(&self) -> Option<Offer> {
        let view = self.saved.game().view();
        match (view.setup().rules(), view.opponent(), view.winner()) {
            (Rules::Classic, ..) => Some(Offer {
                pitch: "In Scout, every miss tells how near a fort is.",
                name: "try Scout",
                exit: FIRST_SCOUT_GAME,
            }),
            (Rules::Scout, Opponent::Tactical, Some(Side::You)) => Some(Offer {
                pitch: "Cunning is far harder to beat.",
                name: "face Cunning",
                exit: Exit::Preset("duel"),
            }),
            (Rules::Scout, ..) => None,
        }
    }
}

impl State for GameOver {
    /// Enter and Space do nothing here, since a player may still be hammering them.
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let first_screen = [Key::Char('n'), Key::Esc].map(|key| (key, Command::Leave(Exit::FirstScreen)));
        let mut rows = vec![
            Binding::letter('p', "play again, on new boards", Command::Leave(Exit::PlayAgain))
                .hint("play again", Priority::Top),
        ];
        if let Some(Offer { name, exit, .. }) = self.offer() {
            rows.push(Binding::letter('s', name, Command::Leave(exit)).hint(name, Priority::Top));
        }
        if let Some(lesson) = self.lesson() {
            let learn = Command::Leave(Exit::Puzzle(Source::Lesson(lesson)));
            rows.push(Binding::letter('e', "take the lessons in Scout", learn).hint("lessons", Priority::Medium));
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
        self.history.poll();
        None
    }

    fn is_busy(&self) -> bool {
        self.history.is_running()
    }

    fn save(&mut self) -> bool {
        self.saved.retry()
    }
}
