//! What outlasts any one screen.

use std::fmt::Display;
use std::time::Instant;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::command::cycled;
use super::form::Forms;
use super::menu::Menu;
use crate::config::{Config, ConfiguredTheme, DisplaySettings, Theme};
use crate::engine::Dice;
use crate::english::capitalised;
use crate::store::Store;

#[derive(Debug)]
pub(crate) struct Context {
    pub(crate) display: DisplaySettings,
    /// This is what was typed on the first screen.
    pub(crate) forms: Forms,
    pub(super) menu: Option<Menu>,
    pub(crate) coach_is_on: bool,
    /// This message says why something did not happen. It stays on the screen until the next command.
    pub(crate) notice: Option<String>,
    theme_in_file: ConfiguredTheme,
    pub(super) store: Store,
    /// These dice choose new seeds and random cells. A game has dice of its own.
    pub(super) dice: Dice,
    pub(super) now: Instant,
    /// This gives the local date. It is a function, because finding the time zone takes a while and few screens need
    /// it.
    pub(crate) today: fn() -> Date,
    /// This text waits to be put on the terminal's clipboard.
    pub(super) clipboard: Option<String>,
    /// These lines are printed after the game has given the terminal back.
    pub(super) farewell: Vec<String>,
}

impl Context {
    pub(crate) fn new(config: &Config, store: Store, seed: Option<u32>, dice: Dice) -> Self {
        Self {
            display: config.display,
            forms: Forms::new(config.matchup.clone().unwrap_or_default(), seed),
            menu: None,
            coach_is_on: false,
            notice: Some(config.search.passed_over.join(" ")).filter(|notice| !notice.is_empty()),
            theme_in_file: config.theme_in_file.clone(),
            store,
            dice,
            now: Instant::now(),
            today: local_date,
            clipboard: None,
            farewell: Vec::new(),
        }
    }

    pub(super) fn refuse(&mut self, why: impl Display) {
        self.notice = Some(capitalised(&why.to_string()));
    }

    pub(super) fn next_theme(&mut self) {
        let theme = cycled(&Theme::ALL, self.display.theme, 1);
        self.display.theme = theme;
        self.store.remember_theme(theme, &self.theme_in_file);
    }
}

pub(crate) fn local_date() -> Date {
    ZonedDateTime::now().date()
}
