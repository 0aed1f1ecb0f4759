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
use crate::store::record;

const FIRST_FIELD: FormField = FormField::Number(Field::Width);

/// Which entry the screen opens on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// The unfinished game, if there is one.
    Continue,
    NewGame,
}

#[derive(Debug)]
pub(crate) struct SetupScreen {
    pub(crate) entries: Vec<Entry>,
    pub(crate) selected: usize,
    /// The field that has the focus, or `None` while the list has it.
    pub(crate) field: Option<FormField>,
    pub(crate) form: Form,
    /// The game that was played last.
    last: Option<Match>,
}

impl SetupScreen {
    pub(super) fn new(context: &Context, start: Start) -> Self {
        let mut entries = catalog::games(&context.settings);
        let mut last = None;
        if let Some(path) = context.store.last()
            && let Ok(game) = record::load(&path)
        {
            last = Some(Match::from(game.view()));
            if game.view().winner().is_none() {
                entries.insert(0, catalog::unfinished(path, game.view()));
            }
        }
        let mut screen =
            Self { entries, selected: 0, field: None, form: Form::new(context.chosen, context.seed), last };
        if start == Start::NewGame || !screen.is_on_continue() {
            screen.selected = screen.entry_of_form();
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
        if let Target::Continue(path) = self.target() {
            return Some(Transition::Continue(path.clone()));
        }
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
            None => rows.extend([
                bindings::up_down("pick a game").hint("pick", Priority::High),
                bindings::left_right("go to its numbers").hint("setup", Priority::Medium),
            ]),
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
            (Command::Move(Direction::Left | Direction::Right), None) => self.focus(Some(FIRST_FIELD)),
            (Command::Move(direction), None) => {
                self.select(wrapped(self.selected, direction.step(), self.entries.len()));
            }
            (Command::Move(direction @ (Direction::Left | Direction::Right)), Some(field)) => {
                self.form.step(field, direction.step());
            }
            (Command::Move(direction), Some(_)) => self.move_focus(direction.step()),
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
        if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) {
            let field = self.field.unwrap_or(FIRST_FIELD);
            self.focus(Some(field));
            self.form.type_digits(field, text);
        }
    }

    fn topic(&self, _: &Context) -> Topic {
        Topic::about(self.form.base().setup.rules())
    }
}
