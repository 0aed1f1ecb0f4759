//! Ctrl-Z, and the shell's `fg` and `bg`.

use std::fs::{self, File};
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::home::Home;
use crate::pty::{CTRL_Q, CTRL_S, Term};
use crate::terminal::{ALL_MODES, battle};

/// The game writes its process id into the file `pid`.
const GAME: &str = "sh -c 'echo $$ > pid; exec $FORTS --seed 1'";
const SCRIPT: &str = "sh play.sh";
/// A button that is pressed on the frame, and held. The game then waits for a second before it gives the terminal back.
const PRESS: &str = "\x1b[<0;1;1M";
const RELEASE: &str = "\x1b[<0;1;1m";
const DURING_THE_WAIT: Duration = Duration::from_millis(100);

/// Returns `sh`, and those other shells that are installed. bash repairs the terminal's modes, and dash does not.
fn shells() -> Vec<&'static str> {
    let installed = ["/bin/dash", "/bin/bash"].into_iter().filter(|shell| Path::new(shell).exists());
    let mut shells: Vec<_> = ["/bin/sh"].into_iter().chain(installed).collect();
    shells.dedup_by_key(|shell| fs::canonicalize(shell).unwrap());
    shells
}

/// Types `command` into an interactive `shell`, and starts a battle. Returns that shell and the game's process.
fn started(home: &Home, shell: &str, command: &str) -> (Term, Pid) {
    home.write("play.sh", format!("{GAME}; echo bye"));
    let mut term = Term::start(home, shell, &["-i"], &[]);
    term.send(&format!("{command}\r")).sees("Enter play").send("\r\r").sees("D4  fresh");
    let pid = fs::read_to_string(home.path("pid")).unwrap().trim().parse().unwrap();
    (term, Pid::from_raw(pid).unwrap())
}

/// A shell in which the game has been started, and the game's process.
pub(crate) fn job(home: &Home) -> (Term, Pid) {
    started(home, "sh", GAME)
}

/// Expects a shell that works, and one `fg` to bring back the battle, with the cursor still on D4.
#[track_caller]
fn comes_back_with_one_fg(term: &mut Term) -> &mut Term {
    term.sees("Stopped").send("echo $((6 * 7))\r").sees("42");
    assert!(!term.screen().alternate_screen() && !term.screen().hide_cursor(), "{}", term.text());
    assert_eq!(term.send("fg\r").sees("D4  fresh").send("l").sees("E4  fresh").changed_modes(), ALL_MODES);
    term
}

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
    let home = Home::new();
    let mut script = Term::start(&home, "sh", &["-c", "$FORTS; echo bye"], &[]);
    script.sees("Enter play").send("\r\r\x1al").sees("E4  fresh").send("q").sees("bye");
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

#[test]
fn under_a_script_ctrl_z_gives_a_clean_prompt_and_one_fg_gives_the_game() {
    for shell in shells() {
        // With a held button, the game is sure to be slower than the shell.
        for held in ["", PRESS] {
            let home = Home::new();
            let (mut term, _) = started(&home, shell, SCRIPT);
            comes_back_with_one_fg(term.send(&format!("{held}\x1a"))).send("q").sees("bye");
        }
    }
}

#[test]
fn under_a_script_a_stop_from_outside_stops_the_script_too() {
    for shell in shells() {
        let home = Home::new();
        let (mut term, game) = started(&home, shell, SCRIPT);
        kill_process(game, Signal::TSTP).unwrap();
        comes_back_with_one_fg(&mut term).send("q").sees("bye");
    }
}

#[test]
fn a_second_stop_during_the_wait_for_the_mouse_needs_no_second_fg() {
    for command in [GAME, SCRIPT] {
        let home = Home::new();
        let (mut term, game) = started(&home, "sh", command);
        term.send(&format!("{PRESS}\x1a\x1a"));
        sleep(DURING_THE_WAIT);
        term.send("\x1a");
        kill_process(game, Signal::TSTP).unwrap();
        comes_back_with_one_fg(&mut term);
    }
}

#[test]
fn sigcont_while_the_terminal_is_given_back_leaves_the_game_on_the_screen() {
    let home = Home::new();
    let (mut term, game) = job(&home);
    // The game cannot stop before Ctrl-Q, however late SIGCONT is.
    term.allow_flow_control().send(CTRL_S);
    kill_process(game, Signal::TSTP).unwrap();
    sleep(DURING_THE_WAIT);
    let before = term.output.len();
    kill_process(game, Signal::CONT).unwrap();
    term.send(CTRL_Q);
    term.until("a new frame", |term| String::from_utf8_lossy(&term.output[before..]).contains("fresh"));
    assert_eq!(term.send("l").sees("E4  fresh").changed_modes(), ALL_MODES);
}

#[test]
fn whatever_ends_the_game_during_the_wait_for_the_mouse_wins_over_the_stop() {
    // Without a signal, the window is closed.
    let signals = [None, Some(Signal::INT), Some(Signal::TERM), Some(Signal::HUP)];
    for shell in shells() {
        for (command, signal) in [GAME, SCRIPT].into_iter().flat_map(|command| signals.map(|signal| (command, signal)))
        {
            let home = Home::new();
            let (mut term, game) = started(&home, shell, command);
            term.send("\r").sees("Turn 2");
            let record = fs::read_to_string(home.path("own/forts/last")).unwrap();
            let lock = File::open(home.path("own/forts/locks").join(record).with_extension("lock")).unwrap();
            assert!(lock.try_lock().is_err());
            // The game cannot stop before Ctrl-Q, however late the signal is.
            term.allow_flow_control().send(&format!("{CTRL_S}{PRESS}\x1a"));
            sleep(DURING_THE_WAIT);
            if let Some(signal) = signal {
                kill_process(game, signal).unwrap();
                term.send(RELEASE).send(CTRL_Q);
            } else {
                term.hang_up();
            }
            term.until("the game to give up its lock", |_| lock.try_lock().is_ok());
        }
    }
}

#[test]
fn keys_behind_ctrl_z_make_no_move() {
    let home = Home::new();
    comes_back_with_one_fg(job(&home).0.send("\x1aj\r"));
    assert_eq!(home.json("stats")["unfinished"], 0);
}

/// Ctrl-Space sends the byte 0, which on Linux is also the value that turns off the terminal's key for stopping.
#[test]
fn ctrl_space_does_not_stop_the_game() {
    job(&Home::new()).0.send("\0l").sees("E4  fresh");
}

#[test]
fn a_second_copy_says_how_to_get_back_to_a_suspended_game() {
    let home = Home::new();
    let (mut term, _) = job(&home);
    term.resize(200, 24).send("\r").sees("Turn 2").send("\x1a").sees("Stopped");
    term.send("$FORTS\r").sees("Continue").send("\r").sees("suspended").sees("type fg");
    term.send("q").until("the shell", |term| !term.screen().alternate_screen()).send("fg\r").sees("Turn 2");
}
