//! CSC Forts!
pub mod engine;
