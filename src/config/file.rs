//! What `config.toml` holds. Any key may be left out. Nothing here, or anywhere, writes to it.

use serde::{Deserialize, Serialize};

use super::matchup::Matchup;
use super::themes::Theme;
use crate::engine::{Numbers, Opponent, Rules};
use crate::toml_file::{Name, Number, Switch};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ConfigFile {
    pub(super) game: GameSection,
    pub(super) display: DisplaySettings,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct GameSection {
    pub(super) rules: Name<Rules>,
    pub(super) width: Number<u16>,
    pub(super) height: Number<u16>,
    pub(super) forts: Number<u16>,
    pub(super) specials: Number<u16>,
    pub(super) opponent: Name<Opponent>,
}

/// A field here is a key under `[display]`, with its default, its checks and its line in `forts config`.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DisplaySettings {
    pub(crate) theme: Name<Theme>,
    pub(crate) animations: Switch<true>,
    pub(crate) mouse: Switch<true>,
    pub(crate) ascii: Switch<false>,
    pub(crate) show_own_forts: Switch<false>,
}

impl GameSection {
    pub(super) fn numbers(&self) -> Numbers {
        Numbers { width: self.width.0, height: self.height.0, forts: self.forts.0, specials: self.specials.0 }
    }
}

impl From<Matchup> for GameSection {
    fn from(Matchup { setup, opponent }: Matchup) -> Self {
        Self {
            rules: Name(setup.rules()),
            width: Number(Some(setup.width())),
            height: Number(Some(setup.height())),
            forts: Number(Some(setup.forts())),
            specials: Number(Some(setup.specials())),
            opponent: Name(opponent),
        }
    }
}

impl Default for GameSection {
    fn default() -> Self {
        Matchup::default().into()
    }
}
