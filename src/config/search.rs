//! Which configuration file applies.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::keys;
use crate::toml_file;

const NAME: &str = "config.toml";

/// The first that applies: the named one, the one in the current folder, the user's own.
pub(super) fn find(named: Option<PathBuf>) -> Option<PathBuf> {
    // Many programs use this name, so whatever is here is passed over unless it has one of our headers.
    let is_ours = |path: &PathBuf| toml_file::peek(path).is_ok_and(|text| has_our_header(&text));
    let here = || std::path::absolute(NAME).ok().filter(is_ours);
    named.or_else(here).or_else(|| Some(users_own()).filter(|path| path.is_absolute() && path.exists()))
}

/// The place for the user's own file. Without a home folder it is the current one.
pub(super) fn users_own() -> PathBuf {
    match etcetera::choose_base_strategy() {
        Ok(folders) => folders.config_dir().join("forts").join(NAME),
        Err(_) => NAME.into(),
    }
}

/// Goes by the text, so that a file of ours with a syntax error is reported and not passed over.
fn has_our_header(text: &str) -> bool {
    let mut headers = text.lines().filter_map(|line| Some(line.trim().strip_prefix('[')?.split_once(']')?.0.trim()));
    headers.any(|header| keys::headers().contains(&header.to_lowercase().as_str()))
}
