//! Whatever keys are pressed over any board, only the keys that are meant to fire make a move.

use proptest::prelude::*;

use super::names::type_slowly;
use super::*;
use crate::app::Aim;
use crate::engine::Coord;
use crate::engine::tests::{any_game, play_at_random, seeded};

fn aim(player: &Player) -> Option<&Aim> {
    match player.session.ui.app.screen()? {
        Screen::Battle(battle) => Some(&battle.aim),
        Screen::Puzzle(screen) => Some(&screen.puzzle.as_ref()?.aim),
        _ => None,
    }
}

/// A battle on any board at any turn, a lesson, or a daily or random puzzle.
#[derive(Clone, Debug)]
enum Board {
    Battle(Box<Game>),
    Puzzle(&'static str),
}

impl Board {
    fn open(&self) -> Player {
        match self {
            Self::Battle(game) => Player::playing(Game::clone(game)),
            Self::Puzzle(keys) => {
                let mut player = Player::new();
                player.press(keys).settle();
                player
            }
        }
    }
}

fn any_board() -> impl Strategy<Value = Board> {
    let game = (prop_oneof![3 => any_game(12), 2 => any_game(100)], 0..4usize).prop_map(|(mut game, turns)| {
        play_at_random(&mut game, turns);
        game
    });
    let battle = game.prop_filter("the game is over", |game| game.view().winner().is_none());
    let puzzles = ["Tab Tab Enter", "Tab Tab Down Down Down Down Enter", "BackTab Enter", "BackTab 3"];
    prop_oneof![
        3 => battle.prop_map(|game| Board::Battle(Box::new(game))),
        1 => prop::sample::select(puzzles.to_vec()).prop_map(Board::Puzzle),
    ]
}

/// Returns the number of moves in the battle or the puzzle, and whether the game is firing at random.
fn progress(player: &Player) -> Option<(usize, bool)> {
    match player.session.ui.app.screen()? {
        Screen::Battle(battle) => Some((battle.game().history().len(), battle.is_auto_firing())),
        Screen::Puzzle(screen) => Some((screen.puzzle.as_ref()?.saved.attempt().steps().len(), false)),
        _ => None,
    }
}

fn field_text(player: &Player) -> Option<String> {
    Some(aim(player)?.field.as_ref()?.text.clone())
}

/// Returns whether the battle or the puzzle on the screen goes on.
fn is_in_play(player: &Player) -> bool {
    match player.session.ui.app.screen() {
        Some(Screen::Battle(battle)) => battle.game().view().winner().is_none(),
        Some(Screen::Puzzle(screen)) => screen.puzzle.as_ref().is_some_and(|puzzle| puzzle.saved.ending().is_none()),
        _ => false,
    }
}

/// Returns the cell under the cursor that has the focus, and the last cell of the board.
fn cursor_and_last_cell(player: &Player) -> (Coord, Coord) {
    let app = &player.session.ui.app;
    let (cursor, size) = match app.screen() {
        Some(Screen::Battle(battle)) => {
            let scene = battle.scene(app.context());
            (scene.focused().cursor, scene.view.setup().size())
        }
        Some(Screen::Puzzle(screen)) => {
            let puzzle = screen.puzzle.as_ref().unwrap();
            let scene = puzzle.scene();
            (scene.cursor, scene.board.size())
        }
        other => panic!("no board is on show: {other:?}"),
    };
    (cursor, size.last())
}

/// Returns all that a name must leave as it was.
fn state(player: &Player) -> impl PartialEq + std::fmt::Debug + use<> {
    let aim = aim(player).map(|aim| (aim.special, aim.picks.clone()));
    let app = &player.session.ui.app;
    let hints = match app.screen() {
        Some(Screen::Puzzle(screen)) => screen.puzzle.as_ref().map(|puzzle| puzzle.saved.effort().hints),
        _ => None,
    };
    let context = app.context();
    let switches = (context.coach_is_on, context.display.show_own_forts, app.menu().is_some(), field_text(player));
    (aim, switches, hints, progress(player), written_in(player.folder.path()))
}

fn any_key() -> impl Strategy<Value = Key> {
    use Key::*;
    let named = vec![Esc, Tab, BackTab, Backspace, Left, Right, Up, Down, Home, End, PageUp, PageDown];
    // `q` would end the test early, and the terminal hands over no capitals.
    let typed: Vec<char> = ('!'..='~').filter(|&typed| typed != 'q' && !typed.is_uppercase()).chain(['é']).collect();
    prop_oneof![
        2 => prop::sample::select(vec![Enter, Enter, Char(' ')]),
        2 => prop::sample::select(named),
        3 => prop::sample::select(typed).prop_map(Char),
        4 => prop::sample::select(Vec::from_iter("abceghjlmsxyz1122359!*?".chars())).prop_map(Char),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn of_all_the_keys_only_enter_space_and_the_one_for_random_fire_make_a_move(
        board in any_board(),
        keys in prop::collection::vec(any_key(), 80),
    ) {
        let mut player = board.open();
        for key in keys {
            player.wait(200);
            let Some((moves, _)) = progress(&player) else { break };
            player.send(Input::Key(key));
            // Starting a puzzle or a game again lowers the number of moves.
            let has_moved = progress(&player).is_some_and(|(now, is_firing)| now > moves || is_firing);
            prop_assert!(!has_moved || matches!(key, Key::Enter | Key::Char(' ' | '!')), "{key:?}:\n{}", player.text());
        }
    }

    #[test]
    fn after_a_digit_no_move_is_made_until_a_cell_is_named_or_the_player_leaves_the_field(
        board in any_board(),
        keys in prop::collection::vec(any_key(), 80),
    ) {
        let mut player = board.open();
        for key in keys {
            player.wait(200);
            if !is_in_play(&player) {
                break;
            }
            let moves = progress(&player).map(|(moves, _)| (moves, false));
            let text = field_text(&player);
            player.send(Input::Key(key));
            if matches!(key, Key::Char('0'..='9')) {
                prop_assert!(field_text(&player).is_some() && player.text().contains('_'), "{}", player.text());
                prop_assert_eq!(progress(&player), moves);
            }
            let Some(text) = text else { continue };
            prop_assert_eq!(progress(&player), moves, "{:?} after {}", key, text);
            if field_text(&player).is_some() {
                continue;
            }
            let (cursor, _) = cursor_and_last_cell(&player);
            let names_the_cursor = text.replace(char::is_numeric, "") == cursor.column_name()
                && text.trim_matches(char::is_alphabetic).parse() == Ok(cursor.row() + 1);
            let may_close = match key {
                Key::Enter | Key::Char(' ') => names_the_cursor,
                Key::Char('h' | 'j' | 'k' | 'l') => !text.contains(char::is_numeric),
                Key::Backspace => text.len() == 1,
                _ => matches!(key, Key::Esc | Key::Left | Key::Right | Key::Up | Key::Down),
            };
            prop_assert!(may_close, "{key:?} after {text}");
        }
    }

    #[test]
    fn a_name_and_enter_move_the_cursor_and_change_nothing_else(
        board in any_board(),
        preparation in prop::sample::subsequence(vec!["*", "*", "m", "v", "x", "y", "z", "z Enter", "Tab"], 0..5).prop_shuffle(),
        places in prop::collection::vec((0..100u16, 0..100u16, any::<bool>()), 20),
    ) {
        let mut player = board.open();
        for keys in preparation {
            // The Enter only sets a Linear's start, if one can be aimed.
            let (key, enter) = keys.split_once(' ').unwrap_or((keys, ""));
            player.press(key).frame();
            if field_text(&player).is_some() {
                player.press("Esc");
            } else if aim(&player).is_some_and(|aim| aim.picking() == Some("start")) {
                player.press(enter).frame();
            }
        }
        let before = state(&player);
        let (_, last) = cursor_and_last_cell(&player);
        for (column, row, is_slow) in places {
            let cell = Coord::new(column % (last.column() + 1), row % (last.row() + 1));
            if cell.column_name() == "Q" {
                continue;
            }
            let name = cell.to_string().to_lowercase();
            if is_slow {
                type_slowly(&mut player, &name);
            } else {
                player.press(&name);
            }
            player.press("Enter").frame();
            prop_assert_eq!(cursor_and_last_cell(&player).0, cell);
            prop_assert_eq!(&state(&player), &before, "{}", name);
        }
    }
}
