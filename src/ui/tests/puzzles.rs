//! Puzzles and lessons on the screen.

use super::*;
use crate::puzzle::{Attempt, Lesson, Source};

fn lesson(number: usize) -> Player {
    let mut player = Player::new();
    player.press("Tab Tab").press(&"Down ".repeat(number - 1)).press("Enter").settle();
    player
}

fn solve_by_hints(player: &mut Player) -> &mut Player {
    player.settle().press(&"* * Enter ".repeat(5)).sees("Solved")
}

#[test]
fn the_lessons_fit_the_smallest_window_and_lead_on_to_a_scout_game() {
    let mut player = lesson(1).on(Depth::NoColour, false);
    for lesson in Lesson::all() {
        let text = player.resize(40, 12).sees(&format!("Lesson {}: ", lesson.number)).text();
        let words = lesson.text.split(' ').chain(crate::narration::puzzle::NO_LUCK.split(' '));
        assert!(words.into_iter().all(|word| text.contains(word)), "{text}");
        solve_by_hints(&mut player).press("n");
    }
    player.resize(80, 24).sees(" Scout ").sees("Turn 1 ").press("Esc n Tab");
    assert_eq!(player.text().matches("done").count(), Lesson::all().len());
    assert!(player.stats().games.is_empty());
}

#[test]
fn a_failure_shows_the_board_at_the_mistake_and_what_its_clue_left_in_doubt() {
    // C1 and A3 are both two steps from B2.
    let mut player = lesson(4);
    player.sees("1 fort, 2 moves").press("b2 Enter Enter").misses("mistake").press("c1 Enter Enter");
    player.reads("The mistake was move 1, your shot at B2. Its clue said 2, and left C1 and A3 in doubt");
    player.sees("1 fort, 2 moves").sees("u try again").press("Enter Enter");
    assert_eq!(["!", "?", "2", "#"].map(|glyph| player.cells_showing(glyph)), ["B2", "C1 A3", "A1", ""]);
    player.removes("mistake", "u").press("c1 Enter Enter").sees("1 fort, 1 move");
    solve_by_hints(&mut player).sees("2 tries, 2 hints");
}

#[test]
fn a_hint_is_a_nudge_first_and_the_move_second() {
    let mut player = lesson(2);
    player
        .click("* hint")
        .sees("One cell in row 2 must hold a fort")
        .reads("For the move, press * again.")
        .misses("C2");
    player.press("*").sees("The shot at C2 is sure").press("* * Enter").sees("1 try, 2 hints");
    lesson(4).press("b2 Enter Enter *").sees("No move can be sure");
}

#[test]
fn a_puzzle_has_the_battles_previews_and_mouse() {
    let mut player = lesson(5);
    player.sees("2 forts, 2 moves, one Linear").click("s Linear");
    for name in ["A4", "A4", "D1"] {
        player.frame();
        let at = player.place_of(Side::Cpu, name);
        player.send(Input::Click(at));
    }
    let frame = player.sees("Linear: 4 cells").frame();
    assert!(["A4", "B3", "C2", "D1"].iter().all(|name| frame[player.place_of(Side::Cpu, name)].symbol() == "+"));
    player.press("Enter").sees("1 fort, 1 move ").press("s").sees("No specials are left");
}

#[test]
fn a_solved_daily_gives_lines_to_share_that_name_no_cell() {
    let mut player = Player::new();
    player.press("BackTab Enter").sees("Daily puzzle 2027-03-08, level 1").press("* Esc Enter").settle();
    let mut attempt = Attempt::new(Source::Daily(date(2027, 3, 8)).challenge());
    while let Some(hint) = attempt.hint() {
        player.press(&format!("{} Enter Enter", hint.action.picks()[0].to_string().to_lowercase()));
        attempt.play(&hint.action).unwrap();
    }
    let lines = "CSC Forts! 2027-03-08, level 1\nSolved: 1 try, 1 hint\nStreak: 1 day";
    assert_eq!(
        player.sees("Solved").press("y").sees("Asked your terminal to copy").session.ui.app.take_clipboard().as_deref(),
        Some(lines)
    );
    assert_eq!(player.session.ui.app.farewell().join("\n"), lines);
}

#[test]
fn further_puzzles_come_by_level() {
    let mut player = Player::new();
    player.press("BackTab 3").sees("Linear").sees("Puzzle of level 3");
    solve_by_hints(&mut player).press("n").sees("Puzzle of level 3").misses("Solved");
    solve_by_hints(&mut player).press("+").sees("Puzzle of level 4");
}

#[test]
fn scout_is_offered_only_until_it_has_been_tried() {
    let last_turn = || staged(Rules::Classic, (4, 4), 0, "D4", "B2");
    Player::playing(last_turn()).press("Enter").sees("t try Scout").press("t").sees(" Scout ").sees("Turn 1 ");
    let mut player = Player::with(Matchup::default(), &[unfinished_game(), last_turn()]);
    player.press("Enter Enter").sees("You win").misses("Scout").press("t").sees("You win");
}

#[test]
fn a_damaged_progress_file_is_named_and_left_alone() {
    let mut player = Player::new();
    let path = player.folder.path().join("puzzles.toml");
    fs::write(&path, "format = 1\nlessons = [").unwrap();
    player.press("Tab Tab Enter");
    solve_by_hints(player.sees("puzzles.toml, line 2")).press("q").sees("Leave anyway");
    assert_eq!(fs::read_to_string(&path).unwrap(), "format = 1\nlessons = [");
    fs::remove_file(&path).unwrap();
    assert!(player.press("Down Enter").is_done() && fs::read_to_string(&path).unwrap().contains("\"clue\""));
}

#[test]
fn an_enter_too_many_costs_no_try() {
    let mut player = lesson(1);
    player.press("Enter Enter").sees("already").sees("1 fort, 1 move").misses("Not solved");
    player.press("Right Enter").sees("Not solved").press("u Enter").misses("Not solved");
}

#[test]
fn leaving_a_puzzle_leads_back_to_its_tab_with_its_lesson_selected() {
    Player::new().press("BackTab 2").sees("Level 2").press("Esc").sees("new every day");
    solve_by_hints(&mut lesson(3)).press("Esc").sees("done").sees("▸ 3 ").press("Enter").sees("Lesson 3");
}

#[test]
fn enter_goes_on_after_a_solution_unless_it_is_held_down() {
    let mut player = lesson(2);
    player.press("* * Enter").wait(500);
    for _ in 0..60 {
        player.press("Enter").wait(33);
    }
    assert!(player.text().contains("Solved"));
    player.wait(300);
    player.press("Enter").sees("Lesson 3");
}

#[test]
fn a_clue_that_a_conquered_fort_explains_says_so() {
    let mut player = lesson(6);
    player.sees("steps to the nearest fort").press("b3 Enter Enter c1 Enter Enter");
    player.reads("conquered fort at B3 is 3 steps away");
    // A fort that falls later does not change what was said.
    let mut player = Player::playing(known_game(Rules::Scout));
    player.press("h6 Enter Enter h8 Enter Enter").sees("at H6 and missed. The nearest fort is 2 steps away.");
    player.press("g8 Enter Enter").sees("at G8 and missed. The conquered fort at H8 is 1 step away.");
}

#[test]
fn a_puzzle_points_to_the_lessons_only_for_a_newcomer() {
    Player::new().press("BackTab 1").sees("New to clues?").press("t").sees("Lesson 1").misses("New to clues?");
    solve_by_hints(&mut lesson(1)).press("Esc Tab 1").sees("Level 1").misses("New to clues?");
    Player::with(Matchup::default(), &[unfinished_game()]).press("BackTab 1").sees("Level 1").misses("New to clues?");
}

#[test]
fn a_lessons_legend_has_only_its_own_signs_and_no_line_outlives_its_truth() {
    lesson(1).sees("x miss").misses("rings cross").misses("conquered fort");
    Player::new().press("BackTab 4").removes("You can miss twice", "r Enter");
}
