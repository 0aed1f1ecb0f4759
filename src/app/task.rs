//! Work on another thread, so that it never delays a key or a frame.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use crate::coach::Cancel;

/// Work that runs on a thread of its own. Nothing can wait for it, and dropping it cancels the work.
#[derive(Debug)]
pub(super) struct Task<T> {
    thread: Option<JoinHandle<Option<T>>>,
    cancel: Arc<Cancel>,
    result: Option<T>,
}

impl<T: Send + 'static> Task<T> {
    /// Starts `work` on a new thread. If no thread can be started, the task simply has no result.
    pub(super) fn start(work: impl FnOnce(&Cancel) -> Option<T> + Send + 'static) -> Self {
        let cancel = Arc::new(Cancel::default());
        let shared = Arc::clone(&cancel);
        Self { thread: thread::Builder::new().spawn(move || work(&shared)).ok(), cancel, result: None }
    }

    /// Collects the result if the thread has finished.
    pub(super) fn poll(&mut self) {
        if let Some(thread) = self.thread.take_if(|thread| thread.is_finished()) {
            self.result = thread.join().ok().flatten();
        }
    }

    pub(super) fn is_running(&self) -> bool {
        self.thread.is_some()
    }

    pub(super) fn take(&mut self) -> Option<T> {
        self.result.take()
    }

    pub(super) fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.set();
    }
}
