//! Thinking on another thread, so that it never delays a key or a frame.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::coach::Cancel;

/// Work that is cancelled when it is dropped.
#[derive(Debug)]
pub(super) struct Task<T> {
    thread: Option<JoinHandle<Option<T>>>,
    cancel: Arc<Cancel>,
    result: Option<T>,
}

impl<T: Send + 'static> Task<T> {
    /// If no thread can be started, the task simply has no result.
    pub(super) fn start(work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) -> Self {
        let cancel = Arc::new(Cancel::default());
        let shared = Arc::clone(&cancel);
        Self { thread: thread::Builder::new().spawn(move || work(&shared)).ok(), cancel, result: None }
    }

    /// Takes in the result if there is one by now, and tells whether the work goes on.
    pub(super) fn is_busy(&mut self) -> bool {
        if self.thread.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait();
        }
        self.thread.is_some()
    }

    pub(super) fn wait(&mut self) -> Option<&T> {
        if let Some(thread) = self.thread.take() {
            self.result = thread.join().ok().flatten();
        }
        self.result()
    }

    /// The result, once [`Self::is_busy`] or [`Self::wait`] has taken it in.
    pub(super) fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.set();
    }
}
