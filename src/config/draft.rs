//! Settings on their way in, with each number's origin kept for the error message.

use std::path::PathBuf;

use super::{Display, Settings};
use crate::engine::{Field, Opponent, Rules, Setup, SetupError};
use crate::toml_file::Place;

pub(super) struct Draft {
    pub(super) rules: Rules,
    /// In the order of [`Field::ALL`].
    pub(super) numbers: [Number; 4],
    pub(super) opponent: Opponent,
    pub(super) display: Display,
    pub(super) file: Option<PathBuf>,
}

pub(super) struct Number {
    /// `None` unless a whole number was written.
    pub(super) value: Option<i64>,
    pub(super) written: String,
    pub(super) source: Source,
}

pub(super) enum Source {
    Default,
    File(PathBuf, usize),
    Preset(&'static str),
    Option,
}

impl Default for Draft {
    fn default() -> Self {
        let Settings { setup, opponent, display, file } = Settings::default();
        Self { rules: setup.rules(), numbers: numbers(setup, || Source::Default), opponent, display, file }
    }
}

fn numbers(setup: Setup, source: impl Fn() -> Source) -> [Number; 4] {
    setup.numbers().map(|value| Number { value: Some(value), written: value.to_string(), source: source() })
}

impl Draft {
    pub(super) fn fill(&mut self, setup: Setup, opponent: Opponent, source: impl Fn() -> Source) {
        (self.rules, self.numbers, self.opponent) = (setup.rules(), numbers(setup, source), opponent);
    }

    pub(super) fn check(self) -> Result<Settings, String> {
        let values = self.numbers.each_ref().map(|number| number.value.unwrap_or(-1));
        let setup = Setup::from_numbers(self.rules, values).map_err(|error| self.explain(&error))?;
        Ok(Settings { setup, opponent: self.opponent, display: self.display, file: self.file })
    }

    fn explain(&self, error: &SetupError) -> String {
        let key = error.field.key();
        let mut message =
            format!("{}: {key} must be a whole number from {}", self.origin(error.field), error.allowed());
        if error.field == Field::Forts {
            message += &format!(
                ", the cells of a board with {} and {}",
                self.origin(Field::Width),
                self.origin(Field::Height)
            );
        }
        match self.numbers[error.field as usize].source {
            Source::Default | Source::Preset(_) => format!("{message}; set it with --{key}"),
            Source::File(..) | Source::Option => message,
        }
    }

    fn origin(&self, field: Field) -> String {
        let (key, Number { written, source, .. }) = (field.key(), &self.numbers[field as usize]);
        match source {
            Source::Default => format!("{key} = {written} (the default)"),
            Source::File(path, line) => format!("{key} = {written} ({})", Place(path, Some(*line))),
            Source::Preset(name) => format!("{key} = {written} (preset {name})"),
            Source::Option => format!("--{key} {written}"),
        }
    }
}
