//! The first screen: a list of what there is to play, and a form for its numbers.

mod catalog;
mod form;

pub(crate) use catalog::{Entry, Target};
pub(crate) use form::Form;

use super::bindings::{self, Binding, Priority};
use super::command::{Command, Direction, Exit, FormField, cycled, wrapped};
use super::context::{Context, Match};
use super::help::Topic;
use super::state::{State, Transition};
use crate::engine::Field;
use crate::puzzle::{Level, Source};
use crate::store::record::{self, Record};

const FIRST_FIELD: FormField = FormField::Number(Field::Width);

/// Which entry the screen opens on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// The unfinished game, if there is one.
    Continue,
    NewGame,
    /// The entry that leads to puzzles like the one just left.
    Puzzle(Source),
}

#[derive(Debug)]
pub(crate) struct SetupScreen {
    pub(crate) entries: Vec<Entry>,
    pub(crate) selected: usize,
    /// The field that has the focus, or `None` while the list has it.
    pub(crate) field: Option<FormField>,
    pub(crate) form: Form,
    pub(crate) level: Level,
    /// The game that was played last.
    last: Option<Match>,
}

impl SetupScreen {
    pub(super) fn new(context: &Context, start: Start) -> Self {
        let mut entries = catalog::games(&context.settings);
        // A damaged file is named once a puzzle is opened.
        entries.extend(catalog::puzzles(&context.store.progress().unwrap_or_default(), context.today));
        let mut last = None;
        if let Some(path) = context.store.last()
            && let Ok(Record { game, .. }) = record::load(&path)
        {
            last = Some(Match::from(game.view()));
            if game.view().winner().is_none() {
                entries.insert(0, catalog::unfinished(path, game.view()));
            }
        }
        let mut screen = Self {
            entries,
            selected: 0,
            field: None,
            form: Form::new(context.chosen, context.seed),
            level: Level::ALL[0],
            last,
        };
        match start {
            Start::Continue if screen.is_on_continue() => {}
            Start::Continue | Start::NewGame => screen.selected = screen.entry_of_form(),
            Start::Puzzle(source) => {
                screen.selected = screen.entries.iter().position(|entry| entry.target.leads_to(source)).unwrap_or(0);
                screen.level = source.level().unwrap_or(screen.level);
            }
        }
        screen
    }

    pub(crate) fn target(&self) -> &Target {
        &self.entries[self.selected].target
    }

    fn is_on_continue(&self) -> bool {
        matches!(self.target(), Target::Continue(_))
    }

    /// The entry that the form was filled from, or else the first with its rules.
    fn entry_of_form(&self) -> usize {
        let base = self.form.base();
        let find = |is_it: &dyn Fn(Match) -> bool| {
            self.entries.iter().position(|entry| matches!(entry.target, Target::Game(game) if is_it(game)))
        };
        let same_rules = || find(&|game| game.setup.rules() == base.setup.rules());
        find(&|game| game == base).or_else(same_rules).unwrap_or(0)
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        self.field = None;
        if let Target::Game(game) = *self.target() {
            self.form.fill(game);
        }
    }

    /// The form is for a new game, so it takes the selection away from any other entry.
    fn focus(&mut self, field: Option<FormField>) {
        self.field = field;
        if field.is_some() && !matches!(self.target(), Target::Game(_)) {
            self.selected = self.entry_of_form();
        }
    }

    /// Goes round the list and the fields.
    fn move_focus(&mut self, step: i32) {
        let stops: Vec<_> = [None].into_iter().chain(Form::fields().into_iter().map(Some)).collect();
        self.focus(cycled(&stops, self.field, step));
    }

    fn confirm(&mut self, context: &mut Context) -> Option<Transition> {
        let source = match self.target() {
            Target::Continue(path) => return Some(Transition::Continue(path.clone())),
            Target::Game(_) => return self.confirm_game(context),
            Target::Lesson(lesson) => Source::Lesson(lesson),
            Target::DailyPuzzle => Source::Daily((context.today)()),
            Target::PuzzleByLevel => Source::Level(self.level, context.dice.seed()),
        };
        Some(Transition::StartPuzzle(source))
    }

    fn confirm_game(&mut self, context: &mut Context) -> Option<Transition> {
        if let Some(field) = self.form.first_wrong_field() {
            self.focus(Some(field));
            return None;
        }
        context.chosen = self.form.game()?;
        context.seed = self.form.seed();
        Some(Transition::ChooseOpponent)
    }

    /// The game that `p` plays again.
    pub(super) fn last(&self) -> Option<Match> {
        self.last
    }
}

impl State for SetupScreen {
    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let enter = if self.is_on_continue() { "continue" } else { "play" };
        let mut rows = vec![bindings::enter("go on").hint(enter, Priority::Top)];
        match self.field {
            None => {
                rows.push(bindings::up_down("pick a game").hint("pick", Priority::High));
                rows.push(bindings::home_end("the first game, or the last"));
                rows.extend(match self.target() {
                    Target::Continue(_) | Target::Game(_) => {
                        Some(bindings::left_right("go to its numbers").hint("setup", Priority::Medium))
                    }
                    Target::PuzzleByLevel => {
                        Some(bindings::left_right("change the level").hint("level", Priority::High))
                    }
                    Target::Lesson(_) | Target::DailyPuzzle => None,
                });
            }
            Some(_) => rows.extend([
                bindings::up_down("pick a field").hint("field", Priority::Medium),
                bindings::left_right("change it").hint("change", Priority::High),
                bindings::esc("back to the list").hint("list", Priority::Medium),
            ]),
        }
        rows.extend([
            bindings::tab("the next field"),
            Binding::new("0-9", "type a number", &[]),
            bindings::backspace(),
        ]);
        if self.last.is_some() {
            let again = Binding::letter('p', "play the last setup again", Command::Leave(Exit::PlayAgain));
            rows.push(again.hint("play again", Priority::Medium));
        }
        rows.extend([
            Binding::letter('t', "the next theme", Command::NextTheme).hint("theme", Priority::Low),
            Binding::letter('s', "statistics and past games", Command::OpenStats).hint("stats", Priority::Medium),
            bindings::help(),
            bindings::quit(),
        ]);
        rows
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        self.form.is_typing = false;
        match (command, self.field) {
            (Command::Move(direction @ (Direction::Left | Direction::Right)), None) => match self.target() {
                Target::Continue(_) | Target::Game(_) => self.focus(Some(FIRST_FIELD)),
                Target::PuzzleByLevel => self.level = self.level.harder(direction.step()).unwrap_or(self.level),
                Target::Lesson(_) | Target::DailyPuzzle => {}
            },
            (Command::Move(direction), None) => {
                self.select(wrapped(self.selected, direction.step(), self.entries.len()));
            }
            (Command::Move(direction @ (Direction::Left | Direction::Right)), Some(field)) => {
                self.form.step(field, direction.step());
            }
            (Command::Move(direction), Some(_)) => self.move_focus(direction.step()),
            (Command::Jump(Direction::Left), None) => self.select(0),
            (Command::Jump(Direction::Right), None) => self.select(self.entries.len() - 1),
            (Command::Next, _) => self.move_focus(1),
            (Command::Previous, _) => self.move_focus(-1),
            (Command::Back, _) => self.field = None,
            (Command::Erase, Some(field)) => self.form.erase(field),
            (Command::PickField(field), _) => self.focus(Some(field)),
            (Command::StepField(field, step), _) => {
                self.focus(Some(field));
                self.form.step(field, step);
            }
            (Command::Pick(index), _) if index == self.selected => return self.confirm(context),
            (Command::Pick(index), _) if index < self.entries.len() => self.select(index),
            (Command::Confirm, _) => return self.confirm(context),
            (Command::OpenStats, _) => return Some(Transition::ShowStats),
            _ => {}
        }
        None
    }

    fn type_text(&mut self, text: &str) {
        if *self.target() == Target::PuzzleByLevel {
            self.level = text.parse().ok().and_then(Level::new).unwrap_or(self.level);
        } else if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let field = self.field.unwrap_or(FIRST_FIELD);
            self.focus(Some(field));
            self.form.type_digits(field, text);
        }
    }

    fn topic(&self, _: &Context) -> Topic {
        match self.target() {
            Target::Continue(_) | Target::Game(_) => Topic::about(self.form.base().setup.rules()),
            Target::Lesson(_) => Topic::Scout,
            Target::DailyPuzzle | Target::PuzzleByLevel => Topic::Puzzles,
        }
    }
}
