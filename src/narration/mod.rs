//! What happens, in sentences that the full screen and plain mode share.

mod advice;
mod game;
pub(crate) mod puzzle;
pub(crate) mod review;

pub(crate) use advice::{Reasons, order, reasons};
pub(crate) use game::{CellWords, board, cell, chance, deed, distance, forts, setup, short_deed, why_over};
