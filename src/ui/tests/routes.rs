//! The way to each screen and popup, for the tests that must visit them all.

use super::*;

/// Keys, from a first screen that offers to continue, and words that show in every layout once they have been pressed.
pub(super) const ROUTES: [(&str, &str); 22] = [
    ("", "Your last game"),
    ("Tab", "well-timed"),
    ("Tab Tab Up Right", "every miss"),
    ("Tab Tab Tab", "What a clue says"),
    ("BackTab", "8 Mar 2027"),
    ("?", "Esc close"),
    ("Tab Enter", "Your chance to win"),
    ("Tab Tab Enter", "Your chance to win"),
    ("s", "Past games"),
    ("s w", "Your moves"),
    ("s End Enter End", "You win"),
    ("Enter", "s specials"),
    ("Enter * v", "Coach: "),
    ("Enter s", "a 5×5 square"),
    ("Enter z Enter", "Your fort count 3 → 2"),
    ("Enter g", "Go to"),
    ("Enter b2", "Go to B2_"),
    ("Enter b9 Enter", "B9 is off the board"),
    ("Enter Esc", "Resume"),
    ("Enter y c3 Enter Enter", "You win"),
    ("BackTab 3", "Level 3"),
    ("Tab Tab Tab Enter", "Lesson 1"),
];

/// A game that one Precision at C3 wins.
pub(super) fn short_game(rules: Rules) -> Game {
    staged(rules, (8, 8), 2, "A1 B1 C1", "A1 B1 C1")
}

/// At the end of a route, with `game` as the one to continue.
pub(super) fn follow(keys: &str, game: Game) -> Player {
    let mut player = Player::with(Matchup::default(), &[won_game(), game]);
    for key in keys.split_whitespace() {
        player.press(key).settle();
    }
    player
}
