//! Why the program gives up.

use std::io;

use crate::toml_file::FileError;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    pub(super) fn exit_status(&self) -> u8 {
        match self {
            Self::File(_) | Self::Usage(_) => 2,
            Self::Io(_) => 1,
        }
    }
}
