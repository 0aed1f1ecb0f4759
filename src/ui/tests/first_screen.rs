//! Choosing a game.

use super::*;
use crate::coach::Odds;
use crate::config::{Preset, Theme};
use crate::engine::View;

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
    player.press("1 Enter").sees("must be 2 to 100").sees("New Classic game");
    player.press("2 Down 2 Enter").sees("must be 1 to 4").press("Left Enter").sees("Classic 2×2, 4 forts");
}

#[test]
fn a_seed_can_be_typed_and_holds_for_one_game() {
    let mut player = Player::new();
    player.press("BackTab 4294967296 Enter").sees("The seed must be 0 to 4294967295");
    player.press("Backspace 5 Enter Enter Esc").sees("The seed is 4294967295").press("n").sees("random");
}

#[test]
fn the_list_has_classic_first_and_every_preset() {
    let mut player = Player::new();
    player.sees("▸Classic");
    for name in ["skirmish", "campaign", "scout", "patrol", "siege", "duel"] {
        let preset = Preset::named(name).unwrap();
        player.press("Down Enter");
        let chosen = player.ui.app.context().chosen;
        assert_eq!((chosen.setup, chosen.opponent), (preset.setup, preset.opponent));
        player.press("Esc").sees(&crate::words::capitalised(preset.name()));
    }
    assert_eq!(Preset::all().len(), 6);
}

#[test]
fn enter_enter_starts_the_configured_game_whatever_was_played_last() {
    let patrol = Preset::named("patrol").unwrap().setup;
    for settings in [with_setup(Rules::Scout, (9, 6), 5, 1), Settings { setup: patrol, ..Settings::default() }] {
        let mut player = Player::with(settings, &[won_game()]);
        player.press("Enter Enter Enter");
        assert_eq!(player.stats().games[1].setup, settings.setup);
    }
}

#[test]
fn p_plays_the_last_setup_again_with_a_new_seed() {
    let mut player = Player::with(with_setup(Rules::Scout, (9, 6), 5, 1), &[won_game()]);
    player.sees("p play again").press("p Enter");
    let again = record::load(&player.stats().games[1].path).unwrap().game;
    assert_eq!(again.view().setup(), won_game().view().setup());
    assert!(![won_game().seed(), 4711].contains(&again.seed()));
    Player::new().misses("play again").press("p").sees("▸Classic");
}

#[test]
fn a_theme_is_remembered_until_the_configuration_changes_its_own() {
    let mut player = Player::new();
    player.sees("theme: dark").press("t").sees("theme: light");
    let store = Store::new(Some(player.folder.path().into()));
    assert_eq!(store.remembered_theme(None).map(Theme::name), Some("light"));
    assert_eq!(store.remembered_theme(Some(Theme::ALL[0])), None);
    assert_eq!(store.remembered_theme(None), None);
}

#[test]
fn no_preset_is_hopeless_or_trivial() {
    for preset in Preset::all() {
        let odds = Odds::new(&View::opening(preset.setup, preset.opponent), &Default::default());
        assert!((0.35..0.8).contains(&odds.unwrap().estimate.win), "{}", preset.name());
    }
}

#[test]
fn enter_continues_only_while_that_row_has_the_focus() {
    let mut player = Player::with(Settings::default(), &[unfinished_game()]);
    player.sees("▸Continue").sees("Scout 8×8, turn 3: you 3, Tactical 3");
    player.press("Down Enter").sees("Choose your opponent").press("Left Enter Enter").sees("Aggressive's board");
    let games: Vec<_> = player.stats().games.iter().map(|game| (game.opponent, game.turns)).collect();
    assert_eq!(games, [(Opponent::Tactical, 2), (Opponent::Aggressive, 1)]);
    Player::with(Settings::default(), &[unfinished_game(), won_game()]).misses("Continue");
}
