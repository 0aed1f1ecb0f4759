//! Taking the terminal, and giving it back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::style::ResetColor;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{execute, queue};

/// A static, since the panic hook needs it too.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Also puts back whatever a shell changed while the program was stopped.
pub(super) fn take(wants_mouse: bool) -> io::Result<()> {
    let mut out = io::stdout();
    if !IS_TAKEN.swap(true, Ordering::SeqCst) {
        queue!(out, EnterAlternateScreen)?;
    }
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    #[cfg(unix)]
    adjust_raw_mode()?;
    queue!(out, Hide, DisableLineWrap)?;
    // The old Windows console has no bracketed paste, and plays without.
    let _ = queue!(out, EnableBracketedPaste);
    if wants_mouse {
        #[cfg(unix)]
        queue!(out, EnableClicks)?;
        #[cfg(not(unix))]
        queue!(out, crossterm::event::EnableMouseCapture)?;
    }
    out.flush()
}

/// Clicks and the wheel. crossterm's `EnableMouseCapture` also asks for every motion, and it has no command for less.
#[cfg(unix)]
struct EnableClicks;

#[cfg(unix)]
impl crossterm::Command for EnableClicks {
    fn write_ansi(&self, out: &mut impl std::fmt::Write) -> std::fmt::Result {
        out.write_str("\x1b[?1000h\x1b[?1006h")
    }
}

/// Leaving raw mode undoes this too.
#[cfg(unix)]
fn adjust_raw_mode() -> io::Result<()> {
    use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    let mut modes = tcgetattr(io::stdin())?;
    // Ctrl-C and Ctrl-Z stay signals, so they work even while crossterm waits for the end of a broken sequence.
    modes.local_modes |= LocalModes::ISIG | LocalModes::NOFLSH;
    // After bytes that make no event crossterm reads again, and that read must not block.
    modes.special_codes[SpecialCodeIndex::VMIN] = 0;
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
}

/// Errors are passed over: the terminal may be gone, and then there is nowhere to report them.
pub(super) fn give_back() {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    let _ = queue!(out, DisableMouseCapture);
    let _ = queue!(out, DisableBracketedPaste);
    // Clearing is for terminals that have no alternate screen to leave.
    let _ = execute!(out, ResetColor, Clear(ClearType::All), MoveTo(0, 0), EnableLineWrap, LeaveAlternateScreen, Show);
    // In the background the shell has set its own modes, and would stop a program that touched them.
    if is_in_foreground() {
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
pub(super) fn is_in_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).map_or(true, |group| group == rustix::process::getpgrp())
}

#[cfg(not(unix))]
fn is_in_foreground() -> bool {
    true
}

/// A panic on any thread ends the program, since the game cannot go on in a terminal that was given back.
pub(super) fn give_back_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        // Held to the end, so that no frame lands on the message.
        let _output = io::stdout().lock();
        give_back();
        report(panic);
        std::process::exit(1);
    }));
}
