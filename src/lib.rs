//! CSC Forts! is a full-screen terminal duel over hidden forts.
//!
//! The library offers [`run`], which is the whole program, and the [`engine`], which is the rules alone.
//!
//! Inside, each module imports only from those on the lines below its own:
//!
//! | Modules | Job |
//! | --- | --- |
//! | `cli` | options, subcommands and exit statuses |
//! | `terminal` | the event loop; taking the terminal and giving it back |
//! | `ui` | drawing |
//! | `app`, `simulation` | the state machine; many games at once |
//! | `layout`, `config`, `store`, `coach` | where things lie; settings; records; chances and advice |
//! | `toml_file` | reading files that people edit |
//! | `engine`, `words` | the rules; small pieces of English |

mod app;
mod cli;
mod coach;
mod config;
pub mod engine;
#[doc(hidden)]
pub mod internals;
mod layout;
mod simulation;
mod store;
mod terminal;
mod toml_file;
mod ui;
mod words;

pub use cli::run;
