//! Playing with the mouse alone.

use super::*;

fn click_cell<'a>(player: &'a mut Player, name: &str) -> &'a mut Player {
    player.settle().frame();
    let at = player.place_of(Side::Cpu, name);
    player.send(Input::Click(at))
}

#[test]
fn a_whole_game_needs_no_key_at_any_size() {
    for (width, height) in [(40, 12), (80, 24), (60, 50), (200, 55)] {
        let mut player = Player::with(with_setup(Rules::Classic, (4, 5), 3, 1), &[]);
        let frame = player.resize(width, height).frame();
        let wider = frame.area.positions().filter(|&at| frame[at].symbol() == "▸").nth(1).unwrap();
        player.send(Input::Click(wider)).click("Choose an opponent");
        player.click("Aggressive").click("Random Scatter").click("s specials").click("Precision  a 5×5");
        assert_eq!(click_cell(&mut player, "A1").cells_showing("+").split(' ').count(), 9);
        assert_eq!(click_cell(&mut player, "C3").cells_showing("+").split(' ').count(), 25);
        click_cell(&mut player, "C3").sees("You win").click("p again").misses("You win");
    }
}

#[test]
fn a_click_moves_the_cursor_and_a_second_fires() {
    let mut player = Player::playing(known_game(Rules::Classic));
    assert!(click_cell(&mut player, "E6").sees("E6  fresh").moves().is_empty());
    assert_eq!(click_cell(&mut player, "E6").moves(), ["shot E6"]);
    player.click("z Linear").sees("Linear: pick the start");
}

#[test]
fn a_first_click_never_fires_wherever_the_cursor_is() {
    // The cursor starts on D4, and both the keys and a click elsewhere come between two clicks on it.
    let mut player = Player::new();
    player.press("Enter").click("Player 3");
    click_cell(&mut player, "D4").press("Right Left");
    click_cell(&mut player, "D4").click("y Precision");
    click_cell(&mut player, "D4").click("? help").click("Esc close");
    assert!(click_cell(&mut player, "D4").sees("Precision: 25 cells").moves().is_empty());
    assert_eq!(click_cell(&mut player, "D4").moves(), ["precision D4"]);
}

#[test]
fn a_first_click_never_fires_in_a_puzzle() {
    let mut player = Player::new();
    player.press("Tab Tab Enter").settle().press("c2 Enter");
    click_cell(&mut player, "C2").misses("Solved");
    click_cell(&mut player, "C2").sees("Solved");
}

#[test]
fn a_click_on_a_border_a_label_or_a_popups_edge_does_nothing() {
    for (keys, (width, height)) in [("", (80, 24)), ("", (120, 36)), ("s", (80, 24)), ("Esc", (80, 24))] {
        let mut player = Player::playing(known_game(Rules::Classic));
        let before = player.resize(width, height).press(keys).frame();
        let is_border = |at: &Position| "─│╭╮╰╯".contains(before[*at].symbol()) || at.x == 0;
        let label = Position { y: player.place_of(Side::Cpu, "A1").y - 2, ..player.place_of(Side::Cpu, "A1") };
        for at in before.area.positions().filter(is_border).chain([label, Position::new(500, 500)]) {
            player.send(Input::Click(at));
        }
        assert_eq!(player.frame(), before);
    }
}

#[test]
fn the_wheel_scrolls_both_ways_and_a_click_does_not() {
    let mut player = Player::with(with_setup(Rules::Classic, (60, 60), 8, 0), &[]);
    player.press("Enter Enter a1 Enter").frame();
    let at = player.place_of(Side::Cpu, "A1");
    player.send(Input::Wheel(at, Arrow::Down)).sees("A4  fresh");
    player.send(Input::Wheel(at, Arrow::Right)).sees("D4  fresh");
    player.send(Input::Click(Position { y: at.y + 1, ..at })).sees("D5  fresh");
    assert_eq!(player.place_of(Side::Cpu, "D4"), at);
}

#[test]
fn a_click_on_the_progress_bar_goes_there() {
    let mut player = Player::with(Matchup::default(), &[won_game()]);
    player.press("s Enter").sees("Turn 0 of 3").send(Input::Click(Position::new(78, 22))).sees("Turn 3 of 3");
}
