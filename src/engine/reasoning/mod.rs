//! How to choose a good move from a [`View`](super::View) alone, for whoever's move it is. The coach gives it as
//! advice, and Cunning plays by it.
//!
//! Cunning's choices are part of what a seed means. So work is limited by counting it and not by the clock, and
//! logarithms come from `libm`, which gives the same bits on every platform.

mod advice;
mod burst;
mod chances;
pub(crate) mod draws;
mod placements;
mod price;
mod shots;

pub(crate) use advice::{Advice, Reason, cannot_wait};
pub(crate) use chances::{Chances, Outlook};
pub(crate) use placements::Placements;
pub(crate) use price::is_worth_it;
pub(crate) use shots::Shots;
