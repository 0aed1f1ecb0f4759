//! The keys that `config.toml` may have, and what to say of any other.

use std::sync::LazyLock;

use toml::Table;

use super::file::ConfigFile;
use super::themes::Theme;
use crate::engine::{Field, Numbers, Opponent, Rules};
use crate::english::{excerpt, nearest, one_of, quoted_names};
use crate::toml_file::{Document, Entry, Problem};

const ONLY_OPTIONS: [&str; 2] = ["seed", "preset"];

/// This table has every key under its header. It comes from the derived type, so there is no second list to keep in
/// step.
static KNOWN: LazyLock<Table> =
    LazyLock::new(|| Table::try_from(ConfigFile::default()).expect("the settings make a TOML table"));

pub(super) fn headers() -> Vec<&'static str> {
    KNOWN.keys().map(String::as_str).collect()
}

pub(super) fn under(header: &str) -> Vec<&'static str> {
    let section = KNOWN.get(header).and_then(|section| section.as_table());
    section.into_iter().flat_map(Table::keys).map(String::as_str).collect()
}

/// Returns the known key that is spelled most like `word`, and its header.
fn nearest_key(word: &str) -> Option<(&'static str, &'static str)> {
    let with_header = |header| under(header).into_iter().map(move |key| (key, header));
    nearest(word, &headers().into_iter().flat_map(with_header).collect::<Vec<_>>(), |(key, _)| key)
}

/// Shows a correct line for the key that `word` names or nearly names, and the values that the key allows.
pub(super) fn example(word: &str) -> Option<String> {
    let (key, header) = nearest_key(word)?;
    let allowed = match (key, Field::ALL.into_iter().find(|field| field.key() == key)) {
        (_, Some(Field::Forts)) => "a whole number from 1 to the number of cells".to_owned(),
        (_, Some(field)) => format!("a whole number from {}", Numbers::default().check(field).err()?.allowed()),
        ("rules", _) => quoted_names(&Rules::ALL, Rules::name),
        ("opponent", _) => quoted_names(&Opponent::ALL, Opponent::name),
        ("theme", _) => quoted_names(&Theme::ALL, Theme::name),
        _ => "true or false".to_owned(),
    };
    Some(format!("{key} = {} ({allowed})", KNOWN[header][key]))
}

/// Makes sure that every header and key is known, and that each key stands under its own header.
pub(super) fn check(document: &Document) -> Result<(), Problem> {
    for section in document.entries() {
        let is_header = headers().contains(&section.key);
        match section.table() {
            Some(entries) if is_header => entries.into_iter().try_for_each(|entry| check_key(entry, section.key))?,
            Some(_) => return Err(unknown_header(section)),
            None if is_header => return Err(section.problem(format!("write [{}] on a line of its own", section.key))),
            None => check_key(section, "")?,
        }
    }
    Ok(())
}

fn unknown_header(section: Entry) -> Problem {
    let suggestion = match nearest(section.key, &headers(), |header| header) {
        Some(header) => format!("did you mean [{header}]?"),
        None => format!("use {}", one_of(headers().iter().map(|header| format!("[{header}]")))),
    };
    section.problem(format!("there is no header [{}]; {suggestion}", excerpt(section.key)))
}

fn check_key(entry: Entry, header: &str) -> Result<(), Problem> {
    let suggestion = match nearest_key(entry.key) {
        Some(found) if found == (entry.key, header) => return Ok(()),
        Some((key, home)) if key == entry.key => {
            return Err(entry.problem(format!("{key} is in the wrong place; move it under [{home}]")));
        }
        _ if ONLY_OPTIONS.contains(&entry.key) => format!("pass --{} on the command line", entry.key),
        Some((key, home)) => format!("did you mean {key}, under [{home}]?"),
        None if header.is_empty() => format!("use {}", one_of(headers().into_iter().flat_map(under))),
        None => format!("use {}", one_of(under(header))),
    };
    Err(entry.problem(format!("there is no setting {}; {suggestion}", excerpt(entry.key))))
}
