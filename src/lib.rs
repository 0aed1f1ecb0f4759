//! CSC Forts! is a full-screen terminal duel over hidden forts.
//!
//! The library offers [`run`], which is the whole program, and the [`engine`], which is the rules alone.
//! `docs/architecture.md` has the map of the modules inside.

mod app;
mod cli;
mod coach;
mod config;
pub mod engine;
mod english;
#[doc(hidden)]
pub mod internals;
mod json;
mod narration;
mod output;
mod plain;
mod puzzle;
mod simulation;
mod store;
mod terminal;
mod toml_file;
mod ui;

pub use cli::run;
