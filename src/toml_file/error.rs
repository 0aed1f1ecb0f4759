//! What is wrong with a file, and where.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::english::printable;

/// Something wrong in a file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) line: Option<usize>,
    pub(crate) message: String,
}

impl Problem {
    pub(crate) fn new(message: impl ToString) -> Self {
        Self { line: None, message: message.to_string() }
    }

    /// Creates a problem on the line that has byte `offset` of `text`.
    pub(super) fn at(text: &str, offset: usize, message: impl ToString) -> Self {
        Self { line: Some(line_at(text, offset)), message: message.to_string() }
    }

    pub(crate) fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), problem: self }
    }
}

/// Why a text could not be parsed. A reader that knows its keys can word a broken line better than the parser does.
#[derive(Debug)]
pub(crate) enum ParseProblem {
    NotToml(Problem),
    GivenTwice(Problem),
}

impl From<ParseProblem> for Problem {
    fn from(problem: ParseProblem) -> Self {
        match problem {
            ParseProblem::NotToml(problem) | ParseProblem::GivenTwice(problem) => problem,
        }
    }
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {}", Place(.path, .problem.line), .problem.message)]
pub(crate) struct FileError {
    path: PathBuf,
    pub(crate) problem: Problem,
}

/// A file, and perhaps a line in it.
pub(crate) struct Place<'a>(pub(crate) &'a Path, pub(crate) Option<usize>);

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0.to_string_lossy()))?;
        match self.1 {
            Some(line) => write!(f, ", line {line}"),
            None => Ok(()),
        }
    }
}
