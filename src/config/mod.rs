//! The settings in force. Later wins: the defaults, the file, a preset, the options.

mod draft;
mod file;
mod presets;
mod themes;

use std::fmt;
use std::path::PathBuf;

pub(crate) use presets::Preset;
pub(crate) use themes::Theme;

use crate::engine::{Field, Opponent, Rules, Setup};
use crate::toml_file::{FileError, Place};
use draft::{Draft, Number, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) setup: Setup,
    pub(crate) opponent: Opponent,
    pub(crate) display: Display,
    pub(crate) file: Option<PathBuf>,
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
        Self { setup: Setup::default(), opponent: Opponent::Tactical, display, file: None }
    }
}

/// What the command line asks for.
#[derive(Debug, Default)]
pub(crate) struct Overrides {
    pub(crate) file: Option<PathBuf>,
    pub(crate) preset: Option<&'static Preset>,
    /// As typed, in the order of [`Field::ALL`].
    pub(crate) numbers: [Option<String>; 4],
    pub(crate) rules: Option<Rules>,
    pub(crate) opponent: Option<Opponent>,
    pub(crate) theme: Option<Theme>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ConfigError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0}")]
    OutOfRange(String),
}

impl Settings {
    pub(crate) fn load(overrides: Overrides) -> Result<Self, ConfigError> {
        let mut draft = Draft::default();
        if let Some((path, text)) = file::find(overrides.file)? {
            file::read_into(&mut draft, &path, &text).map_err(|problem| problem.in_file(&path))?;
            draft.file = Some(path);
        }
        if let Some(preset) = overrides.preset {
            draft.fill(preset.setup, preset.opponent, || Source::Preset(preset.name()));
        }
        for (number, typed) in draft.numbers.iter_mut().zip(overrides.numbers) {
            if let Some(written) = typed {
                *number = Number { value: written.trim().parse().ok(), written, source: Source::Option };
            }
        }
        draft.rules = overrides.rules.unwrap_or(draft.rules);
        draft.opponent = overrides.opponent.unwrap_or(draft.opponent);
        draft.display.theme = overrides.theme.unwrap_or(draft.display.theme);
        draft.check().map_err(ConfigError::OutOfRange)
    }
}

/// As a configuration file that gives these settings again.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.file {
            Some(path) => writeln!(f, "# File: {}", Place(path, None))?,
            None => {
                let own = file::users_own().unwrap_or_else(|| file::NAME.into());
                writeln!(f, "# No file was found. To keep settings, save this as {}", Place(&own, None))?;
            }
        }
        writeln!(f, "\n[game]\nrules = {:?}", self.setup.rules().name().to_lowercase())?;
        for (field, value) in Field::ALL.into_iter().zip(self.setup.numbers()) {
            writeln!(f, "{} = {value}", field.key())?;
        }
        let Display { theme, animations, mouse, ascii, show_own_forts } = self.display;
        writeln!(f, "opponent = {:?}\n\n[display]\ntheme = {:?}", self.opponent.name().to_lowercase(), theme.name())?;
        writeln!(f, "animations = {animations}\nmouse = {mouse}\nascii = {ascii}\nshow_own_forts = {show_own_forts}")
    }
}
