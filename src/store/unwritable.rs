//! The error for a file or a folder that cannot be written.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::toml_file::{self, Place};

/// Says why the file or the folder at `path` could not be written. The game cannot know what is safe to change on the
/// player's disk, so it does not say how to fix that, unless the disk is full or a link leads nowhere.
pub(super) fn unwritable(path: &Path, error: &io::Error) -> io::Error {
    // On Windows, a file that has taken a folder's name can be reported as an invalid name.
    let is_misreported = error.kind() == ErrorKind::InvalidFilename && path.is_file();
    let kind = if is_misreported { ErrorKind::NotADirectory } else { error.kind() };
    let suggestion = match kind {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "free some space",
        _ => "fix that, or use --data-dir for later games",
    };
    // The smallest window has no room for the error's number. On Windows, a full stop stands before that number.
    let text = error.to_string();
    let cause = text.rsplit_once(" (os error").map_or(text.as_str(), |(cause, _)| cause.trim_end_matches('.'));
    let why = toml_file::explain(path, cause, suggestion);
    io::Error::new(kind, format!("cannot write to {}: {why}", Place(path, None)))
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
