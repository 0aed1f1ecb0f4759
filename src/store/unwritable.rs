//! The error for a file or a folder that cannot be written.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::toml_file::{self, Place};

/// Says why the file or the folder at `path` could not be written, and what to do about it. If nothing can be found at
/// `path`, it names the nearest folder above that is there, because that is what the player has to mend.
pub(super) fn unwritable(path: &Path, error: &io::Error) -> io::Error {
    // On Windows, a file that has taken a folder's name can be reported as an invalid name.
    let is_misreported = error.kind() == ErrorKind::InvalidFilename && path.is_file();
    let kind = if is_misreported { ErrorKind::NotADirectory } else { error.kind() };
    let is_at_fault = |part: &&Path| kind == ErrorKind::InvalidFilename || part.symlink_metadata().is_ok();
    let path = path.ancestors().find(is_at_fault).unwrap_or(Path::new("."));
    let suggestion = match kind {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "free some space",
        ErrorKind::InvalidFilename => "for later games, pass another --data-dir",
        _ if path.is_dir() && kind != ErrorKind::IsADirectory => "make that folder writable",
        _ if path.is_file() && !matches!(kind, ErrorKind::NotADirectory | ErrorKind::NotFound) => "make it writable",
        _ => "move it out of the way",
    };
    let why = toml_file::explain(path, error, suggestion);
    io::Error::new(kind, format!("{} cannot be written: {why}", Place(path, None)))
}

/// Creates a folder, unless it is there.
pub(super) fn create_folder(path: &Path) -> io::Result<()> {
    let result = match fs::create_dir_all(path) {
        // A link or a file has the folder's name. "File exists" would hide the cause, which opening the folder tells.
        Err(error) if error.kind() == ErrorKind::AlreadyExists => fs::read_dir(path).map(drop),
        result => result,
    };
    result.map_err(|error| unwritable(path, &error))
}
