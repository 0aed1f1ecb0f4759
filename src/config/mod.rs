//! The settings in force. The options win over a preset, a preset wins over the file, and the file wins over the
//! defaults.

mod broken_line;
mod file;
mod keys;
mod matchup;
mod overrides;
mod presets;
mod search;
mod themes;

use std::path::Path;

pub(crate) use file::DisplaySettings;
pub(crate) use matchup::Matchup;
pub(crate) use overrides::{Overrides, check_pairing};
pub(crate) use presets::Preset;
pub(crate) use themes::{ConfiguredTheme, Theme, ThemeOrigin};

use crate::engine::Fields;
use crate::toml_file::{self, Document, FileError, Place, Problem};
use file::ConfigFile;
use search::Search;

#[derive(Debug)]
pub(crate) struct Config {
    /// The error says what is wrong with the configured game. It matters only to a command that plays that game.
    pub(crate) matchup: Result<Matchup, String>,
    pub(crate) display: DisplaySettings,
    pub(crate) theme_in_file: ConfiguredTheme,
    pub(crate) theme_origin: ThemeOrigin,
    pub(crate) search: Search,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            matchup: Ok(Matchup::default()),
            display: DisplaySettings::default(),
            theme_in_file: ConfiguredTheme::default(),
            theme_origin: ThemeOrigin::Default,
            search: Search::default(),
        }
    }
}

impl Config {
    pub(crate) fn load(overrides: &Overrides) -> Result<Self, FileError> {
        let search = search::find(overrides.file.clone());
        let Parsed { file, written, has_theme } = match &search.found {
            Some(path) => {
                parse(&toml_file::read(path, search::MOST_MIB)?, path).map_err(|problem| problem.in_file(path))?
            }
            None => Parsed::default(),
        };
        let full_path = search.found.as_ref().and_then(|path| std::path::absolute(path).ok());
        Ok(Self {
            matchup: overrides.matchup(file.game, &written),
            display: DisplaySettings { theme: overrides.theme.unwrap_or(file.display.theme), ..file.display },
            theme_in_file: ConfiguredTheme {
                theme: file.display.theme,
                file: full_path.map(|path| path.display().to_string()),
            },
            theme_origin: match overrides.theme {
                Some(_) => ThemeOrigin::Option,
                None if has_theme => ThemeOrigin::File,
                None => ThemeOrigin::Default,
            },
            search,
        })
    }

    /// Puts the theme that the player chose on the screen in place of the file's.
    pub(crate) fn use_chosen_theme(&mut self, theme: Theme) {
        self.display.theme = theme;
        self.theme_origin = ThemeOrigin::Chosen;
    }

    /// Returns the text of a configuration file that would give these same settings.
    pub(crate) fn to_toml(&self) -> Result<String, String> {
        let mut comments = vec![match &self.search.found {
            Some(path) => format!("File: {}", Place(path, None)),
            None => format!("No file is in use. To keep settings, save this as {}", Place(&search::users_own(), None)),
        }];
        comments.extend(self.search.passed_over.clone());
        comments.push(format!("The theme is {}, because {}.", self.display.theme.name(), self.theme_origin.reason()));
        let file = ConfigFile { game: self.matchup.clone()?.into(), display: self.display };
        let keys = toml::to_string(&file).expect("TOML has numbers, strings and booleans");
        Ok(format!("# {}\n\n{keys}", comments.join("\n# ")))
    }
}

#[derive(Default)]
struct Parsed {
    file: ConfigFile,
    /// This has each number's line and text in the file, for an error to quote.
    written: Fields<Option<String>>,
    has_theme: bool,
}

fn parse(text: &str, path: &Path) -> Result<Parsed, Problem> {
    let document = Document::parse(text).map_err(|problem| broken_line::explain(problem, text))?;
    keys::check(&document)?;
    let setting = |header, key| document.entry(header)?.table()?.into_iter().find(|entry| entry.key == key);
    let written = Fields::from_fn(|field| {
        let entry = setting("game", field.key())?;
        Some(format!("{}: {} = {}", Place(path, Some(entry.line())), entry.key, entry.written()))
    });
    Ok(Parsed { file: document.deserialize()?, written, has_theme: setting("display", "theme").is_some() })
}
