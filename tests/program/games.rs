//! Whole games on a pseudo-terminal.

use crate::home::Home;
use crate::pty::Term;

const HOME_KEY: &str = "\x1b[H";

/// Fires at each cell in turn until the game is over, and returns the record's moves for the user. The board may be up
/// to 10×10. The key `r` would not do, because the game's seed does not decide where it aims.
fn finish(term: &mut Term, home: &Home) -> Vec<String> {
    let row = "\rl".repeat(10) + HOME_KEY + "j";
    term.send("a1\r").send(&row.repeat(10)).sees("p again");
    let replay = home.json("replay");
    term.sees(if replay["winner"] == "you" { "You win" } else { "You lose" });
    assert_eq!(replay["your_count"].as_u64().min(replay["cpu_count"].as_u64()), Some(0));
    replay["moves"]
        .as_array()
        .unwrap()
        .iter()
        .step_by(2)
        .map(|made| made["move"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_whole_game_against_each_opponent_with_each_special() {
    for (pick, opponent, special) in [("h", "Aggressive", "Random Scatter"), ("l", "Tactical", "Random Precision")] {
        let home = Home::new();
        let mut term = Term::forts(&home, "--width 10 --height 10 --forts 50 --specials 3 --seed 2");
        term.sees("Enter play").send(&format!("\r{pick}\r")).sees(&format!("{opponent}'s board"));
        term.send("yc3\r").sees("25 cells").send("\r").sees(special);
        term.send("za10\r\rj10\r").sees("10 cells").send("\r").sees("Linear from A10 to J10");
        let moves = finish(term.send("s\r\r"), &home);
        assert_eq!(moves[..2], ["precision C3", "linear A10 J10"]);
        assert_eq!(moves[2].split(' ').count(), 1 + 10);
        assert!(term.send("q").exit().success());
    }
}

#[test]
fn a_whole_game_of_scout_and_its_replay() {
    let home = Home::new();
    let mut term = Term::forts(&home, "--rules scout --forts 3 --seed 1");
    term.sees("Scout").send("\r\rl\r").sees("The nearest fort ");
    finish(&mut term, &home);
    let mut replay = Term::forts(&home, "replay");
    replay.sees(" Replay ").sees("Turn 0 of").sees("Turning point").send("\x1b[F").sees("You ");
    assert!(replay.send("\x1b").exit().success());
}

#[test]
fn the_mouse_fires_and_can_be_left_to_the_terminal() {
    let home = Home::new();
    let mut term = Term::forts(&home, "--seed 1");
    term.sees("Enter play").send("\r\r").sees("D4  fresh");
    let click = |button, column, row| format!("\x1b[<{button};{column};{row}M\x1b[<{button};{column};{row}m");
    term.send(&(click(0, 0, 0) + &click(0, 1, 1) + &click(0, 15, 8))).sees("C3  fresh");
    term.send(&click(0, 15, 8)).sees("shot at C3").send(&click(2, 15, 8)).sees("Resume");

    let mut term = Term::forts(home.write("config.toml", "[display]\nmouse = false"), "");
    assert_eq!(term.sees("Enter continue").changed_modes(), ["screen", "cursor", "paste", "wrap", "echo"]);
}

#[test]
fn the_first_screen_tells_of_a_file_that_it_passed_over() {
    Term::forts(Home::new().write("config.toml", "[gmae]\nwidth = 9"), "").sees("config.toml was passed over");
}

#[test]
fn a_chosen_theme_outlasts_other_folders_and_options_but_not_an_edit() {
    let home = Home::new();
    assert!(home.succeeds("config").contains("The theme is dark, because that is the default."));
    let printed = home.write("config.toml", "[display]\ntheme = \"dark\"").succeeds("config");
    assert!(printed.contains("The theme is dark, because the file says so."), "{printed}");
    Term::forts(&home, "").sees("theme: dark").send("t").sees("theme: light");
    let printed = home.succeeds("config");
    assert!(printed.contains("theme = \"light\"") && printed.contains("because you chose it with t"), "{printed}");
    assert!(home.succeeds("config --theme terminal").contains("The theme is terminal, because --theme says so."));
    home.write("empty.toml", "").write("other.toml", "[display]\ntheme = \"terminal\"");
    Term::forts(&home, "--config empty.toml").sees("theme: light");
    Term::forts(&home, "--config other.toml").sees("theme: terminal");
    Term::forts(&home, "--theme terminal").sees("theme: terminal");
    Term::forts(&home, "").sees("theme: light");
    for theme in ["terminal", "dark"] {
        home.write("config.toml", format!("[display]\ntheme = {theme:?}"));
        Term::forts(&home, "").sees(&format!("theme: {theme}"));
    }
}

#[test]
fn the_released_form_of_the_theme_file_opens_for_good() {
    for stored in [include_str!("../samples/theme.toml"), "chosen = \"light\""] {
        Term::forts(Home::new().write("own/forts/theme.toml", stored), "").sees("theme: light");
    }
}
