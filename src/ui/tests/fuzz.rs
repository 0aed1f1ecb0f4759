//! Random input at every screen.

use proptest::prelude::*;

use super::routes::{ROUTES, follow, short_game};
use super::*;
use crate::engine::tests::{any_game, seeded};

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![1 => (0..45u16, 0..14u16), 12 => (40..100u16, 12..30u16), 2 => (40..260u16, 12..75u16)]
}

fn any_input() -> impl Strategy<Value = Input> {
    use Key::*;
    let named =
        vec![Enter, Enter, Enter, Esc, Tab, BackTab, Backspace, Left, Right, Up, Down, Home, End, PageUp, PageDown];
    let typed: Vec<char> = "  12350?*!abcefghjklmnprrstuvwxyz+é界".chars().collect();
    let arrows = vec![Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down];
    let place = || (0..130u16, 0..40u16).prop_map(Position::from);
    prop_oneof![
        6 => prop::sample::select(named).prop_map(Input::Key),
        6 => prop::sample::select(typed).prop_map(|typed| Input::Key(Char(typed))),
        3 => place().prop_map(Input::Click),
        1 => (place(), prop::sample::select(arrows)).prop_map(|(at, arrow)| Input::Wheel(at, arrow)),
        1 => "[0-9]{0,9}|[a-z1-3 \r界]{0,12}".prop_map(Input::Paste),
        2 => any_size().prop_map(|(width, height)| Input::Resize(Size::new(width, height))),
    ]
}

fn moves_made(player: &Player) -> Option<usize> {
    let Some(Screen::Battle(battle)) = player.session.ui.app.screen() else { return None };
    Some(battle.game().history().len())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_input_panics_and_only_a_firing_one_spends_a_turn(
        game in prop_oneof![4 => any_game(6), 3 => any_game(14), 1 => any_game(100), 1 => Just(unfinished_game())],
        (keys, _) in prop::sample::select(&ROUTES[..]),
        (presses, has_unicode, size) in (0..4usize, any::<bool>(), any_size()),
        inputs in prop::collection::vec((any_input(), 0..300u64), 60),
    ) {
        let mut player = follow(&("t ".repeat(presses) + keys), game).on(Depth::Full, has_unicode);
        player.resize(size.0, size.1);
        for (input, pause) in inputs {
            let before = moves_made(&player);
            // `p` and `n` in the menu leave the game for another.
            let may_fire = matches!(input, Input::Key(Key::Enter | Key::Char(' ' | '!' | 'p' | 'n')) | Input::Click(_));
            player.send(input);
            prop_assert!(may_fire || before.is_none() || moves_made(&player) == before);
            player.wait(pause);
            let text = player.text();
            prop_assert!(!text.contains('界') && (has_unicode || text.is_ascii()), "{text}");
        }
    }
}

#[test]
fn every_screen_draws_at_every_small_size() {
    // Every width and every height around the two layouts' limits, and a few below them.
    let widths = [0, 1, 20].into_iter().chain(39..84).flat_map(|width| [(width, 12), (width, 22)]);
    let heights = [0, 1, 5].into_iter().chain(11..28).flat_map(|height| [(40, height), (80, height)]);
    for (keys, landmark) in ROUTES {
        let mut player = follow(keys, short_game(Rules::Scout));
        player.sees(landmark);
        for (width, height) in widths.clone().chain(heights.clone()) {
            let text = player.resize(width, height).text();
            assert!(width < 18 || height < 3 || text.contains("Need 40×12") == (width < 40 || height < 12), "{text}");
        }
    }
}
