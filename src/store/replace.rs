//! Writing a file so that a crash leaves either the old one or the new one. After a power cut, that holds only on a
//! disk that accepts the sync.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

#[cfg(unix)]
use rustix::io::Errno;

use super::draft;
use super::unwritable::unwritable;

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
        let target = fs::canonicalize(path).map_err(|error| unwritable(path, &error))?;
        // The target's folder is not ours, so the draft there gets a name that no other program uses.
        replace_through(&target.with_extension("forts-tmp"), &target, text)
    } else {
        // The caller's lock makes it safe to use the same temporary name every time.
        replace_through(&path.with_extension("tmp"), path, text)
    }
}

fn replace_through(draft: &Path, path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let write = || {
        let mut file = draft::create(draft, path)?;
        file.write_all(text.as_bytes())?;
        sync(&file)
    };
    // A draft is always a new file. So if it fails, its folder is at fault, unless another folder has taken its name.
    write()
        .map_err(|error| unwritable(if draft.is_dir() { draft } else { folder }, &error))
        .and_then(|()| fs::rename(draft, path).map_err(|error| unwritable(path, &error)))
        .inspect_err(|_| drop(fs::remove_file(draft)))?;
    // This makes the rename durable where folders can be synced. Windows and some file systems refuse.
    let _ = File::open(folder).and_then(|folder| sync(&folder));
    Ok(())
}

/// Waits until `file` is on the disk. On macOS, `sync_all` asks for a full sync. Network shares refuse that, but they
/// accept a plain `fsync`. A disk that refuses both is forgiven, so that games are still saved there.
fn sync(file: &File) -> io::Result<()> {
    first_accepted(&[
        &|| file.sync_all(),
        #[cfg(unix)]
        &|| Ok(rustix::fs::fsync(file)?),
    ])
}

/// Tries each way to sync in turn, and returns the result of the first that the disk does not refuse.
fn first_accepted(syncs: &[&dyn Fn() -> io::Result<()>]) -> io::Result<()> {
    syncs.iter().map(|sync| sync()).find(|result| !result.as_ref().is_err_and(is_refusal)).unwrap_or(Ok(()))
}

fn is_refusal(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Unsupported || error.raw_os_error().is_some_and(|code| CANNOT_SYNC.contains(&code))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_refused_sync_leads_to_the_next_and_only_a_refusal_is_forgiven() {
        let fails_with = |errno: Errno| move || Err(io::Error::from(errno));
        for refusal in [Errno::OPNOTSUPP, Errno::NOTSUP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY].map(fails_with) {
            assert!(first_accepted(&[&refusal, &refusal]).is_ok());
            for failure in [Errno::IO, Errno::NOSPC, Errno::DQUOT].map(fails_with) {
                assert!(first_accepted(&[&refusal, &failure]).is_err());
                assert!(first_accepted(&[&failure, &|| Ok(())]).is_err());
                assert!(first_accepted(&[&|| Ok(()), &failure]).is_ok());
            }
        }
    }
}
