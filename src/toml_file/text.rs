//! From a file on disk to text.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::error::{FileError, Problem};

const MIB: u64 = 1 << 20;

/// Reads a regular file of at most `most_mib` MiB.
pub(crate) fn read(path: &Path, most_mib: u64) -> Result<String, FileError> {
    let failure = |message: String| Problem::new(message).in_file(path);
    let unreadable = |error| failure(format!("cannot be read: {error}; check its name and its permissions"));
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
