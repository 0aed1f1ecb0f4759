//! What goes wrong in other terminal programs.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::process::{Signal, kill_process};

use crate::home::{BINARY, Home};
use crate::pty::{CTRL_Q, CTRL_S, Term, blank_screen};
use crate::suspending::job;

pub(crate) const ALL_MODES: [&str; 6] = ["screen", "cursor", "mouse", "paste", "wrap", "echo"];
const PRESS: &str = "\x1b[<0;10;6M";
/// The game waits this long for a button that stays down, before it gives the terminal back.
const WAIT_FOR_BUTTON: Duration = Duration::from_secs(1);
/// The game waits this long for the next step of a wheel.
const WAIT_FOR_WHEEL: Duration = Duration::from_millis(150);

pub(crate) fn battle(home: &Home, variables: &[(&str, &str)]) -> Term {
    let mut term = Term::start(home, BINARY, &["--seed", "1", "--theme", "dark"], variables);
    term.sees("Enter play").send("\r\r").sees("D4  fresh").sees("Esc menu  ? help  q quit");
    term
}

#[test]
fn every_way_out_gives_the_terminal_back() {
    let home = Home::new();
    for keys in ["q", "Q", "\x03", "g\x03", "?q"] {
        let mut term = battle(&home, &[]);
        assert_eq!(term.changed_modes(), ALL_MODES);
        assert!(term.send(keys).exit().success() && term.changed_modes().is_empty(), "{keys:?}");
    }
    for signal in [Signal::TERM, Signal::HUP] {
        let mut term = battle(&home, &[]);
        assert_eq!((term.signal(signal).exit().signal(), term.changed_modes()), (Some(signal.as_raw()), Vec::new()));
    }
}

#[test]
fn the_mouse_reports_no_motion_and_leaves_nothing_for_the_shell() {
    let wheel = "\x1b[<64;40;12M";
    for (first, late) in [("\x1b[<0;70;24M", "\x1b[<0;70;24m"), (&format!("{wheel}q"), wheel)] {
        let home = Home::new();
        let mut term = Term::start(&home, "sh", &["-c", "$FORTS; echo ended; read line; echo got ${#line} bytes"], &[]);
        term.sees("Enter play").send("\r\r").sees("Esc menu  ? help  q quit");
        assert_eq!(term.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);
        // The game cannot end before Ctrl-Q, however late the second report is.
        term.allow_flow_control().send(&format!("{CTRL_S}{first}"));
        std::thread::sleep(Duration::from_millis(15));
        term.send(late).send(CTRL_Q).sees("ended").send("\r").sees("got 0 bytes");
    }
}

#[test]
fn every_way_out_waits_for_a_held_button_or_a_turning_wheel() {
    let wheel = "\x1b[<64;10;6M";
    let keys = ["q", "\x03", "\x1a"].map(|key| (key, None));
    let signals = [Signal::TERM, Signal::TSTP].map(|signal| ("", Some(signal)));
    for (key, signal) in keys.into_iter().chain(signals) {
        for (report, wait) in [(PRESS, WAIT_FOR_BUTTON), (wheel, WAIT_FOR_WHEEL)] {
            let home = Home::new();
            let (mut term, game) = job(&home);
            let sent = Instant::now();
            term.send(&format!("{report}{key}"));
            if let Some(signal) = signal {
                kill_process(game, signal).unwrap();
            }
            term.until("the shell", |term| !term.screen().alternate_screen());
            assert!(sent.elapsed() >= wait, "{key:?} or {signal:?} did not wait after {report:?}");
            let text = term.send("\recho $((6 * 7))\r").sees("42").text();
            assert!(!text.contains("10;6"), "{key:?} or {signal:?}:\n{text}");
        }
    }
}

#[test]
fn echo_stays_off_until_the_terminal_is_told_to_stop_its_mouse_reports() {
    let home = Home::new();
    let mut term = battle(&home, &[]);
    // The game can write nothing until Ctrl-Q, so it must not get any further than that command.
    term.allow_flow_control().send(CTRL_S).send("q");
    std::thread::sleep(Duration::from_millis(300));
    assert_eq!(term.changed_modes(), ALL_MODES);
    assert!(term.send(CTRL_Q).exit().success() && term.changed_modes().is_empty());
}

/// The test runs itself on a pseudo-terminal, where it plays until another thread panics.
///
/// No input is sent once the panic has begun, because both threads read the terminal then. If the event loop takes an
/// event that the panic hook has already seen, the hook waits for the next key.
#[test]
fn a_panic_gives_the_terminal_back_and_can_be_read() {
    if std::env::var_os("PANIC_WHEN_TOLD").is_some() {
        std::thread::spawn(|| {
            while !Path::new("now").exists() {
                std::thread::sleep(Duration::from_millis(5));
            }
            panic!("the drawbridge is stuck");
        });
        csc_forts::internals::play(Path::new("data")).unwrap();
    }
    let (home, this) = (Home::new(), std::env::current_exe().unwrap());
    let arguments = ["--nocapture", "a_panic_gives_the_terminal_back"];
    let mut term = Term::start(&home, this.to_str().unwrap(), &arguments, &[("PANIC_WHEN_TOLD", "1")]);
    term.sees("Enter play");
    let pressed = Instant::now();
    term.send(PRESS).send("t").sees("theme: light");
    home.write("now", "");
    assert_eq!((term.exit().code(), term.changed_modes()), (Some(1), Vec::new()));
    assert!(term.text().contains("\nthe drawbridge is stuck"), "{}", term.text());
    assert!(pressed.elapsed() >= WAIT_FOR_BUTTON, "the game did not wait for the held button");
}

#[test]
fn a_closed_window_ends_the_game_even_if_no_signal_comes() {
    let home = Home::new();
    let status = battle(&home, &[]).hang_up().exit();
    assert!(status.signal() == Some(Signal::HUP.as_raw()) || status.code() == Some(1), "{status}");
    // Only the shell gets SIGHUP here, and it waits for the game.
    #[cfg(target_os = "linux")]
    assert!(
        Term::start(&home, "sh", &["-c", "trap '' HUP; $FORTS; exit 0"], &[])
            .sees("Enter play")
            .hang_up()
            .exit()
            .success()
    );
}

#[test]
fn no_size_breaks_the_game_or_spends_a_turn() {
    let home = Home::new();
    let mut term = battle(&home, &[]);
    term.send("y\r").resize(20, 5).sees("Need 40×12");
    for (columns, rows) in [(1, 1), (0, 0), (500, 200), (40, 12), (80, 24)] {
        term.resize(columns, rows).read(Duration::from_millis(50));
    }
    term.sees("Turn 2").sees("q quit").resize(500, 200).send("l").sees("E4  a miss");
    assert_eq!(home.json("replay")["moves"].as_array().unwrap().len(), 2);
}

#[test]
fn no_key_in_a_paste_acts() {
    let home = Home::new();
    battle(&home, &[]).send("\x1b[200~ll\r y\r\rq\x1b[201~").sees("Go to LLYQ_").send("j").sees("D5  fresh");
    assert_eq!(home.json("stats")["unfinished"], 0);
}

#[test]
fn thousands_of_keys_at_once_are_all_handled_with_few_frames() {
    let home = Home::new();
    let mut term = battle(&home, &[]);
    let before = term.output.len();
    // One key lost would leave the cursor elsewhere.
    term.send("l").send(&"\x1b[C\x1b[Dlh".repeat(2000)).send("jj").sees("E6  fresh");
    assert!(term.output.len() - before < 8000 * 10, "{} bytes", term.output.len() - before);
}

#[test]
fn a_dumb_terminal_or_a_pipe_gets_one_line_and_no_escape_codes() {
    let home = Home::new();
    for script in ["TERM=dumb $FORTS", "echo | $FORTS", "$FORTS > file"] {
        let mut term = Term::start(&home, "sh", &["-c", script], &[]);
        assert_eq!(term.exit().code(), Some(2));
        let output = String::from_utf8_lossy(&term.output);
        assert!(
            output.contains("needs a terminal") && output.lines().count() == 1 && !output.contains('\x1b'),
            "{output}"
        );
    }
}

#[test]
fn colours_and_characters_suit_the_terminal() {
    let output =
        |variables: &[(&str, &str)]| String::from_utf8_lossy(&battle(&Home::new(), variables).output).into_owned();
    assert!(output(&[("COLORTERM", "truecolor")]).contains("38;2;"));
    assert!(output(&[]).contains("38;5;2") && !output(&[]).contains("38;2;"));
    assert!(output(&[("TERM", "xterm")]).contains("48;5;0m") && !output(&[("TERM", "xterm")]).contains("48;5;2"));
    let has_256 = |output: String| output.contains("48;5;233") && !output.contains("38;2;");
    assert!(has_256(output(&[("TERM", "screen"), ("STY", "1.pts"), ("COLORTERM", "truecolor")])));
    assert!(["xterm-kitty", "alacritty", "foot"].into_iter().all(|name| has_256(output(&[("TERM", name)]))));
    assert!(output(&[("TERM", "linux")]).is_ascii());
    assert!(!output(&[]).is_ascii() && output(&[("LC_ALL", "C")]).is_ascii() && output(&[("LANG", "")]).is_ascii());

    let term = battle(&Home::new(), &[("NO_COLOR", "1")]);
    let cells: Vec<_> = (0..24)
        .flat_map(|row| (0..80).map(move |column| (row, column)))
        .map(|(row, column)| term.screen().cell(row, column).unwrap())
        .collect();
    assert!(cells.iter().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2]));
    assert_eq!(cells.iter().filter(|cell| cell.inverse()).map(|cell| cell.contents()).collect::<String>(), "[·]");
}

#[cfg(target_os = "linux")]
#[test]
fn once_the_coach_has_thought_nothing_is_written_and_nothing_wakes() {
    let home = Home::new();
    let mut term = battle(&home, &[]);
    term.send("\r*").sees("Turn 2").sees("with good play").sees("Coach: ");
    let tasks = format!("/proc/{}/task", term.child.id());
    let switches = || -> Vec<String> {
        let statuses = std::fs::read_dir(&tasks)
            .unwrap()
            .filter_map(|task| std::fs::read_to_string(task.ok()?.path().join("status")).ok());
        statuses
            .flat_map(|status| {
                status.lines().filter(|line| line.contains("ctxt_switches")).map(str::to_owned).collect::<Vec<_>>()
            })
            .collect()
    };
    term.until("a whole second of sleep", |term| {
        let before = switches();
        !term.read(Duration::from_secs(1)) && switches() == before
    });
}

#[test]
fn stray_output_goes_with_ctrl_l() {
    let home = Home::new();
    let mut term = battle(&home, &[]);
    let shown = |term: &Term| term.text().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    let clean = shown(&term);
    term.inject("\x1b[5;5H\x1b[3mstray words").sees("stray words").send("\x0c");
    term.until("a clean screen", |term| shown(term) == clean);
    assert!(!term.screen().cell(0, 0).unwrap().italic());
}

#[test]
fn the_terminals_cursor_rests_on_the_selection() {
    let home = Home::new();
    let rests_on = |words: &'static str| {
        move |term: &mut Term| {
            let (row, column) = term.screen().cursor_position();
            term.screen().contents_between(row, column, row, 80).starts_with(words)
        }
    };
    let mut term = Term::forts(&home, "");
    term.until("the first field", rests_on("Width")).send("\r\rll").sees("F4  fresh");
    term.until("the cell", rests_on("·]")).send("sj").until("the menu's entry", rests_on("y Precision"));
}

/// In Solarized Dark, bright black is the background.
#[test]
fn no_theme_writes_in_bright_black() {
    for theme in ["terminal", "dark", "light", "high-contrast"] {
        let home = Home::new();
        let mut term = Term::start(&home, BINARY, &["--theme", theme, "--seed", "1"], &[("TERM", "xterm")]);
        term.sees("Enter play").send("\r\r\rl").sees("E4  fresh");
        let output = String::from_utf8_lossy(&term.output);
        assert!(output.contains("38;5;") && !output.contains("38;5;8;") && !output.contains("38;5;8m"), "{theme}");
    }
}

#[test]
fn without_an_alternate_screen_the_prompt_gets_a_clean_one() {
    let home = Home::new();
    let mut term = battle(&home, &[]);
    term.send("q").exit();
    let mut without = blank_screen();
    without.process(
        String::from_utf8_lossy(&term.output).replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes(),
    );
    assert_eq!((without.screen().contents().trim(), without.screen().cursor_position()), ("", (0, 0)));
}

#[test]
fn a_terminal_without_a_size_gets_the_one_in_the_environment_or_80_by_24() {
    let home = Home::new();
    let script = ["-c", "stty rows 0 cols 0; exec $FORTS"];
    Term::start(&home, "sh", &script, &[]).sees("Choose an opponent").send("\r\r").sees("Tactical's board");
    let small = [("COLUMNS", "40"), ("LINES", "12")];
    Term::start(&home, "sh", &script, &small).sees("Enter play").send("\r\r").sees("Their fort count 8");
}
