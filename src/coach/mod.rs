//! The advice, the win chance and the review of a game, worked out from what the player could see.
//!
//! The coach rolls dice of its own, so it never touches the game's rolls.

mod advice;
mod cancel;
mod choice;
mod finish;
mod graph;
mod judge;
mod odds;
mod play_outs;
mod review;
mod risk;
mod steady;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use advice::{Advice, Reason};
pub(crate) use cancel::Cancel;
pub(crate) use graph::{Cause, Graph, TurningPoint};
pub(crate) use odds::Estimate;
pub(crate) use review::{Review, expected_forts};
pub(crate) use risk::PassedOver;
pub(crate) use steady::Steady;
pub(crate) use verdict::{Grade, Verdict, Why};

pub(crate) use crate::engine::reasoning::{Chances, Outlook, Timing};
