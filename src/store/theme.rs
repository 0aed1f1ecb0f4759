//! The theme that was last chosen on the screen.

use std::fs;

use serde::{Deserialize, Serialize};

use super::folder::Store;
use crate::config::Theme;
use crate::toml_file::{self, Name};

const FILE: &str = "theme.toml";

#[derive(Serialize, Deserialize)]
struct Remembered {
    chosen: Name<Theme>,
    /// What config.toml said at the time, to tell whether it has been edited since.
    configured: Option<Name<Theme>>,
}

impl Store {
    /// A choice that cannot be written still holds until the game ends, so no failure is reported.
    pub(crate) fn remember_theme(&self, chosen: Theme, configured: Option<Theme>) {
        let remembered = Remembered { chosen: Name(chosen), configured: configured.map(Name) };
        if let (Ok(folder), Ok(text)) = (self.path(""), toml::to_string(&remembered)) {
            let _ = fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(FILE), text));
        }
    }

    /// A choice that config.toml has overruled is forgotten, so that a later edit cannot bring it back.
    pub(crate) fn remembered_theme(&self, configured: Option<Theme>) -> Option<Theme> {
        let path = self.path(FILE).ok()?;
        let remembered: Remembered = toml::from_str(&toml_file::read(&path, 1).ok()?).ok()?;
        if remembered.configured != configured.map(Name) {
            let _ = fs::remove_file(path);
            return None;
        }
        Some(remembered.chosen.0)
    }
}
