//! The temporary file that is written first, and then takes the place of the real one.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

/// Creates the empty file `draft`. On Unix it gets the mode, owner and group of `original`, but not its access list.
pub(super) fn create(draft: &Path, original: &Path) -> io::Result<File> {
    // A crash may have left an old draft, which another user may still have open. So it is removed, and not reused.
    if let Err(error) = fs::remove_file(draft)
        && error.kind() != ErrorKind::NotFound
    {
        return Err(error);
    }
    let mut options = File::options();
    options.write(true).create_new(true);
    match fs::metadata(original) {
        #[cfg(unix)]
        Ok(original) => create_like(&original, draft, options),
        _ => options.open(draft),
    }
}

/// Creates a file that only its owner can open, and then gives it the group, the mode and the owner of
/// `original`. A disk may refuse any of those, and the file is used all the same.
#[cfg(unix)]
fn create_like(original: &fs::Metadata, draft: &Path, mut options: fs::OpenOptions) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};

    let file = options.mode(original.mode() & 0o700).open(draft)?;
    let _ = fchown(&file, None, Some(original.gid()));
    let has_same_group = file.metadata()?.gid() == original.gid();
    let mode = if has_same_group { original.mode() } else { for_another_group(original.mode()) };
    let _ = file.set_permissions(fs::Permissions::from_mode(mode));
    // Only root can do this. Without it, one game under `sudo` would lock the player out of a private file.
    let _ = fchown(&file, Some(original.uid()), None);
    Ok(file)
}

/// Returns `mode` for a file that has a different group now. That group gets only the rights that all other users have.
#[cfg(unix)]
fn for_another_group(mode: u32) -> u32 {
    let without_group = mode & !0o070;
    let others = mode & 0o007;
    without_group | (others << 3)
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::Permissions;
    use std::io::{Read, Write};
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    #[test]
    fn another_group_gains_no_right() {
        assert_eq!([0o600, 0o640, 0o660, 0o644, 0o664].map(for_another_group), [0o600, 0o600, 0o600, 0o644, 0o644]);
    }

    #[test]
    fn the_draft_of_a_private_file_is_private_while_it_is_empty_even_if_a_crash_left_an_open_one() {
        let folder = tempfile::tempdir().unwrap();
        let [original, draft] = ["puzzles.toml", "puzzles.tmp"].map(|name| folder.path().join(name));
        for (path, mode) in [(&original, 0o600), (&draft, 0o666)] {
            fs::write(path, "old").and_then(|()| fs::set_permissions(path, Permissions::from_mode(mode))).unwrap();
        }
        let mut onlooker = File::open(&draft).unwrap();

        let mut file = create(&draft, &original).unwrap();
        let metadata = fs::metadata(&draft).unwrap();
        assert_eq!((metadata.permissions().mode() & 0o777, metadata.len()), (0o600, 0));

        file.write_all(b"private").unwrap();
        let mut seen = String::new();
        onlooker.read_to_string(&mut seen).unwrap();
        assert_eq!(seen, "old");
    }
}
