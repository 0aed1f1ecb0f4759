//! Files that are there but cannot be reached. They must not be taken for absent, and the cause must be told.

use std::fs;
use std::os::unix::fs::symlink;

use crate::home::{Home, SAMPLE};
use crate::pty::Term;

/// What the game suggests for any error from writing, except a full disk and a link that leads nowhere.
pub(crate) const SUGGESTION: &str = "fix that, or use --data-dir for later games.";

/// Returns the line in which a game or a puzzle says that it is not saved.
pub(crate) fn failure(home: &Home, arguments: &str, input: &str) -> String {
    let printed = home.converse(arguments, input);
    printed.lines().find(|line| line.contains("is not saved")).expect(&printed).to_owned()
}

/// Returns a home in which `name` is a link to `target`.
pub(crate) fn with_link(name: &str, target: &str) -> Home {
    let home = Home::new();
    fs::create_dir_all(home.path(name).parent().unwrap()).unwrap();
    symlink(home.path(target), home.path(name)).unwrap();
    home
}

#[test]
fn a_config_that_cannot_be_reached_is_named_with_the_cause_and_the_game_plays() {
    // Permissions do not stop root, who often runs the tests. A link to itself gives an error other than "not found"
    // too.
    for (link, target, cause) in [
        ("config.toml", "gone", "the link config.toml leads nowhere"),
        ("own/forts/config.toml", "gone", "the link config.toml leads nowhere"),
        ("own/forts", "gone", "the link forts leads nowhere"),
        ("own/forts", "own/forts", "symbolic link"),
    ] {
        let home = with_link(link, target);
        let output = home.run("--plain --data-dir data");
        assert!(output.err.contains("config.toml") && output.err.contains(cause), "{}", output.err);
        assert!(output.status == Some(0) && output.out.contains("Type a cell"));
    }
}

#[test]
fn progress_behind_a_broken_link_is_named_and_not_written_over() {
    let home = with_link("own/forts/puzzles.toml", "gone");
    let printed = home.converse("puzzle --plain --lesson 2", "c2\n");
    assert!(printed.contains("puzzles.toml: cannot be read: the link puzzles.toml leads nowhere"), "{printed}");
    assert!(printed.contains("Solved") && printed.contains("Your progress is not saved"), "{printed}");
    assert!(home.path("own/forts/puzzles.toml").is_symlink() && !home.path("gone").exists());
    assert!(home.json("stats")["puzzles"].is_null());
}

#[test]
fn a_theme_behind_a_broken_link_is_named_and_not_written_over() {
    let home = with_link("own/forts/theme.toml", "gone");
    Term::forts(&home, "").sees("theme.toml: cannot be read").send("t").sees("theme: light");
    assert!(home.path("own/forts/theme.toml").is_symlink() && !home.path("gone").exists());
}

#[test]
fn records_behind_a_broken_link_are_named() {
    let home = with_link("own/forts/games", "gone");
    assert!(home.run("stats").err.contains("the link games leads nowhere"));
    home.refuses("replay", &["the link games leads nowhere"]);

    let home = with_link("own/forts/games/1.toml", "gone");
    home.write("own/forts/games/2.toml", SAMPLE).write("own/forts/last", "1.toml");
    home.refuses("replay", &["the link 1.toml leads nowhere"]);
}

#[test]
fn a_failed_write_behind_a_broken_link_gives_the_cause_and_the_cure_of_a_failed_read() {
    for link in ["own", "own/forts", "own/forts/games", "own/forts/locks"] {
        let home = with_link(link, "gone");
        let name = link.rsplit('/').next().unwrap();
        let why = format!("the link {name} leads nowhere; restore its target, or delete the link");
        let mut failures = vec![failure(&home, "--plain --seed 1", "a1\n")];
        if name != "games" {
            failures.push(failure(&home, "puzzle --plain --lesson 2", "c2\n"));
        }
        assert!(failures.iter().all(|failure| failure.contains(&why)), "{failures:?}");

        fs::create_dir(home.path("gone")).unwrap();
        assert!(!home.converse("--plain --seed 1", "a1\nlesson 2\nc2\n").contains("not saved"));
    }
}

#[test]
fn a_failed_write_names_the_folder_at_fault_and_its_true_cause() {
    for name in ["games", "locks"] {
        let folder = format!("own/forts/{name}");
        let (looped, blocked) = (with_link(&folder, &folder), Home::new());
        blocked.write(&folder, "in the way");
        for (home, cause) in [(looped, "Too many levels of symbolic links"), (blocked, "Not a directory")] {
            let failure = failure(&home, "--plain --seed 1", "a1\n");
            let ending = format!("{folder}: {cause}; {SUGGESTION} Keep the game open meanwhile.");
            assert!(failure.ends_with(&ending), "{failure}");
        }
    }
}

#[test]
fn a_device_or_a_record_that_is_given_as_the_data_folder_is_not_blamed() {
    let home = Home::new();
    for data in ["/dev/null", "game.toml"] {
        let said = failure(home.write("game.toml", SAMPLE), &format!("--plain --seed 1 --data-dir {data}"), "a1\n");
        let reason = format!("This game is not saved: cannot write to {data}/games: Not a directory");
        assert_eq!(said, format!("{reason}; {SUGGESTION} Keep the game open meanwhile."));
    }
}

#[test]
fn a_folder_in_the_place_of_a_draft_is_named() {
    let home = with_link("own/forts/games/1.toml", "synced/game.toml");
    home.write("synced/game.toml", SAMPLE).write("synced/game.forts-tmp/in the way", "");
    let said = failure(&home, "--plain", "continue\nh1\n");
    assert!(said.contains("synced/game.forts-tmp: ") && said.contains(SUGGESTION), "{said}");
}

#[test]
fn a_name_that_is_too_long_is_not_blamed_on_the_folder_above_it() {
    let name = "x".repeat(300);
    let said = failure(&Home::new(), &format!("--plain --seed 1 --data-dir {name}"), "a1\n");
    assert!(said.contains(&format!("cannot write to {name}/games: ")), "{said}");
    // Nothing can save this game, so the player is not asked to keep it open.
    assert!(said.ends_with(SUGGESTION), "{said}");
}
