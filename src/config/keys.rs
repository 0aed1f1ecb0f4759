//! The keys that `config.toml` may have, and what to say of any other.

use std::sync::LazyLock;

use toml::Table;

use super::file::ConfigFile;
use super::themes::Theme;
use crate::engine::{Field, Numbers, Opponent, Rules};
use crate::english::{excerpt, nearest, one_of};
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

/// Says what to write for the key that `word` names or nearly names. A key with a few values gets a whole line for
/// each, so that the user can copy the one that was meant.
pub(super) fn what_to_write(word: &str) -> Option<String> {
    let (key, header) = nearest_key(word)?;
    if let Some(field) = Field::ALL.into_iter().find(|field| field.key() == key) {
        let range = match field {
            Field::Forts => "1 to the number of cells".to_owned(),
            _ => Numbers::default().check(field).err()?.allowed(),
        };
        return Some(format!("a whole number from {range}, as in {key} = {}", KNOWN[header][key]));
    }
    let quoted = |name: &str| format!("{:?}", name.to_lowercase());
    let values = match key {
        "rules" => Rules::ALL.map(Rules::name).map(quoted).to_vec(),
        "opponent" => Opponent::ALL.map(Opponent::name).map(quoted).to_vec(),
        "theme" => Theme::ALL.map(Theme::name).map(quoted).to_vec(),
        _ => vec!["true".to_owned(), "false".to_owned()],
    };
    Some(one_of(values.iter().map(|value| format!("{key} = {value}"))))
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
