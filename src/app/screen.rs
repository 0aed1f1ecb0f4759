//! The screens, and what each of them must answer to.

use ratatui::layout::Position;

use super::bindings::{Bindings, Command};
use super::{Battle, Context, GameOver, OpponentSelect, Replay, SetupScreen, StatsScreen, Topic};

/// Each variant owns its data, so no screen can be shown without it.
#[derive(Debug)]
pub(crate) enum Screen {
    Setup(SetupScreen),
    OpponentSelect(OpponentSelect),
    Battle(Box<Battle>),
    GameOver(GameOver),
    Replay(Replay),
    Stats(StatsScreen),
}

pub(super) enum Next {
    Replace(Screen),
    /// Shows a screen from which [`Next::Back`] returns to this one.
    Open(Screen),
    Back,
    Quit,
}

pub(super) trait State {
    fn bindings(&self) -> Bindings;

    fn obey(&mut self, command: Command, context: &mut Context) -> Option<Next>;

    /// Picks whatever was clicked, and tells what else the click means.
    fn click(&mut self, at: Position, context: &mut Context) -> Option<Command>;

    fn scroll(&mut self, _at: Position, _across: i32, _down: i32, _context: &Context) {}

    /// Typed or pasted text. Only a text field takes it.
    fn type_text(&mut self, _text: &str) {}

    /// A hint for `command` that says more than the bindings can.
    fn reword(&self, _command: Command) -> Option<String> {
        None
    }

    /// The help topic to open on.
    fn topic(&self) -> Topic {
        Topic::Rules
    }

    /// Catches up with the time and the window.
    fn advance(&mut self, _context: &Context) -> Option<Next> {
        None
    }

    /// Skips to the end of any animation.
    fn hurry(&mut self, _context: &Context) -> Option<Next> {
        None
    }

    /// Takes in finished work, and tells whether anything still moves or thinks.
    fn is_busy(&mut self, _context: &Context) -> bool {
        false
    }
}

impl Screen {
    pub(super) fn state(&self) -> &dyn State {
        match self {
            Self::Setup(state) => state,
            Self::OpponentSelect(state) => state,
            Self::Battle(state) => &**state,
            Self::GameOver(state) => state,
            Self::Replay(state) => state,
            Self::Stats(state) => state,
        }
    }

    pub(super) fn state_mut(&mut self) -> &mut dyn State {
        match self {
            Self::Setup(state) => state,
            Self::OpponentSelect(state) => state,
            Self::Battle(state) => &mut **state,
            Self::GameOver(state) => state,
            Self::Replay(state) => state,
            Self::Stats(state) => state,
        }
    }
}

/// The item after or before `current`, going round. From none it is the first or the last.
pub(super) fn cycled<T: Copy + PartialEq>(items: &[T], current: Option<T>, step: i32) -> T {
    let at = items.iter().position(|&item| Some(item) == current);
    let next = at.map_or(step.min(0), |at| at as i32 + step);
    items[next.rem_euclid(items.len() as i32) as usize]
}
