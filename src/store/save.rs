//! Writing one game's record, safely against crashes and against another copy of the program.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::folder::Store;
use super::record;
use crate::engine::Game;
use crate::toml_file::{self, FileError};

/// The right to write one record.
#[derive(Debug)]
pub(crate) struct Save {
    store: Store,
    name: PathBuf,
    /// On a file of its own, because replacing the record would drop a lock held on it.
    lock: Option<File>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ResumeError {
    #[error("That game is open in another window.")]
    Busy,
    #[error(transparent)]
    Unreadable(#[from] FileError),
}

impl Save {
    /// For a game that starts now. Nothing is written yet.
    pub(crate) fn new(store: &Store) -> Self {
        Self { store: store.clone(), name: name_for(SystemTime::now()), lock: None }
    }

    /// Takes over a stored game. It is read after locking, since another copy may have played on meanwhile.
    pub(crate) fn resume(store: &Store, path: &Path) -> Result<(Self, Game), ResumeError> {
        let mut save = Self { name: path.file_name().unwrap_or_default().into(), ..Self::new(store) };
        match save.try_lock() {
            Ok(None) => return Err(ResumeError::Busy),
            // In a read-only folder the game is played all the same, and each write tries for the lock again.
            lock => save.lock = lock.ok().flatten(),
        }
        let game = record::load(path)?;
        if save.lock.is_some() {
            save.point_here();
        }
        Ok((save, game))
    }

    /// Replaces the record whole or not at all, and returns once it is on the disk.
    pub(crate) fn write(&mut self, game: &Game) -> io::Result<()> {
        let games = self.store.games()?;
        fs::create_dir_all(&games)?;
        if self.lock.is_none() {
            self.claim(game, &games)?;
        }
        self.point_here();
        replace(&games.join(&self.name), &record::text(game))?;
        if game.view().winner().is_some() {
            // Whoever locks it after this finds the game finished, and writes nothing.
            let _ = fs::remove_file(self.lock_path()?);
        }
        Ok(())
    }

    /// Locks this game's name, or a new one if writing under it would lose somebody's moves.
    fn claim(&mut self, game: &Game, games: &Path) -> io::Result<()> {
        for later in 0.. {
            let (lock, path) = (self.try_lock()?, games.join(&self.name));
            if lock.is_some() && (!path.exists() || record::load(&path).is_ok_and(|stored| game.continues(&stored))) {
                self.lock = lock;
                break;
            }
            self.name = name_for(SystemTime::now() + Duration::from_micros(later));
        }
        Ok(())
    }

    /// `None` if another copy holds the lock.
    fn try_lock(&self) -> io::Result<Option<File>> {
        fs::create_dir_all(self.store.path("locks")?)?;
        let file = File::options().create(true).append(true).read(true).open(self.lock_path()?)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // A file system without locks still gets its saves.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
        }
    }

    fn lock_path(&self) -> io::Result<PathBuf> {
        Ok(self.store.path("locks")?.join(&self.name).with_extension("lock"))
    }

    /// Done before the record is written: a pointer to nothing falls back on the newest record, which is right too.
    fn point_here(&self) {
        let (Ok(pointer), name) = (self.store.pointer(), self.name.to_string_lossy()) else { return };
        if !toml_file::read(&pointer, 1).is_ok_and(|old| old == name) {
            let _ = fs::write(pointer, name.as_bytes());
        }
    }
}

/// The time in UTC, without the colons that Windows forbids.
fn name_for(start: SystemTime) -> PathBuf {
    format!("{}.toml", humantime::format_rfc3339_micros(start.max(SystemTime::UNIX_EPOCH))).replace(':', "-").into()
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // The lock makes a fixed name safe, and the next save reuses whatever a crash left behind.
    let draft = path.with_extension("tmp");
    let write = || {
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(&draft, path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft)))?;
    // This makes the rename durable where folders can be synced. Windows and some file systems refuse.
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}
