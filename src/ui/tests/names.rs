//! Typing a cell's name.

use proptest::prelude::*;

use super::*;
use crate::app::Aim;
use crate::engine::Coord;
use crate::engine::tests::{any_game, play_at_random, seeded};

/// A battle on a board of this size, which no single move ends.
fn battle(width: u16, height: u16) -> Player {
    let mut player = Player::with(with_setup(Rules::Classic, (width, height), width * height, 2), &[]);
    player.press("Enter Enter");
    player
}

/// Types each character by itself, with a frame after it. `⏎`, `→`, `⌫` and `⎋` are Enter, Right, Backspace and Esc.
fn type_slowly<'a>(player: &'a mut Player, keys: &str) -> &'a mut Player {
    for key in keys.chars() {
        let key = match key {
            '⏎' => Key::Enter,
            '→' => Key::Right,
            '⌫' => Key::Backspace,
            '⎋' => Key::Esc,
            other => Key::Char(other),
        };
        player.send(Input::Key(key)).frame();
    }
    player
}

fn aim(player: &Player) -> Option<&Aim> {
    match player.session.ui.app.screen()? {
        Screen::Battle(battle) => Some(&battle.aim),
        Screen::Puzzle(screen) => Some(&screen.puzzle.as_ref()?.aim),
        _ => None,
    }
}

#[test]
fn rightly_typed_keys_make_the_move_that_was_meant() {
    let to_e6 = [
        "e6⏎",
        "e6 ",
        "6e⏎",
        "e 6⏎",
        "6 e⏎",
        "e,6⏎",
        "e*!6⏎",
        "ge6⏎",
        "b2e6⏎",
        "g7e6⏎",
        "e66⌫⏎",
        "y⌫e6⏎",
        "e9⏎e6⏎",
        "e9⏎⌫6⏎",
        "e⏎6e⏎",
        "eh⌫6⏎",
        "c⌫e6⏎",
        "c⎋e6⏎",
        "se6⏎",
        "⎋e6⏎",
        "?e6⏎",
        "s?e6⏎",
        "s⌫e6⏎",
        "me6⏎",
    ];
    let others = [
        ("h2⏎", "shot H2"),
        ("2h⏎", "shot H2"),
        ("hh4⏎", "shot H4"),
        ("h2⌫1⏎", "shot H1"),
        ("gh2⏎", "shot H2"),
        ("b2h3⏎", "shot H3"),
        ("?h2⏎", "shot H2"),
        ("g7⏎", "shot G7"),
        ("gg7⏎", "shot G7"),
        ("ujj", "shot D6"),
        ("b2→", "shot E4"),
        ("h⌫", "shot D4"),
        ("sj⌫", "shot D4"),
        ("⎋⌫", "shot D4"),
        (",", "shot D4"),
        ("hy", "precision C4"),
        ("sy", "precision D4"),
        ("yh2⏎", "precision H2"),
        ("yb2⎋", "precision D4"),
        ("za1⏎⏎d4⏎", "linear A1 D4"),
    ];
    for (keys, made) in to_e6.map(|keys| (keys, "shot E6")).into_iter().chain(others) {
        let mut player = battle(8, 8);
        assert!(type_slowly(&mut player, keys).moves().is_empty(), "{keys}");
        assert_eq!(player.press("Enter").misses("Coach").moves(), [made], "{keys}");
        assert!(!player.stats().games[0].is_coached, "{keys}");
    }
}

#[test]
fn a_name_leaves_the_coach_on_and_overrules_its_move() {
    assert_eq!(type_slowly(&mut battle(8, 8), "*yc3⏎⏎").sees("Coach: ").moves(), ["precision C3"]);
    assert_eq!(type_slowly(&mut battle(16, 16), "*m5⏎⏎").sees("Coach: ").moves(), ["shot M5"]);
}

#[test]
fn every_letter_is_text_where_columns_have_two() {
    for (keys, cell) in
        [("cf1", "CF1"), ("ag5", "AG5"), ("ah5", "AH5"), ("aq5", "AQ5"), ("gq5", "Q5"), ("12as", "AS12"), ("x3", "X3")]
    {
        assert_eq!(battle(100, 20).press(keys).press("Enter Enter").moves(), [format!("shot {cell}")]);
    }
    battle(26, 20).press("ah").sees("L10  fresh");
    battle(27, 20).press("ah").sees("Go to AH_");
}

#[test]
fn the_help_tells_the_way_to_column_q_where_there_is_one() {
    battle(17, 2).press("?").sees("for cell Q2 type gq2").misses("▾ more");
    battle(16, 2).press("?").misses("gq2");
}

#[test]
fn text_that_is_no_cell_stays_in_the_field_which_says_why() {
    for (keys, field) in [
        ("b", "B_  B is not a cell"),
        ("2", "2_  2 is not a cell"),
        ("b0", "B0_  B0 is not a cell"),
        ("ey", "EY_  EY is not a cell"),
        ("2f6", "2F6_  2F6 is not a cell"),
        ("b9", "B9_  B9 is off the board"),
        ("9b", "9B_  B9 is off the board"),
        ("s2", "S2_  S2 is off the board"),
        ("x3", "X3_  X3 is off the board"),
        ("?j5", "J5_  J5 is off the board"),
        ("ab7", "AB7_  AB7 is off the board"),
    ] {
        let mut player = battle(8, 8);
        let before = player.frame();
        type_slowly(&mut player, keys).press("Enter Enter Space ! Enter");
        cut_text::check(player.sees(&format!("Go to {field}. Type A1 to H8."))).resize(80, 24);
        assert_eq!(player.press("Esc").settle().frame(), before, "{keys}");
    }
    let mut player = battle(100, 100);
    cut_text::check(player.press("y abc12345")).press("Enter");
    cut_text::check(&mut player).resize(40, 12).sees("ABC123 is off the board.");
}

#[test]
fn the_field_names_a_special_that_needs_a_cell_and_offers_no_key_that_it_would_take_for_text() {
    for (special, field) in
        [("", "Go to C_"), ("x", "Go to C_"), ("y", "Precision: go to C_"), ("z", "Linear: go to C_")]
    {
        for (width, height) in [(40, 12), (80, 24), (120, 36)] {
            let mut player = battle(8, 8);
            player.resize(width, height).press(special).press("c").sees(field).sees("Enter go there  Esc cancel");
            player.misses("Scatter").misses("quit").misses("Coach");
        }
    }
}

#[test]
fn a_click_on_a_cell_closes_the_field_and_moves_the_cursor() {
    let mut player = battle(8, 8);
    player.press("b2").frame();
    let place = player.place_of(Side::Cpu, "F7");
    assert!(player.send(Input::Click(place)).sees("F7  fresh").moves().is_empty());
}

#[test]
fn only_the_very_next_input_takes_a_letter_back() {
    battle(8, 8).press("h , 2").sees("Go to 2_");
    battle(8, 8).press("h").click("y Precision").press("2").sees("Precision: go to 2_");
    battle(8, 8).press("y Esc Esc p 2").sees("Go to 2_");
}

#[test]
fn a_key_that_was_not_allowed_to_act_is_still_part_of_a_name() {
    for (name, cell) in [("b2", "B2"), ("h2", "H2"), ("2b", "B2"), ("ab2", "AB2")] {
        let mut player = Player::playing(staged(Rules::Classic, (30, 12), 1, "A1 B1", "A1 B1"));
        assert!(player.press("!").text().contains("Firing at random"));
        assert_eq!(player.press(name).press("Enter").sees(&format!(" {cell}  fresh")).moves().len(), 1);
        // This is how tmux hands over a key that comes soon after Esc.
        let (first, rest) = name.split_at(1);
        player.press("Esc").send(Input::Stray(Key::Char(first.parse().unwrap()))).press(rest).press("Enter Enter");
        assert_eq!(player.moves()[1..], [format!("shot {cell}")]);
    }
}

#[test]
fn a_paste_stands_in_the_field_and_none_of_its_keys_acts() {
    let paste = |text: &str| Input::Paste(text.to_owned());
    let mut player = battle(8, 8);
    assert!(player.send(paste("e6\n")).press("Enter").sees("E6  fresh").moves().is_empty());
    player.press("s").send(paste("ll \r\n* y!q")).sees("Go to LLYQ_").press("Enter Enter Esc").sees("E6  fresh");
    assert!(player.misses("Coach").moves().is_empty());

    let mut player = Player::playing(staged(Rules::Classic, (12, 12), 1, "A1 B1", "A1 B1"));
    assert_eq!(player.press("!").send(paste("e6")).sees("Go to E6_").moves().len(), 1);
}

#[test]
fn on_the_result_only_g_opens_the_field() {
    for keys in ["e7 Enter Enter", "r Enter", "2 Enter"] {
        let mut player = Player::playing(staged(Rules::Classic, (8, 8), 0, "H2", "D4"));
        let result = player.press("Enter").sees("You win").frame();
        assert_eq!(player.press(keys).send(Input::Paste("e7".to_owned())).settle().frame(), result);
        player.press("Tab gh2").sees("Go to H2_").press("Enter").sees("Your H2  fort #1");
        assert!(player.press("q").is_done());
    }
}

#[test]
fn a_name_in_a_puzzle_shows_no_hint_and_opens_no_lesson() {
    let mut player = Player::new();
    player.press("BackTab Enter").sees("New to clues?");
    type_slowly(&mut player, "c4⏎").sees("\n C4  ").sees("New to clues?");
    type_slowly(&mut player, "e1⏎").sees("\n E1  ").sees("New to clues?");
    assert!(!player.folder.path().join("puzzles.toml").exists());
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
    let switches = (app.context().coach_is_on, app.menu().is_some(), field_text(player));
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
        preparation in prop::sample::subsequence(vec!["*", "*", "m", "x", "y", "z", "z Enter", "Tab"], 0..5).prop_shuffle(),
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
