//! Signals and hang-ups. A signal's handler only notes it, and a thread wakes the event loop. Only that loop touches
//! the terminal.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::low_level::{emulate_default_handler, raise};

use super::modes;

const FATAL: [i32; 4] = [SIGINT, SIGTERM, SIGQUIT, SIGHUP];
const JOB_CONTROL: [i32; 2] = [SIGTSTP, SIGCONT];
/// Some shells bring a job to the foreground without a signal, so in the background the program checks this often.
const FOREGROUND_CHECK: Duration = Duration::from_millis(100);

pub(super) struct Signals {
    /// The last signal that ends the program, or 0 if none has come.
    fatal: Arc<AtomicUsize>,
    /// The last SIGTSTP or SIGCONT, or 0 once it has been handled.
    job_control: Arc<AtomicUsize>,
    wants_mouse: bool,
}

impl Signals {
    pub(super) fn watch(wants_mouse: bool) -> io::Result<Self> {
        let watched = Self { fatal: last_of(&FATAL)?, job_control: last_of(&JOB_CONTROL)?, wants_mouse };
        let mut signals = signal_hook::iterator::Signals::new(FATAL.iter().chain(&JOB_CONTROL))?;
        thread::Builder::new().spawn(move || {
            watch_for_hang_up();
            for _ in &mut signals {
                // Only a resize can wake crossterm from its wait, so one is faked.
                let _ = raise(SIGWINCH);
            }
        })?;
        Ok(watched)
    }

    /// Handles the signals that have come. Returns whether the program must end.
    pub(super) fn handle(&self) -> io::Result<bool> {
        while !self.must_end() {
            match self.job_control.swap(0, Ordering::SeqCst) as i32 {
                SIGTSTP => _ = self.suspend()?,
                SIGCONT => self.resume()?,
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Gives the terminal back, and stops until the shell resumes the program. Returns false if no shell could do that.
    pub(super) fn suspend(&self) -> io::Result<bool> {
        if getsid(None) == Ok(getpgrp()) {
            return Ok(false);
        }
        modes::give_back();
        // That can take a second. If a signal came or the window was closed meanwhile, a stop might last for ever.
        let is_continued = self.job_control.load(Ordering::SeqCst) as i32 == SIGCONT;
        if !self.must_end() && !is_continued && tcgetpgrp(io::stdin()) == Ok(getpgrp()) {
            // The whole group stops, because the shell may be waiting for a script that started the game.
            kill_current_process_group(Signal::STOP)?;
        }
        self.resume()?;
        Ok(true)
    }

    /// Takes the terminal again once the program is in the foreground, and has everything drawn again. After `bg`,
    /// touching the terminal would stop the program again, and then `kill` could not end it.
    fn resume(&self) -> io::Result<()> {
        while !self.must_end() {
            if modes::is_in_foreground() {
                return modes::take(self.wants_mouse).and_then(|()| raise(SIGWINCH));
            }
            thread::sleep(FOREGROUND_CHECK);
        }
        Ok(())
    }

    fn must_end(&self) -> bool {
        self.fatal.load(Ordering::SeqCst) != 0
    }

    /// Ends the process by the signal that ended the game, as its sender expects. SIGINT is left out, because Ctrl-C is
    /// an ordinary way to quit.
    pub(super) fn finish(self) {
        if let signal @ (SIGTERM | SIGQUIT | SIGHUP) = self.fatal.load(Ordering::SeqCst) as i32 {
            let _ = emulate_default_handler(signal);
        }
    }
}

/// Returns a number that starts at 0. Whenever one of `signals` comes, its handler stores that signal there.
fn last_of(signals: &[i32]) -> io::Result<Arc<AtomicUsize>> {
    let last = Arc::default();
    for &signal in signals {
        signal_hook::flag::register_usize(signal, Arc::clone(&last), signal as usize)?;
    }
    Ok(last)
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
