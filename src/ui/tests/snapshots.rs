//! Each screen as text.

use insta::assert_snapshot;

use super::*;

/// After these keys, with a won and an unfinished game stored: at 80×24, and in the smallest window.
fn shown(keys: &str) -> String {
    let mut player = Player::with(Match::default(), &[won_game(), unfinished_game()]);
    for key in keys.split(' ') {
        player.press(key).settle();
    }
    [(80, 24), (40, 12)].map(|(width, height)| player.resize(width, height).text()).join("\n\n")
}

const AIMING: &str = "Enter Enter 2 g c3 Enter Enter 2 g f6 Enter";

#[test]
fn setup() {
    assert_snapshot!(shown("Tab"));
}

#[test]
fn opponent_select() {
    assert_snapshot!(shown("Tab Enter"));
}

#[test]
fn classic_battle() {
    assert_snapshot!(shown(&format!("Tab {AIMING}")));
}

#[test]
fn scout_battle_with_the_coach() {
    assert_snapshot!(shown("Enter g e3 Enter c"));
}

#[test]
fn specials_menu() {
    assert_snapshot!(shown("Enter s"));
}

#[test]
fn help() {
    assert_snapshot!(shown("Enter ?"));
}

#[test]
fn game_over() {
    assert_snapshot!(shown(&format!("Tab {AIMING} Enter g f1 Enter Enter g h2 Enter Enter")));
}

#[test]
fn replay() {
    assert_snapshot!(shown("s Down Enter Right Right"));
}

#[test]
fn puzzle() {
    assert_snapshot!(shown("BackTab Enter c"));
}

#[test]
fn statistics() {
    assert_snapshot!(shown("s"));
}

#[test]
fn tiles() {
    assert_snapshot!(Player::new().press(AIMING).press("v").resize(120, 36).settle().text());
}
