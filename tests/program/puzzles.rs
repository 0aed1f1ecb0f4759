//! `forts puzzle`.

use serde_json::{Value, json};

use crate::home::Home;
use crate::plain::assert_in_order;

/// Its forts are at E5 and D3: A5's clue has one cell, and the other two rings cross once.
const EASY: &str = "puzzle --level 1 --seed 101";
/// The solution of 2026-12-28: C3's clue has one cell, and the other two rings cross once.
const MONDAY: &str = "d3\nb2\n";

#[test]
fn a_bad_date_or_level_gets_a_clear_error() {
    let home = Home::new();
    for date in ["2027-02-30", "14.3.2027", "tomorrow"] {
        home.refuses(&format!("puzzle --date {date}"), &["a real day", "2027-03-14"]);
    }
    for level in ["0", "6", "-1", "hard"] {
        home.refuses(&format!("puzzle --level {level}"), &["1, 2, 3, 4 or 5"]);
    }
    home.refuses("puzzle --level 2 --date 2027-03-14", &["--level", "--date"]);
    home.refuses("puzzle --lesson 7", &["1 to 6"]);
    home.refuses("puzzle --seed 4", &["use --seed with --level"]);
}

#[test]
fn json_alone_prints_the_position_and_stores_nothing() {
    let home = Home::new();
    let clues = json!({ "A4": 4, "A5": 4, "B2": 3 });
    let expected = json!({ "level": 1, "width": 5, "height": 5, "forts": 2, "moves": 2, "special": null, "clues": clues, "misses": [] });
    assert_eq!(home.json(EASY), expected);
    let sunday = home.json("puzzle --date 2027-03-14");
    assert_eq!((&sunday["level"], &sunday["special"]), (&json!(5), &json!("linear")));
    assert!(!home.path("own").exists());
}

#[test]
fn the_daily_goes_by_the_local_date() {
    let home = Home::new();
    // These zones are more than a day apart.
    let [east, west] = ["AAA-14", "BBB12"].map(|zone| home.command("puzzle --json").env("TZ", zone).output().unwrap());
    assert!(east.status.success() && east.stdout != west.stdout);
}

#[test]
fn a_bot_gets_each_move_and_the_result() {
    let answers = |input| -> Vec<Value> {
        let printed = Home::new().converse(&format!("{EASY} --plain --json"), input);
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let solved = answers("e5\nscatter\nd3\na1\n");
    let hit = json!({ "move": "shot E5", "conquered": ["E5"], "forts": 1, "hits": ["E5"], "clue": null });
    assert_eq!((&solved[0], &solved[1]), (&Home::new().json(EASY), &json!({ "moves": [hit], "result": null })));
    assert!(solved[2]["error"].is_string() && solved[3]["result"] == "solved" && solved[4]["error"].is_string());
    assert_eq!(answers("e4\nd3\n")[2]["result"], "failed");
}

#[test]
fn in_plain_mode_a_failure_is_explained_and_can_be_tried_again() {
    let home = Home::new();
    let printed = home.converse(&format!("--plain {EASY}"), "e5\ne4\nagain\nhint\nhint\nd3\ne5\n");
    for sentence in [
        "2 forts, 2 moves.",
        "The mistake was move 2, your shot at E4.",
        // E4 is four steps from A4, but five from B2.
        "No fort could be there: the last fort had to be on the ring of B2.",
        "The shot at D3 is sure to lead to a win.",
        "Solved: 2 tries, 2 hints.",
    ] {
        assert!(printed.contains(sentence) && printed.is_ascii(), "{sentence:?} is not in:\n{printed}");
    }
    let explanation = &printed[printed.find("Out of moves").unwrap()..printed.find("From the start").unwrap()];
    assert!(!explanation.contains("D3") && !home.path("own").exists(), "{explanation}");
}

#[cfg(unix)]
#[test]
fn a_solved_daily_is_copied_on_request_and_printed_on_leaving() {
    let home = Home::new();
    let mut term = crate::pty::Term::forts(&home, "puzzle --date 2024-01-01");
    term.sees("2 forts, 2 moves").send(&"**\r".repeat(2)).sees("Solved").send("y").sees("Asked your terminal");
    assert!(term.send("q").exit().success() && String::from_utf8_lossy(&term.output).contains("\x1b]52;c;"));
    assert_eq!(term.text().trim(), "CSC Forts! 2024-01-01, level 1\nSolved late: 1 try, 4 hints");
}

#[test]
fn a_solution_that_cannot_be_saved_holds_back_quit_once() {
    let home = Home::new();
    home.write("own", "in the way");
    let printed = home.converse("puzzle --plain --date 2026-12-28", &format!("{MONDAY}quit\nstatus\nquit\nhelp\n"));
    assert_eq!(printed.matches("Type that again").count(), 1, "{printed}");
    assert!(printed.contains("This attempt is over") && !printed.contains("quit: leave"), "{printed}");
}

#[test]
fn plain_mode_leads_from_the_first_lesson_to_todays_puzzle() {
    let home = Home::new();
    let solutions = ["c2", "c2", "c3\nd5", "c1\na3", "e4\nlinear a4 d1", "b3\nc1\na3"];
    let input = format!("lessons\nnext\n{}\nnext\npuzzle\n", solutions.join("\nnext\n"));
    let printed = home.converse("--plain", &input);
    assert_in_order(
        &printed,
        &[
            "Lesson 1",
            "not over yet",
            "Lesson 6",
            "The conquered fort at B3 is 3 steps away",
            "the last lesson",
            "Scout 7 by 7",
            "Daily puzzle",
        ],
    );
    assert_eq!(printed.matches("Solved: 1 try").count(), 6);
    assert!(!printed.contains("New to clues") && !printed.contains("press"));
    assert_eq!(home.json("puzzle --lesson 2")["clues"], json!({ "A1": 3, "E1": 3 }));
}

#[test]
fn a_solved_daily_is_told_again_and_counted() {
    let home = Home::new();
    let monday = "puzzle --plain --date 2026-12-28";
    assert!(home.converse(monday, MONDAY).contains("New to clues? Type lessons."));
    let again = home.converse(monday, "again\ncolumn c\nd3\nlast\n");
    assert!(again.contains("solved this one before") && again.contains(": 1 try, no hints"), "{again}");
    assert!(again.contains("Column C: 1 clue 2, 2 ruled out, 3 clue 1, 4 ruled out, 5 fresh."), "{again}");
    assert_eq!(again.matches("You shot at D3").count(), 2);

    home.write("own/forts/puzzles.toml", include_str!("../samples/puzzles-1.toml").replace("2027", "2021"));
    assert_eq!(home.json("stats")["puzzles"], json!({ "solved": 3, "streak": 0, "best_streak": 2 }));
    assert!(home.succeeds("stats").contains("Puzzles      3 solved, streak 0 days, best 2"));
    let damaged = home.write("own/forts/puzzles.toml", "format = 2").run("stats --json");
    assert!(damaged.out.contains("\"puzzles\":null") && damaged.err.contains("puzzles.toml"));
}

#[test]
fn in_plain_mode_a_late_solution_says_so_and_leads_to_the_next_day() {
    let home = Home::new();
    let hints = home.converse("puzzle --plain --date 2024-01-01", "hint\nhint\n");
    let first = hints.split("The shot at ").nth(1).unwrap().split(' ').next().unwrap();
    let hints = home.converse("puzzle --plain --date 2024-01-01", &format!("{first}\nhint\nhint\n"));
    let second = hints.split("The shot at ").nth(1).unwrap().split(' ').next().unwrap();
    let printed = home.converse("puzzle --plain --date 2024-01-01", &format!("{first}\n{second}\nnext\n"));
    assert_in_order(&printed, &["Solved late: ", "only on its own day", "Daily puzzle 2024-01-02"]);
    assert!(!printed.contains("Streak"), "{printed}");
}
