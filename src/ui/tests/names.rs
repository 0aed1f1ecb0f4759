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

/// Types each character by itself, with a frame after it. `⏎`, `→` and `⌫` are Enter, Right and Backspace.
fn type_slowly<'a>(player: &'a mut Player, keys: &str) -> &'a mut Player {
    for key in keys.chars() {
        let key = match key {
            '⏎' => Key::Enter,
            '→' => Key::Right,
            '⌫' => Key::Backspace,
            other => Key::Char(other),
        };
        player.send(Input::Key(key)).frame();
    }
    player
}

fn is_coached(player: &Player) -> bool {
    record::load(&player.stats().games[0].path).unwrap().is_coached
}

fn aim(player: &Player) -> Option<&Aim> {
    match player.session.ui.app.screen()? {
        Screen::Battle(battle) => Some(&battle.aim),
        Screen::Puzzle(screen) => Some(&screen.puzzle.as_ref()?.aim),
        _ => None,
    }
}

#[test]
fn a_name_and_two_enters_make_the_move_that_was_meant() {
    for (keys, made) in [
        ("e6⏎⏎", "shot E6"),
        ("e6  ", "shot E6"),
        ("ge6⏎⏎", "shot E6"),
        ("b2e6⏎⏎", "shot E6"),
        ("g7e6⏎⏎", "shot E6"),
        ("b9e6⏎⏎", "shot E6"),
        ("b2⏎⏎", "shot B2"),
        ("a1⏎⏎", "shot A1"),
        ("c4⏎⏎", "shot C4"),
        ("f5⏎⏎", "shot F5"),
        ("h2⏎⏎", "shot H2"),
        ("hh4⏎⏎", "shot H4"),
        ("g7⏎⏎", "shot G7"),
        ("b2g7⏎⏎", "shot G7"),
        ("ge⌫7⏎⏎", "shot G7"),
        ("2f6⏎⏎", "precision F6"),
        ("l2e6⏎⏎", "precision E6"),
        ("3a1⏎⏎d4⏎⏎", "linear A1 D4"),
        ("a1⌫⏎", "shot D4"),
        ("c⌫e6⏎⏎", "shot E6"),
        ("b2e6⌫⏎", "shot D4"),
        ("h2⌫1⏎⏎", "shot H1"),
        ("er⌫4⏎⏎", "shot E4"),
        ("he⌫3⏎⏎", "shot H3"),
        ("2fy⌫6⏎⏎", "precision F6"),
        ("hh4⌫2⏎⏎", "shot H2"),
        ("g7⌫3⏎⏎", "shot G3"),
        ("a23⌫⌫2⏎⏎", "shot A2"),
        ("b2⌫⌫2⏎", "precision D4"),
        ("2⏎", "precision D4"),
        ("l2⏎", "precision E4"),
        ("hh2⏎", "precision B4"),
        ("b2l⏎", "precision E4"),
    ] {
        let mut player = battle(8, 8);
        assert_eq!(type_slowly(&mut player, keys).misses("Coach").moves(), [made], "{keys}");
        assert!(!is_coached(&player), "{keys}");
    }
}

#[test]
fn a_key_that_is_no_part_of_the_name_keeps_its_effect() {
    for (keys, made) in
        [("cf1⏎⏎", "shot F1"), ("cc4⏎⏎", "shot C4"), ("c2→⏎", "precision E4"), ("c2gf6⏎⏎", "precision F6")]
    {
        let mut player = battle(8, 8);
        assert_eq!(type_slowly(&mut player, keys).sees("Coach: ").moves(), [made], "{keys}");
        assert!(is_coached(&player), "{keys}");
    }
}

#[test]
fn the_longest_column_counts() {
    for (width, keys, made) in
        [(100, "cf1", "CF1"), (100, "ag5", "AG5"), (100, "cw5", "W5"), (30, "af12", "F12"), (100, "gaq5", "AQ5")]
    {
        assert_eq!(battle(width, 20).press(keys).press("Enter Enter").moves(), [format!("shot {made}")]);
    }
}

#[test]
fn after_backspace_a_digit_corrects_the_row_and_a_letter_begins_a_new_name() {
    for (keys, made) in [("ab12⌫3⏎⏎", "shot AB13"), ("c4⌫e6⏎⏎", "shot E6")] {
        assert_eq!(type_slowly(&mut battle(100, 20), keys).moves(), [made]);
    }
}

#[test]
fn a_name_off_the_board_says_so_and_no_enter_after_it_fires() {
    for (side, name, line) in [
        (8, "b9", "B9 is off the board. Type A1 to H8."),
        (8, "a12", "A12 is off the board."),
        (8, "b0", "B0 is not a cell."),
        (8, "i2", "I2 is off the board."),
        (8, "j5", "J5 is off the board."),
        (5, "f1", "F1 is off the board. Type A1 to E5."),
        (5, "g2", "G2 is off the board."),
    ] {
        let mut player = battle(side, side);
        let before = player.frame();
        player.press(name).sees(line).misses("Enter").press("Enter").sees(line).press("Enter Space").sees(line);
        assert_eq!(player.press("Esc").settle().frame(), before, "{name}");
        assert_eq!(player.press("b2 Enter Enter").moves(), ["shot B2"]);
    }
}

#[test]
fn while_a_name_waits_the_screen_tells_only_what_enter_will_do() {
    for (width, height) in [(40, 12), (80, 24), (120, 36)] {
        for coach in ["", "c Tab Tab"] {
            let mut player = battle(8, 8);
            let before = player.resize(width, height).press(coach).settle().frame();
            player.press("b2").sees("Enter moves the cursor to B2.").sees("Enter go to B2").misses("fire");
            // Nothing above the last two rows has changed, so no preview, cost or highlight tells of a Precision.
            let above = usize::from(width * (height - 2));
            assert_eq!(player.frame().content[..above], before.content[..above]);
        }
    }
    Player::playing(staged(Rules::Classic, (8, 8), 0, "A1", "A1")).press("b2").misses("No specials");
}

#[test]
fn a_click_ends_a_name_unless_it_is_on_the_names_own_keys() {
    battle(8, 8).press("b2").click("Turn 1").sees("25 cells");
    battle(8, 8).press("b2").click("Enter go to B2").sees("B2  fresh");
    battle(8, 8).press("b2").click("Backspace cancel").sees("D4  fresh");
}

#[test]
fn a_letter_that_was_not_allowed_to_act_still_begins_a_name() {
    let mut player = Player::playing(staged(Rules::Classic, (12, 12), 1, "A1 B1", "A1 B1"));
    assert!(player.press("f Enter").text().contains("Firing at random"));
    assert_eq!(player.press("b2 Enter").sees("B2  fresh").moves().len(), 1);
    // This is how tmux hands over a letter that comes soon after Esc.
    let mut player = battle(8, 8);
    assert_eq!(player.press("1 Esc").send(Input::Stray(Key::Char('b'))).press("2 Enter Enter").moves(), ["shot B2"]);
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

/// Returns the moves on the screen, the hints that were given, and whether the game is firing at random.
fn progress(player: &Player) -> Option<(usize, u32, bool)> {
    match player.session.ui.app.screen()? {
        Screen::Battle(battle) => Some((battle.game().history().len(), 0, battle.is_auto_firing())),
        Screen::Puzzle(screen) => {
            let saved = &screen.puzzle.as_ref()?.saved;
            Some((saved.attempt().steps().len(), saved.effort().hints, false))
        }
        _ => None,
    }
}

/// Returns the cell under the cursor that has the focus, and the last cell of the board.
fn cursor_and_last_cell(player: &Player) -> (Coord, Coord) {
    let app = &player.session.ui.app;
    let (cursor, size) = match app.screen() {
        Some(Screen::Battle(battle)) => {
            let scene = battle.scene(&battle.aim, app.context());
            (scene.focused().cursor, scene.view.setup().size())
        }
        Some(Screen::Puzzle(screen)) => {
            let puzzle = screen.puzzle.as_ref().unwrap();
            let scene = puzzle.scene(&puzzle.aim);
            (scene.cursor, scene.board.size())
        }
        other => panic!("no board is on show: {other:?}"),
    };
    (cursor, size.last())
}

/// Returns all that a name must leave as it was.
fn state(player: &Player) -> impl PartialEq + std::fmt::Debug + use<> {
    let aim = aim(player).map(|aim| (aim.special, aim.picks.clone(), aim.typed.clone()));
    let context = player.session.ui.app.context();
    let switches = (context.coach_is_on, context.display.show_own_forts);
    (aim, switches, progress(player), written_in(player.folder.path()))
}

#[derive(Clone, Debug)]
enum Deed {
    Key(Key),
    /// A click on one of the cells in view.
    Click(prop::sample::Index),
}

fn any_deed() -> impl Strategy<Value = Deed> {
    use Key::*;
    let named = vec![Enter, Char(' '), Esc, Tab, Backspace, Left, Right, Up, Down, Home, End, PageUp, PageDown];
    // `q` would end the test early.
    let typed: Vec<char> = "abccdeeffghijklmnoprstuvwxyz0112233459?+é".chars().collect();
    prop_oneof![
        2 => prop::sample::select(named).prop_map(Deed::Key),
        6 => prop::sample::select(typed).prop_map(|typed| Deed::Key(Char(typed))),
        1 => any::<prop::sample::Index>().prop_map(Deed::Click),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn only_enter_space_or_a_second_click_makes_a_move_or_starts_firing(
        board in any_board(),
        deeds in prop::collection::vec(any_deed(), 60),
    ) {
        let mut player = board.open();
        let mut clicked = None;
        for deed in deeds {
            player.wait(200);
            player.frame();
            let Some((moves, hints, _)) = progress(&player) else { break };
            let cells: Vec<_> = player.session.ui.state.boards[Side::Cpu].cells().collect();
            let input = match deed {
                Deed::Key(key) => Input::Key(key),
                Deed::Click(index) => Input::Click(index.get(&cells).1.as_position()),
            };
            let may_fire = match input {
                Input::Key(key) => key == Key::Enter || key == Key::Char(' '),
                _ => clicked.as_ref() == Some(&input),
            };
            clicked = Some(input.clone());
            player.send(input);
            if let Some((moves_now, hints_now, is_firing)) = progress(&player) {
                // Starting a puzzle or a game again may lower the counts.
                let did_nothing = moves_now <= moves && hints_now <= hints && !is_firing;
                prop_assert!(may_fire || did_nothing, "{}", player.text());
            }
        }
    }

    #[test]
    fn a_name_and_enter_move_the_cursor_and_change_nothing_else(
        board in any_board(),
        preparation in prop::sample::subsequence(vec!["c", "v", "a", "1", "2", "3", "3 Enter", "Tab"], 0..4).prop_shuffle(),
        places in prop::collection::vec((0..100u16, 0..100u16, any::<bool>()), 12),
    ) {
        let mut player = board.open();
        for keys in preparation {
            // A full stop has no job, but it ends a name. The Enter only sets a Linear's start, if one can be aimed.
            let (key, enter) = keys.split_once(' ').unwrap_or((keys, ""));
            player.press(key).press(".").frame();
            if aim(&player).is_some_and(|aim| aim.picking() == Some("start")) {
                player.press(enter).frame();
            }
        }
        let before = state(&player);
        let (_, last) = cursor_and_last_cell(&player);
        for (column, row, is_slow) in places {
            let cell = Coord::new(column % (last.column() + 1), row % (last.row() + 1));
            let name = cell.to_string().to_lowercase();
            if name.contains(['q', 's']) {
                continue;
            }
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
