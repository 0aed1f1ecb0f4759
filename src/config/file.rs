//! What `config.toml` holds. Any key may be left out. The program never writes to that file.

use serde::{Deserialize, Serialize};

use super::matchup::Matchup;
use super::themes::Theme;
use crate::engine::{Numbers, Opponent, Rules};
use crate::toml_file::{self, Number};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ConfigFile {
    pub(super) game: GameSection,
    pub(super) display: DisplaySettings,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct GameSection {
    #[serde(with = "toml_file::by_name")]
    pub(super) rules: Rules,
    pub(super) width: Number<u16>,
    pub(super) height: Number<u16>,
    pub(super) forts: Number<u16>,
    pub(super) specials: Number<u16>,
    #[serde(with = "toml_file::by_name")]
    pub(super) opponent: Opponent,
}

/// The settings under `[display]`. Each field is a key in the file, and gets its checks and its line in `forts config`
/// from this type.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DisplaySettings {
    #[serde(with = "toml_file::by_name")]
    pub(crate) theme: Theme,
    #[serde(deserialize_with = "toml_file::switch")]
    pub(crate) animations: bool,
    #[serde(deserialize_with = "toml_file::switch")]
    pub(crate) mouse: bool,
    #[serde(deserialize_with = "toml_file::switch")]
    pub(crate) ascii: bool,
    #[serde(deserialize_with = "toml_file::switch")]
    pub(crate) show_own_forts: bool,
}

impl Default for DisplaySettings {
    fn default() -> Self {
        Self { theme: Theme::default(), animations: true, mouse: true, ascii: false, show_own_forts: false }
    }
}

impl GameSection {
    pub(super) fn numbers(&self) -> Numbers {
        Numbers { width: self.width.0, height: self.height.0, forts: self.forts.0, specials: self.specials.0 }
    }
}

impl From<Matchup> for GameSection {
    fn from(Matchup { setup, opponent }: Matchup) -> Self {
        Self {
            rules: setup.rules(),
            width: Number(Some(setup.width())),
            height: Number(Some(setup.height())),
            forts: Number(Some(setup.forts())),
            specials: Number(Some(setup.specials())),
            opponent,
        }
    }
}

impl Default for GameSection {
    fn default() -> Self {
        Matchup::default().into()
    }
}
