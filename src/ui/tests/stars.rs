//! The star of the coach's move, and of a review's better move.

use ratatui::widgets::StatefulWidget;

use super::*;
use crate::app::BoardScene;
use crate::config::Theme;
use crate::ui::palette::Palette;
use crate::ui::widgets::{BoardState, BoardWidget, Scale};

#[test]
fn a_starred_cell_that_is_conquered_shows_both_the_star_and_its_mark() {
    let mut game = staged(Rules::Scout, (4, 4), 1, "A1 B1 C1", "B2 D4 D3");
    make(&mut game, &["shot B2", "shot D4", "shot C2", "shot D3", "linear A4 B4"]);
    let board = game.view().board(Side::Cpu);
    for (depth, room) in
        [Depth::Full, Depth::NoColour].into_iter().flat_map(|depth| [10, 15, 18, 26, 42].map(|room| (depth, room)))
    {
        for (name, mark) in [("B2", "0"), ("C2", "1"), ("A4", "x"), ("B4", "x")] {
            for cursor in board.size().cells() {
                let palette = Palette::new(Theme::ALL[0], Abilities { depth, has_unicode: true });
                let scene = BoardScene { suggested: vec![cell(name)], ..BoardScene::new(Side::Cpu, board, cursor) };
                let scale = Scale::fitting(board.size(), Size::new(room, room));
                let mut buffer = Buffer::empty((Position::ORIGIN, scale.size_of(board.size())).into());
                let mut state = BoardState::default();
                BoardWidget { scene: &scene, scale, palette: &palette }.render(buffer.area, &mut buffer, &mut state);

                let star = buffer.area.positions().find(|&at| buffer[at].symbol() == "*").expect("there is no star");
                let after_star = (star.x + 1..buffer.area.right()).map(|x| Position::new(x, star.y));
                let marked = after_star.clone().find(|&at| !"[(".contains(buffer[at].symbol())).unwrap();
                let (_, place) = state.cells().find(|&(other, _)| other == cell(name)).unwrap();
                assert!(buffer[marked].symbol() == mark && place.contains(marked), "{name} {cursor}: {buffer:?}");
            }
        }
    }
}

#[test]
fn the_coachs_precision_has_a_star_on_a_conquered_centre() {
    let mut player = Player::playing(Game::new(Setup::default(), Opponent::Tactical, 3));
    player.press("y Enter *").sees("Coach: Precision at F6.").sees("* coach's move");
    let shown: String = player.look_of(Side::Cpu, "F6").iter().map(Cell::symbol).collect();
    assert!(["*x ", "*0 "].contains(&shown.as_str()), "{shown}");
}

#[test]
fn the_better_move_has_a_star_on_a_centre_that_the_played_move_conquered() {
    // Only a Precision at C3 covers the whole board, and so is sure to win.
    let mut game = staged(Rules::Classic, (5, 5), 1, "A1 B1", "A1 B1");
    make(&mut game, &["shot C3"]);
    let mut player = Player::with(Matchup::default(), &[game]);
    player.press("s w Right").sees("Precision at C3").sees("*[x]").press("h").sees("*x");
}
