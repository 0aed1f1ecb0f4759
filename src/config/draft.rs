//! Settings on their way in, with each number's origin kept for the error message.

use std::path::{Path, PathBuf};

use super::file::ConfigFile;
use super::keys;
use super::presets::Preset;
use super::settings::{Display, Settings};
use crate::engine::{Field, Fields, Numbers, Opponent, Rules, Setup, SetupError};
use crate::toml_file::{Document, Place, Problem};
use crate::words::{excerpt, one_of};

pub(super) struct Draft {
    pub(super) rules: Rules,
    numbers: Fields<Given>,
    pub(super) opponent: Opponent,
    pub(super) display: Display,
}

/// A number as it was given.
struct Given {
    value: Option<u16>,
    written: String,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Default,
    File { path: PathBuf, line: usize },
    Preset(&'static str),
    Option,
}

impl Default for Draft {
    fn default() -> Self {
        let Settings { setup, opponent, display } = Settings::default();
        Self { rules: setup.rules(), numbers: numbers_of(setup, &Source::Default), opponent, display }
    }
}

fn numbers_of(setup: Setup, source: &Source) -> Fields<Given> {
    Fields::from_fn(|field| {
        let value = setup.numbers()[field];
        Given { value: Some(value), written: value.to_string(), source: source.clone() }
    })
}

impl Draft {
    /// Takes in a file, and returns it. Its numbers are checked later, since an option may yet replace them.
    pub(super) fn read(&mut self, path: &Path, text: &str) -> Result<ConfigFile, Problem> {
        let document = Document::parse(text, |mended| {
            let mut trial = Self::default();
            trial.apply_file(path, mended)?;
            Field::ALL.into_iter().find_map(|field| trial.problem_in_file(field)).map_or(Ok(()), Err)
        })?;
        self.apply_file(path, &document)
    }

    fn apply_file(&mut self, path: &Path, document: &Document) -> Result<ConfigFile, Problem> {
        keys::check(document)?;
        let file: ConfigFile = document.deserialize()?;
        let entries = document.entry("game").and_then(|game| game.table()).unwrap_or_default();
        for field in Field::ALL {
            let entry = entries.iter().find(|entry| entry.key == field.key());
            if let (Some(number), Some(entry)) = (file.game.numbers()[field], entry) {
                let source = Source::File { path: path.to_owned(), line: entry.line() };
                self.numbers[field] = Given { value: number.0, written: entry.written(), source };
            }
        }
        self.rules = file.game.rules.map_or(self.rules, |name| name.0);
        self.opponent = file.game.opponent.map_or(self.opponent, |name| name.0);
        let old = self.display;
        self.display = Display {
            theme: file.display.theme.map_or(old.theme, |name| name.0),
            animations: file.display.animations.map_or(old.animations, |switch| switch.0),
            mouse: file.display.mouse.map_or(old.mouse, |switch| switch.0),
            ascii: file.display.ascii.map_or(old.ascii, |switch| switch.0),
            show_own_forts: file.display.show_own_forts.map_or(old.show_own_forts, |switch| switch.0),
        };
        Ok(file)
    }

    pub(super) fn apply_preset(&mut self, preset: &'static Preset) {
        self.rules = preset.game.setup.rules();
        self.numbers = numbers_of(preset.game.setup, &Source::Preset(preset.name()));
        self.opponent = preset.game.opponent;
    }

    pub(super) fn apply_option(&mut self, field: Field, typed: &str) {
        self.numbers[field] =
            Given { value: typed.trim().parse().ok(), written: excerpt(typed), source: Source::Option };
    }

    pub(super) fn is_from_file(&self, field: Field) -> bool {
        matches!(self.numbers[field].source, Source::File { .. })
    }

    /// What is wrong with a number that came from a file.
    pub(super) fn problem_in_file(&self, field: Field) -> Option<Problem> {
        let Source::File { line, .. } = self.numbers[field].source else { return None };
        let error = self.values().check(field).err()?;
        Some(Problem { line: Some(line), message: requirement(&error) })
    }

    pub(super) fn check(self) -> Result<Settings, String> {
        let setup = Setup::from_numbers(self.rules, self.values()).map_err(|error| self.explain(&error))?;
        check_pairing(self.opponent, self.rules)?;
        Ok(Settings { setup, opponent: self.opponent, display: self.display })
    }

    fn values(&self) -> Numbers {
        Numbers::from_fn(|field| self.numbers[field].value)
    }

    fn explain(&self, error: &SetupError) -> String {
        let mut message = format!("{}: {}", self.origin(error.field), requirement(error));
        if error.field == Field::Forts {
            let width = self.origin(Field::Width);
            let height = self.origin(Field::Height);
            message += &format!(", the cells of a board with {width} and {height}");
        }
        match self.numbers[error.field].source {
            Source::Default | Source::Preset(_) => format!("{message}; set it with --{}", error.field.key()),
            Source::File { .. } | Source::Option => message,
        }
    }

    fn origin(&self, field: Field) -> String {
        let key = field.key();
        let Given { written, source, .. } = &self.numbers[field];
        match source {
            Source::Default => format!("{key} = {written} (the default)"),
            Source::File { path, line } => format!("{key} = {written} ({})", Place(path, Some(*line))),
            Source::Preset(name) => format!("{key} = {written} (preset {name})"),
            Source::Option => format!("--{key} {written}"),
        }
    }
}

/// Makes sure that a CPU player plays under these rules.
pub(crate) fn check_pairing(opponent: Opponent, rules: Rules) -> Result<(), String> {
    if opponent.cpu().plays(rules) {
        return Ok(());
    }
    let lower_case = |names: Vec<&str>| one_of(names.iter().map(|name| name.to_lowercase()));
    let its_rules =
        lower_case(Rules::ALL.into_iter().filter(|&rules| opponent.cpu().plays(rules)).map(Rules::name).collect());
    let others = lower_case(Opponent::playing(rules).into_iter().map(Opponent::name).collect());
    Err(format!(
        "{} does not play {}; pass --rules {its_rules} (rules = \"{its_rules}\" in config.toml), or choose {others}",
        opponent.name(),
        rules.name(),
    ))
}

fn requirement(error: &SetupError) -> String {
    format!("{} must be a whole number from {}", error.field.key(), error.allowed())
}
