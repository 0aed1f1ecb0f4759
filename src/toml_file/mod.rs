//! Reading TOML that a person or an editor may have touched. Configuration and records both come through here.

mod hints;
mod text;

use std::collections::HashSet;
use std::fmt;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub(crate) use text::{peek, read};

use crate::words::{choose, excerpt};

/// Something wrong in a file's text.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) line: Option<usize>,
    pub(crate) message: String,
}

impl Problem {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self { line: None, message: message.to_string() }
    }

    pub(crate) fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), problem: self }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {}", Place(.path, .problem.line), .problem.message)]
pub(crate) struct FileError {
    path: PathBuf,
    pub(crate) problem: Problem,
}

/// A file, and perhaps a line in it.
pub(crate) struct Place<'a>(pub(crate) &'a Path, pub(crate) Option<usize>);

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.display().to_string().replace(char::is_control, "?"))?;
        self.1.map_or(Ok(()), |line| write!(f, ", line {line}"))
    }
}

/// A parsed file.
pub(crate) struct Document<'a> {
    text: &'a str,
    root: DeTable<'a>,
}

impl<'a> Document<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, Problem> {
        match DeTable::parse(text) {
            Ok(root) => Ok(Self { text, root: root.into_inner() }),
            Err(error) => Err(hints::explain(&error, text)),
        }
    }

    pub(crate) fn entries(&self) -> Result<Vec<Entry<'_>>, Problem> {
        entries(self.text, &self.root)
    }
}

/// A key in lower case with its value, or an item of a list under the list's key.
#[derive(Clone)]
pub(crate) struct Entry<'a> {
    pub(crate) key: String,
    text: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// The entries of a table in the order of the file.
fn entries<'a>(text: &'a str, table: &'a DeTable<'a>) -> Result<Vec<Entry<'a>>, Problem> {
    let mut entries: Vec<_> =
        table.iter().map(|(key, value)| Entry { key: key.get_ref().to_lowercase(), text, value }).collect();
    entries.sort_by_key(|entry| entry.value.span().start);
    let mut keys = HashSet::new();
    match entries.iter().find(|entry| !keys.insert(&entry.key)) {
        Some(again) => Err(again.problem(hints::twice(&again.key))),
        None => Ok(entries),
    }
}

impl<'a> Entry<'a> {
    pub(crate) fn line(&self) -> usize {
        line_at(self.text, self.value.span().start)
    }

    /// The value as the file has it.
    pub(crate) fn written(&self) -> String {
        excerpt(self.text.get(self.value.span()).unwrap_or_default())
    }

    pub(crate) fn problem(&self, message: impl ToString) -> Problem {
        Problem { line: Some(self.line()), message: message.to_string() }
    }

    /// A problem with the value, given what would cure it.
    pub(crate) fn wrong(&self, cure: impl fmt::Display) -> Problem {
        self.problem(format!("{} cannot be {}; {cure}", self.key, self.written()))
    }

    /// A whole number, in quotes or not.
    pub(crate) fn number(&self) -> Option<i64> {
        match self.value.get_ref() {
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok(),
            _ => self.string()?.trim().parse().ok(),
        }
    }

    pub(crate) fn string(&self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    /// True or false, in quotes or not.
    pub(crate) fn switch(&self) -> Result<bool, Problem> {
        let quoted = || self.string()?.trim().to_lowercase().parse().ok();
        self.value.get_ref().as_bool().or_else(quoted).ok_or_else(|| self.wrong("write true or false"))
    }

    pub(crate) fn choice<T: Copy>(&self, options: &[T], name: fn(T) -> &'static str) -> Result<T, Problem> {
        choose(self.string().unwrap_or_default(), options, name).map_err(|cure| self.wrong(cure))
    }

    pub(crate) fn table(&self) -> Option<Result<Vec<Self>, Problem>> {
        self.value.get_ref().as_table().map(|table| entries(self.text, table))
    }

    pub(crate) fn list(&self) -> Result<impl Iterator<Item = Self>, Problem> {
        let items = self.value.get_ref().as_array().ok_or_else(|| self.wrong("write a list in [ and ]"))?;
        Ok(items.iter().map(|value| Self { value, ..self.clone() }))
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
