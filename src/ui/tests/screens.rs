//! The screens around the battle.

use super::*;
use crate::app::Topic;

#[test]
fn a_record_that_ends_on_the_users_move_gets_its_answer() {
    let mut game = known_game(Rules::Classic);
    make(&mut game, &["shot D4"]);
    Player::playing(game).sees("Turn 2").sees("Tactical shot at");
}

#[test]
fn the_cards_give_the_odds_in_everyday_words() {
    let mut player = Player::new();
    player.press("Enter").sees("You win about 8 games in 10").sees("One strike can end the game.");
    Player::with(with_setup(Rules::Classic, (15, 15), 15, 4), &[]).press("Enter").sees("hardly ever win");
    let mut player = Player::with(with_setup(Rules::Classic, (5, 5), 3, 1), &[]);
    player.press("Enter").sees("nearly always win").sees("takes 1 turn");
    // Without specials there is no strike to warn of.
    let mut player = Player::with(with_setup(Rules::Classic, (8, 8), 8, 0), &[]);
    player.press("Enter").sees("Shoots at random.").misses("One strike");
}

#[test]
fn game_over_ignores_the_keys_that_a_player_hammers() {
    let mut player = Player::playing(staged(Rules::Classic, (4, 4), 0, "D4", "B2"));
    let result = player.press("Enter").sees("You win").sees("#1").sees("1 won, 0 lost").frame();
    assert_eq!(player.press("Enter Space r a f Enter").settle().frame(), result);
    player.press("w").sees("Move 0 of 1").press("Esc").sees("You win");
    player.removes("Seed 1\n", "p").sees("Classic 4×4  Turn 1");
}

#[test]
fn no_key_or_click_during_the_last_animation_skips_the_result() {
    let mut player = Player::playing(staged(Rules::Classic, (4, 4), 0, "D4", "B2"));
    player.press("Enter Esc Esc n p w s q").frame();
    for x in 0..80 {
        player.send(Input::Click(Position::new(x, 23)));
    }
    player.sees("You win!").sees("You took Tactical's only fort.");
}

#[test]
fn game_over_keeps_the_battles_boards_and_offers_scout_after_classic() {
    for (side, window) in [(2, (80, 24)), (8, (80, 24)), (8, (40, 12)), (10, (120, 36)), (100, (80, 24))] {
        let mut player = Player::playing(staged(Rules::Classic, (side, side), 0, "B2", "A1"));
        player.resize(window.0, window.1).press("g a1 Enter").frame();
        let places = |player: &Player| ["A1", "B2"].map(|name| player.place_of(Side::Cpu, name));
        let in_battle = places(&player);
        player.press("Enter").sees("You win").sees("1 won, 0 lost").sees("s try Scout");
        assert_eq!(places(&player), in_battle);
        player.press("s Enter");
        assert_eq!(player.stats().games[1].setup.rules(), Rules::Scout);
    }
    Player::playing(staged(Rules::Scout, (4, 4), 0, "D4", "B2")).press("Enter").sees("You win").misses("try Scout");
}

#[test]
fn a_replay_has_its_graph_and_turning_point_in_80_by_24_on_any_board() {
    for side in [2, 10, 16, 100] {
        let mut player = Player::playing(staged(Rules::Classic, (side, side), 0, "B2", "A1"));
        player.press("g a1 Enter Enter").settle().press("w").sees("Turning point").sees("Your win chance");
        let text = player.text();
        assert!(text.lines().any(|line| line.contains("50% │") && line.contains("────")), "{text}");
    }
}

#[test]
fn a_replay_steps_jumps_and_plays_by_itself() {
    let mut player = Player::with(Settings::default(), &[won_game()]);
    player.press("s Enter").sees("Move 0 of 5").press("Left Right Right").sees("Move 2 of 5");
    player.removes("Tactical paid 1", "Left").press("End Right").sees("Move 5 of 5").sees("You win");
    player.press("Home Space").wait(0);
    player.wait(700);
    assert!(player.text().contains("Move 2 of 5"));
    player.press("Space").sees("Move 2 of 5").press("Space").sees("Move 5 of 5").press("Esc").sees("Past games");
}

#[test]
fn the_list_continues_an_unfinished_game_and_its_replay_shows_no_forts() {
    let mut player = Player::with(Settings::default(), &[unfinished_game(), won_game()]);
    fs::write(player.folder.path().join("games/broken.toml"), "not TOML").unwrap();
    player.press("s").sees("1 won, 0 lost, 1 unfinished").sees("1 unreadable");
    player
        .press("w")
        .sees("#1")
        .press("Esc Down w End")
        .sees("Move 4 of 4")
        .misses("#")
        .press("Esc Enter")
        .sees("Turn 3");
}

#[test]
fn the_help_opens_on_every_screen_and_fits_80_by_24() {
    for keys in [
        "",
        "Enter",
        "s",
        "s Enter",
        "Enter Enter",
        "Enter Enter 2",
        "Enter Enter s",
        "Enter Enter g",
        "Enter Enter Esc",
    ] {
        let mut player = Player::with(Settings::default(), &[won_game()]);
        let before = keys.split(' ').fold(&mut player, |player, key| player.press(key).settle()).frame();
        player.press("?").sees("Bring their fort count to 0");
        for topic in Topic::ALL {
            let text = player.sees("rules and keys").misses("▾ more").text();
            let source = fs::read_to_string(format!("assets/help/{}.txt", topic.name().to_lowercase())).unwrap();
            assert!(source.lines().all(|line| text.contains(&line.replace('*', ""))), "{topic:?} is cut:\n{text}");
            player.press("Right");
        }
        assert_eq!(player.press("Esc").frame(), before);
    }
    Player::new().resize(40, 12).press("?").removes("▾ more", &"PageDown ".repeat(9)).sees("right click is Esc");
}

#[test]
fn a_finished_game_that_could_not_be_saved_says_so_and_is_not_left_in_silence() {
    for way_out in ["q", "n", "p", "s", "w q"] {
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

#[test]
fn keys_that_come_before_the_list_of_games_do_not_wait_for_it() {
    let mut player = Player::with(Settings::default(), &[unfinished_game(), won_game()]);
    // Only a tick takes in the list, so these keys meet a screen that is still loading.
    player.press("s Down");
    let Some(Screen::Stats(screen)) = player.ui.app.screen() else { panic!("the statistics are not on show") };
    assert!(screen.stats().is_none());
    player.sees("2 of 2").press("Esc s Down Enter q");
    assert!(player.is_done());
}

#[test]
fn shift_tab_goes_the_other_way() {
    let mut player = Player::new();
    player.press("Tab Tab Tab BackTab").sees("Rows on each board").press("? BackTab").sees("Luck solves nothing");
    player.press("Esc Enter Enter Esc BackTab Enter");
    assert!(player.is_done());
}

#[test]
fn cunning_has_a_card_under_scout_only_and_is_suggested_after_a_win_over_tactical() {
    Player::new().press("Enter Right Right Tab Tab").sees("▸ Tactical").misses("Cunning");
    Player::with(with_setup(Rules::Scout, (8, 8), 8, 2), &[]).press("Enter").sees("Cunning").sees("Roughly");
    let mut player = Player::playing(staged(Rules::Scout, (4, 4), 0, "D4", "B2"));
    player.press("Enter").sees("Press s to face Cunning").press("s").sees("Cunning's board");
}

#[test]
fn the_review_leads_to_each_weak_move_and_shows_the_better_one() {
    let mut game = staged(Rules::Scout, (6, 6), 0, "F6", "B1");
    make(&mut game, &["shot A1", "shot A1", "shot A2", "shot A2", "shot F6", "shot A3", "shot B1"]);
    for (width, height) in [(80, 24), (40, 12)] {
        let mut player = Player::with(Settings::default(), std::slice::from_ref(&game));
        player.resize(width, height).press("s Enter").sees("Your moves: ").sees("1 weak");
        player.press("n").sees("Move 5 of 7").sees("Weak: it could neither hit nor tell").press("kkkkk");
        let frame = player.frame();
        assert_eq!(frame[player.place_of(Side::Cpu, "B1")].symbol(), "*");
        player.press("End").sees("Best move.");
    }
}

#[test]
fn the_key_for_a_weak_move_says_so_when_there_is_none() {
    let mut player = Player::playing(staged(Rules::Classic, (4, 4), 0, "D4", "B2"));
    player.press("Enter").settle().press("w").sees("no choice mattered").press("n").sees("You made no weak move");
}

#[test]
fn a_good_move_is_told_beside_the_best() {
    // With eight forts among 64 cells, the widest Precision covers 25 and this one 20.
    let mut game = staged(Rules::Classic, (8, 8), 2, "A8 H1 E4 D5 A1 B1 C1 D1", "A1 B2 C7 H8 A8 H1 G1 F1");
    make(&mut game, &["precision B4"]);
    let mut player = Player::with(Settings::default(), &[game]);
    player.press("s").settle().press("w").sees("Move 0 of").press("Right").sees("Good move. The coach liked ");
}

#[test]
fn a_game_in_which_the_coach_was_on_is_marked_for_good() {
    let mut player = Player::playing(known_game(Rules::Classic));
    player.press("Enter").settle();
    assert!(!player.stats().games[0].is_coached);
    player.press("c").sees("Coach").press("c Esc n Up Enter Right Enter Esc n s").sees("coach");
    assert!(player.stats().games[0].is_coached && player.moves().len() == 2);
}
