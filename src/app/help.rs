//! The topics of the help, from `assets/help`.

use super::bindings::{self, Binding, Priority};
use super::command::{Command, PAGE};
use super::key::Key;
use crate::engine::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Rules,
    Scout,
    Coach,
    Puzzles,
}

impl Topic {
    pub(crate) const ALL: [Self; 4] = [Self::Rules, Self::Scout, Self::Coach, Self::Puzzles];

    pub(super) fn about(rules: Rules) -> Self {
        match rules {
            Rules::Classic => Self::Rules,
            Rules::Scout => Self::Scout,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rules => "Rules",
            Self::Scout => "Scout",
            Self::Coach => "Coach",
            Self::Puzzles => "Puzzles",
        }
    }

    /// Returns the topic's text. Whatever stands between backticks is highlighted.
    pub(crate) fn text(self) -> &'static str {
        match self {
            Self::Rules => include_str!("../../assets/help/rules.txt"),
            Self::Scout => include_str!("../../assets/help/scout.txt"),
            Self::Coach => include_str!("../../assets/help/coach.txt"),
            Self::Puzzles => include_str!("../../assets/help/puzzles.txt"),
        }
    }
}

/// Returns the keys that work while the help is open.
pub(super) fn bindings() -> Vec<Binding> {
    let scroll = [
        (Key::Up, Command::ScrollHelp(-1)),
        (Key::Down, Command::ScrollHelp(1)),
        (Key::Char('k'), Command::ScrollHelp(-1)),
        (Key::Char('j'), Command::ScrollHelp(1)),
        (Key::PageUp, Command::ScrollHelp(-PAGE)),
        (Key::PageDown, Command::ScrollHelp(PAGE)),
    ];
    let close = [Key::Esc, Key::Enter, Key::Char(' '), Key::Char('?')].map(|key| (key, Command::Back));
    vec![
        bindings::left_right("go to another topic").hint("topic", Priority::High),
        bindings::tab("go to the next topic"),
        Binding::new("↑↓", "scroll", &scroll).hint("scroll", Priority::High),
        Binding::new("Esc", "close the help", &close).hint("close", Priority::Top),
        bindings::quit(),
    ]
}
