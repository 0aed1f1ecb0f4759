//! `forts --plain`, through pipes.

use serde_json::{Value, json};

use crate::home::{Home, SAMPLE};

/// The CPU has forts at A1 and C1, and the user has found a 2 at B2 and another at D2.
const SCOUT: &str = r#"format = 1
rules = "scout"
width = 5
height = 4
forts = 2
specials = 1
opponent = "aggressive"
seed = 1
your_forts = ["A1", "E4"]
cpu_forts = ["A1", "C1"]
moves = ["shot B2", "shot C2", "shot D2", "shot C3"]
"#;

fn objects(printed: &str) -> Vec<Value> {
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_whole_game_under_each_ruleset_is_plain_ascii_and_counts_like_any_other() {
    for rules in ["classic", "scout"] {
        let home = Home::new();
        let input =
            "help\nhint\nboard\nmine\nrow 2\nclues\nstatus\nPrecision  C3\n".to_owned() + &"random\n".repeat(64);
        let printed = home.converse(&format!("--plain --rules {rules} --seed 3"), &input);
        assert!(printed.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)), "{printed}");
        assert!(printed.contains("You paid 1 fort count for Precision at C3 and conquered"), "{printed}");
        let has_won = home.json("replay")["winner"] == "you";
        assert_eq!((printed.contains("You win!"), printed.contains("You lose.")), (has_won, !has_won));
        assert_eq!(home.json("stats")[if has_won { "won" } else { "lost" }], 1);
    }
}

#[test]
fn scout_can_be_played_without_a_grid() {
    let home = Home::new();
    let printed =
        home.write("own/forts/games/1.toml", SCOUT).converse("--plain", "continue\nclues\nrow 2\nrow 9\nc1\n");
    for sentence in [
        "Your last game is unfinished.",
        // D2 rules out C2, and B2 its four neighbours.
        "2 steps from B2: a fort is at A1, C1, A3, C3 or B4.",
        "2 steps from D2: a fort is at C1, E1, C3, E3 or D4.",
        "More than one clue points at C1 and C3.",
        "Row 2: A ruled out, B clue 2, C ruled out, D clue 2, E ruled out.",
        "Name a row from 1 to 4",
        "You shot at C1 and conquered a fort.",
        "Aggressive's is 1.",
    ] {
        assert!(printed.contains(sentence), "{sentence:?} is not in:\n{printed}");
    }
    assert!(!printed.contains("A B C"));
}

#[test]
fn the_last_turn_can_be_heard_again_and_a_move_after_the_end_gets_one_line() {
    let converse = |input| Home::new().write("own/forts/games/1.toml", SCOUT).converse("--plain", input);
    let printed = converse("last\ncontinue\nlast\ncolumn b\ncolumn z\n");
    assert!(printed.contains("No move has been made yet.") && printed.matches("You shot at D2").count() == 2);
    assert!(
        printed.contains("Column B: 1 ruled out, 2 clue 2, 3 ruled out, 4 fresh.") && printed.contains("from A to E")
    );
    let lines = |input| converse(input).lines().count();
    assert_eq!(lines("continue\nlinear a1 c1\na4\n"), lines("continue\nlinear a1 c1\n") + 1);
}

#[test]
fn a_bad_line_gets_its_reason_and_its_suggestion_and_spends_nothing() {
    let long = "z".repeat(1025);
    for (line, words) in [
        ("dance", "dance"),
        ("precision", "Precision needs its centre; write precision A1"),
        ("linear a1", "Linear needs its start and its end"),
        ("scatter a1", "Scatter needs no cell"),
        ("random-scatter", "is another player's special"),
        ("z9", "Z9 is off the board; cells run from A1 to H8"),
        ("linear a1 a1", "name two different cells"),
        ("\x1b[2J é", "[2j ?"),
        (&long, "over 1 KiB"),
        (&"z ".repeat(1 << 19), "over 1 KiB"),
    ] {
        for mode in ["--plain", "--plain --json"] {
            let home = Home::new();
            let printed = home.converse(mode, &format!("{line}\n"));
            assert!(
                printed.contains(words)
                    && printed.is_ascii()
                    && !printed.contains("zz")
                    && !printed.contains("z z")
                    && !printed.contains('\x1b'),
                "{printed}"
            );
            assert_eq!(printed.lines().count(), if mode == "--plain" { 4 } else { 2 }, "{printed}");
            assert_eq!(home.json("stats")["unfinished"], 0);
        }
    }
    assert!(Home::new().converse("--plain --seed 1", &format!("{:1024}\r\n", "a1")).contains("You shot at A1"));
}

#[test]
fn every_kind_of_move_can_be_typed_back_as_the_game_describes_it() {
    let play = |start: &str, line: &str| Home::new().converse(start, &format!("{line}\n"));
    let (game, puzzle) = ("--plain --seed 1", "puzzle --plain --lesson 5");
    for (start, short, before, after) in [
        (game, "c4", "You ", " and "),
        (game, "scatter", "You paid 1 fort count for ", " and "),
        (game, "precision c4", "You paid 1 fort count for ", " and "),
        (game, "linear d4 a1", "You paid 1 fort count for ", " and "),
        (puzzle, "e4", "You ", " and "),
        (puzzle, "linear d4 a1", "Your ", " conquered"),
    ] {
        let told = play(start, short);
        let words = told.split_once(&format!("\n{before}")).unwrap().1.split_once(after).unwrap().0;
        assert_eq!([play(start, words), play(start, &format!("{words}."))], [told.as_str(); 2], "{words}");
    }
    for line in ["Shoot C4.", "shoot c4", "You shot at C4", "C4."] {
        assert_eq!(play(game, line), play(game, "c4"), "{line}");
    }
    assert!(play(game, "linear to a1 from d4").contains("\"to\" is not a cell"), "the ends must not be swapped");
    for line in ["shoot c4", "shot at c4", "c4."] {
        assert!(objects(&play("--plain --json", line))[1]["error"].is_string(), "{line}");
    }
}

#[test]
fn new_asks_for_each_setting_and_again_after_a_wrong_answer() {
    let home = Home::new();
    let printed = home.converse("--plain --seed 1", "new\nSCOUT\n1\n3\n2\n\n0\nagressive\naggressive\na1\n");
    assert!(
        printed.contains("Width must be 2 to 100.") && printed.contains("Did you mean \"aggressive\""),
        "{printed}"
    );
    assert!(printed.contains("Scout 3 by 2, 6 forts, 0 specials, against Aggressive."), "{printed}");
    assert_eq!(home.json("replay")["cpu_count"], 5);
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_holds_back_quit_once() {
    let printed = Home::new().write("own", "in the way").converse("--plain --seed 1", "a1\nquit\nb1\nquit\nquit\nc1\n");
    // The reason is told after the first shot, and before each of the two warnings.
    assert_eq!(printed.matches("cannot write to").count(), 3);
    assert_eq!(printed.matches("meanwhile.\nIf you leave, what is not saved is lost. Type that again").count(), 2);
    assert!(printed.contains("You shot at B1") && !printed.contains("You shot at C1"));
}

#[test]
fn the_protocol_answers_each_line_with_one_object() {
    let home = Home::new();
    let printed = home.converse(
        "--plain --json --width 5 --height 5 --forts 25 --seed 1",
        "A1\n\nboard\nprecision c3\nb2\nquit\nb3\n",
    );
    let answers = objects(&printed);
    let opening =
        json!({ "rules": "classic", "width": 5, "height": 5, "forts": 25, "specials": 2, "opponent": "tactical" });
    assert_eq!((answers.len(), &answers[0]), (5, &opening));
    let shot = json!({ "move": "shot A1", "conquered": ["A1"], "forts": 1, "hits": ["A1"], "clue": null });
    assert_eq!((&answers[1]["moves"][0], &answers[1]["winner"]), (&shot, &Value::Null));
    assert_eq!((&answers[3]["winner"], &answers[3]["cpu_count"]), (&json!("you"), &json!(0)));
    assert!(answers[2]["error"].is_string() && answers[4]["error"].as_str().unwrap().contains("already over"));
    let played: Vec<_> = [1, 3].iter().flat_map(|&turn| answers[turn]["moves"].as_array().unwrap().clone()).collect();
    assert_eq!(home.json("replay")["moves"], json!(played));
    home.refuses("--json", &["--plain --json"]);
}

#[test]
fn the_help_tells_of_specials_only_in_a_game_that_has_some() {
    let help = |specials| Home::new().converse(&format!("--plain --specials {specials}"), "?\n");
    assert!(help(1).contains("scatter: a special") && help(0).contains("status: both fort counts"));
    assert!(!help(0).contains("a special"));
}

#[test]
fn a_strike_that_takes_nearly_all_forts_is_the_turning_point() {
    let home = Home::new();
    let game = "--plain --seed 3 --width 10 --height 10 --forts 20 --opponent aggressive";
    assert!(home.converse(game, "scatter\nrandom\n").contains("conquered 18 forts"));
    let review = home.succeeds("replay --plain --review");
    assert!(review.contains("in turn 1, Aggressive's Random Scatter hit 18 forts.") && review.is_ascii(), "{review}");
}

#[test]
fn a_best_shot_that_hit_is_not_blamed_for_a_fall() {
    let game = "--plain --rules scout --width 6 --height 3 --forts 4 --specials 1 --opponent tactical --seed 67";
    let printed = Home::new().converse(game, "f1\na1\na3\nb2\nd3\nd2\nreview\n");
    assert_in_order(&printed, &["Turn 1. You shot at F1 and conquered a fort.", "Best move.", "Your moves: "]);
    assert!(!printed.contains("in turn 1, you"), "{printed}");
}

#[test]
fn a_strike_that_hit_and_still_hurt_its_side_is_told_with_its_cost() {
    let game = "--plain --opponent aggressive --seed 43";
    let printed = Home::new().converse(game, "precision c3\nprecision f6\nreview\n");
    let turning_point = "Aggressive's Random Scatter hit 3 forts, but used up a special. Your win chance rose";
    assert!(printed.contains(turning_point), "{printed}");
}

#[test]
fn a_best_move_that_went_badly_is_not_blamed() {
    // The coach's Precision misses all eight forts, which lie along the far edges.
    let record = SAMPLE[..SAMPLE.find("forts = 4").unwrap()].to_owned()
        + r#"forts = 8
specials = 2
opponent = "aggressive"
seed = 1
your_forts = ["H1", "H2", "H3", "H4", "H5", "H6", "H7", "H8"]
cpu_forts = ["H1", "H2", "H3", "H4", "H5", "H6", "H7", "H8"]
moves = ["precision C3"]"#;
    let review = Home::new().write("game.toml", record).succeeds("replay game.toml --plain --review");
    assert!(review.contains("Best move.") && review.contains("in turn 1, your Precision hit no fort."), "{review}");
}

#[test]
fn a_hint_has_the_win_chance_wherever_the_screen_has_one() {
    assert!(Home::new().converse("--plain --seed 1", "hint\n").contains("% with good play."));
    let duel = Home::new().converse("--plain --preset duel --seed 1", "hint\n");
    assert!(duel.contains("The coach suggests") && !duel.contains("Win chance"), "{duel}");
}

#[test]
fn a_hints_win_chance_is_at_least_its_chance_to_win_this_turn() {
    let game = "--plain --rules scout --width 7 --height 7 --forts 2 --seed 10011";
    let printed = Home::new().converse(game, "g6\nf7\nhint\n");
    let figure = |before: &str| printed.split_once(before).unwrap().1.split_once('%').unwrap().0.parse::<u8>().unwrap();
    assert!(figure("Win chance ") >= figure("to win this turn is "), "{printed}");

    let sure = Home::new().converse("--plain --width 5 --height 5 --forts 2 --seed 1", "hint\n");
    assert_in_order(&sure, &["It is sure to win.", "Win chance 100% with good play."]);
}

#[test]
fn a_shot_that_was_saved_by_its_clue_is_told_so() {
    let game = "--plain --preset patrol --forts 3 --seed 10194";
    let printed = Home::new().converse(game, "c7\nc4\nd6\nb6\na5\ne1\ne7\nreview\n");
    assert_in_order(
        &printed,
        &["Turn 6.", "Good move.", "had 100%. But your shot could leave a useful clue", "Turn 7."],
    );
}

#[test]
fn the_review_comes_after_a_game_in_the_words_of_the_replay() {
    let home = Home::new();
    let printed = home.converse("--plain --seed 3 --opponent aggressive", "review\nd4\nreview\n");
    assert_in_order(&printed, &["The review comes after the game.", "You lose.", "Type review", "Turn 1. You shot"]);
    let review = &printed[printed.find("Turn 1.").unwrap()..];
    assert_in_order(review, &["Weak move.", "Your moves: 0 best, 0 good, 1 weak.", "Turning point"]);
    let replay = home.succeeds("replay --plain --review");
    assert!(review.lines().all(|line| replay.contains(line)), "{review}\n{replay}");
}

#[test]
fn q_quits_for_a_person_but_not_for_a_bot() {
    assert!(!Home::new().converse("--plain", "Q\nd4\n").contains("You shot"));
    assert!(!Home::new().converse("--plain", "new\nq\nd4\n").contains("Width"));
    assert_in_order(&Home::new().converse("--plain --json --seed 1", "q\nd4\n"), &["\"error\"", "shot D4"]);
}

#[test]
fn two_games_that_differ_only_in_their_hidden_forts_read_the_same() {
    let [one, other] = [r#""G7", "H8""#, r#""A8", "H1""#].map(|hidden| {
        let record = SAMPLE[..SAMPLE.find("your_forts").unwrap()].to_owned()
            + &format!("your_forts = [\"A1\", \"B1\", {hidden}]\ncpu_forts = [\"B2\", \"C3\", {hidden}]\n")
            + r#"moves = ["linear A1 D4", "shot A1"]"#;
        let home = Home::new();
        home.write("own/forts/games/game.toml", record);
        [
            home.succeeds("replay --plain --review"),
            home.succeeds("replay --json --review"),
            home.converse("--plain", "continue\nboard\nmine\nrow 8\nmy row 8\nstatus\nhint\nreview\n"),
        ]
    });
    assert!(one[2].contains("Linear from A1 to D4"), "{}", one[2]);
    assert_eq!(one, other);
}

#[test]
fn a_replay_can_be_heard() {
    let printed = Home::new().write("game.toml", SAMPLE).succeeds("replay game.toml --plain");
    assert!(
        printed.contains("You paid 1 fort count for Linear from A1 to D4 and conquered 2 forts. It struck 4 cells, and the forts were at B2 and C3.")
    );
}

#[cfg(unix)]
#[test]
fn a_game_goes_on_in_the_other_mode_and_ctrl_c_loses_nothing() {
    use crate::home::BINARY;
    use crate::pty::Term;

    let home = Home::new();
    let mut dumb = Term::start(&home, BINARY, &["--plain", "--seed", "1"], &[("TERM", "dumb")]);
    dumb.sees("> ").send("a1\r").sees("Your fort count is").send("\x03").exit();
    assert!(!dumb.output.contains(&0x1b));
    Term::forts(&home, "").sees("Continue").send("\rl\r").sees("Turn 3").send("q").exit();
    assert!(home.converse("--plain", "continue\n").contains("You shot at B1"));
}

#[test]
fn a_swing_within_the_sampling_error_is_no_turning_point() {
    // With 100 forts each and no specials, no single shot moves the exact chance by more than a few points.
    let home = Home::new();
    home.converse("--plain --seed 1 --width 30 --height 30 --forts 100 --specials 0", &"random\n".repeat(30));
    let review = home.succeeds("replay --plain --review");
    assert!(review.contains("no move that clearly turned this game."), "{review}");
}

/// Checks that `printed` has each of `parts`, in that order.
#[track_caller]
pub(crate) fn assert_in_order(printed: &str, parts: &[&str]) {
    let mut rest = printed;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part:?} is not in its place:\n{printed}")).1;
    }
}

#[test]
fn the_commands_that_lead_elsewhere_work_in_a_game_a_lesson_and_a_puzzle() {
    for start in ["", "lessons\n", "puzzle\n"] {
        for (lines, answer) in [
            ("lesson 3", "Lesson 3: "),
            ("lesson 9", "The lesson must be 1 to 6."),
            ("lessons", "Lesson 1: "),
            ("puzzle 2027-03-14", "Daily puzzle 2027-03-14, level 5."),
            ("puzzle 2027-02-30", "The date must be a real day"),
            ("stats", "You have won 0 games, lost 0, and left 1 unfinished."),
            ("new\n\n\n\n\n\n\n", "Classic 9 by 8, 8 forts, 2 specials, against Tactical."),
            ("lesson 2\ncontinue\nb1", "You shot at B1"),
        ] {
            let printed = Home::new().converse("--plain --width 9 --seed 1", &format!("a1\n{start}status\n{lines}\n"));
            assert_in_order(&printed, &["You shot at A1", answer]);
        }
    }
}

#[test]
fn a_game_that_follows_a_puzzle_has_the_configured_settings() {
    let home = Home::new();
    home.write("config.toml", "[game]\nwidth = 12\n[display]\nshow_own_forts = true");
    assert_in_order(&home.converse("puzzle --plain", "new\n\n\n\n\n\n\nmine\n"), &["Classic 12 by 8", "#8"]);
    assert!(home.write("config.toml", "[game]\nwidth").converse("puzzle --plain", "").contains("Daily puzzle"));
}

#[test]
fn stats_tells_the_results_and_the_streaks() {
    let home = Home::new();
    home.write("own/forts/games/1.toml", SCOUT);
    home.write("own/forts/puzzles.toml", include_str!("../samples/puzzles-1.toml").replace("2027", "2021"));
    assert_in_order(
        &home.converse("--plain", "continue\nlinear a1 c1\nstats\n"),
        &[
            "You have won 1 game, lost 0, and left 0 unfinished.",
            "In Scout against Aggressive, you have won 1 and lost 0.",
            "1 won in a row",
            "You have solved 3 daily puzzles. Your streak is 0 days, and your best streak is 2 days.",
        ],
    );
}

#[test]
fn your_own_board_can_be_heard_and_the_words_agree_with_the_grid_after_the_game() {
    // Aggressive's shots at C2 and C3 are three steps from A1 and from E4.
    let lines = "continue\nmy row 1\nmy column c\nlinear a1 c1\nmine\nmy row 1\n";
    assert_in_order(
        &Home::new().write("own/forts/games/1.toml", SCOUT).converse("--plain", lines),
        &[
            "Row 1: A fresh, B to D ruled out, E fresh.",
            "Column C: 1 ruled out, 2 and 3 clue 3, 4 ruled out.",
            "  1 #1",
            "# and a number is a standing fort",
            "Row 1: A standing fort 1, B to D ruled out, E fresh.",
        ],
    );
    let printed = Home::new().converse("--plain --seed 3 --opponent aggressive", "d4\nboard\nrow 1\n");
    assert_in_order(&printed, &["You lose.", "  1  .  . #4", "Row 1: A and B fresh, C standing fort 4, D to H fresh."]);
}

#[test]
fn the_help_has_one_command_on_each_line_and_an_error_says_one_thing() {
    for arguments in ["--plain", "puzzle --plain --lesson 5"] {
        let introduction = Home::new().converse(arguments, "").lines().count();
        let answer =
            |line| Home::new().converse(arguments, line).lines().skip(introduction).collect::<Vec<_>>().join("\n");
        let help = answer("help\n");
        assert!(help.lines().all(|line| line.matches(": ").count() <= 1) && help.contains("\nstats: "), "{help}");
        assert_eq!(answer("foo\n"), "\"foo\" is neither a move nor a command. Type help for a list.");
        assert_eq!(answer("linear a1\n"), "Linear needs its start and its end; write linear A1 B2.");
    }
}

#[test]
fn the_statistics_speak_of_one_coached_game_in_the_singular() {
    let home = Home::new();
    home.converse("--plain --seed 1", "hint\nb2\n");
    assert!(home.succeeds("stats").contains("Coached      1 game, not counted for a fastest win or a best streak\n"));
}

#[test]
fn a_full_stop_may_follow_any_line() {
    let game =
        "hint\nhelp\nshoot c4\nrow 4\nmy column c\nnew\nscout\n5\n5\n3\n1\ntactical\nlesson 2\nagain\nquit\nstatus\n";
    for lines in [game, "q\nstatus\n"] {
        let [plain, stopped] = [lines.to_owned(), lines.replace('\n', ".\n")]
            .map(|lines| Home::new().converse("--plain --seed 1", &lines));
        assert!(!plain.contains("neither a move") && !plain.contains("Still to go") && !plain.contains("It is turn"));
        assert_eq!(stopped, plain);
    }
}
