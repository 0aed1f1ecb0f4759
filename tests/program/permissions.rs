//! Files and folders that the player may not write. The message must name the one that the game tried to write to.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::home::{Home, SAMPLE};
use crate::links::{SUGGESTION, failure, with_link};
use crate::pty::Term;

/// The options and the input of a run that has something to save.
type Run = (&'static str, &'static str);

const NEW_GAME: Run = ("--plain --seed 1", "a1\n");
const OLD_GAME: Run = ("--plain", "continue\nh1\n");
const LESSON: Run = ("puzzle --plain --lesson 2", "c2\n");

/// Sets the permissions of `name`. On Linux they also stop the programs that this thread starts as root.
fn chmod(home: &Home, name: &str, mode: u32) {
    #[cfg(target_os = "linux")]
    {
        use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};
        for capability in [CapabilitySet::DAC_OVERRIDE, CapabilitySet::DAC_READ_SEARCH] {
            // This fails for any other user, who has no such capability to give up.
            let _ = remove_capability_from_bounding_set(capability);
        }
    }
    fs::set_permissions(home.path(name), Permissions::from_mode(mode)).unwrap();
}

/// Gives `closed` this `mode`, and expects the game to name `named`. It must then save once `closed` alone is mended.
#[track_caller]
fn fails_at(home: &Home, named: &str, (closed, mode): (&str, u32), (arguments, input): Run) {
    chmod(home, closed, mode);
    let said = failure(home, arguments, input);
    chmod(home, closed, 0o755);
    assert!(said.contains(&format!("/{named}: Permission denied; {SUGGESTION} Keep the ")), "{said}");
    assert!(!home.converse(arguments, input).contains("not saved"));
}

/// Gives `name` this `mode`, and expects the game to name it.
#[track_caller]
fn is_named(home: &Home, name: &str, mode: u32, run: Run) {
    fails_at(home, name, (name, mode), run);
}

#[test]
fn a_folder_that_takes_no_new_file_is_named_and_not_that_file() {
    for (name, run) in [("games", NEW_GAME), ("locks", NEW_GAME), ("locks", LESSON)] {
        for mode in [0o555, 0o000] {
            let (home, folder) = (Home::new(), format!("own/forts/{name}"));
            fs::create_dir_all(home.path(&folder)).unwrap();
            is_named(&home, &folder, mode, run);
        }
    }
    is_named(Home::new().write("own/forts/locks/puzzles.progress", ""), "own/forts", 0o555, LESSON);
}

#[test]
fn a_folder_that_cannot_be_created_is_named_and_not_one_above_it() {
    for closed in ["own", "own/forts"] {
        for (named, run) in [("own/forts/games", NEW_GAME), ("own/forts/locks", LESSON)] {
            let home = Home::new();
            fs::create_dir_all(home.path(closed)).unwrap();
            fails_at(&home, named, (closed, 0o555), run);
        }
    }
}

#[test]
fn a_link_to_the_records_behind_a_closed_folder_is_not_said_to_lead_nowhere() {
    let home = with_link("own/forts/games", "closed/games");
    fails_at(home.write("closed/games/1.toml", SAMPLE), "own/forts/games", ("closed", 0o000), NEW_GAME);
}

#[test]
fn the_folder_is_named_even_if_the_record_and_an_old_draft_are_there() {
    let home = Home::new();
    home.write("own/forts/games/1.toml", SAMPLE).write("own/forts/games/1.tmp", "");
    is_named(&home, "own/forts/games", 0o555, OLD_GAME);
}

#[test]
fn the_folder_of_a_linked_files_target_is_named() {
    let progress = include_str!("../samples/puzzles-1.toml");
    for (name, text, run) in [("games/1.toml", SAMPLE, OLD_GAME), ("puzzles.toml", progress, LESSON)] {
        let home = with_link(&format!("own/forts/{name}"), "synced/file.toml");
        is_named(home.write("synced/file.toml", text), "synced", 0o555, run);
    }
}

#[test]
fn a_lock_that_is_there_and_cannot_be_opened_is_named_itself() {
    let lock = "own/forts/locks/puzzles.progress";
    is_named(Home::new().write(lock, ""), lock, 0o444, LESSON);
}

#[test]
fn a_player_who_follows_the_advice_in_the_smallest_window_loses_no_turn() {
    let (home, data) = (Home::new(), "home/beatrice/.local/share/forts");
    let games = format!("{data}/games");
    fs::create_dir_all(home.path(&games)).unwrap();
    chmod(&home, &games, 0o555);
    let mut term = Term::forts(&home, &format!("--data-dir {data} --forts 30 --seed 1"));
    term.resize(40, 12).sees("Enter play").send("\r\r\r").sees("meanwhile.");
    for (key, choice) in [("l\rl\r\x1b", "q Quit"), ("q", "q Leave anyway")] {
        term.send(key).sees(choice).sees(&games);
        term.reads(&format!("Permission denied; {SUGGESTION} Keep the game open meanwhile."));
    }
    chmod(&home, &games, 0o755);
    assert!(term.send("j\r").exit().success());
    assert!(home.converse(&format!("--plain --data-dir {data}"), "continue\nstatus\n").contains("It is turn 4"));
}
