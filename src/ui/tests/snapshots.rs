//! Each screen as text.

use insta::assert_snapshot;

use super::*;

const AIMING: &str = "Enter Enter y c3 Enter Enter y f6 Enter";

/// With a won and an unfinished game stored: at 80×24, and in the smallest window.
#[test]
fn each_screen() {
    for (name, keys) in [
        ("setup", "Tab"),
        ("opponent_select", "Tab Enter"),
        ("classic_battle", &format!("Tab {AIMING}")),
        ("scout_battle_with_the_coach", "Enter e3 Enter *"),
        ("typed_name", "Tab Enter Enter y b2"),
        ("specials_menu", "Enter s"),
        ("help", "Enter ?"),
        ("game_over", &format!("Tab {AIMING} Enter f1 Enter Enter g h2 Enter Enter")),
        ("replay", "s Down Enter Right Right"),
        ("calendar", "BackTab"),
        ("puzzle", "BackTab Enter *"),
        ("statistics", "s"),
    ] {
        let mut player = routes::follow(keys, unfinished_game());
        assert_snapshot!(
            name,
            [(80, 24), (40, 12)].map(|(width, height)| player.resize(width, height).text()).join("\n\n")
        );
    }
}

#[test]
fn tiles() {
    assert_snapshot!(Player::new().press(AIMING).press("v").resize(120, 36).settle().text());
}
