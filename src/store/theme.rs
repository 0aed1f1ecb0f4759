//! The theme that was last chosen on the screen.

use serde::{Deserialize, Serialize};

use super::folder::Store;
use super::replace::replace;
use crate::config::{ConfiguredTheme, Theme};
use crate::toml_file::{self, FileError};

const FILE: &str = "theme.toml";

#[derive(Serialize, Deserialize)]
struct Remembered {
    #[serde(with = "toml_file::by_name")]
    chosen: Theme,
    /// This is the theme that the configuration had when the player chose another. If it is left out, it is the
    /// default.
    #[serde(default, with = "toml_file::by_name")]
    configured: Theme,
    /// This is the configuration file that was in use.
    file: Option<String>,
}

impl Store {
    /// Returns why the file cannot be read, if it is there. Such a file is never written over.
    pub(crate) fn unreadable_theme(&self) -> Option<FileError> {
        let path = self.path(FILE).ok().filter(|path| !toml_file::is_absent(path))?;
        toml_file::read(&path, 1).err()
    }

    /// A choice that cannot be written still holds until the game ends, so no failure is reported.
    pub(crate) fn remember_theme(&self, chosen: Theme, configured: &ConfiguredTheme) {
        let remembered = Remembered { chosen, configured: configured.theme, file: configured.file.clone() };
        if let (None, Ok(path), Ok(text)) = (self.unreadable_theme(), self.path(FILE), toml::to_string(&remembered)) {
            let _ = self.lock_small_files().and_then(|_lock| replace(&path, &text));
        }
    }

    /// Returns the chosen theme if the configuration still has the theme that it had at the time. If the same file now
    /// has another theme, the choice is deleted, so that changing the file back does not revive it.
    pub(crate) fn remembered_theme(&self, configured: &ConfiguredTheme) -> Option<Theme> {
        let path = self.path(FILE).ok()?;
        let remembered: Remembered = toml::from_str(&toml_file::read(&path, 1).ok()?).ok()?;
        if remembered.configured == configured.theme {
            return Some(remembered.chosen);
        }
        if remembered.file.is_some() && remembered.file == configured.file {
            // The file is emptied and not removed, because it may be a link.
            let _ = self.lock_small_files().and_then(|_lock| replace(&path, ""));
        }
        None
    }
}
