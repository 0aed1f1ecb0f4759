//! Playing with the mouse alone.

use super::*;

fn click_cell<'a>(player: &'a mut Player, name: &str) -> &'a mut Player {
    let at = player.settle().place_of(Side::Cpu, name);
    player.send(Input::Click(at))
}

#[test]
fn a_whole_game_needs_no_key_at_any_size() {
    for (width, height) in [(40, 12), (80, 24), (60, 50), (200, 55)] {
        let mut player = Player::with(with_setup(Rules::Classic, [4, 5, 3, 1]), &[]);
        player.resize(width, height);
        let more =
            player.frame().content.iter().enumerate().filter(|(_, cell)| cell.symbol() == "▸").nth(1).unwrap().0 as u16;
        player.send(Input::Click(Position::new(more % width, more / width))).click("Enter");
        player.click("Aggressive").click("whenever").sees("Aggressive").click("s specials").click("2 Precision a");
        click_cell(&mut player, "C3").sees("25");
        click_cell(&mut player, "C3").sees("You win").click("p play").misses("You win");
    }
}

#[test]
fn a_click_moves_the_cursor_and_a_second_fires() {
    let mut player = Player::playing(known_game(Rules::Classic));
    assert!(click_cell(&mut player, "D4").sees("D4  fresh").moves().is_empty());
    assert_eq!(click_cell(&mut player, "D4").moves(), ["shot D4"]);
    player.click("3 Linear").sees("pick the start");
}

#[test]
fn a_click_on_a_border_a_label_or_a_popups_edge_does_nothing() {
    for (keys, (width, height)) in [("", (80, 24)), ("", (120, 36)), ("s", (80, 24)), ("Esc", (80, 24))] {
        let mut player = Player::playing(known_game(Rules::Classic));
        let before = player.resize(width, height).press(keys).frame();
        let is_border = |at: &Position| "─│╭╮╰╯┼━┃┏┓┗┛".contains(before[*at].symbol()) || at.x == 0 || at.y == 0;
        let label = Position { y: player.place_of(Side::Cpu, "A1").y - 1, ..player.place_of(Side::Cpu, "A1") };
        for at in before.area.positions().filter(is_border).chain([label, Position::new(500, 500)]) {
            player.send(Input::Click(at));
        }
        assert_eq!(player.frame(), before);
    }
}

#[test]
fn the_wheel_scrolls_both_ways() {
    let mut player = Player::with(with_setup(Rules::Classic, [60, 60, 8, 0]), &[]);
    let at = player.press("Enter Enter").place_of(Side::Cpu, "C3");
    player.send(Input::Wheel { at, across: 0, down: 1 }).sees("▴").sees("A4  fresh");
    player.send(Input::Wheel { at, across: 1, down: 0 }).sees("◂").sees("D4  fresh");
    player.send(Input::Click(at)).sees("F6  fresh");
}
