//! Writing one game's record, safely against crashes and against another copy of the program.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;

use super::folder::{Store, name_for};
use super::lock::Lock;
use super::record::{self, Record};
use super::replace::replace;
use super::unwritable::create_folder;
use crate::engine::Game;
use crate::toml_file::{self, FileError};

const HOW_TO_RESUME: &str = if cfg!(unix) { " To undo Ctrl-Z, type fg in the shell where you pressed it." } else { "" };

/// The writer of one game's record. Its lock keeps other copies of the program from writing that record.
#[derive(Debug)]
pub(crate) struct Save {
    store: Store,
    name: PathBuf,
    /// The lock is on a file of its own, because replacing the record would drop a lock that was held on it.
    lock: Option<Lock>,
    pub(super) is_coached: bool,
    /// The time of the first attempt to write the finished game. If that attempt fails, a later one writes this time.
    ended: Option<Timestamp>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ResumeError {
    #[error("That game is open in another window, or suspended.{HOW_TO_RESUME}")]
    Busy,
    #[error(transparent)]
    Unreadable(#[from] FileError),
}

impl Save {
    /// Prepares to save a game that starts now. Nothing is written yet.
    pub(crate) fn new(store: &Store) -> Self {
        store.remove_drafts();
        Self { store: store.clone(), name: name_for(Timestamp::now()), lock: None, is_coached: false, ended: None }
    }

    /// Takes over a stored game. It is read after locking, since another copy may have played on meanwhile.
    pub(crate) fn resume(store: &Store, path: &Path) -> Result<(Self, Game), ResumeError> {
        let mut save = Self { name: path.file_name().unwrap_or_default().into(), ..Self::new(store) };
        match store.lock_for(&save.name).and_then(|path| Lock::try_take(&path)) {
            Ok(None) => return Err(ResumeError::Busy),
            // In a read-only folder the game is played all the same, and each write tries for the lock again.
            lock => save.lock = lock.ok().flatten(),
        }
        let Record { game, is_coached, .. } = record::load(path)?;
        save.is_coached = is_coached;
        if save.lock.is_some() {
            save.point_here();
        }
        Ok((save, game))
    }

    /// Replaces the record whole or not at all, and returns once it is on the disk.
    pub(crate) fn write(&mut self, game: &Game) -> io::Result<()> {
        let is_over = game.view().winner().is_some();
        if is_over && self.ended.is_none() {
            self.ended = Some(Timestamp::now());
        }
        let games = self.store.games()?;
        create_folder(&games)?;
        let text = record::text(game, self.is_coached, self.ended);
        self.claim(game, &text, &games)?;
        self.point_here();
        replace(&games.join(&self.name), &text)?;
        if is_over {
            // The lock's file is no longer needed. Any copy that opens this record now finds the game finished, and
            // writes nothing.
            let _ = fs::remove_file(self.store.lock_for(&self.name)?);
        }
        Ok(())
    }

    /// Locks this game's name, or a new one if writing under it would lose somebody's moves. Both are checked
    /// before every write, since the lock's file can be deleted and the record changed at any time.
    fn claim(&mut self, game: &Game, text: &str, games: &Path) -> io::Result<()> {
        for later in 0.. {
            let lock_path = self.store.lock_for(&self.name)?;
            if self.lock.is_none() || !lock_path.exists() {
                self.lock = Lock::try_take(&lock_path)?;
            }
            if self.lock.is_some() && loses_nothing(&games.join(&self.name), game, text) {
                break;
            }
            self.lock = None;
            self.name = name_for(Timestamp::now() + Duration::from_micros(later));
        }
        Ok(())
    }

    /// Writes this game's name into the file `last`. This happens before the record is written. A crash in between does
    /// no harm, because a name without a record falls back on the newest record.
    fn point_here(&self) {
        let Ok(pointer) = self.store.pointer() else { return };
        let name = self.name.to_string_lossy();
        if toml_file::is_absent(&pointer) || toml_file::read(&pointer, 1).is_ok_and(|old| old != name) {
            let _ = self.store.lock_small_files().and_then(|_lock| replace(&pointer, &name));
        }
    }
}

/// Returns whether `game`, whose record is `text`, holds all the moves that are stored at `path`.
fn loses_nothing(path: &Path, game: &Game, text: &str) -> bool {
    // In a folder that may not be read, no name would do. Writing then fails, and tells the cause.
    if !path.exists() && !path.is_symlink() {
        return true;
    }
    let Ok(stored) = record::read(path) else { return false };
    // Nearly always the stored text is the same with fewer moves, and that can be seen without parsing it.
    let is_same_start = stored.strip_suffix("]\n").is_some_and(|start| text.starts_with(start));
    is_same_start || record::parse(&stored).is_ok_and(|stored| game.continues(&stored.game))
}
