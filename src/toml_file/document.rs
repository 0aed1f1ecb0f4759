//! A parsed TOML file. It can be deserialized with serde, and it knows each value's line for error messages.

use std::fmt::Display;
use std::ops::Range;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::error::{ParseProblem, Problem, line_at};
use crate::english::excerpt;

/// A parsed TOML file whose keys have all been put into lower case.
pub(crate) struct Document<'a> {
    text: &'a str,
    root: DeTable<'a>,
}

impl<'a> Document<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, ParseProblem> {
        let root = DeTable::parse(text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            if error.message() == "duplicate key" {
                return given_twice(text, span);
            }
            let message = format!("this is not valid TOML, or is cut off: {}", error.message());
            ParseProblem::NotToml(Problem::at(text, span.start, message))
        })?;
        let mut root = root.into_inner();
        lower_case_keys(text, &mut root)?;
        Ok(Self { text, root })
    }

    pub(crate) fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let root = Spanned::new(0..self.text.len(), self.root.clone());
        T::deserialize(Deserializer::from(root)).map_err(|error| {
            match error.span().and_then(|span| find_value(self.entries(), &span)) {
                Some(entry) => match error.message().strip_prefix("missing field ") {
                    Some(key) => entry.problem(format!("this entry of {} has no {key}; add it", entry.key)),
                    None => entry.wrong(error.message()),
                },
                None => Problem::new(format!("{}; the file is cut off, or is of another kind", error.message())),
            }
        })
    }

    /// Returns the top-level entries, in the order of the file.
    pub(crate) fn entries(&self) -> Vec<Entry<'_>> {
        entries(self.text, &self.root)
    }

    pub(crate) fn entry(&self, key: &str) -> Option<Entry<'_>> {
        self.entries().into_iter().find(|entry| entry.key == key)
    }

    /// Returns the problem that a top-level key is wrong or missing. `suggestion` says what to write instead.
    pub(crate) fn wrong(&self, key: &str, suggestion: impl Display) -> Problem {
        match self.entry(key) {
            Some(entry) => entry.wrong(suggestion),
            None => Problem::new(format!("{key} is missing; the file is cut off, or is of another kind")),
        }
    }

    /// Checks that the file's `format` is the `known` one. Call this first, because a newer format may differ in
    /// anything.
    pub(crate) fn check_format(&self, known: u32) -> Result<(), Problem> {
        let written = self.entry("format").map(|entry| entry.written());
        match written.and_then(|written| written.trim_matches(['"', '\'', ' ']).parse::<u32>().ok()) {
            Some(format) if format == known => Ok(()),
            Some(format) if format > known => {
                let suggestion = format!("format {format} is newer than format {known}, which this version reads");
                Err(self.wrong("format", format!("{suggestion}; update forts")))
            }
            _ => Err(self.wrong("format", format!("it must be {known}"))),
        }
    }
}

fn given_twice(text: &str, key: Range<usize>) -> ParseProblem {
    let name = excerpt(text.get(key.clone()).unwrap_or_default());
    ParseProblem::GivenTwice(Problem::at(text, key.start, format!("{name} is given twice; remove one of the two")))
}

/// Puts the keys of `table` into lower case, and those of all the tables inside it.
fn lower_case_keys(text: &str, table: &mut DeTable) -> Result<(), ParseProblem> {
    let mut in_file_order: Vec<_> = std::mem::take(table).into_iter().collect();
    in_file_order.sort_by_key(|(key, _)| key.span().start);
    for (mut key, mut value) in in_file_order {
        *key.get_mut() = key.get_ref().to_lowercase().into();
        lower_case_keys_inside(text, value.get_mut())?;
        if table.contains_key(&key) {
            return Err(given_twice(text, key.span()));
        }
        table.insert(key, value);
    }
    Ok(())
}

fn lower_case_keys_inside(text: &str, value: &mut DeValue) -> Result<(), ParseProblem> {
    match value {
        DeValue::Table(table) => lower_case_keys(text, table),
        DeValue::Array(items) => items.iter_mut().try_for_each(|item| lower_case_keys_inside(text, item.get_mut())),
        _ => Ok(()),
    }
}

fn entries<'a>(text: &'a str, table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
    let mut entries: Vec<_> = table.iter().map(|(key, value)| Entry { key: key.get_ref(), text, value }).collect();
    entries.sort_by_key(|entry| entry.value.span().start);
    entries
}

/// Returns the innermost entry whose value stands at `span`.
fn find_value<'a>(entries: Vec<Entry<'a>>, span: &Range<usize>) -> Option<Entry<'a>> {
    entries.into_iter().find_map(|entry| {
        let inner = entry.table().or_else(|| entry.list()).and_then(|inner| find_value(inner, span));
        inner.or((entry.value.span() == *span).then_some(entry))
    })
}

/// A key with its value, or an item of a list under the list's key.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub(crate) key: &'a str,
    text: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Entry<'a> {
    pub(crate) fn line(self) -> usize {
        line_at(self.text, self.value.span().start)
    }

    /// Returns the value's text from the file, shortened so that a message can quote it.
    pub(crate) fn written(self) -> String {
        excerpt(self.text.get(self.value.span()).unwrap_or_default())
    }

    pub(crate) fn problem(self, message: impl ToString) -> Problem {
        Problem::at(self.text, self.value.span().start, message)
    }

    /// Returns the problem that this value is wrong. `suggestion` says what to write instead.
    pub(crate) fn wrong(self, suggestion: impl Display) -> Problem {
        self.problem(format!("{} cannot be {}; {suggestion}", excerpt(self.key), self.written()))
    }

    /// Parses a quoted value, such as a cell or a move.
    pub(crate) fn parse<T: FromStr<Err: Display>>(self) -> Result<T, Problem> {
        self.value.get_ref().as_str().unwrap_or_default().parse().map_err(|error| self.wrong(error))
    }

    pub(crate) fn table(self) -> Option<Vec<Self>> {
        Some(entries(self.text, self.value.get_ref().as_table()?))
    }

    pub(crate) fn list(self) -> Option<Vec<Self>> {
        let items = self.value.get_ref().as_array()?;
        Some(items.iter().map(|value| Self { value, ..self }).collect())
    }
}
