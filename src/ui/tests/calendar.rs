//! The Puzzles tab.

use super::cut_text::check;
use super::*;

/// On the Puzzles tab on 2027-03-14, with this in `puzzles.toml`.
fn with_progress(text: &str) -> Player {
    TODAY.set(date(2027, 3, 14));
    let mut player = Player::new();
    fs::write(player.folder.path().join("puzzles.toml"), text).unwrap();
    // The first screen reads the file when it opens.
    player.press("Enter Enter Esc n BackTab");
    player
}

fn released() -> Player {
    with_progress(include_str!("../../../tests/samples/puzzles-1.toml"))
}

#[test]
fn the_calendar_marks_each_day_and_gives_the_score() {
    let mut player = released().on(Depth::NoColour, false);
    check(&mut player).resize(40, 12).sees("  8   9  10  11+ 12* 13* 14?").sees("3 solved, streak 2 days, best 2");
    player.sees("14 Mar 2027, level 5").press("s").sees("3 solved").sees("streak 2 days, best 2");
}

#[test]
fn arrows_reach_any_past_day_and_no_later_one() {
    let mut player = released();
    for (keys, day, level) in [
        ("Right Down PageDown", "14 Mar 2027", 5),
        ("Left", "13 Mar 2027", 4),
        ("Up Up", "27 Feb 2027", 4),
        ("PageUp PageUp", "27 Dec 2026", 5),
        ("Right", "28 Dec 2026", 1),
    ] {
        player.press(keys).sees(&format!("{day}, level {level}"));
    }
    player.press("Enter").sees("Daily puzzle 2026-12-28").press("Esc").sees("28 Dec 2026");
    player.click(" 15  16").sees("15 Dec 2026").click(" 15  16").sees("Daily puzzle 2026-12-15");
}

#[test]
fn a_solved_day_opens_on_its_result_and_can_be_played_again() {
    let mut player = released();
    check(player.press("Left Enter")).sees("Solved: 3 tries, no hints").sees("Streak: 2 days");
    player.press("Enter").removes("Solved", "u").sees("Enter fire");
}

#[test]
fn after_midnight_the_next_key_finds_the_new_day() {
    let mut player = released();
    assert_eq!(player.sees("streak 2 days,").wait(0), None);
    TODAY.set(date(2027, 3, 15));
    player.sees("15 Mar 2027").sees("streak 0 days,").press("Enter").sees("Daily puzzle 2027-03-15");
    TODAY.set(date(2027, 3, 16));
    player.press(&"* * Enter ".repeat(2)).sees("Streak: 1 day");
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let mut player = with_progress("format = 2");
    player.sees("puzzles.toml").sees("newer").misses("streak");
    player.resize(40, 12).sees("puzzles.toml cannot be read").press("s").sees("puzzles.toml cannot be read");
}

#[test]
fn the_figures_of_a_second_year_fit_their_rows() {
    // 700 days up to today were solved on time, but for a gap 120 days ago.
    let days =
        date(2027, 3, 14).series(jiff::Span::new().days(-1)).take(700).enumerate().filter(|&(ago, _)| ago != 120);
    let entry = |(_, day)| format!("[[days]]\ndate = {day}\ntries = 1\nhints = 0\nsolved_on = {day}\n");
    let mut player = with_progress(&format!("format = 1\nlessons = []\n{}", days.map(entry).collect::<String>()));
    for number in 0..1000 {
        let path = player.folder.path().join(format!("games/{number:04}.toml"));
        fs::write(path, record::text(&won_game(), false, None)).unwrap();
    }
    for (width, height) in [(80, 24), (40, 12)] {
        player.resize(width, height).sees("699 solved, streak 120 days, best 579");
        player.press("s").sees("1000 won, 0 lost").sees("streak 120 days, best 579").sees("1 of 1000");
        player.sees("most wins in a row 1000").press("Esc");
    }
}

#[test]
fn the_tab_tells_a_player_of_daily_puzzles_that_todays_is_waiting() {
    let mut player = released();
    player.sees("Today's puzzle is waiting.").press("Tab").sees("Puzzles (1 new)").resize(40, 12).sees("Puzzles•");
    TODAY.set(date(2027, 3, 13));
    player.misses("Puzzles•");
    with_progress("format = 1\nlessons = []\ndays = []").sees("new every day").misses("1 new");
}

#[test]
fn a_past_day_leads_to_the_next_unsolved_one_and_then_to_a_level() {
    // The 11th to the 13th are solved, and today is the 14th.
    let mut player = released();
    player.press("Left Left Left Left Left Enter").sees("2027-03-09");
    for next in ["Daily puzzle 2027-03-10", "Daily puzzle 2027-03-14", "Puzzle of level 5"] {
        player.settle().press(&"* * Enter ".repeat(5)).sees("Solved").press("n").sees(next);
    }
}

#[test]
fn a_day_solved_late_says_so_and_claims_no_streak() {
    let mut player = released();
    player.sees("+ solved late").press("Enter").sees("2027-03-14").press("Esc");
    TODAY.set(date(2027, 3, 15));
    player.press("Left Enter").settle().press(&"* * Enter ".repeat(5)).sees("Solved late: ").misses("Streak");
    check(player.reads("A puzzle adds to your streak only on its own day.")).press("y");
    assert_eq!(player.session.ui.app.take_clipboard().unwrap().lines().count(), 2);
}
