//! Which configuration file applies.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use toml::de::DeTable;

use super::{broken_line, keys};
use crate::english::nearest;
use crate::toml_file;

const NAME: &str = "config.toml";
pub(super) const MOST_MIB: u64 = 1;

#[derive(Debug, Default)]
pub(crate) struct Search {
    pub(super) found: Option<PathBuf>,
    /// There is a sentence for each file of settings that is there but is not used, which says why.
    pub(crate) passed_over: Vec<String>,
}

impl Search {
    /// Takes the file at `path` if none has been found yet, unless `objection` gives a reason to pass it over.
    fn consider(&mut self, path: Option<PathBuf>, objection: fn(&Path) -> Option<String>) {
        let Some(path) = path.filter(|path| self.found.is_none() && !toml_file::is_absent(path)) else { return };
        match objection(&path) {
            Some(why) => self.passed_over.push(why),
            None => self.found = Some(path),
        }
    }
}

/// Finds the file to use. That is the `named` one, or else the one in the current folder, or else the user's own.
pub(super) fn find(named: Option<PathBuf>) -> Search {
    let mut search = Search { found: named, passed_over: Vec::new() };
    let here = std::path::absolute(NAME).ok().filter(|path| *path != users_own());
    let own = Some(users_own()).filter(|path| path.is_absolute());
    search.consider(here, pass_over);
    search.consider(own, |path| toml_file::read(path, MOST_MIB).err().map(|error| format!("{error}.")));
    search
}

/// Returns the path of the user's own file. Without a home folder, that path is in the current folder.
pub(super) fn users_own() -> PathBuf {
    match etcetera::choose_base_strategy() {
        Ok(folders) => folders.config_dir().join("forts").join(NAME),
        Err(_) => NAME.into(),
    }
}

/// Returns why the file is not used, if it is not ours. Many programs call their file `config.toml`, so that is no
/// error.
fn pass_over(path: &Path) -> Option<String> {
    let why = match toml_file::read(path, MOST_MIB) {
        Ok(text) if is_ours(&text.to_lowercase()) => return None,
        Ok(text) => match broken_line::number(&text) {
            Some(line) => format!("is not valid TOML; check line {line}"),
            None => "has no setting of this game under [game] or [display]".to_owned(),
        },
        Err(error) => error.problem.message,
    };
    Some(format!("{NAME} was passed over: it {why}."))
}

/// A file is ours if it has a `[game]` or `[display]` table that is empty or holds one of its settings, even misspelt.
fn is_ours(text: &str) -> bool {
    let Ok(root) = DeTable::parse(text) else {
        // A broken file has no tables to look into, so one of our headers is enough. Reading it then names the line.
        let is_header = |line: &&str| line.trim_start().starts_with('[') && DeTable::parse(line).is_ok();
        return text.lines().filter(is_header).any(is_ours);
    };
    keys::headers().into_iter().any(|header| {
        let Some(table) = root.get_ref().get(header).and_then(|value| value.get_ref().as_table()) else { return false };
        table.is_empty()
            || table.keys().any(|key| nearest(key.get_ref(), &keys::under(header), |known| known).is_some())
    })
}
