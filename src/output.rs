//! Printing that, unlike `println!`, does not panic on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};

use crate::english::printable;

pub(crate) fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}

pub(crate) fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    print(&(serde_json::to_string(value)? + "\n"))
}

/// Prints one line on standard error. A failure is ignored, because there is nowhere left to report it.
pub(crate) fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "forts: {}", printable(&message.to_string()));
}
