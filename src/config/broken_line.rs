//! Shows a line of `config.toml` that is not TOML, in place of the parser's own message. It does not guess at a cause.

use toml::de::DeTable;

use super::keys;
use crate::english::{excerpt, printable};
use crate::toml_file::{Document, ParseProblem, Problem};

/// Returns the number of the line that keeps `text` from being TOML, if there is one.
pub(super) fn number(text: &str) -> Option<usize> {
    // `Document` also refuses two keys that differ only in case, which TOML allows.
    DeTable::parse(text).err()?;
    explain(Document::parse(text).err()?, text).line
}

pub(super) fn explain(problem: ParseProblem, text: &str) -> Problem {
    let problem = match problem {
        ParseProblem::GivenTwice(problem) => return problem,
        ParseProblem::NotToml(problem) => problem,
    };
    let lines: Vec<&str> = text.lines().take(problem.line.unwrap_or(1)).collect();
    // After a bracket or a quote that is never closed, the parser stops at a later line, which may be correct.
    let index = lines.iter().rposition(|line| DeTable::parse(line).is_err()).unwrap_or(lines.len().saturating_sub(1));
    let line = lines.get(index).copied().unwrap_or_default().replace('\t', " ");
    let mut words = line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let how = match words.find(|word| !word.is_empty()).and_then(keys::what_to_write) {
        Some(what) => format!("write {what}"),
        None => "write a setting as in width = 8, write a header as in [game], and begin a comment with #".to_owned(),
    };
    let message = format!("`{}` cannot be read; {how}", excerpt(&printable(line.trim_matches(' '))));
    Problem { line: Some(index + 1), message }
}
