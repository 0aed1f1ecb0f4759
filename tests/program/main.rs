//! The real binary, on the command line and on a pseudo-terminal.

mod command_line;
mod config;
#[cfg(unix)]
mod games;
mod home;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod terminal;
