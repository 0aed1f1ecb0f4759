//! Turns a syntax error into what to write instead.

use super::error::{Problem, line_at};
use crate::words::excerpt;

/// A curly quote in Windows' own encoding is not UTF-8, and arrives as the replacement character.
const QUOTES: [char; 8] = ['"', '\'', '“', '”', '„', '‘', '’', char::REPLACEMENT_CHARACTER];

pub(super) struct Mistake {
    pub(super) problem: Problem,
    /// The whole file with the suggestion followed, if there is one.
    pub(super) mended_text: Option<String>,
}

pub(super) fn explain(error: &toml::de::Error, text: &str) -> Mistake {
    let mut lines: Vec<&str> = text.split('\n').collect();
    let mut number = line_at(text, error.span().map_or(0, |span| span.start));
    let is_item = is_in_list(&lines[..number - 1]);
    // A missing comma is noticed only at the next item.
    if is_item && without_comment(lines[number - 2]).ends_with(|last| last != ',' && last != '[') {
        number -= 1;
    }
    let problem = |message| Problem { line: Some(number), message };
    let line = without_comment(lines[number - 1]);
    if error.message().contains("duplicate key") {
        let key = line.split('=').next().unwrap_or_default();
        return Mistake { problem: problem(twice(key.trim())), mended_text: None };
    }
    let mended = if is_item { mend_item(line) } else { mend_line(line) };
    let Some(mended) = mended.filter(|mended| mended != line) else {
        let cure = "check its quotes, commas and brackets, that it is not cut off, and that it is saved as UTF-8";
        let message = format!("this is not valid TOML ({}); {cure}", error.message());
        return Mistake { problem: problem(message), mended_text: None };
    };
    lines[number - 1] = &mended;
    let message = format!("this is not valid TOML; write {}", excerpt(&mended));
    Mistake { problem: problem(message), mended_text: Some(lines.join("\n")) }
}

pub(super) fn twice(key: &str) -> String {
    format!("{} appears twice; write it once and delete the other line", excerpt(key))
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// Whether these lines leave a list open.
fn is_in_list(lines: &[&str]) -> bool {
    let last_bracket = lines.iter().map(|line| without_comment(line)).rfind(|line| line.contains(['[', ']']));
    last_bracket.is_some_and(|line| line.contains('=') && !line.contains(']'))
}

/// An item on a line of its own, as TOML wants it.
fn mend_item(line: &str) -> Option<String> {
    Some(quoted(line)? + ",")
}

fn quoted(item: &str) -> Option<String> {
    let item = bare(item);
    item.split(' ').all(is_word).then(|| format!("\"{item}\""))
}

/// A header, or a key with a value, as TOML wants it.
fn mend_line(line: &str) -> Option<String> {
    if let Some(header) = line.strip_prefix('[') {
        let name = header.trim_end_matches(']').trim();
        return is_word(name).then(|| format!("[{name}]"));
    }
    let (key, value) = line.split_once(['=', ':']).or_else(|| line.split_once(char::is_whitespace))?;
    let key = key.trim();
    let list = bare(value).strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let value = bare(value).to_lowercase();
    if !is_word(key) {
        None
    } else if let Some(list) = list {
        let items: Option<Vec<String>> = bare(list).split(',').map(quoted).collect();
        Some(format!("{key} = [{}]", items?.join(", ")))
    } else if value.contains(['[', ']', '"', '\\']) {
        None
    } else if let Ok(number) = value.parse::<i64>() {
        Some(format!("{key} = {number}"))
    } else if value.parse::<bool>().is_ok() {
        Some(format!("{key} = {value}"))
    } else {
        Some(format!("{key} = \"{value}\""))
    }
}

fn bare(value: &str) -> &str {
    value.trim_matches(|c| QUOTES.contains(&c) || ",; \t=".contains(c))
}

fn is_word(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
}
