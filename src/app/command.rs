//! What a key, a click or a menu entry means.

use jiff::civil::Date;

use super::transition::Transition;
use crate::engine::{Coord, Field, Side};
use crate::puzzle::Level;

/// How far PageUp and PageDown go.
pub(crate) const PAGE: i32 = 10;

/// A screen passes over the commands that mean nothing to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Arrow),
    /// Home and End, PageUp and PageDown.
    Jump(Arrow),
    /// Tab.
    Next,
    /// Shift-Tab.
    Previous,
    Confirm,
    Back,
    Erase,

    /// A click on an entry of a list.
    Pick(usize),
    PickTab(usize),
    PickDay(Date),
    PickField(FormField),
    StepField(FormField, i32),
    PickCell(Side, Coord),
    /// Moves a board's cursor, and leaves the focus where it is.
    MoveCursor(Side, Coord),

    OpenHelp,
    /// By so many rows. The offset is the widget's, so the app never sees this.
    ScrollHelp(i32),
    NextTheme,
    Watch,

    OpenSpecials,
    /// The user's special with this index.
    Special(usize),
    GoTo,
    RandomCell,
    AutoFire,
    ToggleOwnForts,
    ToggleCoach,
    AimAdvice,

    Restart,
    Hint,
    /// Starts a new puzzle of this level.
    Level(Level),
    /// Puts the lines about a solved daily puzzle on the clipboard.
    Copy,

    TogglePlaying,
    /// Shows a replay after so many moves.
    Seek(usize),
    NextWeakMove,

    /// The app asks first if that would lose anything.
    Go(Transition),
    GoUnsaved(Transition),
}

impl Command {
    /// Whether it moves a cursor or a selection, and changes nothing.
    pub(crate) fn only_moves(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Jump(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrow {
    Left,
    Right,
    Up,
    Down,
}

impl Arrow {
    /// Along a list, whichever way that runs.
    pub(crate) fn step(self) -> i32 {
        match self {
            Self::Left | Self::Up => -1,
            Self::Right | Self::Down => 1,
        }
    }
}

/// A field of the form on the first screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormField {
    Preset,
    Number(Field),
    Seed,
}

/// The index `step` places on from `index` in a list of this length, going round.
pub(super) fn wrapped(index: usize, step: i32, length: usize) -> usize {
    (index as i32 + step).rem_euclid(length as i32) as usize
}

/// The item `step` places on from `current`, going round.
pub(super) fn cycled<T: Copy + PartialEq>(items: &[T], current: T, step: i32) -> T {
    let index = items.iter().position(|&item| item == current).unwrap_or(0);
    items[wrapped(index, step, items.len())]
}
