//! Finding and reading the settings, seen through `forts config`.

use std::fs;

use crate::home::Home;

const CLEAN: &str = "[game]\nwidth = 10\nopponent = \"aggressive\"\n\n[display]\nmouse = false\n";

fn settings(home: &Home, arguments: &str) -> String {
    let printed = home.succeeds(&format!("config {arguments}"));
    printed.lines().filter(|line| line.contains(" = ")).collect::<Vec<_>>().join(", ")
}

fn settings_from(content: impl AsRef<[u8]>) -> String {
    settings(Home::new().write("mine.toml", content), "--config mine.toml")
}

#[test]
fn without_a_file_or_with_an_empty_one_the_defaults_hold() {
    let defaults = "rules = \"classic\", width = 8, height = 8, forts = 8, specials = 2, opponent = \"tactical\", \
        theme = \"dark\", animations = true, mouse = true, ascii = false, show_own_forts = false";
    assert_eq!([settings(&Home::new(), ""), settings_from(""), settings_from("[game]\n")], [defaults; 3]);
}

#[test]
fn what_it_prints_reads_back_and_names_the_file() {
    let home = Home::new();
    let printed = home.write("mine.toml", CLEAN).succeeds("--config mine.toml --preset siege --theme dark config");
    assert!(printed.starts_with("# File: mine.toml\n"));
    assert_eq!(settings_from(printed), settings(&home, "--config mine.toml --preset siege --theme dark"));
}

#[test]
fn the_first_file_that_applies_is_used() {
    let home = Home::new();
    let width = |arguments| settings(&home, arguments).split(", ").nth(1).unwrap().to_owned();
    home.write("own/forts/config.toml", "[game]\nwidth = 3").write("config.toml", "[server]\nwidth: 4");
    assert_eq!(width(""), "width = 3");
    home.write("config.toml", "[ Game ] # ours\nwidth = 4").write("named.toml", "[game]\nwidth = 5");
    assert_eq!([width(""), width("--config named.toml")], ["width = 4", "width = 5"]);
    home.refuses("config --config missing.toml", &["missing.toml", "cannot be read"]);
}

#[test]
fn options_win_over_a_preset_and_that_over_the_file() {
    let shown = settings(Home::new().write("config.toml", CLEAN), "--height 12 --preset scout");
    assert!(
        shown.starts_with(
            "rules = \"scout\", width = 10, height = 12, forts = 8, specials = 2, opponent = \"tactical\""
        )
    );
    assert!(shown.contains("mouse = false"));
}

#[test]
fn a_sloppy_file_reads_as_a_clean_one() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{FEFF}{CLEAN}").encode_utf16().flat_map(bytes).collect();
    let sloppy: [Vec<u8>; 8] = [
        format!("\u{FEFF}{CLEAN}").into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replacen('\n', "\r", 1).replacen('\n', "\r\n", 1).into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"# caf\xE9\n", CLEAN.as_bytes()].concat(),
        CLEAN.replace("[game]", "[Game]").replace("width", "Width").replace("aggr", "Aggr").into(),
        CLEAN.replace("10", "\"10\"").replace("false", "\"False\"").into(),
    ];
    assert!(settings_from(CLEAN).contains("width = 10"));
    for content in sloppy {
        assert_eq!(settings(Home::new().write("config.toml", content), ""), settings_from(CLEAN));
    }
}

#[test]
fn a_wrong_file_gets_its_place_and_its_suggestion_and_is_left_alone() {
    for (line, suggestion) in [
        ("widht = 9", "did you mean width"),
        ("opponent = \"tacticl\"", "did you mean \"tactical\""),
        ("seed = 4", "pass --seed"),
        ("volume = 4", "use forts, height, opponent"),
        ("rules = 3", "\"classic\" or \"scout\""),
        ("theme = \"dark\"", "move it under [display]"),
        ("[dispaly]", "did you mean [display]"),
        ("height = 5", "height is given twice; remove one"),
        ("Height = 5", "Height is given twice; remove one"),
        ("[game]", "game is given twice"),
        ("width = 0", "width = 0 is not allowed; it must be a whole number from 2 to 100"),
        ("width = -3", "from 2 to 100"),
        ("width = 8.5", "width = 8.5"),
        ("width = 1000", "from 2 to 100"),
        ("width = 99999999999999999999", "from 2 to 100"),
        ("forts = 33", "from 1 to 32, because a board of 8 by 4 has 32 cells"),
    ] {
        let (home, content) = (Home::new(), format!("[game]\nheight = 4\n{line}\n"));
        home.write("config.toml", &content).refuses("", &["config.toml, line 3", suggestion]);
        assert_eq!(fs::read_to_string(home.path("config.toml")).unwrap(), content);
    }
    Home::new().write("c", "width = 9").refuses("--config c", &["c, line 1", "move it under [game]"]);
    Home::new().write("c", "[display]\nmouse = 0").refuses("--config c", &["c, line 2", "true or false"]);
}

#[test]
fn what_is_no_small_file_is_refused_at_once() {
    let home = Home::new();
    home.write("large.toml", "#".repeat((1 << 20) + 1)).refuses("--config large.toml", &["large.toml", "1 MiB"]);
    home.refuses("--config .", &["is a folder"]);
    #[cfg(unix)]
    home.refuses("--config /dev/zero", &["is a device"]);
}

#[test]
fn a_line_that_is_not_toml_is_quoted_and_a_correct_one_is_shown() {
    let width = "write a whole number from 2 to 100, as in width = 8";
    let rules = r#"write rules = "classic" or rules = "scout""#;
    let opponent = r#"write opponent = "aggressive", opponent = "tactical" or opponent = "cunning""#;
    let general = "write a setting as in width = 8, write a header as in [game], and begin a comment with #";
    let error_for =
        |line: &str| Home::new().write("c", format!("[game]\n{line}\nheight = 8\n")).run("config --config c").err;
    for (line, how) in [
        ("width = 08", width),
        ("width = 10,", width),
        ("Widht: 9", width),
        ("width =", width),
        ("width = [8", width),
        ("rules = \"scout\",", rules),
        ("rules = \"\"\"scout", rules),
        ("oponent = tactical", opponent),
        ("opponent = “tactical”", opponent),
        ("rules = scout", rules),
        ("animations = False", "write animations = true or animations = false"),
        ("theme = light", r#"write theme = "dark", theme = "light", theme = "high-contrast" or theme = "terminal""#),
        ("forts = 1O", "write a whole number from 1 to the number of cells, as in forts = 8"),
        ("size = 10x10", general),
        ("[display", general),
        ("; a note", general),
    ] {
        assert_eq!(error_for(line), format!("forts: c, line 2: `{line}` cannot be read; {how}\n"));
    }
    assert!(error_for("\twidth = \x1b[2J").contains(": `width = ?[2J` cannot be read;"));
    assert!(error_for(&"x".repeat(5000)).contains(&format!(": `{}...` cannot be read;", "x".repeat(60))));
}

#[test]
fn any_broken_line_of_the_shipped_file_is_named() {
    let lines: Vec<&str> = include_str!("../../config.toml").lines().collect();
    for (index, line) in lines.iter().enumerate() {
        for broken in [line.replacen('#', "", 1), "; note".to_owned(), "a \"note".to_owned()] {
            let mut edited = lines.clone();
            edited[index] = &broken;
            if edited != lines {
                let place = format!("config.toml, line {}:", index + 1);
                Home::new().write("config.toml", edited.join("\n")).refuses("config", &[&place]);
            }
        }
    }
}

#[test]
fn a_file_that_is_passed_over_is_named_with_the_reason() {
    let foreign = ["[server]\nport = 80", "[game]\ntitle = \"Chess\"", "[display]\nvsync = true\nwidth = 1920"];
    let broken = [
        ("[game\nwidth = 12", "is not valid TOML; check line 1."),
        ("display: wide", "is not valid TOML; check line 1."),
        ("[display.colours]\nred: 1", "is not valid TOML; check line 2."),
        ("[[game]]\nwidth = [1\nheight = 2", "is not valid TOML; check line 2."),
        ("port = 1\n\nport = 2", "is not valid TOML; check line 3."),
    ];
    let too_large = CLEAN.to_owned() + &"#".repeat(1 << 20);
    let no_setting = ["[gmae]\nwidth = 9", "width = 9", "port = 1\nPort = 2"]
        .into_iter()
        .chain(foreign)
        .map(|content| (content, "has no setting"));
    for (content, why) in no_setting.chain(broken).chain([(too_large.as_str(), "is over the limit of 1 MiB")]) {
        let printed = Home::new().write("config.toml", content).succeeds("config");
        assert!(printed.contains(&format!("config.toml was passed over: it {why}")), "{printed}");
        assert_eq!(settings_from(printed), settings_from(""));
    }
}

#[test]
fn a_file_with_one_of_our_settings_is_ours_however_it_is_written() {
    for content in ["game.width = 5", "game = { width = 5 }", "[\"Game\"]\nWidth = 5"] {
        assert!(settings(Home::new().write("config.toml", content), "").contains("width = 5"), "{content}");
    }
    Home::new().write("config.toml", "[game]\nwidht = 5").refuses("config", &["did you mean width"]);
    assert!(settings(Home::new().write("config.toml", "[game]\nwidth = 500"), "--width 9").contains("width = 9"));
}
