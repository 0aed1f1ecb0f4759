//! Printing that, unlike `println!`, does not panic on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};

use super::failure::Failure;
use crate::words::printable;

pub(super) fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    Ok(out.flush()?)
}

pub(super) fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    print(&(serde_json::to_string(value).map_err(io::Error::other)? + "\n"))
}

/// One line on standard error. If that fails, there is nowhere left to say so.
pub(super) fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "forts: {}", printable(&message.to_string()));
}
