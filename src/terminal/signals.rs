//! Signals and hang-ups, watched on threads that sleep until one comes.

use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level::{emulate_default_handler, raise};

use super::modes;

pub(super) fn watch() -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGCONT])?;
    thread::Builder::new().spawn(move || {
        watch_for_hang_up();
        for signal in &mut signals {
            if signal == SIGCONT { drop(resume()) } else { end(signal) }
        }
    })?;
    Ok(())
}

/// Takes the terminal again. The event loop answers the resize signal by drawing everything anew.
pub(super) fn resume() -> io::Result<()> {
    modes::lock().retake()?;
    raise(SIGWINCH)
}

/// Every turn is already on the disk, so all that is left to do is to give the terminal back.
fn end(signal: i32) {
    let mut modes = modes::lock();
    modes.release();
    let _ = emulate_default_handler(signal);
}

/// A closed terminal does not always send SIGHUP, and crossterm would spin on it for ever.
fn watch_for_hang_up() {
    let _ = thread::Builder::new().spawn(|| {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            end(SIGHUP);
        }
    });
}
