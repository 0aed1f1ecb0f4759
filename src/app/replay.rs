//! Stepping through a recorded game.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::bindings::{self, Binding, Priority};
use super::command::Command;
use super::context::Context;
use super::cursors::Cursors;
use super::help::Topic;
use super::key::Key;
use super::scene::Scene;
use super::screen_logic::ScreenLogic;
use super::task::Task;
use super::transition::Transition;
use crate::coach::{Graph, Review, Verdict};
use crate::engine::{Game, Preview, Report, Side, View};

/// While the replay plays by itself, it shows a move for at most this long.
const SLOWEST: Duration = Duration::from_millis(600);
/// A long game plays faster, so that all of it takes about this long.
const WHOLE_GAME: Duration = Duration::from_secs(60);

const NOT_READY: &str = "The review is not ready yet";

#[derive(Debug)]
pub(crate) struct Replay {
    game: Arc<Game>,
    view: View,
    cursors: Cursors,
    /// While the replay plays by itself, this is when the next move is due.
    due: Option<Instant>,
    graph: Task<Graph>,
    /// The graph's win chance at the move on show. It is `None` from a change of that move until the next tick.
    win_chance: Option<f64>,
    review: Task<Review>,
}

impl Replay {
    pub(super) fn new(game: Arc<Game>) -> Self {
        let view = game.view_after(0);
        let shared = Arc::clone(&game);
        let graph = Task::start(move |cancel| Graph::new(&shared, cancel));
        let shared = Arc::clone(&game);
        let review = Task::start(move |cancel| Review::new(&shared, cancel));
        Self { cursors: Cursors::new(view.setup().size()), game, view, due: None, graph, win_chance: None, review }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::revealing(&self.game, &self.view, &self.cursors);
        if let Some(better) = self.verdict().and_then(|verdict| verdict.better.as_ref()) {
            let shown = &mut scene.boards[Side::Cpu];
            // The picked cells are marked even if the move that was played has conquered them.
            shown.better = better.picks().to_vec();
            if let Ok(Preview::Cells(cells)) = better.preview(shown.board) {
                shown.better.extend(cells);
            }
        }
        scene
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.result()
    }

    /// Returns the verdict on the move that is on show.
    pub(crate) fn verdict(&self) -> Option<&Verdict> {
        self.review()?.verdicts.get(self.view.moves_made().checked_sub(1)?)?.as_ref()
    }

    /// Returns the whole game, including the moves that have not been shown yet.
    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    fn moves(&self) -> &[Report] {
        self.game.history()
    }

    pub(crate) fn graph(&self) -> Option<&Graph> {
        self.graph.result()
    }

    pub(crate) fn win_chance(&self) -> Option<f64> {
        self.win_chance
    }

    fn seek(&mut self, moves: usize) {
        self.win_chance = None;
        self.game.seek(&mut self.view, moves);
        let shown = &self.game.history()[..self.view.moves_made()];
        for report in &shown[shown.len().saturating_sub(2)..] {
            self.cursors.follow(report, &self.view);
            self.cursors.focus = report.by.other();
        }
    }

    fn next_weak_move(&self) -> Option<usize> {
        self.review()?.next_weak_move(self.view.moves_made())
    }

    fn is_at_end(&self) -> bool {
        self.view.moves_made() == self.moves().len()
    }
}

impl ScreenLogic for Replay {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let shown = self.view.moves_made();
        let seek = |label: &str, help: &str, key, moves| Binding::new(label, help, &[(key, Command::Seek(moves))]);
        let play = if self.due.is_some() { "pause" } else { "play" };
        let mut weak = Binding::letter('n', "go to your next weak move", Command::NextWeakMove);
        if self.next_weak_move().is_some() {
            weak = weak.hint("next weak move", Priority::Top);
        }
        vec![
            seek("←", "one move back", Key::Left, shown.saturating_sub(1)).hint("back", Priority::High),
            seek("→", "one move forward", Key::Right, shown + 1).hint("forward", Priority::Top),
            weak,
            Binding::new("Space", "play or pause", &[(Key::Char(' '), Command::TogglePlaying)])
                .hint(play, Priority::Medium),
            seek("Home", "jump to the start", Key::Home, 0),
            seek("End", "jump to the end", Key::End, self.moves().len()),
            Binding { help: "move the cursor".to_owned(), ..bindings::vi_keys() },
            bindings::up_down("move the cursor up or down"),
            bindings::pages("go ten rows up or down"),
            bindings::other_board(),
            bindings::esc("leave the replay").hint("leave", Priority::High),
            bindings::help(),
            bindings::quit(),
        ]
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        match command {
            Command::Seek(moves) => {
                self.due = None;
                self.seek(moves);
            }
            Command::NextWeakMove => match self.next_weak_move() {
                Some(number) => return self.update(Command::Seek(number), context),
                None if self.review().is_some() => context.refuse("the review found no weak move"),
                None => context.refuse(NOT_READY),
            },
            Command::TogglePlaying if self.due.is_some() => self.due = None,
            Command::TogglePlaying => {
                if self.is_at_end() {
                    self.seek(0);
                }
                self.due = Some(context.now);
            }
            Command::Back => return Some(Transition::Back),
            _ => self.cursors.update(command),
        }
        None
    }

    fn topic(&self) -> Topic {
        Topic::about(self.view.setup().rules())
    }

    fn tick(&mut self, context: &mut Context) -> Option<Transition> {
        self.graph.poll();
        self.review.poll();
        if self.review().is_some() {
            context.notice.take_if(|notice| notice == NOT_READY);
        }
        let pace = SLOWEST.min(WHOLE_GAME / self.moves().len().max(1) as u32);
        while let Some(due) = self.due.filter(|&due| due <= context.now) {
            self.seek(self.view.moves_made() + 1);
            // After a break, such as Ctrl-Z, the replay goes on from here and does not rush to catch up.
            let shown_at = if context.now - due > SLOWEST { context.now } else { due };
            self.due = (!self.is_at_end()).then_some(shown_at + pace);
        }
        if self.win_chance.is_none() {
            self.win_chance = self.graph().map(|graph| graph.at(&self.view));
        }
        None
    }

    fn is_busy(&self) -> bool {
        self.graph.is_running() || self.review.is_running() || self.due.is_some()
    }
}
