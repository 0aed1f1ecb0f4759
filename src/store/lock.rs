//! A lock on an empty file, which keeps other copies of the program away from what it stands for.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use super::unwritable::{create_folder, unwritable};

/// A lock that is held until it is dropped. On a file system without locks everybody gets one, so that games are still
/// saved there.
#[derive(Debug)]
pub(super) struct Lock(File);

impl Lock {
    /// Takes the lock, or returns `None` if another copy of the program holds it.
    pub(super) fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let file = open(path)?;
        let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_held).then(|| Self(file)))
    }

    pub(super) fn wait_for(path: &Path) -> io::Result<Self> {
        let file = open(path)?;
        let _ = file.lock();
        Ok(Self(file))
    }
}

/// Unlocks the file, because Windows may be slow to release the lock of a file that is only closed.
impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

fn open(path: &Path) -> io::Result<File> {
    let folder = path.parent().unwrap_or(path);
    create_folder(folder)?;
    let file = File::options().create(true).append(true).read(true).open(path);
    file.map_err(|error| unwritable(if path.symlink_metadata().is_ok() { path } else { folder }, &error))
}
