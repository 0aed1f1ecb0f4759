//! What happens, in sentences that the full screen and plain mode share.

mod game;
pub(crate) mod puzzle;

pub(crate) use game::*;
