//! The game-over screen.

use std::sync::Arc;

use ratatui::layout::Position;

use super::bindings::{self, Bindings, Command};
use super::boards::Boards;
use super::screen::{Next, State};
use super::task::Task;
use super::{Battle, Context, Replay, Scene, Screen, SetupScreen};
use crate::coach::Review;
use crate::engine::Game;
use crate::layout::{BattleLayout, Heading};
use crate::store::{Score, Stats};

#[derive(Debug)]
pub(crate) struct GameOver {
    game: Arc<Game>,
    boards: Boards,
    review: Task<Review>,
    score: Task<Score>,
    pub(crate) notice: Option<String>,
    /// Whether the player has moved the cursor, and so wants to know what it is on.
    pub(crate) has_looked_around: bool,
}

impl GameOver {
    pub(super) fn new(game: Game, boards: Boards, notice: Option<String>, context: &Context) -> Self {
        let (store, opponent, game) = (context.store.clone(), game.view().opponent(), Arc::new(game));
        let score = Task::start(move |cancel| {
            Some(Stats::load(&store, || cancel.is_set()).score(|game| game.opponent == opponent))
        });
        Self { review: Replay::start_review(&game), has_looked_around: false, game, boards, score, notice }
    }

    pub(crate) fn layout(&self, context: &Context) -> BattleLayout {
        BattleLayout::new(context.window, self.game.view().setup().size(), Heading::Banner)
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene::new(&self.game, self.game.view(), &self.boards)
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.result()
    }

    /// The running score against this opponent.
    pub(crate) fn score(&self) -> Option<Score> {
        self.score.result().copied()
    }
}

impl State for GameOver {
    fn bindings(&self) -> Bindings {
        bindings::GAME_OVER
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        self.notice = None;
        match command {
            Command::PlayAgain => Some(Battle::start(context)),
            Command::NewGame => Some(Next::Replace(Screen::Setup(SetupScreen::new(context, true)))),
            Command::Watch => Some(Next::Open(Screen::Replay(Replay::new(Arc::clone(&self.game))))),
            Command::Quit => Some(Next::Quit),
            _ => {
                self.has_looked_around = true;
                self.boards.obey(command, &self.layout(context));
                None
            }
        }
    }

    fn click(&mut self, at: Position, context: &mut Context) -> Option<Command> {
        self.has_looked_around = true;
        self.boards.click(at, &self.layout(context))
    }

    fn scroll(&mut self, at: Position, across: i32, down: i32, context: &Context) {
        self.boards.scroll(at, across, down, &self.layout(context));
    }

    fn advance(&mut self, context: &Context) -> Option<Next> {
        self.boards.fit(&self.layout(context));
        None
    }

    fn is_busy(&mut self, _: &Context) -> bool {
        self.review.is_busy() | self.score.is_busy()
    }
}
