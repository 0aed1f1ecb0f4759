//! Choosing a game.

use super::*;
use crate::coach::Estimate;
use crate::config::Preset;
use crate::engine::View;
use crate::simulation::{Simulation, StandIn};

#[test]
fn typed_digits_replace_a_field_and_arrows_step_it() {
    let mut player = Player::new();
    player.press("12 Down Right Right Left Down 3 Backspace 20 Down 99 Right Enter");
    player.sees("Classic 12×9, 20 forts, 99 specials");
    player.press("Esc Up 1 Enter").sees("Classic 12×9, 1 fort,");
}

#[test]
fn a_bad_value_is_explained_and_blocks_enter() {
    let mut player = Player::new();
    player.press("1 Enter").sees("must be 2 to 100").sees("Preset");
    player.press("2 Down 2 Enter").sees("must be 1 to 4").press("Left Enter").sees("Classic 2×2, 4 forts");
}

#[test]
fn a_seed_can_be_typed_and_holds_for_one_game() {
    let mut player = Player::new();
    player.press("Down Down Down Down 4294967296 Enter").sees("The seed must be 0 to 4294967295");
    player.press("Backspace 5 Enter Enter Esc").sees("The seed is 4294967295").press("n").sees("random");
}

#[test]
fn each_ruleset_offers_its_presets_with_their_summaries() {
    for (keys, names) in
        [("Up", &["skirmish", "campaign"][..]), ("Tab Up Left Left", &["patrol", "scout", "siege", "duel"])]
    {
        let mut player = Player::new();
        player.press(keys).sees("none");
        for name in names {
            let preset = Preset::named(name).unwrap();
            player.press("Right").sees(name).sees(&preset.summary).press("Enter");
            let Some(Screen::Opponents(cards)) = player.session.ui.app.screen() else { panic!("no cards are on show") };
            assert_eq!(cards.matchup, preset.matchup);
            player.press("Esc");
        }
        player.press("Right").sees("none");
    }
}

#[test]
fn what_was_typed_outlasts_any_looking_around() {
    for looking in
        ["Esc Down Up", "Tab 9 Tab Tab Tab", "Up Up Right Right Right", "s Esc", "Tab Tab Enter Esc n Tab Tab"]
    {
        let mut player = Player::new();
        player.press("5 Down 6").press(looking).press("Enter").sees("Classic 5×6, 8 forts");
    }
    Player::new().press("5 Tab 7 BackTab Enter").sees("Classic 5×8").press("Esc Tab Enter").sees("Scout 7×10");
}

#[test]
fn changing_a_presets_number_keeps_the_rest_of_it() {
    Player::new()
        .press("Up Right Down Right")
        .sees("none")
        .press("Enter")
        .sees("Classic 8×7, 5 forts")
        .sees("▸ Aggressive");
}

#[test]
fn enter_enter_starts_the_configured_game_whatever_was_played_last() {
    let patrol = Preset::named("patrol").unwrap().matchup.setup;
    for matchup in [with_setup(Rules::Scout, (9, 6), 5, 1), Matchup { setup: patrol, ..Matchup::default() }] {
        let mut player = Player::with(matchup, &[won_game()]);
        player.press("Enter Enter Enter");
        assert_eq!(player.stats().games[1].setup, matchup.setup);
    }
}

#[test]
fn p_plays_the_last_setup_again_with_a_new_seed() {
    let mut player = Player::with(with_setup(Rules::Scout, (9, 6), 5, 1), &[won_game()]);
    player.sees("p play again").press("p Enter");
    let again = record::load(&player.stats().games[1].path).unwrap().game;
    assert_eq!(again.view().setup(), won_game().view().setup());
    assert!(![won_game().seed(), 4711].contains(&again.seed()));
    Player::new().misses("play again").press("p").sees("Choose an opponent");
}

#[test]
fn no_preset_is_hopeless_or_trivial() {
    for preset in Preset::all() {
        let odds = Estimate::new(&View::opening(preset.matchup.setup, preset.matchup.opponent), &Default::default());
        let Matchup { setup, opponent } = preset.matchup;
        let coached = || Simulation { setup, you: StandIn::Coach, opponent, seed: 1 }.run(60, |_| {}).win_rate();
        assert!((0.35..0.8).contains(&odds.map_or_else(coached, |odds| odds.win)), "{}", preset.name());
    }
}

#[test]
fn continue_is_the_first_tab_while_the_last_game_is_unfinished() {
    let mut player = Player::with(Matchup::default(), &[unfinished_game()]);
    player.sees("Enter continue").sees("Scout 8×8").sees("Turn 3").sees("Fort counts: you 3, Tactical 3");
    player.press("Tab Enter").sees("Choose your opponent").press("Left Enter Enter").sees("Aggressive's board");
    let games: Vec<_> = player.stats().games.iter().map(|game| (game.opponent, game.turns)).collect();
    assert_eq!(games, [(Opponent::Tactical, 2), (Opponent::Aggressive, 1)]);
    Player::with(Matchup::default(), &[unfinished_game(), won_game()]).misses("Continue");
}

#[test]
fn both_tabs_start_from_a_configured_game_and_scout_keeps_its_preset_otherwise() {
    let mut player = Player::with(with_setup(Rules::Classic, (12, 8), 5, 2), &[]);
    player.press("Tab").sees("none").press("Enter").sees("Scout 12×8, 5 forts, 2 specials");
    let mut player = Player::with(Preset::named("duel").unwrap().matchup, &[]);
    player.press("BackTab Enter").sees("Classic 10×10, 8 forts").sees("▸ Tactical");
    Player::new().press("Tab").sees("scout").press("Enter").sees("Scout 10×10, 8 forts");
}

#[test]
fn the_arrows_reach_the_row_of_tabs_and_every_tab() {
    let mut player = Player::new();
    player.sees("Tab Scout").press("Up Up Right").sees("every miss").sees("Tab Lessons");
    player.press("Right").sees("in five minutes").press("Right").sees("new every day").sees("Tab Classic");
    player.press("Left Down Down").sees("▸ 2 ").press("Up Up Left").sees("every miss");
    // Enter does what it does in the tab, and none of the arrows so far has changed a number.
    player.press("Enter").sees("Scout 10×10, 8 forts, 2 specials");
    player.press("Esc Up Left Down Down Right Enter").sees("Classic 9×8");
}

#[test]
fn the_arrows_lead_away_from_continue() {
    let mut player = Player::with(Matchup::default(), &[unfinished_game()]);
    player.press("Down Right Right").sees("every miss").press("Left Left Enter").sees(" Scout ").sees("Turn 3 ");
}
