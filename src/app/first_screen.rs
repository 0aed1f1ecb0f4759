//! The first screen: a tab for each thing to play.

use std::path::PathBuf;

use jiff::ToSpan;
use jiff::civil::Date;

use super::bindings::{self, Binding, Priority};
use super::command::{Arrow, Command, FormField, cycled, wrapped};
use super::context::Context;
use super::form::Form;
use super::help::Topic;
use super::key::Key;
use super::screen_logic::ScreenLogic;
use super::transition::{Start, Transition};
use crate::engine::{Field, Rules, View};
use crate::puzzle::{Lesson, Level, Source};
use crate::store::{Progress, record};
use crate::toml_file::FileError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Continue,
    Game(Rules),
    Lessons,
    Puzzles,
}

impl Tab {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Continue => "Continue",
            Self::Game(rules) => rules.name(),
            Self::Lessons => "Lessons",
            Self::Puzzles => "Puzzles",
        }
    }
}

#[derive(Debug)]
pub(crate) struct FirstScreen {
    pub(crate) tab: Tab,
    /// True while the selection is on the row of tabs, and not inside the tab.
    is_on_tab_row: bool,
    pub(crate) field: FormField,
    /// True if the next digit is added to the field. The first digit that is typed replaces the field's text.
    is_typing: bool,
    /// This is the index of the selected lesson.
    pub(crate) lesson: usize,
    /// This is the selected day of the calendar. `None` stands for today, and so moves on at midnight.
    day: Option<Date>,
    pub(crate) progress: Result<Progress, FileError>,
    /// This is the game that was played last, with the path of its record.
    last: Option<(View, PathBuf)>,
}

impl FirstScreen {
    pub(super) fn new(start: Start, context: &Context) -> Self {
        let progress = context.store.progress();
        let mut screen = Self {
            tab: Tab::Continue,
            is_on_tab_row: false,
            field: FormField::Number(Field::Width),
            is_typing: false,
            lesson: progress.as_ref().map_or(0, |progress| progress.next_lesson().number - 1),
            day: None,
            progress,
            last: context.store.last().and_then(|path| Some((record::load(&path).ok()?.game.view().clone(), path))),
        };
        screen.tab = match start {
            Start::Continue(_) if screen.unfinished().is_some() => Tab::Continue,
            Start::Continue(rules) | Start::NewGame(rules) => Tab::Game(rules),
            Start::Puzzle(Source::Lesson(_)) => Tab::Lessons,
            Start::Puzzle(_) => Tab::Puzzles,
        };
        match start {
            Start::Puzzle(Source::Daily(day)) => screen.pick(day, (context.today)()),
            Start::Puzzle(Source::Lesson(lesson)) => screen.lesson = lesson.number - 1,
            _ => {}
        }
        screen
    }

    pub(crate) fn day(&self, today: Date) -> Date {
        self.day.unwrap_or(today)
    }

    /// Selects `day`, or today if `day` is later.
    fn pick(&mut self, day: Date, today: Date) {
        self.day = (day < today).then_some(day);
    }

    /// The Continue tab has nothing in it to select, so there the selection is always on the row of tabs.
    pub(crate) fn is_on_tab_row(&self) -> bool {
        self.is_on_tab_row || self.tab == Tab::Continue
    }

    /// Returns whether a player who solves daily puzzles has not yet solved today's.
    pub(crate) fn is_daily_waiting(&self, today: fn() -> Date) -> bool {
        self.progress.as_ref().is_ok_and(|progress| progress.has_solved_a_daily() && progress.is_due(today()))
    }

    /// Returns the last game if it is not over.
    pub(crate) fn unfinished(&self) -> Option<&View> {
        self.last.as_ref().map(|(view, _)| view).filter(|view| view.winner().is_none())
    }

    pub(crate) fn tabs(&self) -> Vec<Tab> {
        let first = self.unfinished().map(|_| Tab::Continue);
        first.into_iter().chain(Rules::ALL.map(Tab::Game)).chain([Tab::Lessons, Tab::Puzzles]).collect()
    }

    fn tab_bindings(&self) -> Vec<Binding> {
        match self.tab {
            Tab::Continue => vec![bindings::enter("continue your last game").hint("continue", Priority::Top)],
            Tab::Game(_) => {
                let step = |key, step| (key, Command::StepField(self.field, step));
                let steps =
                    [step(Key::Left, -1), step(Key::Right, 1), step(Key::Char('h'), -1), step(Key::Char('l'), 1)];
                vec![
                    bindings::enter("choose an opponent").hint("play", Priority::Top),
                    bindings::up_down("pick a field"),
                    Binding::new("←→", "change the field's value", &steps),
                    Binding::new("0-9", "type a number", &[]),
                    bindings::backspace(),
                ]
            }
            Tab::Lessons => {
                vec![
                    bindings::enter("start the lesson").hint("learn", Priority::Top),
                    bindings::up_down("pick a lesson"),
                ]
            }
            Tab::Puzzles => {
                let levels =
                    Level::ALL.map(|level| (Key::Char(char::from(b'0' + level.number())), Command::Level(level)));
                vec![
                    bindings::enter("open the day's puzzle").hint("play", Priority::Top),
                    bindings::arrows("pick a day"),
                    bindings::vi_keys(),
                    bindings::pages("go a month back or on"),
                    Binding::new("1-5", "a new puzzle of that level", &levels),
                ]
            }
        }
    }

    /// Returns what the arrows do while the selection is on the row of tabs.
    fn tab_row_bindings(&self) -> Vec<Binding> {
        let mut rows = vec![bindings::left_right("go to another tab").hint("tabs", Priority::Medium)];
        if self.tab != Tab::Continue {
            rows.push(bindings::down("move into the tab"));
        }
        rows
    }

    fn update_tab_row(&mut self, arrow: Arrow) {
        match arrow {
            Arrow::Left | Arrow::Right => {
                self.tab = cycled(&self.tabs(), self.tab, arrow.step());
                self.is_on_tab_row = true;
            }
            Arrow::Down if self.tab != Tab::Continue => {
                self.is_on_tab_row = false;
                self.field = FormField::Preset;
            }
            Arrow::Up | Arrow::Down => {}
        }
    }

    /// Hands a command to the tab on show, and moves the selection into that tab.
    fn update_tab(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        self.is_on_tab_row = false;
        match self.tab {
            Tab::Continue if command == Command::Confirm => Some(Transition::Continue(self.last.as_ref()?.1.clone())),
            Tab::Continue => None,
            Tab::Game(rules) => self.update_form(command, &mut context.forms[rules]),
            Tab::Lessons => self.update_lessons(command),
            Tab::Puzzles => self.update_puzzles(command, context),
        }
    }

    fn update_form(&mut self, command: Command, form: &mut Form) -> Option<Transition> {
        match command {
            Command::Move(Arrow::Up) if self.field == FormField::Preset => self.is_on_tab_row = true,
            Command::Move(arrow) => self.field = cycled(&Form::fields(), self.field, arrow.step()),
            Command::PickField(field) => self.field = field,
            Command::StepField(field, step) => {
                self.field = field;
                form.step(field, step);
            }
            Command::Erase => {
                form.erase(self.field);
                self.is_typing = true;
            }
            Command::Confirm => match form.error() {
                Some((field, _)) => self.field = field,
                None => return Some(Transition::ChooseOpponent(form.matchup()?, form.seed())),
            },
            _ => {}
        }
        None
    }

    fn update_lessons(&mut self, command: Command) -> Option<Transition> {
        let lessons = Lesson::all();
        match command {
            Command::Move(Arrow::Up) if self.lesson == 0 => self.is_on_tab_row = true,
            Command::Move(arrow) => self.lesson = wrapped(self.lesson, arrow.step(), lessons.len()),
            Command::Pick(index) if index != self.lesson => self.lesson = index.min(lessons.len() - 1),
            Command::Pick(_) | Command::Confirm => {
                return Some(Transition::Puzzle(Source::Lesson(&lessons[self.lesson])));
            }
            _ => {}
        }
        None
    }

    fn update_puzzles(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        let today = (context.today)();
        let day = self.day(today);
        let picked = match command {
            Command::Move(arrow @ (Arrow::Left | Arrow::Right)) => day.saturating_add(arrow.step().days()),
            Command::Move(arrow) => day.saturating_add(arrow.step().weeks()),
            Command::Jump(arrow) => day.saturating_add(arrow.step().months()),
            Command::PickDay(picked) if picked != day => picked,
            Command::PickDay(_) | Command::Confirm => return Some(Transition::Puzzle(Source::Daily(day))),
            Command::Level(level) => return Some(Transition::Puzzle(Source::Level(level, context.dice.seed()))),
            _ => return None,
        };
        self.pick(picked, today);
        None
    }
}

impl ScreenLogic for FirstScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let mut rows = self.tab_bindings();
        if self.is_on_tab_row() {
            rows.retain(|binding| !binding.has_an_arrow());
            rows.extend(self.tab_row_bindings());
        }
        let next_tab = cycled(&self.tabs(), self.tab, 1);
        rows.push(bindings::tab("go to the next tab").hint(next_tab.name(), Priority::High));
        if let Some((view, _)) = &self.last {
            let again = Command::Go(Transition::Play(view.into(), None));
            rows.push(Binding::letter('p', "play the last setup again", again).hint("play again", Priority::Medium));
        }
        let theme = format!("theme: {}", context.display.theme.name());
        rows.extend([
            Binding::letter('t', "switch to the next theme", Command::NextTheme).hint(theme, Priority::Low),
            Binding::letter('s', "statistics and past games", Command::Go(Transition::ShowStats))
                .hint("stats", Priority::Medium),
            bindings::help(),
            bindings::quit(),
        ]);
        rows
    }

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition> {
        self.is_typing = false;
        match command {
            Command::Next => self.tab = cycled(&self.tabs(), self.tab, 1),
            Command::Previous => self.tab = cycled(&self.tabs(), self.tab, -1),
            Command::PickTab(index) => self.tab = *self.tabs().get(index)?,
            Command::Move(arrow) if self.is_on_tab_row() => self.update_tab_row(arrow),
            _ => return self.update_tab(command, context),
        }
        None
    }

    fn type_text(&mut self, text: &str, context: &mut Context) {
        if let Tab::Game(rules) = self.tab
            && !text.is_empty()
            && text.bytes().all(|byte| byte.is_ascii_digit())
        {
            context.forms[rules].type_digits(self.field, text, !self.is_typing);
            self.is_typing = true;
            self.is_on_tab_row = false;
        }
    }

    fn topic(&self) -> Topic {
        match self.tab {
            Tab::Continue => self.unfinished().map_or(Topic::Rules, |view| Topic::about(view.setup().rules())),
            Tab::Game(rules) => Topic::about(rules),
            Tab::Lessons => Topic::Scout,
            Tab::Puzzles => Topic::Puzzles,
        }
    }
}
