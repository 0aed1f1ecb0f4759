//! What every screen answers to.

use super::bindings::Binding;
use super::command::Command;
use super::context::Context;
use super::help::Topic;
use super::transition::Transition;

pub(super) trait ScreenLogic {
    fn bindings(&self, context: &Context) -> Vec<Binding>;

    fn update(&mut self, command: Command, context: &mut Context) -> Option<Transition>;

    /// Typed or pasted text. Only a text field takes it.
    fn type_text(&mut self, _text: &str, _context: &mut Context) {}

    /// The help topic to open on.
    fn topic(&self) -> Topic {
        Topic::Rules
    }

    /// Catches up with the clock, and with work on other threads.
    fn tick(&mut self, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// Whether anything moves or thinks, so that [`Self::tick`] is due again soon.
    fn is_busy(&self) -> bool {
        false
    }

    /// Called before each key and click, to stop whatever moves. Tells whether that input should then be handled.
    fn interrupt(&mut self) -> bool {
        true
    }

    /// Whether a special is being aimed, which Esc would cancel.
    fn is_aiming(&self) -> bool {
        false
    }

    /// Tries again to save what could not be saved, and tells whether leaving is safe.
    fn save(&mut self) -> bool {
        true
    }
}
