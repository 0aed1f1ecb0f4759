//! Playing a battle with the keys.

use ratatui::style::Modifier;

use super::*;
use crate::engine::Action;
use crate::engine::Coord;
use crate::engine::tests::twins;

pub(super) fn classic() -> Player {
    Player::playing(known_game(Rules::Classic))
}

/// The cells that light up for the clue under the cursor.
fn lit_cells(player: &mut Player) -> String {
    let frame = player.frame();
    let is_lit = |name: &String| {
        let mark = &frame[player.place_of(Side::Cpu, name)];
        "•◆".contains(mark.symbol()) && mark.modifier.contains(Modifier::BOLD)
    };
    let names = player.session.ui.state.boards[Side::Cpu].cells().map(|(cell, _)| cell.to_string());
    names.filter(is_lit).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_cursor_moves_stops_at_the_edges_and_goes_far() {
    let mut player = classic();
    for (keys, cell) in [
        ("", "D4"),
        ("hhhh kkkk", "A1"),
        ("Right j l", "C2"),
        ("End Right", "H2"),
        ("PageDown Down", "H8"),
        ("k h Home", "A7"),
        ("PageUp", "A1"),
        ("d5 Enter", "D5"),
    ] {
        player.press(keys).sees(&format!("\n {cell}  fresh"));
    }
    assert!(player.moves().is_empty());
}

#[test]
fn a_refusal_says_why_and_costs_nothing() {
    let mut player = classic();
    player.press("d4 Enter Enter Enter").sees("D4 is already conquered");
    player.press("Tab Enter").sees("That is your own board");
    player.press("z Enter Enter").sees("A Linear needs an end that differs");
    player.press("Esc Esc z9 Enter").sees("Z9 is off the board").press("q4 Enter").sees("Q4 is off the board");
    assert_eq!(player.moves(), ["shot D4"]);
    assert!(!player.is_done());
}

#[test]
fn a_special_that_is_not_allowed_says_why() {
    let mut player = Player::playing(staged(Rules::Classic, (8, 8), 0, "A1 B1", "A1 B1"));
    player.press("s").sees("Not allowed: no specials are left").press("Enter").sees("No specials are left");
    let mut player = Player::playing(staged(Rules::Classic, (8, 8), 2, "A1", "A1"));
    player.press("x").sees("A special needs a fort count above 1");
}

#[test]
fn aiming_shows_the_very_cells_that_fall_and_the_cost() {
    for (keys, cells) in [("y h1 Enter", "F1 G1 H1 F2 G2 H2 F3 G3 H3"), ("z e1 Enter Enter h3 Enter", "E1 F1 F2 G2 H3")]
    {
        let mut player = classic();
        assert_eq!(player.press(keys).sees("Your fort count 4 → 3").cells_showing("+"), cells);
        assert!(player.moves().is_empty());
        assert_eq!(player.press("Enter").sees("You paid 1 fort count for").cells_showing("x"), cells);
    }
}

#[test]
fn the_status_names_the_aimed_special_beside_its_cost_at_every_width() {
    for forts in [8, 30, 10_000] {
        let cost = format!("Your fort count {forts} → {}.", forts - 1);
        for (keys, name) in [
            ("x", "Scatter"),
            ("y", "Precision"),
            ("y Tab", "Precision"),
            ("z", "Linear"),
            ("z Enter", "Linear"),
            ("z Enter End", "Linear"),
        ] {
            let mut player = Player::with(with_setup(Rules::Classic, (100, 100), forts, 2), &[]);
            player.press("Enter Enter").press(keys);
            for (width, height) in (40..=100).map(|width| (width, 24)).chain([(40, 12)]) {
                let text = player.resize(width, height).text();
                assert!(text.lines().any(|line| line.trim().starts_with(name) && line.contains(&cost)), "{text}");
            }
        }
    }
    classic().press("x").sees("Scatter: 10 random cells. Your fort count 4 → 3.").misses("Precision");
    classic().press("x").resize(120, 36).sees("x Scatter  y Precision  z Linear");
}

#[test]
fn a_strike_that_would_be_refused_shows_no_cost() {
    for (keys, line) in [("y", "Precision: no fresh cell."), ("z Enter Down", "Linear: no fresh cell.")] {
        let mut player = Player::playing(staged(Rules::Classic, (3, 12), 4, "A1 B1 C1", "A1 B1 C1"));
        player.press("y Enter").press(keys).sees(line).misses("Your fort count");
    }
}

#[test]
fn esc_goes_back_one_step_at_a_time() {
    let mut player = classic();
    player.press("s Down Down Enter Enter Right").sees("Linear: 2 cells");
    player.press("Esc").sees("Linear: pick the start").press("Esc").sees("E4  fresh");
    player.press("Esc").removes("Resume", "Esc").press("Esc Down Enter").sees("Choose an opponent").sees("Continue");
}

#[test]
fn own_forts_show_on_request_and_the_cpus_never() {
    let mut player = classic();
    player.misses("#").sees("v shows your forts").press("v").sees("#3").press("Tab e4 Enter").sees("Your E4  fort #3");
    assert_eq!(player.press("Tab").cells_showing("#"), "");
    player.removes("#", "v");
}

#[test]
fn two_layouts_give_the_same_screen() {
    for rules in Rules::ALL {
        for keys in ["", "*", "m", "y r", "d4 Enter", "Tab", "Esc n s w End"] {
            let [one, other] = twins(rules).map(|game| Player::playing(game).press(keys).settle().frame());
            assert_eq!(one, other, "{keys}");
        }
    }
}

#[test]
fn nothing_but_the_moves_changes_the_games_rolls() {
    let records = ["", "* r r m Esc Esc v ? Esc x Esc"].map(|fiddling| {
        let mut player = Player::new();
        player.press("Enter Enter").press(fiddling).press("Tab x Enter").settle();
        record::text(&record::load(&player.stats().games[0].path).unwrap().game, false, None)
    });
    assert!(records[0].contains("\"scatter "));
    assert_eq!(records[0], records[1]);
}

#[test]
fn a_strike_lands_bit_by_bit_and_the_turn_takes_under_a_second() {
    let mut player = Player::playing(staged(Rules::Classic, (8, 8), 2, "A1 A8 H1 H8", "A1 B2 C7 H8"));
    player.press("y c3 Enter Enter");
    assert_eq!(player.cells_showing(" "), "C3");
    player.wait(150);
    let landed = player.cells_showing("x");
    assert!(landed.contains("C2") && !landed.contains("E5"), "{landed}");
    player.wait(150);
    let text = player.text();
    assert!(text.contains("Fort count 4 → 2") && !text.contains("Random Precision"), "{text}");
    assert_eq!(player.wait(650), None);
    assert!(player.text().contains("Random Precision"));
}

#[test]
fn a_key_finishes_the_animation_and_is_then_handled() {
    let mut player = classic();
    assert_eq!(player.press("Right Enter Right Enter Right").wait(0), None);
    assert_eq!(player.sees("G4  fresh").moves(), ["shot E4", "shot F4"]);
}

#[test]
fn animations_can_be_turned_off() {
    let mut player = Player::with_display(Matchup::default(), &[], |display| display.animations = false);
    assert_eq!(player.press("Enter Enter Enter").wait(0), None);
}

#[test]
fn a_large_board_scrolls_with_its_labels_and_follows_the_cpu() {
    let mut player = Player::with(with_setup(Rules::Classic, (100, 100), 8, 0), &[]);
    player.press("Enter Enter").sees("AX50  fresh").sees("◂").sees("▸").sees("▴").sees("▾");
    player.press("cv100 Enter").sees("CU CV").sees("100  ·");
    assert_eq!(
        player
            .press("Enter")
            .settle()
            .frame()
            .content
            .iter()
            .filter(|cell| cell.symbol() == "x" && cell.modifier.contains(Modifier::UNDERLINED))
            .count(),
        2
    );
}

#[test]
fn a_clue_explains_itself_and_shows_its_ring() {
    let mut player = Player::playing(known_game(Rules::Scout));
    player.press("h6 Enter Enter").sees("H6  2 steps to the nearest fort");
    assert_eq!(lit_cells(&mut player), "H4 G5 F6 G7 H8");
    assert_eq!(player.cells_showing(" "), "H5 G6 H7");
    assert_eq!(player.press("Left Left").sees("F6  on the ring of H6").cells_showing("•"), "H4 G5 F6 G7 H8");
    player.press("Right").sees("G6  ruled out");
    for _ in 0..100 {
        player.press("r").misses("ruled out by");
    }
    player.press("h8 Enter Enter").sees("(2)").press("Up Up").sees("2 steps to the fort at H8");
}

#[test]
fn the_coach_is_off_at_first_and_its_moves_finish_a_game() {
    let mut player = Player::with(with_setup(Rules::Scout, (10, 10), 8, 2), &[]);
    player
        .press("Enter Enter")
        .misses("Coach")
        .press("*")
        .sees("Coach: Shoot ")
        .sees("with good play")
        .sees("m coach's move");
    player.resize(40, 12).sees("8% to hit").resize(80, 24);
    player.press("y c3 Enter").sees("Coach: Expect 2 forts.").removes("Coach", "*");
    player.press("*").press(&"m Enter ".repeat(100));
    assert!(matches!(player.settle().session.ui.app.screen(), Some(Screen::GameOver(_))));
}

#[test]
fn only_a_letter_that_is_not_latin_gets_a_word_on_the_layout() {
    for (letters, is_told) in [("éàßøłµəế²", false), ("дψשع界", true)] {
        for letter in letters.chars() {
            let text = classic().send(Input::Key(Key::Char(letter))).text();
            assert_eq!(text.contains("Latin layout"), is_told, "{letter}");
        }
    }
}

#[test]
fn a_window_too_small_says_so_and_the_game_goes_on_when_it_grows() {
    let mut player = classic();
    player.press("z Enter Right").resize(20, 5).sees("Need 40×12").press("Enter").resize(0, 0).frame();
    assert!(player.resize(80, 24).sees("Linear: 2 cells").moves().is_empty());
}

#[test]
fn the_key_for_the_coachs_move_says_how_to_turn_the_coach_on() {
    let mut player = classic();
    player.press("Enter m").sees("The coach is off. Press * to turn it on.").misses("Coach: ");
    assert!(!player.stats().games[0].is_coached);
    player.press("? Right Right").sees("In a battle, press * to turn it on.");
}

#[test]
fn the_result_speaks_of_specials_only_if_forts_still_stand() {
    let mut game = staged(Rules::Scout, (8, 8), 2, "A1 B1 C1 H8", "A1 B1 C1 D1");
    make(&mut game, &["shot A1", "random-precision H4 3", "shot H8", "random-precision D6 3"]);
    let mut player = Player::playing(game);
    player.sees(" Fort count 1 ").sees(" Fort count 4 ");
    player
        .press("z b1 Enter Enter d1 Enter Enter")
        .sees(" Fort count 0 ")
        .sees("You conquered all 4 of Tactical's forts.");
}

#[test]
fn a_frame_accounts_for_its_count_once_that_side_has_paid() {
    let mut game = staged(Rules::Classic, (8, 8), 2, "A1 B1 C1 H8", "A1 B1 C1 D1");
    make(&mut game, &["shot A1", "random-precision H4 3", "shot H8", "shot A1"]);
    let mut player = Player::playing(game);
    player.sees("╰ They lost 1, paid 1 ─ 1 special left ╯╰ v shows your forts").sees("Turn 3");
    player.press("z b1 Enter Enter d1 Enter Enter").sees("You win").sees("╰ They lost 4, paid 1 for a special");
    player
        .sees("╯╰ You lost 1, paid 1 for a special")
        .press("w")
        .misses("╰ They lost")
        .press("Right Right")
        .sees("╰ They lost 1, paid 1");
    player.press("End").resize(120, 36).sees("╰ You lost 1 fort, paid 1 for a special");
}

#[test]
fn each_cell_shows_one_mark_and_the_legend_has_it() {
    let mut player = Player::with(with_setup(Rules::Scout, (10, 10), 8, 2), &[]);
    player.press("Enter Enter v");
    for keys in ["r Enter r Enter r Enter", "r Enter r Enter *", "x Enter", "r Enter z Enter End"] {
        let text = player.press(keys).settle().text();
        let legend: String = text.lines().skip_while(|line| !line.contains('╰')).skip(1).take(3).collect();
        for (side, cell) in
            Side::BOTH.into_iter().flat_map(|side| (0..100).map(move |at| (side, Coord::new(at % 10, at / 10))))
        {
            let look: String = player.look_of(side, &cell.to_string()).iter().map(Cell::symbol).collect();
            let sign = match look.trim_matches([' ', '[', ']']) {
                "" => continue,
                fort if fort.starts_with('#') => "#",
                clue if clue.starts_with('(') => "(2)",
                clue if ("1"..="8").contains(&clue) && look.starts_with('[') => continue,
                clue if ("1"..="8").contains(&clue) => "1-8",
                other => other,
            };
            assert!(legend.contains(&format!(" {sign} ")), "{look:?} at {cell}:\n{text}");
        }
    }
}

#[test]
fn the_default_game_has_tiles_in_80_by_24_and_the_specials_keep_their_place() {
    let mut player = Player::new();
    player.press("Enter Enter").frame();
    let [first, second] = ["A1", "B2"].map(|name| player.place_of(Side::Cpu, name));
    assert_eq!((second.x - first.x, second.y - first.y), (4, 2));
    for (rules, side) in [(Rules::Classic, 8), (Rules::Classic, 10), (Rules::Scout, 7), (Rules::Scout, 100)] {
        let text = Player::with(with_setup(rules, (side, side), 4, 1), &[]).press("Enter Enter").text();
        assert!(text.lines().nth(22).unwrap().contains("x Scatter  y Precision  z Linear"), "{text}");
    }
    Player::with(with_setup(Rules::Classic, (8, 8), 8, 0), &[]).press("Enter Enter").misses("Precision");
}

#[test]
fn crossing_rings_stand_out_and_only_an_open_clue_lights_its_ring() {
    let mut game = staged(Rules::Scout, (12, 12), 0, "A1 A2", "C3 A6");
    make(&mut game, &["shot B3", "shot L1", "shot C2", "shot L2", "shot L12", "shot L3", "shot A5", "shot L4"]);
    let mut player = Player::playing(game);
    assert_eq!(player.resize(120, 36).cells_showing("◆"), "B2 C3");
    assert_eq!(lit_cells(player.press("b3 Enter")), "B2 A3 C3 B4");
    assert_eq!(lit_cells(player.press("l12 Enter").sees("9 steps or more")), "");
    assert_eq!(lit_cells(player.press("a6 Enter Enter Up").sees("to the fort at A6")), "");
}

#[test]
fn explained_clues_side_by_side_are_legible_in_narrow_cells() {
    let mut game = staged(Rules::Scout, (7, 7), 0, "A1 A2", "E4 A7");
    make(&mut game, &["shot D4", "shot G1", "shot C4", "shot G2", "shot D5", "shot G3", "shot E4", "shot G4"]);
    Player::playing(game).resize(40, 12).sees(" 2 1[0]");
}

#[test]
fn the_menu_changes_the_theme_and_starts_the_game_again() {
    let mut player = classic();
    let before = player.press("Enter Esc").sees("Resume").frame();
    assert_ne!(player.press("t").sees("Resume").frame()[(0, 0)].bg, before[(0, 0)].bg);
    player.press("p").sees("Turn 1 ").sees("Fort count 4").press("Enter");
    assert_eq!(player.stats().games.len(), 2);
}

#[test]
fn a_shortened_log_never_calls_a_special_a_miss() {
    let mut game = known_game(Rules::Classic);
    make(&mut game, &["shot D4", "random-precision B2 3"]);
    let mut player = Player::playing(game);
    player.resize(40, 12).sees("Your shot missed. Their strike hit 0.");
    player.resize(80, 24).press("*").sees("You missed. Tactical's Random Precision hit no fort.");
}

#[test]
fn the_key_line_offers_to_aim_only_what_can_be_aimed() {
    classic().removes("aim", "x").sees("10 random cells").sees("Enter fire").press("y").sees("aim");
}

#[test]
fn a_small_window_shows_your_specials_wherever_a_row_is_free() {
    let mut player = classic();
    player.resize(60, 20).sees("A special strikes many cells");
    for (keys, left) in [("", "2 specials"), ("y h1 Enter Enter", "1 special"), ("*", "1 special")] {
        let line = format!("You have {left} left");
        player.press(keys).resize(60, 20).sees(&line).resize(80, 24).misses(&line);
        for (width, height) in [40, 60, 79].into_iter().flat_map(|width| (12..30).map(move |height| (width, height))) {
            let text = player.resize(width, height).settle().text();
            assert!(text.contains(&line) || !text.lines().any(str::is_empty), "{text}");
        }
    }
    Player::playing(staged(Rules::Classic, (8, 8), 0, "A1 B1", "A1 B1")).resize(60, 20).misses("You have");
}

#[test]
fn the_coach_says_what_its_strikes_could_be_enough_for() {
    // Four squares of 5×5 cover this board, and three cannot be expected to find all its forts.
    let mut player = Player::with(with_setup(Rules::Classic, (10, 10), 30, 4), &[]);
    player.press("Enter Enter *").sees("Coach: Precision at ").sees("4 strikes could hit enough forts to win.");
}

/// Returns a player with the coach on, in the game of the preset `scout` after these shots.
fn coached_after_shots(seed: u32, shots: &str) -> Player {
    let mut game = Game::new(Setup::new(Rules::Scout, 10, 10, 8, 2).unwrap(), Opponent::Tactical, seed);
    for name in shots.split(' ') {
        game.play(&Action::shot(cell(name))).unwrap();
    }
    let mut player = Player::playing(game);
    player.press("*");
    player
}

#[test]
fn the_coach_says_why_it_passes_over_a_strike_and_that_the_win_chance_is_not_that_strikes() {
    let mut player = coached_after_shots(374_438_256, "E4 E3 D7 C7 E7 D8 E8 J3 J1 H2 H3");
    player.sees("Coach: Shoot J10. With fort count 2, Precision at H7 is too risky.").misses("instead");
    player.press("y h7 Enter").sees("68% to win this turn.").sees("with good play, if you shoot instead");
}

#[test]
fn a_win_chance_that_does_not_begin_with_the_advised_shot_is_not_called_the_shots() {
    // Good play wins more games here than the advised shot does.
    let mut player = coached_after_shots(327, "D10 B7 B3 C3 H6 F6 I5 J5 H8 J6");
    player.sees("is too risky.").press("y g5 Enter").sees("to win this turn.").sees("with good play").misses("instead");
}
