//! Turns a syntax error into what to write instead.

use super::{Problem, line_at};
use crate::words::excerpt;

/// A curly quote in Windows' own encoding is not UTF-8, and arrives as the replacement character.
const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', char::REPLACEMENT_CHARACTER];

pub(super) fn explain(error: &toml::de::Error, text: &str) -> Problem {
    let number = error.span().map(|span| line_at(text, span.start));
    let line = number.and_then(|number| text.lines().nth(number - 1)).unwrap_or_default();
    let line = line.split('#').next().unwrap_or_default().trim();
    let message = if error.message().contains("duplicate key") {
        twice(line.split('=').next().unwrap_or_default().trim())
    } else if let Some(mended) = mended(line) {
        format!("this is not valid TOML; write {}", excerpt(&mended))
    } else {
        format!(
            "this is not valid TOML ({}); check its quotes and brackets, and that it is not cut off",
            error.message()
        )
    };
    Problem { line: number, message }
}

pub(super) fn twice(key: &str) -> String {
    format!("{} appears twice; write it once and delete the other line", excerpt(key))
}

/// The line as TOML wants it, if it looks like a header or a key with a value.
fn mended(line: &str) -> Option<String> {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    let mended = if let Some(header) = line.strip_prefix('[') {
        Some(header.trim_end_matches(']').trim()).filter(|name| is_word(name)).map(|name| format!("[{name}]"))?
    } else {
        let (key, value) = line.split_once(['=', ':']).or_else(|| line.split_once(char::is_whitespace))?;
        let quotes = |c| CURLY_QUOTES.contains(&c) || "\"',; \t=".contains(c);
        let (key, value) = (key.trim(), value.trim_matches(quotes).to_lowercase());
        match value.parse::<i64>() {
            _ if !is_word(key) || !is_word(&value) => return None,
            Ok(number) => format!("{key} = {number}"),
            Err(_) if value.parse::<bool>().is_ok() => format!("{key} = {value}"),
            Err(_) => format!("{key} = \"{value}\""),
        }
    };
    (mended != line).then_some(mended)
}
