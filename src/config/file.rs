//! Finding and reading `config.toml`. Nothing here, or anywhere, writes to it.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::Theme;
use super::draft::{Draft, Number, Source};
use crate::engine::{Field, Opponent, Rules};
use crate::toml_file::{self, Document, Entry, FileError, Problem};
use crate::words::{excerpt, nearest, one_of};

pub(super) const NAME: &str = "config.toml";
const MOST_MIB: u64 = 1;
const HEADERS: [&str; 2] = ["game", "display"];
const ONLY_OPTIONS: [&str; 2] = ["seed", "preset"];

#[derive(Clone, Copy)]
enum Key {
    Rules,
    Number(Field),
    Opponent,
    Theme,
    Animations,
    Mouse,
    Ascii,
    ShowOwnForts,
}

impl Key {
    fn all() -> Vec<Self> {
        let words =
            [Self::Rules, Self::Opponent, Self::Theme, Self::Animations, Self::Mouse, Self::Ascii, Self::ShowOwnForts];
        Field::ALL.map(Self::Number).into_iter().chain(words).collect()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Number(field) => field.key(),
            Self::Opponent => "opponent",
            Self::Theme => "theme",
            Self::Animations => "animations",
            Self::Mouse => "mouse",
            Self::Ascii => "ascii",
            Self::ShowOwnForts => "show_own_forts",
        }
    }

    fn header(self) -> &'static str {
        let [game, display] = HEADERS;
        if matches!(self, Self::Rules | Self::Number(_) | Self::Opponent) { game } else { display }
    }

    /// The key that `entry` sets, if it is one and stands under its own header.
    fn of(entry: &Entry, header: Option<&str>) -> Result<Self, Problem> {
        let cure = match nearest(&entry.key, &Self::all(), Self::name) {
            Some(key) if key.name() == entry.key && header == Some(key.header()) => return Ok(key),
            Some(key) if key.name() == entry.key => {
                return Err(entry.problem(format!(
                    "{} is in the wrong place; move it under [{}]",
                    key.name(),
                    key.header()
                )));
            }
            _ if ONLY_OPTIONS.contains(&entry.key.as_str()) => format!("pass --{} on the command line", entry.key),
            Some(key) => format!("did you mean {}, under [{}]?", key.name(), key.header()),
            None => format!("use {}", one_of(Self::all().into_iter().map(Self::name))),
        };
        Err(entry.problem(format!("there is no setting {}; {cure}", excerpt(&entry.key))))
    }
}

/// The first file that applies, with its text.
pub(super) fn find(named: Option<PathBuf>) -> Result<Option<(PathBuf, String)>, FileError> {
    // Many programs use this name, so whatever is here is passed over in silence unless it is plainly ours.
    let is_ours = |path: &PathBuf| toml_file::peek(path, MOST_MIB).is_some_and(|text| has_our_header(&text));
    let here = || std::path::absolute(NAME).ok().filter(is_ours);
    let path = named.or_else(here).or_else(|| users_own().filter(|path| path.exists()));
    path.map(|path| toml_file::read(&path, MOST_MIB).map(|text| (path, text))).transpose()
}

pub(super) fn users_own() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.config_dir().join("forts").join(NAME))
}

/// Goes by the text, so that a file of ours with a syntax error is reported and not passed over.
fn has_our_header(text: &str) -> bool {
    let mut headers = text.lines().filter_map(|line| Some(line.trim().strip_prefix('[')?.split_once(']')?.0.trim()));
    headers.any(|header| HEADERS.iter().any(|ours| ours.eq_ignore_ascii_case(header)))
}

pub(super) fn read_into(draft: &mut Draft, path: &Path, text: &str) -> Result<(), Problem> {
    let document = Document::parse(text)?;
    for section in document.entries()? {
        let header = nearest(&section.key, &HEADERS, |header| header);
        match (section.table(), header.filter(|&header| header == section.key)) {
            (Some(entries), Some(header)) => {
                entries?.iter().try_for_each(|entry| set(draft, Key::of(entry, Some(header))?, entry, path))?;
            }
            (Some(_), None) => {
                let cure =
                    header.map_or("use [game] or [display]".to_owned(), |header| format!("did you mean [{header}]?"));
                return Err(section.problem(format!("there is no header [{}]; {cure}", excerpt(&section.key))));
            }
            (None, Some(header)) => return Err(section.problem(format!("write [{header}] on a line of its own"))),
            (None, None) => set(draft, Key::of(&section, None)?, &section, path)?,
        }
    }
    Ok(())
}

fn set(draft: &mut Draft, key: Key, entry: &Entry, path: &Path) -> Result<(), Problem> {
    match key {
        Key::Rules => draft.rules = entry.choice(&Rules::ALL, Rules::name)?,
        Key::Number(field) => {
            let source = Source::File(path.to_owned(), entry.line());
            draft.numbers[field as usize] = Number { value: entry.number(), written: entry.written(), source };
        }
        Key::Opponent => draft.opponent = entry.choice(&Opponent::ALL, Opponent::name)?,
        Key::Theme => draft.display.theme = entry.choice(&Theme::ALL, Theme::name)?,
        Key::Animations => draft.display.animations = entry.switch()?,
        Key::Mouse => draft.display.mouse = entry.switch()?,
        Key::Ascii => draft.display.ascii = entry.switch()?,
        Key::ShowOwnForts => draft.display.show_own_forts = entry.switch()?,
    }
    Ok(())
}
