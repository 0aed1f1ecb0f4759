//! The themes that are built in. Their colours are read by the part that draws.

use crate::toml_file::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    name: &'static str,
    source: &'static str,
}

impl Theme {
    /// The first theme is the default.
    pub(crate) const ALL: [Self; 4] = [
        Self { name: "dark", source: include_str!("../../assets/themes/dark.toml") },
        Self { name: "light", source: include_str!("../../assets/themes/light.toml") },
        Self { name: "high-contrast", source: include_str!("../../assets/themes/high-contrast.toml") },
        Self { name: "terminal", source: include_str!("../../assets/themes/terminal.toml") },
    ];

    pub(crate) fn name(self) -> &'static str {
        self.name
    }

    /// Returns the text of the theme's TOML file.
    pub(crate) fn source(self) -> &'static str {
        self.source
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::ALL[0]
    }
}

/// The theme of the configuration file, whatever the options say.
#[derive(Clone, Debug, Default)]
pub(crate) struct ConfiguredTheme {
    pub(crate) theme: Theme,
    /// This is the file's full path, or `None` if no file is in use.
    pub(crate) file: Option<String>,
}

/// Where the theme in force comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ThemeOrigin {
    Default,
    File,
    Option,
    /// The player chose it with `t`.
    Chosen,
}

impl ThemeOrigin {
    /// Finishes the sentence "The theme is dark, because".
    pub(super) fn reason(self) -> &'static str {
        match self {
            Self::Default => "that is the default",
            Self::File => "the file says so",
            Self::Option => "--theme says so",
            Self::Chosen => "you chose it with t in the game. That holds until you change the theme in the file",
        }
    }
}

impl Named for Theme {
    const ALL: &[Self] = &Self::ALL;

    fn name(self) -> &'static str {
        self.name
    }
}
