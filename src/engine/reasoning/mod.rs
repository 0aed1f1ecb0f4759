//! How to choose a good move from a [`View`](super::View) alone, for whoever's move it is. Cunning plays by
//! it, and the coach's advice builds on it.
//!
//! Cunning's choices are part of what a seed means. So work is limited by counting it and not by the clock, and
//! logarithms come from `libm`, which gives the same bits on every platform.

mod burst;
mod chances;
pub(crate) mod draws;
mod placements;
mod plan;
mod price;
mod shots;

pub(crate) use burst::{LONGEST_BURST, searched_around};
pub(crate) use chances::{Chances, Outlook};
pub(crate) use placements::{MOST_CLUES, Placements};
pub(crate) use plan::{LAST_HOPE, LIKELY_FINISH, Plan, Timing, cannot_wait};
pub(crate) use price::is_worth_it;
pub(crate) use shots::Shots;
