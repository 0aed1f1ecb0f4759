//! A puzzle or a lesson on the screen.

use std::time::{Duration, Instant};

use jiff::civil::Date;

use super::aim::{Aim, special_key};
use super::bindings::{self, Binding, Priority};
use super::command::Command;
use super::context::Context;
use super::help::Topic;
use super::scene::BoardScene;
use super::screen_logic::ScreenLogic;
use super::task::Task;
use super::transition::{Start, Transition};
use crate::engine::players::{Human, Player};
use crate::engine::{Action, Board, Refusal, Side};
use crate::narration;
use crate::puzzle::{Attempt, Cause, Ending, Lesson, Source};
use crate::store::{GivenHint, SaveStatus, SavedPuzzle, Stats};

/// A terminal does not report that a key was released, so a held key is known by its timing. Its first repeat comes
/// within `FIRST_REPEAT`, and each further one within `NEXT_REPEAT`.
const FIRST_REPEAT: Duration = Duration::from_millis(700);
const NEXT_REPEAT: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub(crate) struct PuzzleScreen {
    pub(crate) source: Source,
    opened_on: Date,
    /// This task makes the puzzle, and finds out whether the player is new to Scout.
    making: Task<(Attempt, bool)>,
    /// This is `None` until the puzzle has been made.
    pub(crate) puzzle: Option<PuzzleInPlay>,
    /// This is the seed of the next puzzle, if that is a random one.
    next_seed: u32,
}

#[derive(Debug)]
pub(crate) struct PuzzleInPlay {
    pub(crate) saved: SavedPuzzle,
    pub(crate) aim: Aim,
    pub(crate) offers_lessons: bool,
    /// These are the lines to share, once a daily puzzle is solved.
    pub(crate) share: Option<Vec<String>>,
    /// An Enter before this time is ignored. It is taken for the Enter that solved or opened the puzzle, still held
    /// down.
    enter_is_held_until: Instant,
}

impl PuzzleScreen {
    pub(super) fn new(source: Source, context: &mut Context) -> Self {
        let store = context.store.clone();
        let making = Task::start(move |cancel| {
            let is_new = source.level().is_some() && Stats::load(&store, || cancel.is_set()).is_new_to_scout();
            Some((Attempt::new(source.challenge()), is_new))
        });
        Self { source, opened_on: (context.today)(), making, puzzle: None, next_seed: context.dice.seed() }
    }

    /// Returns the label and the transition for going on from this puzzle.
    fn next(&self, puzzle: &PuzzleInPlay, context: &Context) -> (&'static str, Transition) {
        match puzzle.saved.next((context.today)(), self.next_seed) {
            Some(next @ Source::Lesson(_)) => ("next lesson", Transition::Puzzle(next)),
            Some(next @ Source::Daily(_)) => ("next unsolved day", Transition::Puzzle(next)),
            Some(next @ Source::Level(..)) => ("next puzzle", Transition::Puzzle(next)),
            None => ("play Scout", Transition::first_scout_game()),
        }
    }

    fn puzzle_bindings(&self, puzzle: &PuzzleInPlay, context: &Context) -> Vec<Binding> {
        let (label, next) = self.next(puzzle, context);
        let next = Binding::letter('n', label, Command::Go(next));
        let restart = Binding::letter('u', "start the puzzle again", Command::Restart);
        let mut rows = Vec::new();
        match puzzle.saved.ending() {
            None => {
                rows.extend(puzzle.aiming_bindings());
                rows.push(restart.hint("start again", Priority::Medium));
            }
            Some(Ending::Failed) => {
                rows.extend([restart.hint("try again", Priority::Top), next.hint(label, Priority::Medium)])
            }
            Some(Ending::Solved) => {
                rows.extend([bindings::enter(label).hint(label, Priority::Top), next]);
                if puzzle.share.is_some() {
                    rows.push(Binding::letter('y', "copy the result", Command::Copy).hint("copy", Priority::Top));
                }
                rows.push(restart.hint("play again", Priority::High));
                if let Some(level) = self.source.level().and_then(|level| level.harder()) {
                    let harder = Command::Go(Transition::Puzzle(Source::Level(level, self.next_seed)));
                    rows.push(Binding::letter('+', "go to a harder puzzle", harder).hint("harder", Priority::Medium));
                }
            }
        }
        if puzzle.offers_lessons {
            let first = Transition::Puzzle(Source::Lesson(&Lesson::all()[0]));
            rows.push(Binding::letter('t', "go to the lessons", Command::Go(first)));
        }
        rows
    }
}

impl PuzzleInPlay {
    pub(crate) fn scene(&self) -> BoardScene<'_> {
        let attempt = self.saved.attempt();
        let board = &attempt.on_show().board;
        if let Some(mistake) = attempt.mistake() {
            return BoardScene {
                has_focus: false,
                mistaken: mistake.outcome.conquered(),
                in_doubt: if let Cause::InDoubt(cells) = &mistake.cause { cells } else { &[] },
                ..BoardScene::new(Side::Cpu, board, self.aim.cursors.cell())
            };
        }
        BoardScene {
            has_focus: self.saved.ending().is_none(),
            last: attempt.steps().last().map_or(&[], |step| step.outcome.conquered()),
            aimed: self.aim.cells(board),
            ..BoardScene::new(Side::Cpu, board, self.aim.cursors.cell())
        }
    }

    fn aiming_bindings(&self) -> Vec<Binding> {
        let mut rows = self.aim.bindings();
        let aim_special = |key, help: &str| Binding::letter(key, help, Command::OpenSpecials);
        if let Some(special) = self.saved.attempt().challenge().special {
            let help = format!("aim the {}", special.name());
            let row = aim_special('s', &help);
            rows.push(if self.aim.is_begun() { row } else { row.hint(special.name(), Priority::High) });
            // The special also has the key that it has in a battle.
            let index = Human.specials().iter().position(|&other| other == special);
            rows.extend(index.map(|index| aim_special(special_key(index), &help)));
        } else {
            rows.push(aim_special('s', "aim the special, if any"));
        }
        rows.push(Binding::letter('*', "get a hint, then the move", Command::Hint).hint("hint", Priority::High));
        rows
    }

    fn update(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Restart => {
                self.saved.restart();
                self.aim = aim_at_a_clue(&self.saved.attempt().start().board);
            }
            Command::Copy => {
                context.clipboard = self.share.as_ref().map(|lines| lines.join("\n"));
                // A terminal may refuse to copy, and it never says so.
                context.notice =
                    Some("Asked your terminal to copy the lines. They are also printed when you leave.".to_owned());
            }
            Command::Confirm if self.saved.ending().is_some() => {
                self.enter_is_held_until = self.enter_is_held_until.max(context.now + NEXT_REPEAT);
            }
            _ if self.saved.ending().is_some() => {}
            Command::Hint => {
                if let GivenHint::Move(hint) = self.saved.ask_for_hint() {
                    self.aim.point_at(&hint.action);
                }
            }
            Command::OpenSpecials => match self.saved.attempt().challenge().special {
                None => context.refuse(Refusal::NoSpecialsLeft),
                special => self.aim.choose(special),
            },
            _ => {
                if let Some(action) = self.aim.update(command, &self.saved.attempt().challenge().board, context) {
                    self.play(&action, context);
                }
            }
        }
    }

    fn play(&mut self, action: &Action, context: &mut Context) {
        if let Err(refusal) = self.saved.play(action, (context.today)()) {
            context.refuse(refusal);
            return;
        }
        self.aim.choose(None);
        self.note_ending(context);
    }

    fn note_ending(&mut self, context: &mut Context) {
        self.enter_is_held_until = context.now + FIRST_REPEAT;
        self.share = self.saved.solved().map(narration::puzzle::share);
        let text = self.share.as_ref().map(|lines| lines.join("\n"));
        context.farewell.extend(text.filter(|text| !context.farewell.contains(text)));
    }
}

/// Puts the cursor on the clue nearest the middle. The cells that this clue points at are then highlighted. Its own
/// cell is already conquered, so an accidental Enter fires nothing.
fn aim_at_a_clue(board: &Board) -> Aim {
    let middle = board.size().middle();
    let clue = board.open_clues().iter().map(|clue| clue.cell).min_by_key(|cell| cell.steps_to(middle));
    let mut aim = Aim::new(board.size());
    aim.cursors.go_to(Side::Cpu, clue.unwrap_or(middle));
    aim
}

impl ScreenLogic for PuzzleScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let aim = self.puzzle.as_ref().map(|puzzle| &puzzle.aim);
        if let Some(rows) = aim.and_then(Aim::field_bindings) {
            return rows;
        }
        let mut rows = self.puzzle.as_ref().map(|puzzle| self.puzzle_bindings(puzzle, context)).unwrap_or_default();
        let back = bindings::esc("cancel, or go back");
        let can_cancel = aim.is_some_and(Aim::is_begun);
        rows.push(if can_cancel { back.hint("cancel", Priority::Top) } else { back.hint("back", Priority::Medium) });
        rows.extend([bindings::help(), bindings::quit()]);
        rows
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        let puzzle = self.puzzle.as_ref();
        let is_read = |puzzle: &PuzzleInPlay| {
            puzzle.saved.ending() == Some(Ending::Solved) && context.now >= puzzle.enter_is_held_until
        };
        match command {
            Command::Confirm if puzzle.is_some_and(is_read) => return Some(self.next(puzzle?, context).1),
            Command::Back if !puzzle.is_some_and(|puzzle| puzzle.aim.is_begun()) => {
                return Some(Transition::FirstScreen(Start::Puzzle(self.source)));
            }
            _ => self.puzzle.as_mut()?.update(command, context),
        }
        None
    }

    fn aim_for_names(&mut self) -> Option<&mut Aim> {
        let puzzle = self.puzzle.as_mut()?;
        puzzle.saved.ending().is_none().then_some(&mut puzzle.aim)
    }

    fn topic(&self) -> Topic {
        Topic::Puzzles
    }

    fn tick(&mut self, context: &mut Context) -> Option<Transition> {
        self.making.poll();
        let (attempt, offers_lessons) = self.making.take()?;
        let aim = aim_at_a_clue(&attempt.start().board);
        let saved = SavedPuzzle::start(&context.store, self.source, attempt, self.opened_on);
        let puzzle = PuzzleInPlay { saved, aim, offers_lessons, share: None, enter_is_held_until: context.now };
        self.puzzle.insert(puzzle).note_ending(context);
        None
    }

    fn is_busy(&self) -> bool {
        self.making.is_running()
    }

    fn is_aiming(&self) -> bool {
        self.puzzle.as_ref().is_some_and(|puzzle| puzzle.aim.special.is_some())
    }

    fn save(&mut self) -> bool {
        self.puzzle.as_mut().is_none_or(|puzzle| puzzle.saved.retry())
    }

    fn save_status(&self) -> Option<&SaveStatus> {
        Some(&self.puzzle.as_ref()?.saved.status)
    }
}
