//! Which configuration file applies.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::keys;
use crate::toml_file;
use crate::words::{excerpt, nearest};

pub(super) const NAME: &str = "config.toml";

#[derive(Debug, Default)]
pub(super) struct Search {
    pub(super) found: Option<PathBuf>,
    pub(super) passed_over: Option<PassedOver>,
}

/// A file in the current folder that is not used. Many programs call theirs `config.toml`, so it stops nothing.
#[derive(Debug)]
pub(super) struct PassedOver {
    pub(super) path: PathBuf,
    pub(super) why: String,
    pub(super) is_meant_for_us: bool,
}

/// The first that applies: the named one, the one in the current folder, the user's own.
pub(super) fn find(named: Option<PathBuf>) -> Search {
    if named.is_some() {
        return Search { found: named, passed_over: None };
    }
    let here = std::path::absolute(NAME).ok().filter(|path| path.exists() && *path != users_own());
    let passed_over = here.as_deref().and_then(pass_over);
    let own = Some(users_own()).filter(|path| path.is_absolute() && path.exists());
    Search { found: here.filter(|_| passed_over.is_none()).or(own), passed_over }
}

/// The place for the user's own file. Without a home folder it is the current one.
pub(super) fn users_own() -> PathBuf {
    match etcetera::choose_base_strategy() {
        Ok(folders) => folders.config_dir().join("forts").join(NAME),
        Err(_) => NAME.into(),
    }
}

/// Goes by the lines, so that a file of ours with a syntax error is reported and not passed over.
fn pass_over(path: &Path) -> Option<PassedOver> {
    let passed_over = |why, is_meant_for_us| Some(PassedOver { path: path.to_owned(), why, is_meant_for_us });
    let text = match toml_file::peek(path) {
        Ok(text) => text.to_lowercase(),
        Err(error) => return passed_over(format!("it {}", error.problem.message), false),
    };
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let (headers, settings): (Vec<&str>, Vec<&str>) = lines.partition(|line| line.contains('[') && !line.contains('='));
    let our_keys = keys::all();
    let ours = settings.iter().filter(|line| our_keys.iter().any(|key| key.name == first_word(line))).count();
    let has_our_keys = 2 * ours >= settings.len();
    let meant_header = |line: &str| nearest(first_word(line), &keys::headers(), |header| header);
    if headers.iter().any(|line| is_our_header(line)) {
        let is_foreign = !has_our_keys && headers.iter().any(|line| meant_header(line).is_none());
        let why = "it has other headers too, and most of its settings are not this game's";
        return if is_foreign { passed_over(why.to_owned(), false) } else { None };
    }
    let near_miss = headers.iter().find_map(|line| Some((line, meant_header(line)?)));
    match near_miss {
        Some((line, header)) => passed_over(format!("{} is no header; write [{header}]", excerpt(line)), has_our_keys),
        None => {
            let why = "it has no [game] or [display] header; write one above its settings".to_owned();
            passed_over(why, headers.is_empty() && ours > 0 && has_our_keys)
        }
    }
}

fn is_our_header(line: &str) -> bool {
    let name = line.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    name.is_some_and(|(name, _)| keys::headers().contains(&name.trim()))
}

fn first_word(line: &str) -> &str {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').find(|word| !word.is_empty()).unwrap_or_default()
}
