//! Reading TOML that a person or an editor may have touched, with `toml` and `serde`.
//!
//! It forgives the case of keys and names, quotes around numbers, and any line ends. Its errors say what to write.

mod document;
mod error;
mod text;
mod values;

pub(crate) use document::{Document, Entry};
pub(crate) use error::{FileError, ParseProblem, Place, Problem};
pub(crate) use text::{explain, is_absent, read, unreadable};
pub(crate) use values::{Dated, Named, Number, OptionalTime, by_name, count, switch};
