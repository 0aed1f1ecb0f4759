//! What a key, a click or a menu entry means.

use jiff::civil::Date;

use super::transition::Transition;
use crate::engine::{Coord, Field, Side};
use crate::puzzle::Level;

/// PageUp and PageDown move by this many rows.
pub(crate) const PAGE: i32 = 10;

/// Something that the player asks for. A screen ignores the commands that mean nothing to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Move(Arrow),
    /// Home and End jump left and right. PageUp and PageDown jump up and down.
    Jump(Arrow),
    /// Tab sends this.
    Next,
    /// Shift-Tab sends this.
    Previous,
    Confirm,
    Back,
    Erase,

    /// The player clicked the list entry with this index.
    Pick(usize),
    PickTab(usize),
    PickDay(Date),
    PickField(FormField),
    StepField(FormField, i32),
    PickCell(Side, Coord),
    /// The player clicked the cell that the click before had picked, with no other input in between.
    PickCellAgain(Side, Coord),
    /// Moves a board's cursor, and leaves the focus where it is.
    MoveCursor(Side, Coord),

    OpenHelp,
    /// Scrolls the help by this number of rows. The scroll offset belongs to `ui`, so this command never reaches the
    /// app.
    ScrollHelp(i32),
    NextTheme,
    Watch,

    OpenSpecials,
    /// Chooses the user's special with this index.
    Special(usize),
    /// Opens the go-to field on the result screen, where other letters do not.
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
    /// Shows the replay as it stood after this number of moves.
    Seek(usize),
    NextWeakMove,

    /// Goes to another screen. The app asks first if that would lose something that is not saved.
    Go(Transition),
    /// Saves and goes to another screen. If saving fails again, the app says so and asks again.
    TryAgain(Transition),
    GoUnsaved(Transition),
}

impl Command {
    /// Returns whether the command only moves a cursor or a selection.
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
    /// Returns -1 for an arrow that goes back in a list, and 1 for one that goes forward.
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

/// Moves `index` by `step` in a list of `length` items, and wraps around at the ends.
pub(super) fn wrapped(index: usize, step: i32, length: usize) -> usize {
    (index as i32 + step).rem_euclid(length as i32) as usize
}

/// Returns the item that lies `step` places after `current`, and wraps around at the ends.
pub(super) fn cycled<T: Copy + PartialEq>(items: &[T], current: T, step: i32) -> T {
    let index = items.iter().position(|&item| item == current).unwrap_or(0);
    items[wrapped(index, step, items.len())]
}
