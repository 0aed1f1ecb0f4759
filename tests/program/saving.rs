//! No game is ever lost.

use std::fs;
use std::time::Duration;

use rustix::process::Signal;

use crate::home::{BINARY, Home, SAMPLE};
use crate::links::{SUGGESTION, with_link};
use crate::pty::Term;

/// Wherever `r` aims, this game lasts for over 400 turns.
const LONG_GAME: &str = "--width 30 --height 30 --forts 600 --specials 3 --seed 9";

fn moves(home: &Home) -> Vec<serde_json::Value> {
    home.json("replay")["moves"].as_array().unwrap().clone()
}

#[test]
fn a_continued_game_goes_on_as_if_there_had_been_no_break() {
    let (unbroken, broken) = (Home::new(), Home::new());
    Term::forts(&unbroken, LONG_GAME).sees("Enter play").send("\r\rx\rx\rx\rq").exit();
    Term::forts(&broken, LONG_GAME).sees("Enter play").send("\r\rx\rq").exit();
    Term::forts(&broken, "").sees("Continue").send("\rx\r").sees("Turn 3").hang_up().exit();
    Term::forts(&broken, "").sees("Turn 3").send("\rx\r").sees("Turn 4").send("\x03").exit();
    assert_eq!(moves(&broken).len(), 6);
    assert_eq!(moves(&broken), moves(&unbroken));
}

#[test]
fn a_kill_at_any_moment_loses_no_turn_that_was_shown() {
    let home = Home::new();
    Term::forts(&home, LONG_GAME).sees("Enter play").send("\r\r\rq").exit();
    for round in 0..25 {
        let before = moves(&home);
        let mut term = Term::forts(&home, "");
        term.sees("Continue").send("\rr\r").sees(&format!("Turn {}", before.len() / 2 + 2)).send(&"r\r".repeat(15));
        std::thread::sleep(Duration::from_micros(round * 7919 % 6000));
        term.signal(Signal::KILL).exit();
        let after = moves(&home);
        assert!(after.starts_with(&before) && after.len() >= before.len() + 2 && after.len().is_multiple_of(2));
    }
    assert!(home.succeeds("stats").starts_with("0 won, 0 lost, 1 unfinished, 0 unreadable"));
}

#[test]
fn two_copies_never_write_over_each_other() {
    let home = Home::new();
    Term::forts(&home, LONG_GAME).sees("Enter play").send("\r\r\rq").exit();
    let [mut one, mut other] = [(); 2].map(|()| Term::forts(&home, ""));
    other.sees("Turn 2");
    one.sees("Turn 2").send("\rr\r").sees("Turn 3");
    other.send("\r").sees("open in another window");
    one.send("q").exit();
    other.send("\r").sees("Turn 3");
    assert_eq!(home.json("stats")["unfinished"], 1);
}

#[test]
fn options_that_set_up_a_game_take_the_focus_from_continue() {
    let home = Home::new();
    Term::forts(&home, LONG_GAME).sees("Enter play").send("\r\r\rq").exit();
    Term::forts(&home, "--theme dark").sees("Continue").send("\r").sees("Turn 2");
    Term::forts(&home, "--width 9").sees("Continue").send("\r").sees("Classic 9×8");
}

#[test]
fn the_game_plays_with_a_home_that_cannot_be_written_or_a_last_record_that_cannot_be_read() {
    let home = Home::new();
    // A file in the folder's place stops even a superuser.
    let mut term = Term::forts(home.write("own", "in the way"), "--seed 1");
    term.sees("Enter play").send("\r\r\r").sees("This game is not saved").send("q").sees("Leave anyway");
    assert!(term.send("q").exit().success());
    home.write("d/games/bad.toml", "format = 9");
    // A seed takes the focus from Continue, so the way to the battle is also tried without one.
    Term::forts(&home, "--data-dir d").sees("Enter play").send("\r\r").sees("Turn 1");
    Term::forts(&home, "--data-dir d --seed 1").sees("Enter play").send("\r\r\r").sees("Turn 2");
}

#[test]
fn a_folder_that_cannot_be_written_is_named_as_it_is_spelled() {
    let home = Home::new();
    let mut term = Term::forts(home.write("Zoë戦", "in the way"), "--data-dir Zoë戦 --seed 1");
    term.sees("Enter play").send("\r\r\r").sees("cannot write to Zoë戦/games:");
}

#[test]
fn plain_mode_tells_a_failure_that_a_hint_met() {
    let home = Home::new();
    let mut term = Term::forts(&home, "--plain --forts 30 --seed 11");
    term.resize(300, 50).send("a1\r").sees("You shot at A1");
    fs::remove_dir_all(home.path("own/forts/games")).unwrap();
    home.write("own/forts/games", "in the way");
    term.send("hint\r").sees("This game is not saved").sees("games: Not a directory");
    term.send("a2\ra3\rstatus\r").sees("It is turn 4");
    assert_eq!(term.text().matches("not saved").count(), 1);
}

#[test]
fn plain_mode_tells_a_failure_that_the_cpus_answer_met_in_a_continued_game() {
    let home = Home::new();
    home.write("own/forts/games/1.toml", SAMPLE.replace("\"shot B7\",", "")).write("own/forts/locks", "in the way");
    assert!(home.converse("--plain", "continue\n").contains("This game is not saved"));
}

#[test]
fn the_protocol_warns_of_a_failure_when_it_happens() {
    let home = Home::new();
    let mut term = Term::forts(home.write("own", "in the way"), "--plain --json --seed 1");
    term.resize(300, 50).send("a1\r").sees("forts: This game is not saved").sees("cannot write to");
}

#[test]
fn ctrl_c_cannot_ask_and_so_tells_of_a_game_that_is_lost() {
    let home = Home::new();
    let mut term = Term::forts(home.write("own", "in the way"), "--seed 1");
    term.resize(300, 24).sees("Enter play").send("\r\r\r").sees("Keep the game open").send("l").sees("E4  fresh");
    term.send("\x03").exit();
    let games = home.path("own/forts/games");
    let reason = format!("This game is not saved: cannot write to {}: Not a directory; {SUGGESTION}", games.display());
    assert_eq!(term.text().trim(), reason + "\nThe moves that were not saved are lost.");
}

/// Takes a hint in a daily puzzle while nothing can be saved, mends that, and leaves.
#[track_caller]
fn saves_a_hint_on_leaving(options: &str, (ready, hint): (&str, &str), leave: fn(&mut Term) -> &mut Term) {
    let home = Home::new();
    let mut term =
        Term::forts(home.write("own/forts/locks", "in the way"), &format!("puzzle --date 2026-03-02 {options}"));
    term.resize(300, 50).sees(ready).send(hint).sees("Keep the puzzle open");
    fs::remove_file(home.path("own/forts/locks")).unwrap();
    leave(&mut term).until("the hint to be saved", |_| {
        fs::read_to_string(home.path("own/forts/puzzles.toml")).is_ok_and(|text| text.contains("hints = 1"))
    });
}

#[test]
fn a_dailys_hint_gets_a_last_try_on_every_way_out() {
    let ways: [fn(&mut Term) -> &mut Term; 5] = [
        |term| term.send("q"),
        |term| term.send("\x1b"),
        |term| term.send("\x03"),
        |term| term.signal(Signal::TERM),
        Term::hang_up,
    ];
    for leave in ways {
        saves_a_hint_on_leaving("", ("* hint", "*"), leave);
    }
    let ways: [fn(&mut Term) -> &mut Term; 3] =
        [|term| term.send("quit\r"), |term| term.send("lesson 2\r"), |term| term.send("\x04")];
    for leave in ways {
        saves_a_hint_on_leaving("--plain", ("help", "hint\r"), leave);
    }
}

#[test]
fn only_an_unsaved_solution_makes_a_puzzle_ask_before_leaving() {
    let home = Home::new();
    let mut term = Term::forts(home.write("own/forts/locks", "in the way"), "puzzle --date 2026-03-02");
    assert!(term.sees("* hint").send("*").sees("not saved").send("q").exit().success());
}

#[test]
fn the_smallest_window_has_room_for_the_choices_and_a_reason_with_a_usual_path() {
    // This is as long as "/home/beatrice/.local/share/forts".
    let data = "home/beatrice2/.local/share/forts";
    let games = format!("{data}/games");
    // A link to itself gives one of the system's longest reasons.
    for (target, why) in [
        (games.as_str(), format!("Too many levels of symbolic links; {SUGGESTION}")),
        ("gone", "the link games leads nowhere; restore its target, or delete the link.".to_owned()),
    ] {
        let home = with_link(&games, target);
        let mut term = Term::forts(&home, &format!("--data-dir {data} --seed 1"));
        term.resize(40, 12).sees("Enter play").send("\r\r\r").sees("meanwhile.");
        for (key, first, last) in [("\x1b", "Resume", "q Quit"), ("q", "Stay", "q Leave anyway")] {
            term.send(key).sees(first).sees(last).reads(&format!("{games}: {why} Keep the game open meanwhile."));
        }
    }
}

#[test]
fn dates_are_shown_in_local_time() {
    let home = Home::new();
    home.write("own/forts/games/2026-03-01T23-30-00.000000Z.toml", SAMPLE);
    for (zone, date) in [("UTC0", "2026-03-01"), ("NZST-12", "2026-03-02")] {
        Term::start(&home, BINARY, &[], &[("TZ", zone)]).sees("Continue").send("s").sees(date);
    }
}

#[test]
fn the_list_shows_the_local_day_on_which_a_game_ended_or_the_name_of_a_renamed_record() {
    // This game ended on 2 March at 23:30 UTC.
    let ended = include_str!("../samples/format-1-ended.toml");
    let home = Home::new();
    home.write("own/forts/games/2026-02-01T12-00-00.000000Z.toml", ended)
        .write("own/forts/games/close-one.toml", ended);
    for (zone, date) in [("UTC0", "2026-03-02"), ("NZST-12", "2026-03-03")] {
        Term::start(&home, BINARY, &[], &[("TZ", zone)]).sees("Enter play").send("s").sees(date).sees("close-one");
    }
}
