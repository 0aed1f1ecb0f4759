//! Tests of the real program, on the command line and in a pseudo-terminal, and of the links in its manual.
#![allow(clippy::unwrap_used, reason = "in a test, a panic is the right way to fail")]

#[cfg(target_os = "linux")]
mod access_lists;
mod command_line;
mod config;
mod docs;
#[cfg(unix)]
mod games;
mod home;
#[cfg(unix)]
mod keys;
#[cfg(unix)]
mod links;
#[cfg(unix)]
mod permissions;
mod plain;
#[cfg(unix)]
mod pty;
mod puzzles;
#[cfg(unix)]
mod saving;
mod streaks;
#[cfg(unix)]
mod suspending;
#[cfg(unix)]
mod terminal;
