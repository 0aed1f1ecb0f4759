//! Signals and hang-ups. A thread sleeps until a signal comes, and hands it to the event loop. Only that loop touches
//! the terminal.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{getpgrp, getsid};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::low_level::{emulate_default_handler, raise};

use super::modes;

/// Some shells bring a job to the foreground without a signal, so in the background the program checks this often.
const FOREGROUND_CHECK: Duration = Duration::from_millis(100);

pub(super) struct Signals {
    received: Receiver<i32>,
    /// This is the signal that ends the program, once one has come.
    fatal: Option<i32>,
    wants_mouse: bool,
}

impl Signals {
    pub(super) fn watch(wants_mouse: bool) -> io::Result<Self> {
        let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT])?;
        let (sender, received) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            watch_for_hang_up();
            for signal in &mut signals {
                let _ = sender.send(signal);
                // Only a resize can wake crossterm from its wait, so one is faked. That also has everything drawn
                // again.
                let _ = raise(SIGWINCH);
            }
        })?;
        Ok(Self { received, fatal: None, wants_mouse })
    }

    /// Handles the signals that have come. Returns whether the program must end.
    pub(super) fn handle(&mut self) -> io::Result<bool> {
        while self.fatal.is_none()
            && let Ok(signal) = self.received.try_recv()
        {
            match signal {
                SIGTSTP => self.suspend()?,
                SIGCONT => self.resume()?,
                _ => self.fatal = Some(signal),
            }
        }
        Ok(self.fatal.is_some())
    }

    fn suspend(&mut self) -> io::Result<()> {
        // Without a shell above it, nobody could start the program again.
        if getsid(None).is_ok_and(|session| session == getpgrp()) {
            return Ok(());
        }
        modes::give_back();
        emulate_default_handler(SIGTSTP)?;
        self.resume()
    }

    /// Takes the terminal again once the program is in the foreground. After `bg`, touching the terminal would stop the
    /// program again, and then `kill` could not end it.
    fn resume(&mut self) -> io::Result<()> {
        while !modes::is_in_foreground() {
            if let Ok(signal @ (SIGINT | SIGTERM | SIGQUIT | SIGHUP)) = self.received.recv_timeout(FOREGROUND_CHECK) {
                self.fatal = Some(signal);
                return Ok(());
            }
        }
        modes::take(self.wants_mouse)
    }

    /// Ends the process by the signal that ended the game, as its sender expects. SIGINT is left out, because Ctrl-C is
    /// an ordinary way to quit.
    pub(super) fn finish(self) {
        if let Some(signal @ (SIGTERM | SIGQUIT | SIGHUP)) = self.fatal {
            let _ = emulate_default_handler(signal);
        }
    }
}

/// A closed terminal does not always send SIGHUP, and crossterm would spin on it for ever.
fn watch_for_hang_up() {
    let _ = thread::Builder::new().spawn(|| {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = raise(SIGHUP);
        }
    });
}
