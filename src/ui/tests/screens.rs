//! The screens around the battle.

use super::*;

#[test]
fn a_record_that_ends_on_the_users_move_gets_its_answer() {
    let mut game = known_game(Rules::Classic);
    make(&mut game, &["shot D4"]);
    Player::playing(game).sees("Turn 2").sees("Tactical shot at");
}

#[test]
fn the_cards_say_what_each_figure_assumes() {
    // By shots alone, independent simulations win 3 games in 100 against Aggressive, and 3 in 10 against Tactical.
    let mut player = Player::new();
    player.press("Enter").sees("Under 5% with shots alone").sees("About 30% with shots alone");
    player.sees("About 80% with well-timed Precisions").sees("One strike can end the game.");
    // One Precision takes all of this board.
    Player::with(with_setup(Rules::Classic, (5, 5), 3, 1), &[]).press("Enter").sees("Over 95% with well-timed");
    // Following the clues beats Aggressive nearly every time, and a card does not give that figure twice.
    let mut player = Player::with(with_setup(Rules::Scout, (10, 10), 8, 2), &[]);
    let card = player.resize(40, 12).press("Enter Left").sees("Precisions barely help.").text();
    assert_eq!(card.matches("Over 95%").count(), 1);
    let mut player = Player::with(with_setup(Rules::Classic, (8, 8), 8, 0), &[]);
    player.press("Enter").sees("Shoots at random.").sees("About 50% with").misses("One strike").misses("Precisions");
}

#[test]
fn no_key_of_the_battle_leaves_the_result() {
    let mut player = Player::playing(staged(Rules::Classic, (4, 4), 0, "D4", "B2"));
    let result = player.press("Enter").sees("You win").sees("#1").sees("1 win, 0 losses").frame();
    assert_eq!(player.press("Enter Space r m ! s x y z * v e7 Enter Enter Esc Esc").settle().frame(), result);
    player.press("w").sees("Turn 0 of 1").press("Esc").sees("You win");
    player.press("g e4 Enter Esc g n1 Enter Esc g a1 Enter").resize(40, 12).sees("You win").resize(80, 24);
    player.removes("Seed 1 ", "p").sees("Turn 1 ");
}

#[test]
fn no_key_or_click_during_the_last_animation_skips_the_result() {
    let mut player = Player::playing(staged(Rules::Classic, (4, 4), 0, "D4", "B2"));
    player.press("Enter Esc Esc n p w s q").frame();
    for x in 0..80 {
        player.send(Input::Click(Position::new(x, 23)));
    }
    player.sees("You win!").sees("You conquered Tactical's only fort.");
}

#[test]
fn the_result_opens_with_a_banner_and_names_its_cause_at_every_size() {
    let mut player = Player::with(Matchup { opponent: Opponent::Aggressive, ..Matchup::default() }, &[]);
    player.press("Down Down Down Down 3 Enter Enter Enter");
    let banner = include_str!("../../../assets/art/lose.txt").lines().next().unwrap();
    for (width, height) in (80..=200).step_by(20).flat_map(|width| (24..=60).map(move |height| (width, height))) {
        let text = player.resize(width, height).settle().text();
        assert_eq!(text.trim_start().lines().next(), Some(banner), "{text}");
        assert_eq!(player.session.ui.state.boards[Side::You].cells().count(), 64, "{text}");
        player.sees("You shot at D4").sees("This Random Scatter struck 59 of the 64 cells.");
        player.sees("You left 2 specials unused.").sees("in Classic: 0 wins, 1 loss").sees("╰ They lost 0");
    }
    player.resize(40, 12).sees("You lose").sees("You left 2 specials unused.");
}

#[test]
fn the_result_explains_a_count_that_would_be_below_zero() {
    // The CPU has 4 forts and pays 1, so conquering 3 is just enough, and 4 is more than enough.
    let result = |end: &str| {
        let mut game = staged(Rules::Classic, (8, 8), 2, "A1 B1 C1 H8", "A1 B1 C1 D1");
        make(&mut game, &["shot A1", "random-precision H4 3"]);
        let mut player = Player::playing(game);
        player.press(&format!("z b1 Enter Enter {end} Enter Enter")).sees("You win");
        player
    };
    result("c1").sees("Their fort count is 0: they lost 3 forts and paid 1 for a special.").misses("stops at 0");
    result("d1").sees("They lost 4, paid 1 for a special").sees("A fort count stops at 0.");
}

#[test]
fn only_a_loser_who_shot_while_a_special_was_allowed_is_told_of_unused_ones() {
    let said = |forts, moves: &[&str]| {
        let mut game = staged(Rules::Classic, (4, 4), 2, forts, forts);
        make(&mut game, moves);
        assert!(game.view().winner().is_some());
        crate::narration::unused_specials(&game)
    };
    assert_eq!(said("A1 B1", &["shot D4", "shot A1", "shot C4", "shot B1"]).unwrap(), "You left 2 specials unused.");
    let shot_at_a_count_of_two = ["linear D4 C4", "shot D4", "shot A4", "random-precision B2 3"];
    assert_eq!(said("A1 B1 C1", &shot_at_a_count_of_two).unwrap(), "You left 1 special unused.");
    // The only move was a special.
    assert_eq!(said("A1 B1 C1", &["linear D4 C4", "random-precision B2 3"]), None);
    // The only shot came at a fort count of 1.
    assert_eq!(said("A1 B1 C1", &["linear D4 C4", "shot A1", "shot A4", "shot B1"]), None);
    // Both specials were used after the shot.
    assert_eq!(said("A1 B1 C1", &["shot D3", "shot D3", "linear D4 C4", "shot D4", "linear A4 B4", "shot A1"]), None);
    assert_eq!(said("A1 B1", &["shot A1", "shot A1", "shot B1"]), None);
    // With one fort, no special can ever be paid for.
    assert_eq!(said("A1", &["shot D4", "shot A1"]), None);
}

#[test]
fn a_late_strike_is_measured_against_the_cells_that_were_left() {
    let mut player = Player::playing(routes::short_game(Rules::Classic));
    player.press("h8 Enter Enter y c3 Enter Enter").sees("This Precision struck 25 of the 63 cells that were left.");
}

#[test]
fn a_result_with_few_lines_keeps_the_legend() {
    let mut player = Player::playing(staged(Rules::Scout, (10, 10), 0, "D4", "A1"));
    player.press("j10 Enter Enter a1 Enter Enter").sees("You win").sees("0 conquered fort");
}

#[test]
fn the_result_offers_scout_after_classic() {
    for (side, window) in [(2, (80, 24)), (8, (80, 24)), (8, (40, 12)), (10, (120, 36)), (100, (80, 24))] {
        let mut player = Player::playing(staged(Rules::Classic, (side, side), 0, "B2", "A1"));
        player.resize(window.0, window.1).press("a1 Enter Enter").sees("You win").sees("1 win, 0 losses");
        player.press("t Enter");
        assert_eq!(player.stats().games[1].setup.rules(), Rules::Scout);
    }
    Player::playing(staged(Rules::Scout, (4, 4), 0, "D4", "B2")).press("Enter").sees("You win").misses("try Scout");
}

#[test]
fn a_replay_keeps_the_battles_boards_and_has_a_graph_where_they_leave_room() {
    for (side, window, has_graph) in
        [(8, (80, 24), false), (16, (80, 24), false), (10, (80, 24), true), (8, (120, 36), true)]
    {
        let mut player = Player::playing(staged(Rules::Classic, (side, side), 0, "B2", "A1"));
        player.resize(window.0, window.1).press("a1 Enter").frame();
        let in_battle = player.place_of(Side::Cpu, "B2");
        let text = player.press("Enter").settle().press("w").sees("Turning point: in turn 1, your").text();
        assert_eq!((player.place_of(Side::Cpu, "B2"), text.contains("50% │")), (in_battle, has_graph), "{text}");
    }
}

#[test]
fn the_graphs_figure_follows_the_replay() {
    let mut player = Player::with(Matchup::default(), &[won_game()]);
    player.resize(120, 36).press("s Enter").sees("Win chance ").misses("Win chance 100%");
    player.press("End").removes("Win chance 100%", "Home").sees("Win chance ");
}

#[test]
fn a_replay_steps_jumps_and_plays_by_itself() {
    let mut player = Player::with(Matchup::default(), &[won_game()]);
    player.press("s Enter").sees("Turn 0 of 3").press("Left Right Right").sees("Turn 1 of 3");
    player.removes("Tactical paid 1", "Left").press("End Right").sees("Turn 3 of 3").sees("You win");
    player.press("Home Space").wait(0);
    player.wait(700);
    assert!(player.text().contains("Turn 1 of 3"));
    player.press("Space").sees("Turn 1 of 3").press("Space").sees("Turn 3 of 3").press("Esc").sees("Past games");
}

#[test]
fn the_list_continues_an_unfinished_game_and_its_replay_shows_no_forts() {
    let mut player = Player::with(Matchup::default(), &[unfinished_game(), won_game()]);
    fs::write(player.folder.path().join("games/broken.toml"), "not TOML").unwrap();
    player.press("s").sees("1 won, 0 lost").sees("1 unreadable");
    player
        .press("w")
        .sees("#1")
        .press("Esc Down w End")
        .sees("Turn 2 of 2")
        .misses("#")
        .press("Esc Enter")
        .sees("Turn 3");
}

#[test]
fn the_help_fits_80_by_24_and_leaves_the_screen_as_it_was() {
    for keys in ["", "Enter", "s", "s Enter", "Enter Enter", "Enter Enter y", "Enter Enter s", "Enter Enter b2"] {
        let mut player = Player::with(Matchup::default(), &[won_game()]);
        let before = keys.split(' ').fold(&mut player, |player, key| player.press(key).settle()).frame();
        player.press("?").sees("Bring their fort count to 0").sees("rules and keys").misses("▾ more");
        assert_eq!(player.press("Esc").frame(), before);
    }
}

#[test]
fn shift_tab_goes_the_other_way() {
    let mut player = Player::new();
    player.press("Tab Tab BackTab").sees("every miss").press("? BackTab BackTab").sees("A guess never wins");
    player.press("Esc Enter Enter Esc BackTab Enter");
    assert!(player.is_done());
}

#[test]
fn cunning_has_a_card_under_scout_only_and_no_figure_claims_to_know_its_strength() {
    Player::new().press("Enter Right Right Tab Tab").sees("▸ Tactical").misses("Cunning");
    let mut player = Player::new();
    player.resize(40, 12).press("Tab Enter Right").sees("The hardest opponent").misses("Your chance");
    player.resize(80, 24).press("Enter *").sees("Coach: Shoot").misses("Win chance");
    player.press(&"m Enter ".repeat(60)).settle().resize(120, 50).press("w").sees("Your moves: ");
    player.misses("Win chance").misses("Turning point").misses("turned this game");
}

#[test]
fn the_statistics_name_the_setup_whose_bests_they_show() {
    let mut player = Player::with(Matchup::default(), &[won_game(), unfinished_game()]);
    player.press("s").sees("Scout 8×8, 4 forts, 2 specials, against Tactical").sees("no win yet");
    player
        .press("Down")
        .sees("Classic 8×8, 4 forts")
        .sees("Without the coach: fastest win 3 turns, most wins in a row 1");
}

#[test]
fn the_review_leads_to_each_weak_move_and_shows_the_better_one() {
    let mut game = staged(Rules::Scout, (6, 6), 0, "F6", "B1");
    make(&mut game, &["shot A1", "shot A1", "shot A2", "shot A2", "shot F6", "shot A3", "shot B1"]);
    for (width, height) in [(80, 24), (40, 12)] {
        let mut player = Player::with(Matchup::default(), std::slice::from_ref(&game));
        player.resize(width, height).press("s Enter").sees("Your moves: ").sees("1 weak");
        player.press("n").sees("Turn 3 of 4").sees("Weak move. Its chance to win at once was").press("kkkkk");
        let frame = player.frame();
        assert_eq!(frame[player.place_of(Side::Cpu, "B1")].symbol(), "*");
        player.press("End").sees("Best move.");
    }
}

#[test]
fn the_key_for_a_weak_move_says_so_when_there_is_none() {
    let mut player = Player::playing(staged(Rules::Classic, (4, 4), 0, "D4", "B2"));
    player
        .press("Enter")
        .settle()
        .press("w")
        .sees("all shots had equal chances")
        .press("n")
        .sees("The review found no weak move");
}

#[test]
fn the_notice_that_the_review_is_not_ready_goes_when_it_arrives() {
    let mut player = Player::with(Matchup::default(), &[won_game()]);
    // No frame is drawn between these keys, so the review cannot have been collected.
    player.press("s").session.press("w n");
    assert_eq!(player.session.ui.app.context().notice.as_deref(), Some("The review is not ready yet"));
    player.sees("Your moves: ").misses("not ready");
}

#[test]
fn the_smallest_window_has_the_whole_summary_of_a_classic_game() {
    let mut game = Game::new(Setup::default(), Opponent::Tactical, 1);
    for action in ["A1", "scatter"] {
        game.play(&action.parse().unwrap()).unwrap();
    }
    let mut player = Player::with(Matchup::default(), &[game]);
    player.resize(40, 12).press("s w").reads("and 1 where all shots had equal chances. Turning point: in turn 2,");
    player.reads("Your win chance fell from").misses("…");
}

/// Opens the review of a Classic game with eight forts among 64 cells, on the user's first move.
fn review_of(opponent: Opponent, first_move: &str) -> Player {
    let mut game = Game::new(Setup::default(), opponent, 1);
    game.play(&first_move.parse().unwrap()).unwrap();
    let mut player = Player::with(Matchup::default(), &[game]);
    player.press("s w").sees("Your moves").press("Right");
    player
}

#[test]
fn an_early_strike_is_told_why_and_no_equal_shot_is_named() {
    let mut player = review_of(Opponent::Tactical, "precision C3");
    player.reads("Good, but early. It was worth its cost, but the coach saves its specials to finish the game. It would play a shot first.");
    assert_eq!(player.sees("You paid 1 fort count for Precision at C3").cells_showing("*"), "");
}

#[test]
fn a_good_move_gets_the_figures_of_both_moves_and_the_better_one_is_marked() {
    // A square at C3 covers 25 cells and one at B3 only 20, so they can expect 25/8 and 20/8 forts.
    let mut player = review_of(Opponent::Aggressive, "precision B3");
    player.reads("Good move. Your strike hits 2.5 forts on average, but a strike with Precision at C3 hits 3.1");
    assert_eq!(player.sees("* better move").cells_showing("*"), "E1 E2 E3 E4 E5");
    assert_eq!(player.look_of(Side::Cpu, "C3").map(|cell| cell.symbol().to_owned()), ["*", "x", " "]);
}

#[test]
fn a_better_strike_is_not_called_the_move_of_a_coach_that_would_shoot() {
    // A square at B2 covers 16 cells, which is under three quarters of the 25 at C3.
    let mut player = review_of(Opponent::Tactical, "precision B2");
    player.reads("but a strike with Precision at C3 hits 3.1").sees("* better move").misses("coach's move");
}

#[test]
fn a_shot_in_place_of_an_urgent_strike_is_told_what_was_at_risk() {
    review_of(Opponent::Aggressive, "shot H8").resize(40, 12).reads(
        "Weak move. A strike with Precision at C3 was better: a turn later, your fort count could be too low to pay for 2 specials.",
    );
}

#[test]
fn a_game_in_which_the_coach_was_on_is_marked_for_good() {
    let mut player = Player::playing(known_game(Rules::Classic));
    player.press("Enter").settle();
    assert!(!player.stats().games[0].is_coached);
    player.press("*").sees("Coach").press("* Esc n BackTab Enter Right Enter Esc n s").sees("coached");
    assert!(player.stats().games[0].is_coached && player.moves().len() == 2);
}

#[test]
fn the_result_keeps_the_last_turn_with_or_without_animations() {
    let matchup = Matchup { opponent: Opponent::Aggressive, ..Matchup::default() };
    let strike = "Aggressive paid 1 fort count for Random Scatter and conquered 8 forts.";
    for adjust in [|_: &mut DisplaySettings| {}, |display: &mut DisplaySettings| display.animations = false] {
        let mut player = Player::with_display(matchup, &[], adjust);
        player.press("Down Down Down Down 3 Enter Enter Enter").sees("You lose").sees("You shot at D4").sees(strike);
        player.sees("0 conquered fort").resize(120, 36).sees("You shot at D4").sees(strike);
        player.resize(40, 12).sees("You lose  Aggressive conquered all 8").sees("Aggressive paid 1 fort count for");
    }
}

#[test]
fn the_score_counts_only_the_rules_that_were_played() {
    let mut player = Player::with(Matchup::default(), &[won_game(), staged(Rules::Scout, (4, 4), 0, "D4", "B2")]);
    player.press("Enter Enter").sees("Your record against Tactical in Scout: 1 win, 0 losses");
}

#[test]
fn the_list_of_past_games_scrolls_only_when_the_selection_leaves_it() {
    // The games were played from the 10th to the 29th, and 80×24 has room for eleven of them.
    let mut player = Player::with(Matchup::default(), &vec![won_game(); 20]);
    player.press("s End").sees("20 of 20").sees("2026-01-20").misses("2026-01-21");
    player.press(&"Up ".repeat(10)).sees("2026-01-10").misses("2026-01-21");
    player.press("Up").sees("2026-01-21").misses("2026-01-10").click("2026-01-11").sees("19 of 20");
}

#[test]
fn the_list_of_past_games_fills_a_window_that_has_grown() {
    let mut player = Player::with(Matchup::default(), &vec![won_game(); 20]);
    player.press("s End").misses("2026-01-29").resize(80, 36).sees("2026-01-29").sees("2026-01-10");
}
