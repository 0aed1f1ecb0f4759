//! What `config.toml` holds. Nothing here, or anywhere, writes to it.

use serde::{Deserialize, Serialize};

use super::themes::Theme;
use crate::engine::{Fields, Opponent, Rules};
use crate::toml_file::{Name, Number, Switch};

/// Any key may be left out.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ConfigFile {
    pub(super) game: GameSection,
    pub(super) display: DisplaySection,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct GameSection {
    pub(super) rules: Option<Name<Rules>>,
    pub(super) width: Option<Number<u16>>,
    pub(super) height: Option<Number<u16>>,
    pub(super) forts: Option<Number<u16>>,
    pub(super) specials: Option<Number<u16>>,
    pub(super) opponent: Option<Name<Opponent>>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct DisplaySection {
    pub(super) theme: Option<Name<Theme>>,
    pub(super) animations: Option<Switch>,
    pub(super) mouse: Option<Switch>,
    pub(super) ascii: Option<Switch>,
    pub(super) show_own_forts: Option<Switch>,
}

impl GameSection {
    pub(super) fn numbers(&self) -> Fields<Option<Number<u16>>> {
        Fields { width: self.width, height: self.height, forts: self.forts, specials: self.specials }
    }
}
