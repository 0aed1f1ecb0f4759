//! What the screen says when a save fails.

use super::*;

const REASON: &str = "cannot be written";

/// In a battle that is saved so far, and whose next save fails.
fn about_to_fail(game: Game, adjust: fn(&mut DisplaySettings)) -> Player {
    let mut player = Player::with_display(Matchup::default(), &[game], adjust);
    fs::create_dir(player.stats().games[0].path.with_extension("tmp")).unwrap();
    // The window is wide, so that the reason is not wrapped.
    player.resize(300, 24).press("Enter");
    player
}

#[test]
fn a_failed_save_is_told_once_retried_and_asked_about() {
    let mut player = Player::new();
    let games = player.folder.path().join("games");
    fs::remove_dir(&games).and_then(|()| fs::write(&games, "in the way")).unwrap();
    player.press("Enter Enter Enter").removes("This game is not saved", "Right Enter").sees("not saved");
    assert!(!player.press("q").sees("Leave anyway").press("Enter").is_done());
    fs::remove_file(games).unwrap();
    assert_eq!(player.removes("not saved", "Right Enter").moves().len(), 3);
    assert!(player.press("q").is_done());
}

#[test]
fn the_first_failure_is_told_whichever_write_met_it_and_whatever_keys_come_with_it() {
    for keys in
        ["*", "* m", "* m Enter", "Left Enter", "Left Enter Up Up", "a2 Enter Enter a3 Enter Enter", "! Left Left"]
    {
        about_to_fail(unfinished_game(), |_| {})
            .misses(REASON)
            .press(keys)
            .removes(REASON, "Esc Backspace g1 Enter Enter")
            .sees("not saved");
    }
}

#[test]
fn a_failure_is_told_when_the_cpu_answers_in_a_continued_game() {
    let mut game = known_game(Rules::Classic);
    make(&mut game, &["shot E3"]);
    about_to_fail(game, |_| {}).sees(REASON);
}

#[test]
fn a_failure_in_the_last_turn_is_told_on_the_result() {
    let last_turn = || staged(Rules::Classic, (4, 4), 0, "D4", "B2");
    about_to_fail(last_turn(), |display| display.animations = true).press("Enter").sees("You win").sees(REASON);
    about_to_fail(last_turn(), |display| display.animations = false).press("Enter").sees("You win").sees(REASON);
}

#[test]
fn ctrl_c_tells_a_reason_that_was_never_drawn() {
    let mut player = about_to_fail(unfinished_game(), |_| {});
    player.press("Left Enter").session.ui.app.quit();
    assert!(player.session.ui.app.farewell().concat().contains(REASON));
}

#[test]
fn a_finished_game_that_could_not_be_saved_says_so_and_is_not_left_in_silence() {
    for way_out in ["q", "n", "p", "t", "w q"] {
        let mut player = Player::playing(staged(Rules::Classic, (4, 4), 0, "D4", "B2"));
        let in_the_way = player.stats().games[0].path.with_extension("tmp");
        fs::create_dir(&in_the_way).unwrap();
        player.press("Enter").sees("You win").press("Left").sees("not saved");
        player.press(way_out).sees("Leave anyway").removes("Leave anyway", "Enter");
        assert_eq!(player.stats().games[0].winner, None);
        fs::remove_dir(in_the_way).unwrap();
        assert!(player.press("q").is_done());
        assert_eq!(player.stats().games[0].winner, Some(Side::You));
    }
}
