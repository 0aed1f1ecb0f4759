//! The win chance and the review of a game, worked out from what the player could see. The advice itself is in
//! `engine::reasoning`.
//!
//! The coach rolls dice of its own, so it never touches the game's rolls.

mod cancel;
mod graph;
mod judge;
mod odds;
mod review;
mod steady;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use cancel::Cancel;
pub(crate) use graph::{Graph, TurningPoint};
pub(crate) use odds::Estimate;
pub(crate) use review::{Review, expected_forts};
pub(crate) use steady::Steady;
pub(crate) use verdict::{Foreseen, Grade, Timing, Verdict, Why};

pub(crate) use crate::engine::reasoning::{Advice, Chances, Outlook, Reason};
