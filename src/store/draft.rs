//! The temporary file that is written first, and then takes the place of the real one.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

/// Creates the empty file `draft`. On Unix it gets the rights, the owner and the group of `original`.
pub(super) fn create(draft: &Path, original: &Path) -> io::Result<File> {
    // A crash may have left an old draft, which another user may still have open. So it is removed, and not reused.
    if let Err(error) = fs::remove_file(draft)
        && error.kind() != ErrorKind::NotFound
    {
        return Err(error);
    }
    let mut options = File::options();
    options.write(true).create_new(true);
    match original.exists() {
        #[cfg(unix)]
        true => create_like(original, draft, options),
        _ => options.open(draft),
    }
}

/// Creates a file that only its owner can open, and then gives it the group, the owner and the rights of
/// `original`. A disk may refuse any of those, and the file is used all the same.
#[cfg(unix)]
fn create_like(original: &Path, draft: &Path, mut options: fs::OpenOptions) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};

    let old = fs::metadata(original)?;
    let file = options.mode(old.mode() & 0o700).open(draft)?;
    let _ = fchown(&file, None, Some(old.gid()));
    // Only root can do this. Without it, one game under `sudo` would lock the player out of a private file.
    let _ = fchown(&file, Some(old.uid()), None);
    // A list sets the mode too. If it cannot be copied, the file stays private: the old mode could let in the group.
    #[cfg(target_os = "linux")]
    if let Ok(true) | Err(_) = super::access_list::copy(original, &old, &file) {
        return Ok(file);
    }
    let mode = if file.metadata()?.gid() == old.gid() { old.mode() } else { for_another_group(old.mode()) };
    let _ = file.set_permissions(fs::Permissions::from_mode(mode));
    Ok(file)
}

/// Returns `mode` for a file that has a different group now. The group and all other users keep the rights that both had.
#[cfg(unix)]
pub(super) fn for_another_group(mode: u32) -> u32 {
    let shared = (mode >> 3) & mode & 0o007;
    (mode & !0o077) | (shared << 3) | shared
}
