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

use super::reader;

/// True while the game has the terminal. It is a static, because the panic hook needs it too.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Switches the terminal to the game's modes. It is called again after Ctrl-Z, because the shell changes them
/// meanwhile.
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

/// A command that turns on reports of clicks and of the wheel. crossterm's `EnableMouseCapture` also asks for every
/// motion of the mouse, and it has no command for less.
#[cfg(unix)]
struct EnableClicks;

#[cfg(unix)]
impl crossterm::Command for EnableClicks {
    fn write_ansi(&self, out: &mut impl std::fmt::Write) -> std::fmt::Result {
        out.write_str("\x1b[?1000h\x1b[?1006h")
    }
}

/// Changes a few settings of raw mode. Leaving raw mode undoes them too.
#[cfg(unix)]
fn adjust_raw_mode() -> io::Result<()> {
    use rustix::termios::{LocalModes, OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    let mut modes = tcgetattr(io::stdin())?;
    // Ctrl-C stays a signal, so it works even while crossterm waits for the end of a broken sequence.
    modes.local_modes |= LocalModes::ISIG | LocalModes::NOFLSH;
    // Ctrl-Z comes as a key. As a signal it would stop a script that started the game, and the shell would take the
    // terminal before the game has given it back. The value that means "no key" differs between systems.
    modes.special_codes[SpecialCodeIndex::VSUSP] = if cfg!(target_os = "linux") { 0 } else { 255 };
    // After bytes that make no event crossterm reads again, and that read must not block.
    modes.special_codes[SpecialCodeIndex::VMIN] = 0;
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
}

/// Restores the terminal's modes. Every way out of the screen comes through here. Errors are ignored, because the
/// terminal may be gone and then nobody can read them.
pub(super) fn give_back() {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    // In the background the shell has set its own modes, and would stop a program that touched them or its input.
    let owns_input = is_in_foreground();
    if owns_input {
        reader::wait_for_mouse();
    }
    // These commands are sent at once, so that no mouse report comes once echo is back.
    let mut out = io::stdout();
    let _ = execute!(out, DisableMouseCapture);
    let _ = execute!(out, DisableBracketedPaste);
    if owns_input {
        // Keys that the game has not read would reach the shell, and run as a command.
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
        // Raw mode ends before the screen is left. Keys that are typed after that are meant for the shell, and in raw
        // mode they would not be shown, and Enter would not end their line.
        let _ = terminal::disable_raw_mode();
    }
    // Clearing is for terminals that have no alternate screen to leave.
    let _ = execute!(out, ResetColor, Clear(ClearType::All), MoveTo(0, 0), EnableLineWrap, LeaveAlternateScreen, Show);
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
        // The lock is held until the program ends, so that no frame is drawn over the message.
        let _output = io::stdout().lock();
        give_back();
        report(panic);
        std::process::exit(1);
    }));
}
