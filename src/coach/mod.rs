//! Chances, advice and odds, all worked out from a [`View`] alone.
//!
//! The coach rolls dice of its own and limits its work by counting it, not by the clock. So it never touches the
//! game's rolls, and the same position always gets the same answer.

mod advice;
mod burst;
mod chances;
mod draws;
mod graph;
mod layouts;
mod odds;
mod price;
mod shot;
mod steady;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use advice::{Advice, Reason};
pub(crate) use chances::{Chances, Outlook};
pub(crate) use graph::Graph;
pub(crate) use odds::{Estimate, Odds};
pub(crate) use steady::steady_action;

use crate::engine::{Dice, View};

/// Tells long work that nobody waits for its result any more.
#[derive(Debug, Default)]
pub(crate) struct Cancel(AtomicBool);

impl Cancel {
    pub(crate) fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

fn dice_for(view: &View) -> Dice {
    Dice::seeded(!(view.moves_made() as u64))
}
