//! Options, subcommands and their JSON.

use std::fs;
use std::process::Stdio;

use serde_json::json;

use crate::home::{Home, SAMPLE};

const SCOUT_SAMPLE: &str = include_str!("../samples/format-1-scout.toml");

#[test]
fn a_bad_option_gets_its_cause_and_its_suggestion() {
    let home = Home::new();
    home.refuses("--width 1", &["--width 1", "2 to 100"]);
    home.refuses("config --specials -3", &["--specials -3", "0 to 99"]);
    home.refuses("--width 2 --height 3", &["forts = 8 (the default)", "1 to 6", "2 by 3", "set it with --forts"]);
    home.refuses("--seed 4294967296", &["0 to 4294967295"]);
    home.refuses("--opponent agresive", &["did you mean \"aggressive\""]);
    home.refuses("--preset seige", &["did you mean \"siege\""]);
    home.refuses("--theme drak", &["did you mean \"dark\""]);
    home.refuses("simulate --games 0", &["from 1 to"]);
    home.refuses("--widht 9", &["--width"]);
    assert!(home.succeeds("--version").starts_with("forts "));
}

#[test]
fn without_a_terminal_a_game_says_so_in_one_line_and_a_replay_is_plain() {
    let home = Home::new();
    home.write("game.toml", SAMPLE).refuses("", &["needs a terminal", "--plain"]);
    assert_eq!(home.run("").err.lines().count(), 1);
    for replay in ["replay game.toml", "replay game.toml --review"] {
        assert_eq!(home.succeeds(replay), home.succeeds(&format!("{replay} --plain")));
    }
}

#[test]
fn the_format_1_samples_open_for_good() {
    let home = Home::new();
    let told = |made, cells: &str, hits: &str, clue: Option<u8>| {
        let [cells, hits] = [cells, hits].map(|names| names.split_whitespace().collect::<Vec<_>>());
        json!({ "move": made, "conquered": cells, "forts": hits.len(), "hits": hits, "clue": clue })
    };
    let moves = [
        told("linear A1 D4", "A1 B2 C3 D4", "B2 C3", None),
        told("random-precision E5 3", "D4 E4 F4 D5 E5 F5 D6 E6 F6", "E4", None),
        told("shot H8", "H8", "", None),
        told("shot B7", "B7", "", None),
    ];
    let expected = json!({ "winner": null, "your_count": 2, "cpu_count": 1, "moves": moves });
    assert_eq!(home.write("game.toml", SAMPLE).json("replay game.toml"), expected);

    let scout = home.write("game.toml", SCOUT_SAMPLE).json("replay game.toml");
    assert_eq!([&scout["winner"], &scout["your_count"], &scout["cpu_count"]], [&json!("you"), &json!(1), &json!(0)]);
    assert_eq!(
        [&scout["moves"][0], &scout["moves"][3]],
        [&told("shot C4", "C4", "", Some(3)), &told("shot D3", "D3", "", Some(5))]
    );
}

#[test]
fn statistics_count_every_record_and_leave_bad_ones_alone() {
    let puzzles = json!({ "solved": 0, "streak": 0, "best_streak": 0 });
    let home = Home::new();
    assert_eq!(
        home.json("stats"),
        json!({ "won": 0, "lost": 0, "unfinished": 0, "unreadable": 0, "puzzles": puzzles })
    );
    home.refuses("replay --json", &["no game to replay"]);
    assert!(!home.path("own").exists());
    let cut = &SAMPLE[..SAMPLE.len() - 3];
    home.write("d/games/1.toml", SCOUT_SAMPLE).write("d/games/2.toml", SAMPLE).write("d/games/3.toml", cut);
    home.write("d/games/4.toml", SAMPLE.to_owned() + &"#".repeat(4 << 20)).write("d/games/notes.txt", "mine");
    assert_eq!(
        home.json("--data-dir d stats"),
        json!({ "won": 1, "lost": 0, "unfinished": 1, "unreadable": 2, "puzzles": puzzles })
    );
    assert!(home.succeeds("stats --data-dir d").contains("Fastest win  3 turns"));
    #[cfg(unix)]
    assert!(home.run("stats --data-dir d/games/1.toml").err.contains("games: cannot be read"));
    home.refuses("replay d/games/3.toml", &["3.toml", "cut off"]);
    home.refuses("replay --data-dir d", &["4.toml", "4 MiB"]);
    assert_eq!(fs::read_to_string(home.path("d/games/3.toml")).unwrap(), cut);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for arguments in ["stats", "config", "simulate --games 1 --seed 1"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Home::new().command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_simulation_depends_on_its_seed_and_not_on_its_threads_and_stores_nothing() {
    let home = Home::new();
    let result = |threads, seed| {
        let mut command = home.command(&format!("simulate --games 40 --preset patrol --json --seed {seed}"));
        let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
        let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        ["games", "win_rate", "mean_moves"].map(|key| json[key].as_f64().unwrap())
    };
    assert_eq!(result("1", 7), result("5", 7));
    assert_ne!(result("1", 7), result("1", 8));
    assert!(!home.path("own").exists());
}

#[test]
fn a_simulation_reports_the_rate_its_interval_and_the_lengths() {
    let (home, arguments) = (Home::new(), "simulate --you tactical --opponent aggressive --games 20001 --seed 1");
    let json = home.json(arguments);
    let number = |pointer| json.pointer(pointer).unwrap().as_f64().unwrap();
    assert!((number("/win_rate") - 0.146).abs() < 0.01 && (number("/mean_moves") - 11.3).abs() < 0.5, "{json}");
    // 1.96 standard errors on each side of 14.6% over 20,001 games.
    assert!((number("/win_rate_interval/1") - number("/win_rate_interval/0") - 0.0098).abs() < 0.0005, "{json}");
    let report = home.succeeds(arguments);
    let bars = report.lines().skip_while(|line| !line.contains("Moves")).skip(1);
    assert_eq!(bars.map(|bar| bar.split_whitespace().nth(1).unwrap().parse::<u32>().unwrap()).sum::<u32>(), 20_001);
}

#[test]
fn text_from_the_command_line_stays_text() {
    let home = Home::new();
    for arguments in
        ["--data-dir a@ stats", "--width @", "--opponent @", "--seed @", "@", "--@", "replay @", "--config @"]
    {
        for code in ["\x1b[2J", "\u{9b}2J", "\x07"] {
            let mut command = home.command(&arguments.replace('@', code));
            let output = command.env("CLICOLOR_FORCE", "1").output().unwrap();
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(!printed.is_empty() && !printed.contains(|c: char| c.is_control() && c != '\n'), "{printed:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_tilde_is_the_home_folder_and_a_record_may_be_named_in_capitals() {
    let home = Home::new();
    home.write("own/x.toml", "[game]\nwidth = 9").write("own/saves/games/GAME.TOML", SAMPLE);
    assert!(home.succeeds("--config=~/x.toml config").contains("width = 9"));
    assert_eq!(home.json("--data-dir=~/saves stats")["unfinished"], 1);
    assert_eq!(home.json("replay ~/saves/games/GAME.TOML"), home.json("--data-dir=~/saves replay"));
}

#[test]
fn cunning_plays_scout_only() {
    let home = Home::new();
    for arguments in ["--opponent cunning", "--preset duel --rules classic config", "simulate --you cunning"] {
        home.refuses(arguments, &["Cunning does not play Classic", "--rules scout", "aggressive or tactical"]);
    }
    home.write("config.toml", "[game]\nopponent = \"cunning\"").refuses("", &["rules = \"scout\" in config.toml"]);
    assert_eq!(home.json("simulate --you cunning --rules scout --games 2 --seed 1")["games"], 2);
}

#[test]
fn a_review_adds_a_verdict_and_the_forts_to_expect() {
    let home = Home::new();
    home.write("game.toml", SAMPLE);
    assert_eq!(home.json("replay game.toml")["moves"][0].get("verdict"), None);
    let moves = &home.json("replay game.toml --review")["moves"];
    // Four cells of 64 with four forts, and then one cell of 60 with two.
    assert_eq!([&moves[0]["expected"], &moves[2]["expected"]], [&json!(0.25), &json!(2.0 / 60.0)]);
    assert_eq!([moves[0].get("verdict"), moves[1].get("verdict")], [Some(&json!("weak")), Some(&json!(null))]);
    assert!(home.succeeds("replay game.toml --review --plain").contains("Your moves: "));
}

#[test]
fn a_subcommand_lists_and_checks_only_what_it_uses() {
    let home = Home::new();
    home.write("game.toml", SAMPLE).write("config.toml", "[game]\nwidht = 3");
    let unused = "--width 2 --height 2 --opponent cunning";
    for command in ["stats", "puzzle --json", "replay game.toml --json"] {
        let help = home.succeeds(&format!("{command} --help"));
        assert!(help.contains("--data-dir") && !help.contains("--width") && !help.contains("--opponent"), "{help}");
        assert_eq!(home.succeeds(&format!("{command} {unused}")), home.succeeds(&format!("{unused} {command}")));
    }
    for (command, has_a_bot) in [("stats", false), ("simulate", false), ("replay", false), ("puzzle", true)] {
        assert_eq!(home.succeeds(&format!("{command} --help")).contains("play as a bot"), has_a_bot, "{command}");
    }
    let help = home.succeeds("simulate --help");
    assert!(help.contains("--width") && !help.contains("--theme"), "{help}");
    #[cfg(unix)]
    crate::pty::Term::forts(&Home::new(), &format!("puzzle {unused}")).sees("Daily puzzle");
}
