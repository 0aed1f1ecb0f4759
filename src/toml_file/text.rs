//! From a file on disk to text.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::error::{FileError, Place, Problem};

const MIB: u64 = 1 << 20;

/// Reads a regular file of at most `most_mib` MiB.
pub(crate) fn read(path: &Path, most_mib: u64) -> Result<String, FileError> {
    let failure = |message: String| Problem::new(message).in_file(path);
    let unreadable = |error| unreadable(path, &error);
    // The kind of file is checked before it is opened, because opening a pipe would block.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        let kind = if metadata.is_dir() { "a folder" } else { "a device or a pipe" };
        return Err(failure(format!("is {kind}; name a TOML file instead")));
    }
    let mut bytes = Vec::new();
    File::open(path).map_err(unreadable)?.take(most_mib * MIB + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > most_mib * MIB {
        return Err(failure(format!("is over the limit of {most_mib} MiB; check that it is the right file")));
    }
    // Every key and value is ASCII, so what is lost of another encoding can only be a comment.
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    // TOML refuses a bare CR, and the no-break spaces that come with text copied from a web page.
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{A0}', " "))
}

/// Says why the file or the folder at `path` could not be read, and what to do about it.
pub(crate) fn unreadable(path: &Path, error: &io::Error) -> FileError {
    let why = explain(path, &error.to_string(), "check its name and its permissions");
    Problem::new(format!("cannot be read: {why}")).in_file(path)
}

/// Joins the `cause` of an error at `path` and a `suggestion`. If a link leads nowhere, it tells of that link instead.
pub(crate) fn explain(path: &Path, cause: &str, suggestion: &str) -> String {
    match broken_link(path).and_then(Path::file_name) {
        Some(link) => {
            format!("the link {} leads nowhere; restore its target, or delete the link", Place(link.as_ref(), None))
        }
        None => format!("{cause}; {suggestion}"),
    }
}

/// Returns whether there is surely nothing at `path`. [`Path::exists`] cannot tell that, because it is also false for a
/// link that leads nowhere, and in a folder that may not be read.
pub(crate) fn is_absent(path: &Path) -> bool {
    let is_missing = |error: io::Error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
    fs::metadata(path).is_err_and(is_missing) && broken_link(path).is_none()
}

/// Finds a link that leads nowhere, at `path` or at one of the folders that it lies in.
fn broken_link(path: &Path) -> Option<&Path> {
    path.ancestors().find(|part| part.is_symlink() && part.try_exists().is_ok_and(|exists| !exists))
}
