//! The settings in force. Later wins: the defaults, the file, a preset, the options.

mod draft;
mod file;
mod keys;
mod presets;
mod search;
mod settings;
mod themes;

use std::path::PathBuf;

pub(crate) use presets::Preset;
pub(crate) use settings::Settings;
pub(crate) use themes::Theme;

use crate::engine::{Field, Fields, Opponent, Rules};
use crate::toml_file::{self, FileError, Place};
use draft::Draft;

const MOST_MIB: u64 = 1;

/// What the command line asks for.
#[derive(Debug, Default)]
pub(crate) struct Overrides {
    pub(crate) file: Option<PathBuf>,
    pub(crate) preset: Option<&'static Preset>,
    /// As typed.
    pub(crate) numbers: Fields<Option<String>>,
    pub(crate) rules: Option<Rules>,
    pub(crate) opponent: Option<Opponent>,
    pub(crate) theme: Option<Theme>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ConfigError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0}")]
    Invalid(String),
}

/// The settings, and where they came from.
#[derive(Debug, Default)]
pub(crate) struct Config {
    pub(crate) settings: Settings,
    file: Option<PathBuf>,
    /// The theme that the file names, whatever the options say.
    pub(crate) theme_in_file: Option<Theme>,
}

impl Config {
    pub(crate) fn load(overrides: Overrides) -> Result<Self, ConfigError> {
        let mut draft = Draft::default();
        let file = search::find(overrides.file);
        let mut theme_in_file = None;
        if let Some(path) = &file {
            let text = toml_file::read(path, MOST_MIB)?;
            let contents = draft.read(path, &text).map_err(|problem| problem.in_file(path))?;
            theme_in_file = contents.display.theme.map(|name| name.0);
        }
        if let Some(preset) = overrides.preset {
            draft.apply_preset(preset);
        }
        for field in Field::ALL {
            if let Some(typed) = &overrides.numbers[field] {
                draft.apply_option(field, typed);
            }
        }
        draft.rules = overrides.rules.unwrap_or(draft.rules);
        draft.opponent = overrides.opponent.unwrap_or(draft.opponent);
        draft.display.theme = overrides.theme.unwrap_or(draft.display.theme);
        let settings = draft.check().map_err(ConfigError::Invalid)?;
        Ok(Self { settings, file, theme_in_file })
    }

    /// A configuration file that gives these settings again.
    pub(crate) fn to_toml(&self) -> String {
        let origin = match &self.file {
            Some(path) => format!("File: {}", Place(path, None)),
            None => format!("No file was found. To keep settings, save this as {}", Place(&search::users_own(), None)),
        };
        let keys = toml::to_string(&self.settings.to_file()).expect("TOML has numbers, strings and booleans");
        format!("# {origin}\n\n{keys}")
    }
}
