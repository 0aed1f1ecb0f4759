//! Firing at random, turn after turn.

use super::battle::classic;
use super::*;

#[test]
fn auto_fire_shoots_turn_after_turn_until_a_count_changes() {
    let mut player = Player::playing(staged(Rules::Classic, (12, 12), 0, "A1 B1 C1", "A1 B1 C1"));
    player.sees("All shots are equal: ! fires for you").press("!");
    assert!(player.text().contains("Firing at random") && player.moves().len() == 1);
    player.wait(120);
    assert_eq!(player.moves().len(), 2);
    let game = record::load(&player.settle().stats().games[0].path).unwrap().game;
    let (last_turn, earlier) =
        game.history().rchunks(2).collect::<Vec<_>>().split_first().map(|(a, b)| (*a, b.concat())).unwrap();
    assert!(last_turn.iter().any(|report| report.forts > 0) && earlier.iter().all(|report| report.forts == 0));
}

#[test]
fn during_auto_fire_no_key_is_offered_for_another_job() {
    for (width, height) in [(40, 12), (80, 24), (120, 36)] {
        let mut player = Player::playing(staged(Rules::Classic, (12, 12), 2, "A1 B1", "A1 B1"));
        let text = player.resize(width, height).press("!").text();
        assert_eq!(text.lines().last().unwrap().trim(), "Any key stops the firing");
        assert!(text.contains("Firing at random") && !text.contains("Scatter"), "{text}");
    }
}

#[test]
fn a_key_or_a_click_only_stops_auto_fire() {
    for input in [Key::Enter, Key::Char('q'), Key::Esc].map(Input::Key).into_iter().chain([Input::Click((9, 5).into())])
    {
        let mut player = Player::playing(staged(Rules::Classic, (12, 12), 0, "A1 B1", "A1 B1"));
        player.press("!").frame();
        player.send(input).sees("Turn 2").misses("Resume");
        assert_eq!((player.moves().len(), player.is_done()), (1, false));
    }
}

#[test]
fn auto_fire_does_not_start_while_a_special_is_aimed() {
    assert!(classic().press("y !").sees("Precision is aimed. To fire at random, press Esc first.").moves().is_empty());
}

#[test]
fn auto_fire_is_pointed_to_only_once_no_choice_is_left() {
    let mut player = Player::playing(staged(Rules::Classic, (12, 12), 1, "A1 B1 C1", "A1 B1 C1"));
    player.misses("fires for you").press("z Enter Right Enter").sees("! fires for you");
    assert!(player.click("! fires for you").text().contains("Firing at random"));
    Player::playing(staged(Rules::Scout, (12, 12), 0, "A1", "A1")).misses("fires for you");
}
