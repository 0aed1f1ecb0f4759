//! Playing a battle with the keys.

use ratatui::style::Modifier;

use super::*;
use crate::engine::tests::twins;

fn classic() -> Player {
    Player::playing(known_game(Rules::Classic))
}

#[test]
fn the_cursor_moves_stops_at_the_edges_and_goes_far() {
    let mut player = classic();
    for (keys, cell) in [
        ("Left Up", "A1"),
        ("Right j l", "C2"),
        ("End Right", "H2"),
        ("PageDown Down", "H8"),
        ("k h Home", "A7"),
        ("PageUp", "A1"),
        ("g d5 Enter", "D5"),
    ] {
        player.press(keys).sees(&format!(" {cell}  fresh"));
    }
    assert!(player.moves().is_empty());
}

#[test]
fn a_refusal_says_why_and_costs_nothing() {
    let mut player = classic();
    player.press("g d4 Enter Enter Enter").sees("D4 is already conquered");
    player.press("Tab Enter").sees("That is your own board");
    player.press("3 Enter Enter").sees("A Linear needs an end that differs");
    player.press("Esc Esc g z9 Enter").sees("Z9 is off the board").press("q4q Enter").sees("Q4Q is not a cell");
    assert_eq!(player.moves(), ["shot D4"]);
    assert!(!player.app.is_done());
}

#[test]
fn a_special_that_is_not_allowed_says_why() {
    let mut player = Player::playing(staged(Rules::Classic, (8, 8), 0, "A1 B1", "A1 B1"));
    player.press("s").sees("Not allowed: no specials are left").press("Enter").sees("No specials are left");
    let mut player = Player::playing(staged(Rules::Classic, (8, 8), 2, "A1", "A1"));
    player.press("1").sees("A special needs a fort count above 1");
}

#[test]
fn aiming_shows_the_very_cells_that_fall_and_the_cost() {
    for (keys, cells) in
        [("2 g h1 Enter", "F1 G1 H1 F2 G2 H2 F3 G3 H3"), ("3 g e1 Enter Enter g h3 Enter", "E1 F1 F2 G2 H3")]
    {
        let mut player = classic();
        assert_eq!(player.press(keys).sees("your count goes 4 → 3").cells_showing("+"), cells);
        assert!(player.moves().is_empty());
        assert_eq!(player.press("Enter").sees("you 4 → 3 for the special").cells_showing("x"), cells);
    }
}

#[test]
fn esc_goes_back_one_step_at_a_time() {
    let mut player = classic();
    player.press("s Down Down Enter Enter Right").sees("Linear A1 to B1");
    player.press("Esc").sees("pick the start").press("Esc").sees("B1  fresh");
    player
        .press("Esc")
        .sees("Resume")
        .press("Esc")
        .misses("Resume")
        .press("Esc Down Enter")
        .sees("New game")
        .sees("Continue");
}

#[test]
fn own_forts_show_on_request_and_the_cpus_never() {
    let mut player = classic();
    player.misses("#").press("v").sees("#3").press("Tab g e4 Enter").sees("E4  fort #3");
    assert_eq!(player.press("Tab").cells_showing("#"), "");
    player.press("v").misses("#");
}

#[test]
fn two_layouts_give_the_same_screen() {
    for rules in Rules::ALL {
        for keys in ["", "c", "a", "2 r", "g d4 Enter", "Tab", "Esc Down Enter s w End"] {
            let [one, other] = twins(rules).map(|game| Player::playing(game).press(keys).settle().frame());
            assert_eq!(one, other, "{keys}");
        }
    }
}

#[test]
fn nothing_but_the_moves_changes_the_games_rolls() {
    let records = ["", "c r r a Esc Esc v ? Esc 1 Esc"].map(|fiddling| {
        let mut player = Player::new();
        player.press("Enter Enter").press(fiddling).press("Tab 1 Enter").settle();
        fs::read_to_string(&player.stats().games[0].path).unwrap()
    });
    assert!(records[0].contains("\"scatter "));
    assert_eq!(records[0], records[1]);
}

#[test]
fn a_strike_lands_bit_by_bit_and_the_turn_takes_under_a_second() {
    let mut player = Player::playing(staged(Rules::Classic, (8, 8), 2, "A1 A8 H1 H8", "A1 B2 C7 H8"));
    player.press("2 g c3 Enter Enter");
    assert_eq!(player.cells_showing("*"), "C3");
    player.wait(150);
    let landed = player.cells_showing("x");
    assert!(landed.contains("C2") && !landed.contains("E5"), "{landed}");
    player.wait(150);
    assert!(
        player.text().contains("!0!") && player.text().contains("Forts  4 → 2") && !player.text().contains("Random")
    );
    assert_eq!(player.wait(650), None);
    assert!(player.text().contains("Random Precision"));
}

#[test]
fn a_key_finishes_the_animation_and_is_then_handled() {
    let mut player = classic();
    assert_eq!(player.press("Right Enter Right Enter Right").wait(0), None);
    assert_eq!(player.sees("D1  fresh").moves(), ["shot B1", "shot C1"]);
}

#[test]
fn animations_can_be_turned_off() {
    let mut settings = Settings::default();
    settings.display.animations = false;
    assert_eq!(Player::with(settings, &[]).press("Enter Enter Enter").wait(0), None);
}

#[test]
fn a_large_board_scrolls_with_its_labels_and_follows_the_cpu() {
    let mut player = Player::with(with_setup(Rules::Classic, [100, 100, 8, 0]), &[]);
    player.press("Enter Enter").sees("▸").sees("▾").misses("◂").misses("▴");
    player.press("g cv100 Enter").sees("CU CV").sees("100  ·").sees("◂").sees("▴");
    assert_eq!(
        player
            .press("Enter")
            .settle()
            .frame()
            .content
            .iter()
            .filter(|cell| cell.symbol() == "x" && cell.modifier.contains(Modifier::UNDERLINED))
            .count(),
        1
    );
}

#[test]
fn a_clue_explains_itself_and_shows_its_ring() {
    let mut player = Player::playing(known_game(Rules::Scout));
    player.press("g h6 Enter Enter").sees("H6  nearest fort: 2 steps");
    assert_eq!(player.cells_showing("?"), "H4 G5 F6 G7 H8");
    assert_eq!(player.cells_showing(" "), "H5 G6 H7");
    assert_eq!(player.press("Left Left").sees("F6  fresh, on the ring of H6").cells_showing("•"), "H4 G5 F6 G7 H8");
    for _ in 0..100 {
        player.press("r").misses("ruled out:");
    }
    player.press("g h8 Enter Enter").sees("(2)").press("Up Up").sees("the fort at H8 explains");
}

#[test]
fn the_coach_is_off_at_first_and_its_moves_finish_a_game() {
    let mut player = Player::with(with_setup(Rules::Scout, [10, 10, 8, 2]), &[]);
    player.press("Enter Enter").misses("Coach").press("c").sees("Coach  Shot at").sees("with steady play");
    player.press("2 g c3 Enter").sees("Expect 2.0 forts").press("c").misses("Coach");
    player.press(&"a Enter ".repeat(100));
    assert!(matches!(player.settle().app.screen(), Screen::GameOver(_)));
}

#[test]
fn a_failed_save_is_told_once_retried_and_asked_about() {
    let mut player = Player::new();
    let games = player.folder.path().join("games");
    fs::remove_dir(&games).and_then(|()| fs::write(&games, "in the way")).unwrap();
    player
        .press("Enter Enter Enter")
        .sees("Could not save")
        .press("Right Enter")
        .misses("Could not save")
        .sees("not saved");
    assert!(!player.press("q").sees("Leave anyway").press("Enter").app.is_done());
    fs::remove_file(games).unwrap();
    assert_eq!(player.press("Right Enter").misses("not saved").moves().len(), 3);
    assert!(player.press("q").app.is_done());
}

#[test]
fn a_paste_acts_only_in_a_text_field() {
    let mut player = classic();
    let before = player.frame();
    assert_eq!(player.send(Input::Paste("ll \r\n2 q".to_owned())).frame(), before);
    player.press("g").send(Input::Paste("c4\n".to_owned())).sees("Go to C4").press("Enter").sees("C4  fresh");
}

#[test]
fn a_window_too_small_says_so_and_the_game_goes_on_when_it_grows() {
    let mut player = classic();
    player.press("3 Enter Right").resize(20, 5).sees("Need 40×12").press("Enter").resize(0, 0).frame();
    assert!(player.resize(80, 24).sees("Linear A1 to B1").moves().is_empty());
}
