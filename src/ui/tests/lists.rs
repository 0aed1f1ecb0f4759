//! Whatever is added to the list of opponents, or of the user's specials, works on every screen.

use std::collections::HashSet;

use super::*;
use crate::app::special_key;
use crate::engine::players::{Human, Player as _};

#[test]
fn every_opponent_has_a_card_can_be_picked_and_is_counted() {
    let mut portraits = HashSet::new();
    for (index, opponent) in Opponent::ALL.into_iter().enumerate() {
        let name = opponent.name();
        let mut player = Player::with(with_setup(Rules::Scout, (5, 5), 2, 1), &[]);
        player.press("Enter").press(&"Left ".repeat(9)).press(&"Right ".repeat(index));
        player.sees(&format!("▸ {name}")).sees(&format!("Player {}", opponent.cpu().number()));
        let card = player.resize(60, 50).sees(opponent.cpu().specials()[0].name()).text();
        let portrait: String = card.lines().filter(|line| line.contains('█')).collect();
        assert!(!portrait.is_empty() && portraits.insert(portrait), "{name}");

        player
            .resize(80, 24)
            .press("Enter y Enter")
            .sees(&format!("against {name} in Scout: 1 win, 0 losses"))
            .sees("You conquered both of");
        let text = player.press("n s").sees("Past games").text();
        let row = text.lines().find(|line| line.contains("│ Scout") && line.contains(name)).unwrap();
        assert_eq!(row.split_whitespace().nth(3), Some("1"), "{text}");
    }
}

#[test]
fn every_special_of_the_users_has_a_key_and_a_menu_entry() {
    for (index, special) in Human.specials().iter().enumerate() {
        let aiming = "Right Enter ".repeat(special.picks().len().max(1));
        for keys in [special_key(index).to_string(), format!("s {} Enter", "Down ".repeat(index))] {
            let mut player = Player::playing(known_game(Rules::Classic));
            player.sees(&format!("{} {}", special_key(index), special.name()));
            player.press(&keys).press(&aiming).sees(&format!("You paid 1 fort count for {}", special.name()));
            assert!(player.moves()[0].starts_with(&special.keyword()));
        }
    }
}
