//! What a letter or a digit can change in a battle or a puzzle. Restoring it takes those keys back.

use super::aim::Aim;

#[derive(Clone, Debug)]
pub(super) struct Checkpoint {
    pub(super) aim: Aim,
    /// This is `None` in a puzzle, whose keys switch nothing on or off.
    pub(super) switches: Option<Switches>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Switches {
    pub(super) coach_is_on: bool,
    /// True if the game counts as played with the coach.
    pub(super) is_coached: bool,
    pub(super) show_own_forts: bool,
}
