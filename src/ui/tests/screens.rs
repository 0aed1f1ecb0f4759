//! The screens around the battle.

use super::*;
use crate::app::Topic;
use crate::coach::Odds;
use crate::config::Preset;
use crate::engine::tests::make;
use crate::engine::{Opponent, View};

pub(super) fn won_game() -> Game {
    let mut game = known_game(Rules::Classic);
    make(&mut game, &["linear A1 B2", "random-precision F3 3", "shot D4", "shot B7", "shot H8"]);
    game
}

pub(super) fn unfinished_game() -> Game {
    let mut game = known_game(Rules::Scout);
    make(&mut game, &["shot E3", "shot B7", "shot H8", "shot A8"]);
    game
}

#[test]
fn typed_digits_replace_a_field_and_arrows_step_it() {
    let mut player = Player::new();
    player
        .press("12 Down Right Right Left Down 3 Backspace 20 Down 99 Right Enter")
        .sees("Classic 12×9, 20 forts, 99 specials");
    player.press("Esc Up 1 Enter").sees("Classic 12×9, 1 fort,");
}

#[test]
fn a_bad_value_is_explained_and_blocks_enter() {
    let mut player = Player::new();
    player.press("1 Enter").sees("must be 2 to 100").sees("New game");
    player.press("2 Down 2 Enter").sees("must be 1 to 4").press("Left Enter").sees("Classic 2×2, 4 forts");
}

#[test]
fn a_preset_fills_the_form_and_the_rules_change_nothing_else() {
    let mut player = Player::new();
    player
        .press("Up Up Right Enter")
        .sees("Scout 8×8, 8 forts, 2 specials")
        .sees("the tightest clue.")
        .press("Esc Down");
    for preset in Preset::all() {
        let settings = &player.press("Right Enter Esc").sees(&preset.summary).app.context().settings;
        assert_eq!((settings.setup, settings.opponent), (preset.setup, preset.opponent));
    }
}

#[test]
fn no_preset_is_hopeless_or_trivial_and_the_cards_name_those_that_are() {
    for preset in Preset::all() {
        let odds = Odds::new(&View::opening(preset.setup, preset.opponent), &Default::default());
        assert!((0.35..0.8).contains(&odds.unwrap().estimate.win), "{}", preset.name());
    }
    Player::with(with_setup(Rules::Classic, [15, 15, 15, 4]), &[]).press("Enter").sees("hopeless");
    Player::with(with_setup(Rules::Classic, [5, 5, 3, 1]), &[])
        .press("Enter")
        .sees(">99%, trivial")
        .sees("lasts 1 turn");
}

#[test]
fn enter_continues_only_while_that_row_has_the_focus() {
    let mut player = Player::with(Settings::default(), &[unfinished_game()]);
    player.sees("Continue Scout 8×8, turn 3: you 3, Tactical 3").press("Down Enter").sees("Choose your opponent");
    player.press("Left Enter Enter").sees("Aggressive's board");
    let games: Vec<_> = player.stats().games.iter().map(|game| (game.opponent, game.turns)).collect();
    assert_eq!(games, [(Opponent::Tactical, 2), (Opponent::Aggressive, 1)]);
    Player::with(Settings::default(), &[unfinished_game(), won_game()]).misses("Continue");
}

#[test]
fn a_record_that_ends_on_the_users_move_gets_its_answer() {
    let mut game = known_game(Rules::Classic);
    make(&mut game, &["shot D4"]);
    Player::playing(game).sees("Turn 2").sees("Tactical Shot at");
}

#[test]
fn game_over_ignores_the_keys_that_a_player_hammers() {
    let mut player = Player::playing(staged(Rules::Classic, (4, 4), 0, "D4", "A1"));
    let result = player.press("Enter").sees("You win").sees("#1").sees("1 won, 0 lost").frame();
    assert_eq!(player.press("Enter Space r a Enter").settle().frame(), result);
    player.press("w").sees("Move 0 of 1").press("Esc").sees("You win");
    player.press("p").sees("Classic 4×4  Turn 1").misses("Seed 1\n");
}

#[test]
fn game_over_has_its_figures_and_graph_in_80_by_24_on_any_board() {
    for side in [2, 10, 16, 100] {
        let mut player = Player::playing(staged(Rules::Classic, (side, side), 0, "B2", "A1"));
        player.press("Enter").sees("You win").sees("1 won, 0 lost").sees("by shot").sees("Turning point").sees("████");
    }
}

#[test]
fn a_replay_steps_jumps_and_plays_by_itself() {
    let mut player = Player::with(Settings::default(), &[won_game()]);
    player.press("s Enter").sees("Move 0 of 5").press("Left Right Right").sees("Move 2 of 5").sees("Random Precision");
    player.press("Left").misses("Random Precision:").press("End Right").sees("Move 5 of 5").sees("You win");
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
    player.press("Down w End").sees("Move 4 of 4").misses("#").press("Esc Enter").sees("Turn 3");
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
        let before = player.press(keys).settle().frame();
        player.press("?").sees("Bring their fort count to 0");
        for topic in Topic::ALL {
            let text = player.sees("rules and keys").misses("▾ more").text();
            let source = fs::read_to_string(format!("assets/help/{}.txt", topic.name().to_lowercase())).unwrap();
            assert!(source.lines().all(|line| text.contains(&line.replace('*', ""))), "{topic:?} is cut:\n{text}");
            player.press("Right");
        }
        assert_eq!(player.press("Esc").frame(), before);
    }
    Player::new().resize(40, 12).press("?").sees("▾ more").press(&"PageDown ".repeat(9)).sees("right click is Esc");
}
