//! Ctrl-Z, and the shell's `fg` and `bg`.

use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;
use crate::pty::Term;
use crate::terminal::{ALL_MODES, battle};

#[test]
fn ctrl_z_leaves_a_usable_shell_and_fg_redraws() {
    let home = Home::new();
    let mut term = Term::start(&home, "sh", &["-i"], &[("PS1", "prompt> ")]);
    term.sees("prompt>").send("$FORTS\r").sees("Enter play").send("\r\rl").sees("E4  fresh");
    term.send("\x1a").sees("Stopped").send("echo $((6 * 7))\r").sees("42");
    assert!(!term.screen().alternate_screen() && !term.screen().hide_cursor());
    assert_eq!(term.send("fg\r").sees("E4  fresh").changed_modes(), ALL_MODES);
    term.send("l").sees("F4  fresh").send("q").sees("42");
}

#[test]
fn ctrl_z_without_a_shell_does_not_freeze_the_game() {
    assert_eq!(battle(&Home::new(), &[]).send("\x1al").sees("E4  fresh").changed_modes(), ALL_MODES);
}

/// A shell in which the game has been started, and the game's process.
pub(crate) fn job(home: &Home) -> (Term, Pid) {
    let mut term = Term::start(home, "sh", &["-i"], &[("PS1", "prompt> ")]);
    term.sees("prompt>").send("sh -c 'echo $$ > pid; exec $FORTS'\r").sees("Enter play").send("\r\r").sees("D4  fresh");
    let pid = std::fs::read_to_string(home.path("pid")).unwrap().trim().parse().unwrap();
    (term, Pid::from_raw(pid).unwrap())
}

#[test]
fn a_stop_from_outside_is_like_ctrl_z() {
    let home = Home::new();
    let (mut term, game) = job(&home);
    kill_process(game, Signal::TSTP).unwrap();
    assert!(term.sees("Stopped").changed_modes().iter().all(|&mode| mode == "echo"));
    assert_eq!(term.send("fg\r").sees("D4  fresh").send("l").sees("E4  fresh").changed_modes(), ALL_MODES);
}

#[test]
fn in_the_background_it_can_be_ended_or_brought_back() {
    let home = Home::new();
    let (mut term, _) = job(&home);
    term.send("\x1a").sees("Stopped").send("bg; echo $((6 * 7))\r").sees("42").send("fg\r").sees("D4  fresh");
    term.send("l").sees("E4  fresh").send("\x1a").until("the shell", |term| !term.screen().alternate_screen());
    term.until("a second stop", |term| term.text().matches("Stopped").count() == 2);
    term.send("bg; kill %1; wait %1; echo status $?\r").sees("status 143");
}
