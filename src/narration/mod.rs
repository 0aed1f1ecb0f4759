//! What happens, in sentences that the full screen and plain mode share.

mod advice;
mod game;
pub(crate) mod mistake;
pub(crate) mod puzzle;
pub(crate) mod review;

pub(crate) use advice::{expected_forts, order, reason, short_reason};
pub(crate) use game::{
    board, cell, chance, count_stops_at_zero, deed, distance, forts, owner, payment, setup, short_deed, strike_size,
    unused_specials, why_over,
};
