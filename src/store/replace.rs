//! Writing a file so that a crash leaves either the old one or the new one. After a power cut, that holds only on a
//! disk that accepts the sync.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

#[cfg(unix)]
use rustix::io::Errno;

/// A disk that refuses to sync answers with one of these errors. Rust knows only some of them as `Unsupported`.
#[cfg(unix)]
const CANNOT_SYNC: [i32; 4] = [
    Errno::NOTSUP.raw_os_error(),
    Errno::OPNOTSUPP.raw_os_error(),
    Errno::INVAL.raw_os_error(),
    Errno::NOTTY.raw_os_error(),
];
/// A disk that refuses to sync answers with `ERROR_INVALID_FUNCTION` or `ERROR_NOT_SUPPORTED`.
#[cfg(not(unix))]
const CANNOT_SYNC: [i32; 2] = [1, 50];

/// Replaces the file at `path`, and returns once the text is on the disk, unless the disk refuses to sync. The caller
/// must hold a lock for the file. If `path` is a symbolic link, the link stays and its target is replaced.
pub(super) fn replace(path: &Path, text: &str) -> io::Result<()> {
    if path.is_symlink() {
        // The target's folder is not ours, so the draft there gets a name that no other program uses.
        let target = fs::canonicalize(path)?;
        return replace_through(&target.with_extension("forts-tmp"), &target, text);
    }
    // The caller's lock makes it safe to use the same temporary name every time.
    replace_through(&path.with_extension("tmp"), path, text)
}

fn replace_through(draft: &Path, path: &Path, text: &str) -> io::Result<()> {
    let write = || {
        let mut file = File::create(draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all().or_else(forgive_unsupported)?;
        drop(file);
        fs::rename(draft, path)
    };
    write().inspect_err(|_| drop(fs::remove_file(draft)))?;
    // This makes the rename durable where folders can be synced. Windows and some file systems refuse.
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

/// Lets a save go on if the disk refuses to sync. On macOS, `sync_all` asks only for a full sync, which network shares
/// refuse. The file is then renamed with no sync at all, so a power cut can lose both its old text and its new text.
fn forgive_unsupported(error: io::Error) -> io::Result<()> {
    let is_refusal = error.raw_os_error().is_some_and(|code| CANNOT_SYNC.contains(&code));
    if is_refusal || error.kind() == io::ErrorKind::Unsupported { Ok(()) } else { Err(error) }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_a_sync_that_is_not_supported_is_forgiven() {
        let is_forgiven = |errno: Errno| forgive_unsupported(errno.into()).is_ok();
        assert!(
            [Errno::OPNOTSUPP, Errno::NOTSUP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY].into_iter().all(is_forgiven)
        );
        assert!(![Errno::IO, Errno::NOSPC, Errno::DQUOT].into_iter().any(is_forgiven));
    }
}
