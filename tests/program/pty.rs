//! A program on a pseudo-terminal, with its screen read back.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::OwnedFd;
use std::process::{Child, ExitStatus};
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, open};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{InputModes, LocalModes, OptionalActions, Winsize, tcgetattr, tcsetattr, tcsetwinsize};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU};

use crate::home::{BINARY, Home};

/// Only a failing test ever waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
pub(crate) const CTRL_S: &str = "\x13";
pub(crate) const CTRL_Q: &str = "\x11";

/// A script's background job ignores SIGINT, and `nohup` SIGHUP. A child inherits that, but it does not inherit a handler.
fn undo_ignored_signals() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        for signal in [SIGINT, SIGQUIT, SIGHUP, SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU] {
            signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
        }
    });
}

/// Returns a terminal emulator of 80×24.
pub(crate) fn blank_screen() -> vt100::Parser {
    vt100::Parser::new(length(24), length(80), 0)
}

/// The emulator cannot be as small as the windows that the tests try.
fn length(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells.max(2)).unwrap()
}

pub(crate) struct Term {
    pub(crate) child: Child,
    master: Option<File>,
    parser: vt100::Parser,
    pub(crate) output: Vec<u8>,
}

impl Term {
    pub(crate) fn forts(home: &Home, arguments: &str) -> Self {
        Self::start(home, BINARY, &arguments.split_whitespace().collect::<Vec<_>>(), &[])
    }

    pub(crate) fn start(home: &Home, program: &str, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        undo_ignored_signals();
        let (master, slave) = open().unwrap();
        master.resize(Size::new(24, 80)).unwrap();
        // A write to a program that has crashed would otherwise block for ever.
        rustix::io::ioctl_fionbio(&master, true).unwrap();
        let command =
            Command::new(program).args(arguments).current_dir(home.path("")).env_clear().envs(home.variables());
        let usual = [("TERM", "xterm-256color"), ("LANG", "C.UTF-8"), ("PATH", "/usr/bin:/bin"), ("FORTS", BINARY)];
        let child = command.envs(usual).envs(variables.iter().copied()).spawn(slave).unwrap();
        Self { child, master: Some(OwnedFd::from(master).into()), parser: blank_screen(), output: Vec::new() }
    }

    fn master(&self) -> &File {
        self.master.as_ref().unwrap()
    }

    pub(crate) fn send(&mut self, keys: &str) -> &mut Self {
        for mut chunk in keys.as_bytes().chunks(2048) {
            self.until("the program to read its keys", |term| {
                chunk = &chunk[term.master().write(chunk).unwrap_or(0)..];
                chunk.is_empty()
            });
            while self.read(Duration::ZERO) {}
        }
        self
    }

    /// Whether anything was written within `wait`.
    pub(crate) fn read(&mut self, wait: Duration) -> bool {
        let mut chunk = [0; 1 << 14];
        let ready = poll(&mut [PollFd::new(self.master(), PollFlags::IN)], Some(&Timespec::try_from(wait).unwrap()));
        let length = if ready == Ok(1) { self.master().read(&mut chunk).unwrap_or(0) } else { 0 };
        self.parser.process(&chunk[..length]);
        self.output.extend(&chunk[..length]);
        length > 0
    }

    /// Puts something on the screen behind the program's back.
    pub(crate) fn inject(&mut self, output: &str) -> &mut Self {
        self.parser.process(output.as_bytes());
        self
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub(crate) fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < PATIENCE, "waited in vain for {what:?}:\n{}", self.text());
            if self.master.is_none() || !self.read(Duration::from_millis(10)) {
                std::thread::sleep(Duration::from_millis(1));
            }
        }
        self
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, words: &str) -> &mut Self {
        self.until(words, |term| term.text().contains(words))
    }

    /// Waits for `words`, which may be wrapped over several rows.
    #[track_caller]
    pub(crate) fn reads(&mut self, words: &str) -> &mut Self {
        self.until(words, |term| term.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(words))
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(length(rows), length(columns));
        tcsetwinsize(self.master(), Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Makes Ctrl-S hold up the program's output until Ctrl-Q, also in raw mode.
    pub(crate) fn allow_flow_control(&mut self) -> &mut Self {
        let mut modes = tcgetattr(self.master()).unwrap();
        modes.input_modes |= InputModes::IXON;
        tcsetattr(self.master(), OptionalActions::Now, &modes).unwrap();
        self
    }

    /// As closing the window does.
    pub(crate) fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    #[track_caller]
    pub(crate) fn exit(&mut self) -> ExitStatus {
        self.until("the exit", |term| term.child.try_wait().unwrap().is_some());
        while self.master.is_some() && self.read(Duration::ZERO) {}
        self.child.wait().unwrap()
    }

    /// The modes that differ from a shell's.
    pub(crate) fn changed_modes(&self) -> Vec<&'static str> {
        let (screen, local) = (self.screen(), tcgetattr(self.master()).unwrap().local_modes);
        // The emulator does not keep track of line wrap, so the last command for it is looked up in the output.
        let last = |command: &[u8]| self.output.windows(command.len()).rposition(|bytes| bytes == command);
        let modes = [
            ("screen", screen.alternate_screen()),
            ("cursor", screen.hide_cursor()),
            ("mouse", screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None),
            ("paste", screen.bracketed_paste()),
            ("wrap", last(b"\x1b[?7l") > last(b"\x1b[?7h")),
            ("echo", !local.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG)),
        ];
        modes.into_iter().filter(|mode| mode.1).map(|mode| mode.0).collect()
    }
}

impl Drop for Term {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
