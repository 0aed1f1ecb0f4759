//! The keys that `config.toml` may have, and what to say of any other.

use std::sync::LazyLock;

use toml::Table;

use super::settings::Settings;
use crate::toml_file::{Document, Entry, Problem};
use crate::words::{excerpt, nearest, one_of};

const ONLY_OPTIONS: [&str; 2] = ["seed", "preset"];

/// Every key under its header. They come from the derived type, so that no second list can fall behind it.
static KNOWN: LazyLock<Table> =
    LazyLock::new(|| Table::try_from(Settings::default().to_file()).expect("the settings make a TOML table"));

#[derive(Clone, Copy)]
pub(super) struct Key {
    header: &'static str,
    pub(super) name: &'static str,
}

pub(super) fn headers() -> Vec<&'static str> {
    KNOWN.keys().map(String::as_str).collect()
}

pub(super) fn all() -> Vec<Key> {
    let mut keys = Vec::new();
    for (header, section) in KNOWN.iter() {
        let names = section.as_table().into_iter().flat_map(Table::keys);
        keys.extend(names.map(|name| Key { header, name }));
    }
    keys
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
    let cure = match nearest(section.key, &headers(), |header| header) {
        Some(header) => format!("did you mean [{header}]?"),
        None => format!("use {}", one_of(headers().iter().map(|header| format!("[{header}]")))),
    };
    section.problem(format!("there is no header [{}]; {cure}", excerpt(section.key)))
}

fn check_key(entry: Entry, header: &str) -> Result<(), Problem> {
    let keys = all();
    let cure = match nearest(entry.key, &keys, |key| key.name) {
        Some(key) if key.name == entry.key && key.header == header => return Ok(()),
        Some(key) if key.name == entry.key => {
            return Err(entry.problem(format!("{} is in the wrong place; move it under [{}]", key.name, key.header)));
        }
        _ if ONLY_OPTIONS.contains(&entry.key) => format!("pass --{} on the command line", entry.key),
        Some(key) => format!("did you mean {}, under [{}]?", key.name, key.header),
        None => {
            let here = keys.iter().filter(|key| key.header == header || header.is_empty());
            format!("use {}", one_of(here.map(|key| key.name)))
        }
    };
    Err(entry.problem(format!("there is no setting {}; {cure}", excerpt(entry.key))))
}
