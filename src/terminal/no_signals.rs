//! Windows has no signals to watch: Ctrl-C arrives as a key.

use std::io;

pub(super) struct Signals;

impl Signals {
    pub(super) fn watch(_wants_mouse: bool) -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn handle(&self) -> io::Result<bool> {
        Ok(false)
    }

    pub(super) fn suspend(&self) -> io::Result<bool> {
        Ok(false)
    }

    pub(super) fn finish(self) {}
}
