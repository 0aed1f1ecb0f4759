//! Typing a cell's name.

use super::*;

/// A battle on a board of this size, which no single move ends.
fn battle(width: u16, height: u16) -> Player {
    let mut player = Player::with(with_setup(Rules::Classic, (width, height), width * height, 2), &[]);
    player.press("Enter Enter");
    player
}

/// Types each character by itself, with a frame after it. `⏎`, `→`, `⌫` and `⎋` are Enter, Right, Backspace and Esc.
pub(super) fn type_slowly<'a>(player: &'a mut Player, keys: &str) -> &'a mut Player {
    for key in keys.chars() {
        let key = match key {
            '⏎' => Key::Enter,
            '→' => Key::Right,
            '⌫' => Key::Backspace,
            '⎋' => Key::Esc,
            other => Key::Char(other),
        };
        player.send(Input::Key(key)).frame();
    }
    player
}

#[test]
fn rightly_typed_keys_make_the_move_that_was_meant() {
    let to_e6 = [
        "e6⏎",
        "e6 ",
        "6e⏎",
        "e 6⏎",
        "6 e⏎",
        "e,6⏎",
        "e*!6⏎",
        "ge6⏎",
        "b2e6⏎",
        "g7e6⏎",
        "e66⌫⏎",
        "y⌫e6⏎",
        "e9⏎e6⏎",
        "e9⏎⌫6⏎",
        "e⏎6e⏎",
        "eh⌫6⏎",
        "c⌫e6⏎",
        "c⎋e6⏎",
        "se6⏎",
        "⎋e6⏎",
        "?e6⏎",
        "s?e6⏎",
        "s⌫e6⏎",
        "me6⏎",
    ];
    let others = [
        ("h2⏎", "shot H2"),
        ("2h⏎", "shot H2"),
        ("hh4⏎", "shot H4"),
        ("h2⌫1⏎", "shot H1"),
        ("gh2⏎", "shot H2"),
        ("b2h3⏎", "shot H3"),
        ("?h2⏎", "shot H2"),
        ("g7⏎", "shot G7"),
        ("gg7⏎", "shot G7"),
        ("ujj", "shot D6"),
        ("b2→", "shot E4"),
        ("h⌫", "shot D4"),
        ("sj⌫", "shot D4"),
        ("⎋⌫", "shot D4"),
        (",", "shot D4"),
        ("hy", "precision C4"),
        ("sy", "precision D4"),
        ("yh2⏎", "precision H2"),
        ("yb2⎋", "precision D4"),
        ("za1⏎⏎d4⏎", "linear A1 D4"),
    ];
    for (keys, made) in to_e6.map(|keys| (keys, "shot E6")).into_iter().chain(others) {
        let mut player = battle(8, 8);
        assert!(type_slowly(&mut player, keys).moves().is_empty(), "{keys}");
        assert_eq!(player.press("Enter").misses("Coach").moves(), [made], "{keys}");
        assert!(!player.stats().games[0].is_coached, "{keys}");
    }
}

#[test]
fn a_name_leaves_the_coach_on_and_overrules_its_move() {
    assert_eq!(type_slowly(&mut battle(8, 8), "*yc3⏎⏎").sees("Coach: ").moves(), ["precision C3"]);
    assert_eq!(type_slowly(&mut battle(16, 16), "*m5⏎⏎").sees("Coach: ").moves(), ["shot M5"]);
}

#[test]
fn a_name_in_column_v_leaves_your_forts_hidden_or_shown() {
    for (keys, note) in [("v3⏎", "v shows your forts"), ("vv3⏎", "v hides your forts"), ("v⌫v3⏎", "v hides your forts")]
    {
        type_slowly(battle(24, 8).resize(120, 36), keys).sees("V3  fresh").sees(note);
    }
}

#[test]
fn every_letter_is_text_where_columns_have_two() {
    for (keys, cell) in
        [("cf1", "CF1"), ("ag5", "AG5"), ("ah5", "AH5"), ("aq5", "AQ5"), ("gq5", "Q5"), ("12as", "AS12"), ("x3", "X3")]
    {
        assert_eq!(battle(100, 20).press(keys).press("Enter Enter").moves(), [format!("shot {cell}")]);
    }
    battle(26, 20).press("ah").sees("L10  fresh");
    battle(27, 20).press("ah").sees("Go to AH_");
}

#[test]
fn the_help_tells_the_way_to_column_q_where_there_is_one() {
    battle(17, 2).press("?").sees("for cell Q2 type gq2").misses("▾ more");
    battle(16, 2).press("?").misses("gq2");
}

#[test]
fn text_that_is_no_cell_stays_in_the_field_which_says_why() {
    for (keys, field) in [
        ("b", "B_  B is not a cell"),
        ("2", "2_  2 is not a cell"),
        ("b0", "B0_  B0 is not a cell"),
        ("ey", "EY_  EY is not a cell"),
        ("2f6", "2F6_  2F6 is not a cell"),
        ("b9", "B9_  B9 is off the board"),
        ("9b", "9B_  B9 is off the board"),
        ("s2", "S2_  S2 is off the board"),
        ("x3", "X3_  X3 is off the board"),
        ("?j5", "J5_  J5 is off the board"),
        ("ab7", "AB7_  AB7 is off the board"),
    ] {
        let mut player = battle(8, 8);
        let before = player.frame();
        type_slowly(&mut player, keys).press("Enter Enter Space ! Enter");
        cut_text::check(player.sees(&format!("Go to {field}. Type A1 to H8."))).resize(80, 24);
        assert_eq!(player.press("Esc").settle().frame(), before, "{keys}");
    }
    let mut player = battle(100, 100);
    cut_text::check(player.press("y abc12345")).press("Enter");
    cut_text::check(&mut player).resize(40, 12).sees("ABC123 is off the board.");
}

#[test]
fn the_field_names_a_special_that_needs_a_cell_and_offers_no_key_that_it_would_take_for_text() {
    for (special, field) in
        [("", "Go to C_"), ("x", "Go to C_"), ("y", "Precision: go to C_"), ("z", "Linear: go to C_")]
    {
        for (width, height) in [(40, 12), (80, 24), (120, 36)] {
            let mut player = battle(8, 8);
            player.resize(width, height).press(special).press("c").sees(field).sees("Enter go there  Esc cancel");
            player.misses("Scatter").misses("quit").misses("Coach");
        }
    }
}

#[test]
fn a_click_on_a_cell_closes_the_field_and_moves_the_cursor() {
    let mut player = battle(8, 8);
    player.press("b2").frame();
    let place = player.place_of(Side::Cpu, "F7");
    assert!(player.send(Input::Click(place)).sees("F7  fresh").moves().is_empty());
}

#[test]
fn only_the_very_next_input_takes_a_letter_back() {
    battle(8, 8).press("h , 2").sees("Go to 2_");
    battle(8, 8).press("h").click("y Precision").press("2").sees("Precision: go to 2_");
    battle(8, 8).press("y Esc Esc p 2").sees("Go to 2_");
}

#[test]
fn a_key_that_was_not_allowed_to_act_is_still_part_of_a_name() {
    for (name, cell) in [("b2", "B2"), ("h2", "H2"), ("2b", "B2"), ("ab2", "AB2")] {
        let mut player = Player::playing(staged(Rules::Classic, (30, 12), 1, "A1 B1", "A1 B1"));
        assert!(player.press("!").text().contains("Firing at random"));
        assert_eq!(player.press(name).press("Enter").sees(&format!(" {cell}  fresh")).moves().len(), 1);
        // This is how tmux hands over a key that comes soon after Esc.
        let (first, rest) = name.split_at(1);
        player.press("Esc").send(Input::Stray(Key::Char(first.parse().unwrap()))).press(rest).press("Enter Enter");
        assert_eq!(player.moves()[1..], [format!("shot {cell}")]);
    }
}

#[test]
fn a_paste_stands_in_the_field_and_none_of_its_keys_acts() {
    let paste = |text: &str| Input::Paste(text.to_owned());
    let mut player = battle(8, 8);
    assert!(player.send(paste("e6\n")).press("Enter").sees("E6  fresh").moves().is_empty());
    player.press("s").send(paste("ll \r\n* y!q")).sees("Go to LLYQ_").press("Enter Enter Esc").sees("E6  fresh");
    assert!(player.misses("Coach").moves().is_empty());

    let mut player = Player::playing(staged(Rules::Classic, (12, 12), 1, "A1 B1", "A1 B1"));
    assert_eq!(player.press("!").send(paste("e6")).sees("Go to E6_").moves().len(), 1);
}

#[test]
fn on_the_result_only_g_opens_the_field() {
    for keys in ["e7 Enter Enter", "r Enter", "2 Enter"] {
        let mut player = Player::playing(staged(Rules::Classic, (8, 8), 0, "H2", "D4"));
        let result = player.press("Enter").sees("You win").frame();
        assert_eq!(player.press(keys).send(Input::Paste("e7".to_owned())).settle().frame(), result);
        player.press("Tab gh2").sees("Go to H2_").press("Enter").sees("Your H2  fort #1");
        assert!(player.press("q").is_done());
    }
}

#[test]
fn a_name_in_a_puzzle_shows_no_hint_and_opens_no_lesson() {
    let mut player = Player::new();
    player.press("BackTab Enter").sees("New to clues?");
    type_slowly(&mut player, "c4⏎").sees("\n C4  ").sees("New to clues?");
    type_slowly(&mut player, "e1⏎").sees("\n E1  ").sees("New to clues?");
    assert!(!player.folder.path().join("puzzles.toml").exists());
}
