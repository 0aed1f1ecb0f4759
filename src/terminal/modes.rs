//! The terminal's modes. One lock orders every write, so that a signal or a panic can give the terminal back at any
//! moment without a frame landing on the shell afterwards.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

pub(super) struct Modes {
    is_taken: bool,
    /// Whether the game still wants the terminal, as it does while suspended.
    is_wanted: bool,
    has_mouse: bool,
}

static MODES: Mutex<Modes> = Mutex::new(Modes { is_taken: false, is_wanted: false, has_mouse: false });

pub(super) fn lock() -> MutexGuard<'static, Modes> {
    MODES.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Modes {
    /// Also puts back whatever a shell changed while the program was stopped.
    pub(super) fn retake(&mut self) -> io::Result<()> {
        if !self.is_wanted {
            return Ok(());
        }
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        let mut out = io::stdout();
        if !std::mem::replace(&mut self.is_taken, true) {
            queue!(out, EnterAlternateScreen)?;
        }
        queue!(out, cursor::Hide, DisableLineWrap)?;
        // The old Windows console has no bracketed paste, and plays without.
        let _ = queue!(out, EnableBracketedPaste);
        if self.has_mouse {
            queue!(out, EnableMouseCapture)?;
            // Reports of mere movement would wake the program for nothing.
            #[cfg(unix)]
            out.write_all(b"\x1b[?1003l\x1b[?1002l\x1b[?1000h")?;
        }
        out.flush()
    }

    /// Errors are passed over: the terminal may be gone, and then there is nowhere to report them.
    pub(super) fn release(&mut self) {
        if std::mem::take(&mut self.is_taken) {
            let mut out = io::stdout();
            if self.has_mouse {
                let _ = queue!(out, DisableMouseCapture);
            }
            let _ = queue!(out, DisableBracketedPaste);
            let _ = execute!(out, SetAttribute(Attribute::Reset), EnableLineWrap, LeaveAlternateScreen, cursor::Show);
            let _ = terminal::disable_raw_mode();
        }
    }
}

pub(super) fn take(has_mouse: bool) -> io::Result<()> {
    let mut modes = lock();
    (modes.is_wanted, modes.has_mouse) = (true, has_mouse);
    modes.retake()
}

pub(super) fn give_back() {
    let mut modes = lock();
    modes.is_wanted = false;
    modes.release();
}

pub(super) fn write(frame: &[u8]) -> io::Result<()> {
    let modes = lock();
    if frame.is_empty() || !modes.is_taken {
        return Ok(());
    }
    let mut out = io::stdout().lock();
    out.write_all(frame).and_then(|()| out.flush())
}

/// A panic on any thread ends the program, since the game cannot go on in a terminal that was given back.
pub(super) fn give_back_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        give_back();
        report(panic);
        std::process::exit(1);
    }));
}

/// Ctrl-Z: stops the whole job as the terminal would have, and takes the terminal again after `fg`.
pub(super) fn suspend() -> io::Result<()> {
    #[cfg(unix)]
    {
        lock().release();
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        // Where no shell has job control the signal is dropped, and no SIGCONT follows.
        super::signals::resume()?;
    }
    Ok(())
}
