//! From a file on disk to clean text.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::{FileError, Problem};

/// Reads a regular file of at most `most_mib` MiB, in whatever encoding and line ends an editor gave it.
pub(crate) fn read(path: &Path, most_mib: u64) -> Result<String, FileError> {
    let within_limit = |bytes: Vec<u8>| match bytes.len() as u64 > most_mib << 20 {
        true => Err(format!("is over the limit of {most_mib} MiB; check that it is the right file")),
        false => Ok(decode(bytes)),
    };
    start(path, most_mib).and_then(within_limit).map_err(|message| Problem::new(message).in_file(path))
}

/// The start of a file of any size, to tell what it is.
pub(crate) fn peek(path: &Path, most_mib: u64) -> Option<String> {
    start(path, most_mib).ok().map(decode)
}

/// Up to one byte more than the limit.
fn start(path: &Path, most_mib: u64) -> Result<Vec<u8>, String> {
    let unreadable = |error| format!("cannot be read: {error}; check its name and its permissions");
    // Asked before opening, which would block on a pipe.
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if !metadata.is_file() {
        let kind = if metadata.is_dir() { "a folder" } else { "a device or a pipe" };
        return Err(format!("is {kind}; name a TOML file instead"));
    }
    let limit = most_mib << 20;
    let mut bytes = Vec::with_capacity(metadata.len().min(limit) as usize + 1);
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(unreadable)?;
    Ok(bytes)
}

fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(u16::from_be_bytes),
        // Every key and value is ASCII, so what is lost of another encoding can only be a comment.
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    };
    text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n").replace('\u{A0}', " ")
}
