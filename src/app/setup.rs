//! The setup screen: a form, and a row to continue the last game.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use ratatui::layout::Position;

use super::bindings::{self, Bindings, Command};
use super::screen::{Next, State, cycled};
use super::{Battle, Context, OpponentSelect, Screen, StatsScreen, Topic};
use crate::config::{Preset, Theme};
use crate::engine::{Field, Numbers, Opponent, Rules, Setup, SetupError, View};
use crate::layout::SetupLayout;
use crate::store::record;

/// One more than the largest allowed number has, so that a number too large is explained and not cut.
const MOST_DIGITS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Row {
    Continue,
    Number(Field),
    Rules,
    Preset,
}

impl Row {
    pub(crate) const FORM: [Self; 6] = [
        Self::Number(Field::Width),
        Self::Number(Field::Height),
        Self::Number(Field::Forts),
        Self::Number(Field::Specials),
        Self::Rules,
        Self::Preset,
    ];
}

#[derive(Debug)]
pub(crate) struct SetupScreen {
    pub(crate) focus: Row,
    /// As typed, in the order of [`Field::ALL`].
    pub(crate) numbers: [String; 4],
    pub(crate) rules: Rules,
    pub(crate) notice: Option<String>,
    /// Whether the next digit adds to the field. The first one replaces it.
    is_typing: bool,
    unfinished: Option<Box<(PathBuf, View)>>,
}

impl SetupScreen {
    pub(super) fn new(context: &Context, wants_new_game: bool) -> Self {
        let last = context.store.last().and_then(|path| Some((record::load(&path).ok()?, path)));
        let unfinished = last.filter(|(game, _)| game.view().winner().is_none());
        let setup = context.settings.setup;
        Self {
            focus: if unfinished.is_some() && !wants_new_game { Row::Continue } else { Row::FORM[0] },
            numbers: Field::ALL.map(|field| setup.numbers()[field].to_string()),
            rules: setup.rules(),
            notice: None,
            is_typing: false,
            unfinished: unfinished.map(|(game, path)| Box::new((path, game.view().clone()))),
        }
    }

    pub(crate) fn layout(&self, context: &Context) -> SetupLayout {
        SetupLayout::new(context.window, Row::FORM.len() as u16, self.unfinished.is_some())
    }

    pub(crate) fn unfinished(&self) -> Option<&View> {
        self.unfinished.as_ref().map(|unfinished| &unfinished.1)
    }

    fn values(&self) -> Numbers {
        Numbers::from_fn(|field| self.numbers[field as usize].parse().ok())
    }

    fn range(&self, field: Field) -> RangeInclusive<u16> {
        self.values().range(field)
    }

    pub(crate) fn error(&self, field: Field) -> Option<SetupError> {
        self.values().check(field).err()
    }

    pub(crate) fn setup(&self) -> Result<Setup, SetupError> {
        Setup::from_numbers(self.rules, self.values())
    }

    /// The preset that the form holds, if any.
    pub(crate) fn preset(&self, opponent: Opponent) -> Option<&'static Preset> {
        Preset::all().into_iter().find(|preset| self.setup() == Ok(preset.setup) && preset.opponent == opponent)
    }

    fn change(&mut self, step: i32, context: &mut Context) {
        match self.focus {
            Row::Continue => {}
            Row::Number(field) => {
                let (range, stepped) = (self.range(field), i32::from(self.values()[field].unwrap_or(0)) + step);
                self.numbers[field as usize] =
                    stepped.clamp((*range.start()).into(), (*range.end()).into()).to_string();
            }
            Row::Rules => self.rules = cycled(&Rules::ALL, Some(self.rules), step),
            Row::Preset => {
                let preset = cycled(&Preset::all(), self.preset(context.settings.opponent), step);
                self.numbers = Field::ALL.map(|field| preset.setup.numbers()[field].to_string());
                (self.rules, context.settings.opponent) = (preset.setup.rules(), preset.opponent);
            }
        }
    }

    fn confirm(&mut self, context: &mut Context) -> Option<Next> {
        if let (Row::Continue, Some(unfinished)) = (self.focus, &self.unfinished) {
            return Battle::resume(&unfinished.0, context).map_err(|error| self.notice = Some(error.to_string())).ok();
        }
        match self.setup() {
            Ok(setup) => {
                context.settings.setup = setup;
                Some(Next::Open(Screen::OpponentSelect(OpponentSelect::new(setup))))
            }
            Err(error) => {
                self.focus = Row::Number(error.field);
                None
            }
        }
    }
}

impl State for SetupScreen {
    fn bindings(&self) -> Bindings {
        bindings::SETUP
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        (self.is_typing, self.notice) = (command == Command::Erase, None);
        match (command, self.focus) {
            (Command::Step(0, down), _) => {
                let rows: Vec<Row> = self.unfinished.iter().map(|_| Row::Continue).chain(Row::FORM).collect();
                self.focus = cycled(&rows, Some(self.focus), down);
            }
            (Command::Step(across, _), _) => self.change(across, context),
            (Command::Erase, Row::Number(field)) => drop(self.numbers[field as usize].pop()),
            (Command::NextTheme, _) => {
                let theme = &mut context.settings.display.theme;
                *theme = cycled(&Theme::ALL, Some(*theme), 1);
            }
            (Command::Confirm, _) => return self.confirm(context),
            (Command::OpenStats, _) => return Some(Next::Open(Screen::Stats(StatsScreen::new(context)))),
            (Command::Quit, _) => return Some(Next::Quit),
            _ => {}
        }
        None
    }

    fn click(&mut self, at: Position, context: &mut Context) -> Option<Command> {
        let layout = self.layout(context);
        if layout.resume_row().contains(at) {
            self.focus = Row::Continue;
            return Some(Command::Confirm);
        }
        if layout.button.contains(at) {
            self.focus = Row::FORM[0];
            return Some(Command::Confirm);
        }
        let (row, parts) = Row::FORM.into_iter().zip(layout.rows()).find(|(_, parts)| parts.whole.contains(at))?;
        (self.focus, self.is_typing) = (row, false);
        [(parts.less, -1), (parts.more, 1)]
            .into_iter()
            .find(|arrow| arrow.0.contains(at))
            .map(|arrow| Command::Step(arrow.1, 0))
    }

    fn type_text(&mut self, text: &str) {
        let Row::Number(field) = self.focus else { return };
        if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return;
        }
        let typed = &mut self.numbers[field as usize];
        if !std::mem::replace(&mut self.is_typing, true) {
            typed.clear();
        }
        typed.push_str(text);
        typed.truncate(MOST_DIGITS);
    }

    fn reword(&self, command: Command) -> Option<String> {
        (command == Command::Confirm && self.focus == Row::Continue).then(|| "continue".to_owned())
    }

    fn topic(&self) -> Topic {
        Topic::about(self.rules)
    }
}
