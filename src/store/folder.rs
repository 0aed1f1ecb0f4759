//! The data folder, and what lies where in it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use etcetera::BaseStrategy;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use super::lock::Lock;
use crate::toml_file;

#[derive(Clone, Debug)]
pub(crate) struct Store {
    /// This is `None` when the user has no home folder. The game then plays without saving.
    root: Option<PathBuf>,
}

impl Store {
    /// Uses `folder`, or else the user's data folder. Nothing is created until something is saved.
    pub(crate) fn new(folder: Option<PathBuf>) -> Self {
        Self { root: folder.or_else(|| Some(etcetera::choose_base_strategy().ok()?.data_dir().join("forts"))) }
    }

    pub(super) fn path(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.root.as_ref().map(|root| root.join(name));
        path.ok_or_else(|| io::Error::other("there is no home folder; for later games, pass --data-dir"))
    }

    pub(crate) fn games(&self) -> io::Result<PathBuf> {
        self.path("games")
    }

    pub(super) fn pointer(&self) -> io::Result<PathBuf> {
        self.path("last")
    }

    /// Returns the file that is locked while the game with this record is played.
    pub(super) fn lock_for(&self, record: &Path) -> io::Result<PathBuf> {
        Ok(self.path("locks")?.join(record).with_extension("lock"))
    }

    /// Waits for the one lock that guards all the files outside `games`.
    pub(super) fn lock_small_files(&self) -> io::Result<Lock> {
        Lock::wait_for(&self.path("locks")?.join("puzzles.progress"))
    }

    /// Removes the temporary files that a crash left half written. A file whose game is being played is left alone.
    pub(super) fn remove_drafts(&self) {
        let Ok(entries) = self.games().and_then(fs::read_dir) else { return };
        for draft in entries.map_while(Result::ok).map(|entry| entry.path()) {
            let is_ours = || start_of(&draft).is_some() || draft.with_extension("toml").exists();
            if draft.extension().is_some_and(|extension| extension == "tmp")
                && is_ours()
                && let Ok(lock_path) = self.lock_for(draft.file_name().unwrap_or_default().as_ref())
                && let Ok(Some(_lock)) = Lock::try_take(&lock_path)
            {
                let _ = fs::remove_file(draft);
            }
        }
    }

    /// Returns the records' file names, in no order.
    pub(super) fn names(&self) -> io::Result<impl Iterator<Item = OsString>> {
        let entries = fs::read_dir(self.games()?)?.map_while(Result::ok);
        Ok(entries.map(|entry| entry.file_name()).filter(|name| is_record(name.as_ref())))
    }

    /// Returns the record played last or, if that is not known, the one whose name sorts last. That is the one started
    /// last, unless a record was renamed.
    pub(crate) fn last(&self) -> Option<PathBuf> {
        let games = self.games().ok()?;
        let pointer = self.pointer().ok().and_then(|pointer| toml_file::read(&pointer, 1).ok());
        let pointed_at = pointer.and_then(|name| Some(games.join(Path::new(name.trim()).file_name()?)));
        pointed_at
            .filter(|path| is_record(path) && !toml_file::is_absent(path))
            .or_else(|| Some(games.join(self.names().ok()?.max()?)))
    }
}

/// A name that begins with a dot is no record. A Mac may put such a side file beside each file that it copies.
fn is_record(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"))
}

/// A record is named by its start time in UTC, without the colons that Windows forbids.
pub(super) fn name_for(start: Timestamp) -> PathBuf {
    format!("{}.toml", start.strftime("%Y-%m-%dT%H-%M-%S%.6fZ")).into()
}

/// Returns when a game began, by its record's name. Returns `None` if the record has been renamed.
pub(super) fn start_of(record: &Path) -> Option<Timestamp> {
    let start = DateTime::strptime("%Y-%m-%dT%H-%M-%S%.fZ", record.file_stem()?.to_str()?).ok()?;
    Offset::UTC.to_timestamp(start).ok()
}
