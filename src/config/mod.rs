//! The settings in force. Later wins: the defaults, the file, a preset, the options.

mod draft;
mod file;
mod game_match;
mod keys;
mod presets;
mod search;
mod settings;
mod themes;

use std::path::PathBuf;

pub(crate) use draft::check_pairing;
pub(crate) use game_match::Match;
pub(crate) use presets::Preset;
pub(crate) use settings::Settings;
pub(crate) use themes::{ConfiguredTheme, Theme};

use crate::engine::{Field, Fields, Opponent, Rules};
use crate::toml_file::{self, FileError, Place};
use draft::Draft;
use search::Search;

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
    pub(crate) theme_in_file: ConfiguredTheme,
    search: Search,
    /// Numbers in the file that are out of range, and did no harm because something replaced them.
    replaced: Vec<FileError>,
}

impl Config {
    pub(crate) fn load(overrides: Overrides) -> Result<Self, ConfigError> {
        Self::read(overrides, true)
    }

    /// For a screen that starts no game, so that a setup which is not allowed gives way to the default.
    pub(crate) fn for_display(overrides: Overrides) -> Result<Self, ConfigError> {
        Self::read(overrides, false)
    }

    fn read(overrides: Overrides, needs_game: bool) -> Result<Self, ConfigError> {
        let mut draft = Draft::default();
        let search = search::find(overrides.file);
        let mut theme_in_file = ConfiguredTheme::default();
        let mut out_of_range = Vec::new();
        if let Some(path) = &search.found {
            let text = toml_file::read(path, MOST_MIB)?;
            let contents = draft.read(path, &text).map_err(|problem| problem.in_file(path))?;
            theme_in_file.theme = contents.display.theme.map_or(Theme::default(), |name| name.0);
            theme_in_file.file = std::path::absolute(path).ok().map(|path| path.display().to_string());
            out_of_range.extend(Field::ALL.map(|field| Some((field, draft.problem_in_file(field)?.in_file(path)))));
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
        let replaced = out_of_range.into_iter().flatten().filter(|&(field, _)| !draft.is_from_file(field));
        let replaced = replaced.map(|(_, error)| error).collect();
        let display = draft.display;
        let settings = match draft.check() {
            Err(_) if !needs_game => Settings { display, ..Settings::default() },
            checked => checked.map_err(ConfigError::Invalid)?,
        };
        Ok(Self { settings, theme_in_file, search, replaced })
    }

    /// What a player should hear of before a game, though it stops nothing.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let passed_over = self.search.passed_over.iter().filter(|file| file.is_meant_for_us);
        let passed_over = passed_over.map(|file| format!("{} was passed over: {}.", search::NAME, file.why));
        passed_over.chain(self.replaced_numbers()).collect()
    }

    fn replaced_numbers(&self) -> impl Iterator<Item = String> {
        self.replaced.iter().map(|error| format!("{error}. An option replaces it for now."))
    }

    /// A configuration file that gives these settings again.
    pub(crate) fn to_toml(&self) -> String {
        let mut comments = vec![match &self.search.found {
            Some(path) => format!("File: {}", Place(path, None)),
            None => format!("No file is in use. To keep settings, save this as {}", Place(&search::users_own(), None)),
        }];
        if let Some(file) = &self.search.passed_over {
            comments.push(format!("{} was passed over: {}.", Place(&file.path, None), file.why));
        }
        comments.extend(self.replaced_numbers());
        let keys = toml::to_string(&self.settings.to_file()).expect("TOML has numbers, strings and booleans");
        format!("# {}\n\n{keys}", comments.join("\n# "))
    }
}
