//! Which rectangle of a frame means which command.

use ratatui::layout::{Position, Rect};

use crate::app::Command;

/// The clickable areas of one frame. Code that draws something clickable adds it here, so no screen works out its
/// layout twice.
#[derive(Debug, Default)]
pub(crate) struct ClickMap(Vec<(Rect, Command)>);

impl ClickMap {
    pub(super) fn add(&mut self, area: Rect, command: Command) {
        self.0.push((area, command));
    }

    /// Makes each row of `area` mean [`Command::Pick`]. `entries` has the indices of the entries in view, from the top.
    pub(super) fn add_rows(&mut self, area: Rect, entries: impl Iterator<Item = usize>) {
        self.0.extend(area.rows().zip(entries.map(Command::Pick)));
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// Returns where a click means `command`.
    pub(super) fn area_of(&self, command: &Command) -> Option<Rect> {
        self.0.iter().find(|(_, other)| other == command).map(|&(area, _)| area)
    }

    /// Returns the command at `position`. Where areas overlap, the one that was drawn last wins.
    pub(super) fn command_at(&self, position: Position) -> Option<Command> {
        self.0.iter().rfind(|(area, _)| area.contains(position)).map(|(_, command)| command.clone())
    }
}
