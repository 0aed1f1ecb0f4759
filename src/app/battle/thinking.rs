//! The coach at work on one position.

use crate::app::task::Task;
use crate::coach::{Advice, Estimate};
use crate::engine::{Action, View};

/// Dropping it stops the work.
#[derive(Debug)]
pub(super) struct Thinking {
    advice: Task<Advice>,
    odds: Task<Estimate>,
}

impl Thinking {
    pub(super) fn start(view: &View) -> Self {
        let for_advice = view.clone();
        let for_odds = view.clone();
        Self {
            advice: Task::start(move |_| Advice::new(&for_advice)),
            odds: Task::start(move |cancel| Estimate::new(&for_odds, cancel)),
        }
    }

    pub(super) fn poll(&mut self) {
        self.advice.poll();
        self.odds.poll();
    }

    pub(super) fn is_running(&self) -> bool {
        self.advice.is_running() || self.odds.is_running()
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.result()
    }

    pub(super) fn win_chance(&self) -> Option<Estimate> {
        self.odds.result().copied()
    }
}

/// The coach's move. If it is not ready it is worked out here, which is quick, so that no key waits for a thread.
pub(super) fn advised_action(thinking: Option<&Thinking>, view: &View) -> Option<Action> {
    match thinking.and_then(Thinking::advice) {
        Some(advice) => Some(advice.action.clone()),
        None => Some(Advice::new(view)?.action),
    }
}
