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
    /// If a `config.toml` in the current folder is not used, this message says why.
    pub(crate) passed_over: Option<String>,
}

/// Finds the file to use. That is the `named` one, or else the one in the current folder, or else the user's own.
pub(super) fn find(named: Option<PathBuf>) -> Search {
    if named.is_some() {
        return Search { found: named, passed_over: None };
    }
    let here = std::path::absolute(NAME).ok().filter(|path| path.exists() && *path != users_own());
    let passed_over = here.as_deref().and_then(pass_over);
    let own = Some(users_own()).filter(|path| path.is_absolute() && path.exists());
    Search { found: here.filter(|_| passed_over.is_none()).or(own), passed_over }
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
