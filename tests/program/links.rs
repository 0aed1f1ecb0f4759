//! Files that are there but cannot be reached, which must not be taken for absent.

use std::fs;
use std::os::unix::fs::symlink;

use crate::home::{Home, SAMPLE};
use crate::pty::Term;

/// Returns a home in which `name` is a link to `target`.
fn with_link(name: &str, target: &str) -> Home {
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
