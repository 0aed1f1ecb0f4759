//! A puzzle or a lesson on the screen.

use super::aim::{Aim, special_key};
use super::bindings::{self, Binding, Priority};
use super::command::Command;
use super::context::Context;
use super::help::Topic;
use super::key::Key;
use super::menu::{Menu, MenuEntry, Note};
use super::scene::BoardScene;
use super::state::State;
use super::task::Task;
use super::transition::{Start, Transition};
use crate::engine::players::{Human, Player};
use crate::engine::{Action, Chart, Forts, Refusal, Side};
use crate::narration;
use crate::puzzle::{Attempt, Ending, Source};
use crate::store::{Help, SavedPuzzle};

#[derive(Debug)]
pub(crate) struct PuzzleScreen {
    pub(crate) source: Source,
    making: Task<Attempt>,
    /// `None` until the puzzle has been made.
    pub(crate) puzzle: Option<PuzzleInPlay>,
    /// For the puzzle after this one.
    next_seed: u32,
}

/// A puzzle that is ready to play.
#[derive(Debug)]
pub(crate) struct PuzzleInPlay {
    pub(crate) saved: SavedPuzzle,
    pub(crate) aim: Aim,
    /// After a failure, a layout that beat the attempt.
    beaten_by: Option<Forts>,
    /// The lines to paste, once a daily puzzle is solved.
    pub(crate) share: Option<Vec<String>>,
    pub(crate) is_copied: bool,
}

impl PuzzleScreen {
    pub(super) fn new(source: Source, context: &mut Context) -> Self {
        let making = Task::start(move |_| Some(Attempt::new(source.position())));
        Self { source, making, puzzle: None, next_seed: context.dice.seed() }
    }

    /// What follows this puzzle, and the words for it.
    fn next(&self) -> (&'static str, Transition) {
        match self.source.next(self.next_seed) {
            Some(next @ Source::Lesson(_)) => ("next lesson", Transition::Puzzle(next)),
            Some(next) => ("another one", Transition::Puzzle(next)),
            None => ("play Scout", Transition::first_scout_game()),
        }
    }

    fn harder(&self) -> Option<Transition> {
        Some(Transition::Puzzle(Source::Level(self.source.level()?.harder(1)?, self.next_seed)))
    }

    fn menu(&self) -> Menu {
        let again = MenuEntry::new("Start again", "", Command::Restart).key('u');
        Menu::pause(
            again,
            Start::Puzzle(self.source),
            Note::Plain(format!("{}.", narration::puzzle::title(self.source))),
        )
    }
}

impl PuzzleInPlay {
    pub(crate) fn scene(&self) -> BoardScene<'_> {
        let attempt = self.saved.attempt();
        let chart = &attempt.position().chart;
        BoardScene {
            forts: self.beaten_by.as_ref(),
            has_focus: attempt.ending().is_none(),
            last: attempt.steps().last().map_or(&[], |step| step.outcome.conquered()),
            aimed: self.aim.cells(chart),
            ..BoardScene::new(Side::Cpu, chart, &self.aim.cursors)
        }
    }

    /// The index of the special among the user's, so that it has the key that it has in a battle.
    pub(crate) fn special_index(&self) -> Option<usize> {
        let special = self.saved.attempt().position().special?;
        Human.specials().iter().position(|&other| other == special)
    }

    fn aiming_bindings(&self) -> Vec<Binding> {
        let mut rows = self.aim.bindings();
        const CHOOSE: Command = Command::OpenSpecials;
        rows.push(match (self.special_index(), self.saved.attempt().position().special) {
            (Some(index), Some(special)) => {
                let keys = [(Key::Char('s'), CHOOSE), (Key::Char(special_key(index)), CHOOSE)];
                let binding = Binding::new("s", format!("aim the {}", special.name()), &keys);
                if self.aim.is_begun() { binding } else { binding.hint(special.name(), Priority::High) }
            }
            _ => Binding::letter('s', "aim the special, if any", CHOOSE),
        });
        rows.push(Binding::letter('c', "a nudge, and then the move", Command::Hint).hint("hint", Priority::High));
        rows
    }

    fn update(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Restart => {
                self.saved.restart();
                self.aim = aim_at_a_clue(&self.saved.attempt().start().chart);
                self.beaten_by = None;
            }
            Command::Copy => {
                context.clipboard = self.share.as_ref().map(|lines| lines.join("\n"));
                self.is_copied = true;
            }
            _ if self.saved.attempt().ending().is_some() => {}
            Command::Hint => {
                if let Help::Move(hint) = self.saved.ask_for_help() {
                    self.aim.point_at(&hint.action);
                }
            }
            Command::OpenSpecials => match self.saved.attempt().position().special {
                None => context.refuse(Refusal::NoSpecialsLeft),
                special => self.aim.choose(special),
            },
            _ => {
                if let Some(action) = self.aim.update(command, &self.saved.attempt().position().chart, context) {
                    self.play(&action, context);
                }
            }
        }
        if let Some(failure) = self.saved.take_failure() {
            context.notice = Some(failure);
        }
    }

    fn play(&mut self, action: &Action, context: &mut Context) {
        let today = (context.today)();
        if let Err(refusal) = self.saved.play(action, today) {
            context.refuse(refusal);
            return;
        }
        self.aim.choose(None);
        if self.saved.attempt().ending() == Some(Ending::Failed) {
            self.beaten_by = Some(self.saved.attempt().layout());
        }
        if let Some(solved) = self.saved.solved(today) {
            let lines = narration::puzzle::share(solved);
            context.farewell = lines.to_vec();
            self.share = Some(lines);
        }
    }
}

/// On the clue nearest the middle the cursor shows a ring, and one Enter too many costs no try.
fn aim_at_a_clue(chart: &Chart) -> Aim {
    let middle = chart.size().middle();
    let clue = chart.open_clues().iter().map(|clue| clue.cell).min_by_key(|cell| cell.steps_to(middle));
    let mut aim = Aim::new(chart.size());
    aim.cursors.go_to(Side::Cpu, clue.unwrap_or(middle));
    aim
}

impl State for PuzzleScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut rows = Vec::new();
        let mut esc = bindings::esc("one step back, or the menu").hint("menu", Priority::Low);
        if let Some(puzzle) = &self.puzzle {
            if let Some(rows) = puzzle.aim.field_bindings() {
                return rows;
            }
            let (words, next) = self.next();
            let restart = Binding::letter('u', "start the puzzle again", Command::Restart);
            let next = Binding::letter('n', words, Command::Go(next));
            match puzzle.saved.attempt().ending() {
                None => {
                    rows.extend(puzzle.aiming_bindings());
                    rows.push(restart.hint("start again", Priority::Medium));
                }
                Some(Ending::Failed) => {
                    rows.extend([restart.hint("try again", Priority::Top), next.hint(words, Priority::Low)])
                }
                Some(Ending::Solved) => {
                    if puzzle.share.is_some() {
                        rows.push(Binding::letter('y', "copy the result", Command::Copy).hint("copy", Priority::Top));
                    }
                    rows.extend([next.hint(words, Priority::Top), restart]);
                    let harder = self.harder().map(|next| Binding::letter('+', "a harder one", Command::Go(next)));
                    rows.extend(harder.map(|binding| binding.hint("harder", Priority::High)));
                }
            }
            if puzzle.aim.is_begun() {
                esc = esc.hint("cancel", Priority::Top);
            }
        }
        rows.extend([esc, bindings::help(), bindings::quit()]);
        rows
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        if command == Command::Back && !self.puzzle.as_ref().is_some_and(|puzzle| puzzle.aim.is_begun()) {
            context.menu = Some(self.menu());
        } else {
            self.puzzle.as_mut()?.update(command, context);
        }
        None
    }

    fn type_text(&mut self, text: &str, _: &mut Context) {
        if let Some(puzzle) = &mut self.puzzle {
            puzzle.aim.type_text(text);
        }
    }

    fn topic(&self) -> Topic {
        Topic::Puzzles
    }

    fn tick(&mut self, context: &mut Context) -> Option<Transition> {
        self.making.poll();
        let attempt = self.making.take()?;
        let aim = aim_at_a_clue(&attempt.start().chart);
        let mut saved = SavedPuzzle::start(&context.store, self.source, attempt);
        context.notice = saved.take_failure().or(context.notice.take());
        self.puzzle = Some(PuzzleInPlay { saved, aim, beaten_by: None, share: None, is_copied: false });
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
}
