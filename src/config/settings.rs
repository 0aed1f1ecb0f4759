//! The settings, once checked.

use super::file::{ConfigFile, DisplaySection, GameSection};
use super::themes::Theme;
use crate::engine::{Opponent, Setup};
use crate::toml_file::{Name, Number, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) setup: Setup,
    pub(crate) opponent: Opponent,
    pub(crate) display: Display,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Display {
    pub(crate) theme: Theme,
    pub(crate) animations: bool,
    pub(crate) mouse: bool,
    pub(crate) ascii: bool,
    pub(crate) show_own_forts: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let display =
            Display { theme: Theme::ALL[0], animations: true, mouse: true, ascii: false, show_own_forts: false };
        Self { setup: Setup::default(), opponent: Opponent::Tactical, display }
    }
}

impl Settings {
    /// A file with every key, which gives these settings again.
    pub(super) fn to_file(self) -> ConfigFile {
        let numbers = self.setup.numbers();
        let number = |value| Some(Number(Some(value)));
        ConfigFile {
            game: GameSection {
                rules: Some(Name(self.setup.rules())),
                width: number(numbers.width),
                height: number(numbers.height),
                forts: number(numbers.forts),
                specials: number(numbers.specials),
                opponent: Some(Name(self.opponent)),
            },
            display: DisplaySection {
                theme: Some(Name(self.display.theme)),
                animations: Some(Switch(self.display.animations)),
                mouse: Some(Switch(self.display.mouse)),
                ascii: Some(Switch(self.display.ascii)),
                show_own_forts: Some(Switch(self.display.show_own_forts)),
            },
        }
    }
}
