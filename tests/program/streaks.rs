//! Games count in the order in which they ended.

use std::fs;

use crate::home::Home;

const SMALL_GAME: &str = "--plain --width 4 --height 4 --forts 1 --specials 0";

/// With this seed, the CPU's only fort is at D3.
fn play(home: &Home, lines: &str) -> String {
    home.converse(&format!("{SMALL_GAME} --seed 3"), lines)
}

fn lose(home: &Home) {
    home.converse(&format!("{SMALL_GAME} --seed 1"), "b1\nc1\nd1\na2\nb2\nc2\nd2\na3\n");
}

#[track_caller]
fn has_stats(home: &Home, recent: &str, streak: &str, best_streak: &str) {
    let report = home.succeeds("stats");
    for line in [
        format!("Recent       {recent} (newest last)"),
        format!("Game streak  {streak}"),
        format!("Best streak  {best_streak}"),
    ] {
        assert!(report.contains(&line), "{line:?} is not in:\n{report}");
    }
    let said = play(home, "stats\n");
    assert!(said.contains(&format!("Your streak of games is {streak}.")), "{said}");
}

#[test]
fn a_continued_game_counts_after_the_games_that_ended_meanwhile() {
    let home = Home::new();
    play(&home, "a1\n");
    lose(&home);
    play(&home, "continue\nd3\n");
    has_stats(&home, "LW", "1 won in a row", "1 won in a row");
    play(&home, "d3\n");
    has_stats(&home, "LWW", "2 won in a row", "2 won in a row");
}

#[test]
fn a_renamed_record_keeps_its_place() {
    let home = Home::new();
    play(&home, "d3\n");
    lose(&home);
    let games = home.path("own/forts/games");
    let name = fs::read_to_string(home.path("own/forts/last")).unwrap();
    fs::rename(games.join(name), games.join("close-one.toml")).unwrap();
    for _ in 0..3 {
        play(&home, "d3\n");
    }
    has_stats(&home, "WLWWW", "3 won in a row", "3 won in a row");
}
