//! Stepping through a recorded game.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};

use super::bindings::{self, Bindings, Command};
use super::boards::Boards;
use super::screen::{Next, State};
use super::task::Task;
use super::{Context, Scene};
use crate::coach::Review;
use crate::engine::{Game, Report, View};
use crate::layout::{BattleLayout, Heading, take_columns};

/// A move is shown for this long at most. Long games go faster, so as to take about a minute.
const SLOWEST: Duration = Duration::from_millis(600);
const WHOLE_GAME: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub(crate) struct Replay {
    game: Arc<Game>,
    view: Box<View>,
    boards: Boards,
    /// While it plays by itself, when the next move is due.
    due: Option<Instant>,
    review: Task<Review>,
}

impl Replay {
    pub(super) fn new(game: Arc<Game>) -> Self {
        let view = Box::new(View::opening(game.view().setup(), game.view().opponent()));
        Self { boards: Boards::new(view.setup().size()), view, due: None, review: Self::start_review(&game), game }
    }

    pub(super) fn start_review(game: &Arc<Game>) -> Task<Review> {
        let game = Arc::clone(game);
        Task::start(move |cancel| Review::new(&game, cancel))
    }

    pub(crate) fn layout(&self, context: &Context) -> BattleLayout {
        BattleLayout::new(context.window, self.view.setup().size(), Heading::Line)
    }

    /// The room for the move's number, and the progress bar beside it.
    pub(crate) fn progress_row(&self, layout: &BattleLayout) -> (Rect, Rect) {
        let mut bar = Rect { height: 1, width: layout.desk.width.saturating_sub(1), ..layout.desk };
        let digits = self.whole().len().max(1).ilog10() as u16 + 1;
        (take_columns(&mut bar, " > Move  of  ".len() as u16 + 2 * digits), bar)
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene::new(&self.game, &self.view, &self.boards)
    }

    /// Every move, shown yet or not.
    pub(crate) fn whole(&self) -> &[Report] {
        self.game.history()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.result()
    }

    fn wind(&mut self, by: isize, context: &Context) {
        let moves = self.view.moves_made().saturating_add_signed(by).min(self.whole().len());
        self.game.wind(&mut self.view, moves);
        let layout = self.layout(context);
        for report in &self.game.history()[moves.saturating_sub(2)..moves] {
            self.boards.look_at_move(report, &self.view, &layout);
            self.boards.focus = report.by.other();
        }
    }

    fn is_at_end(&self) -> bool {
        self.view.moves_made() == self.whole().len()
    }
}

impl State for Replay {
    fn bindings(&self) -> Bindings {
        bindings::REPLAY
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        match command {
            Command::Wind(by) => {
                self.due = None;
                self.wind(by, context);
            }
            Command::TogglePlaying if self.is_playing() => self.due = None,
            Command::TogglePlaying => {
                if self.is_at_end() {
                    self.wind(isize::MIN, context);
                }
                self.due = Some(context.now);
            }
            Command::Back => return Some(Next::Back),
            Command::Quit => return Some(Next::Quit),
            _ => self.boards.obey(command, &self.layout(context)),
        }
        None
    }

    fn click(&mut self, at: Position, context: &mut Context) -> Option<Command> {
        let layout = self.layout(context);
        let (_, bar) = self.progress_row(&layout);
        if !bar.contains(at) {
            return self.boards.click(at, &layout);
        }
        let moves = usize::from(at.x - bar.x) * self.whole().len() / usize::from(bar.width.max(2) - 1);
        Some(Command::Wind(moves as isize - self.view.moves_made() as isize))
    }

    fn scroll(&mut self, at: Position, across: i32, down: i32, context: &Context) {
        self.boards.scroll(at, across, down, &self.layout(context));
    }

    fn reword(&self, command: Command) -> Option<String> {
        (command == Command::TogglePlaying && self.is_playing()).then(|| "pause".to_owned())
    }

    fn advance(&mut self, context: &Context) -> Option<Next> {
        let pace = SLOWEST.min(WHOLE_GAME / self.whole().len().max(1) as u32);
        while let Some(due) = self.due.filter(|&due| due <= context.now) {
            self.wind(1, context);
            // After a break, such as Ctrl-Z, it goes on from here and does not rush to catch up.
            let due = if context.now - due > SLOWEST { context.now } else { due };
            self.due = (!self.is_at_end()).then_some(due + pace);
        }
        self.boards.fit(&self.layout(context));
        None
    }

    fn is_busy(&mut self, _: &Context) -> bool {
        self.review.is_busy() || self.is_playing()
    }
}
