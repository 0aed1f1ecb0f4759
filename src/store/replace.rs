//! Writing a file so that a crash leaves either the old one or the new one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Returns once it is on the disk. The caller must hold a lock for the file.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    // The lock makes a fixed name safe.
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
