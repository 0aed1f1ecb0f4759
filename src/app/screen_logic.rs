//! What every screen must be able to do: list its keys, and react to commands and to time.

use super::aim::Aim;
use super::bindings::Binding;
use super::command::Command;
use super::context::Context;
use super::help::Topic;
use super::transition::Transition;
use crate::store::SaveStatus;

pub(super) trait ScreenLogic {
    fn bindings(&self, context: &Context) -> Vec<Binding>;

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition>;

    /// Takes typed or pasted text. A screen without a form ignores it.
    fn type_text(&mut self, _text: &str, _context: &mut Context) {}

    /// Returns the screen's aim, if the player can type a cell's name now.
    fn aim_for_names(&mut self) -> Option<&mut Aim> {
        None
    }

    /// Returns the topic that the help opens on.
    fn topic(&self) -> Topic {
        Topic::Rules
    }

    /// Catches up with the clock, and with work on other threads.
    fn tick(&mut self, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// Returns whether anything moves or thinks, so that [`Self::tick`] is due again soon.
    fn is_busy(&self) -> bool {
        false
    }

    /// Stops any animation before a key or a click. Returns whether that input should then be handled.
    fn interrupt(&mut self) -> bool {
        true
    }

    /// Returns whether a special is being aimed, which Esc would cancel.
    fn is_aiming(&self) -> bool {
        false
    }

    /// Tries again to save what could not be saved, and returns whether leaving is safe.
    fn save(&mut self) -> bool {
        true
    }

    /// Returns how saving stands, if the screen has a game or a puzzle to save.
    fn save_status(&self) -> Option<&SaveStatus> {
        None
    }
}
