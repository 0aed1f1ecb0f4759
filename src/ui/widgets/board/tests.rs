//! A widget needs no terminal: render it into a bare `Buffer`, and compare that with lines of text.

use super::*;
use crate::config::Theme;
use crate::engine::tests::{make, staged};
use crate::engine::{Rules, Side};
use crate::ui::{Abilities, Depth};

#[test]
fn a_board_shows_its_marks_and_scrolls_to_its_cursor() {
    let mut game = staged(Rules::Scout, (5, 3), 0, "E2 E3", "B1 E3");
    make(&mut game, &["shot B1", "shot A1", "shot D3"]);
    let palette = Palette::new(Theme::default(), Abilities { depth: Depth::NoColour, has_unicode: true });
    let scene = BoardScene::new(Side::Cpu, game.view().board(Side::Cpu), Coord::new(3, 2));
    let drawn = |area: Rect| {
        let mut buffer = Buffer::empty(area);
        let scale = Scale::fitting(scene.board.size(), area.into());
        BoardWidget { scene: &scene, scale, palette: &palette }.render(area, &mut buffer, &mut BoardState::default());
        buffer.set_style(area, Style::reset());
        buffer
    };
    let whole = ["   A  B  C  D  E  ", "1  ·  0  ·  ·  ·  ", "2  ·  ·  ·  •  ·  ", "3  ·  ·  • [1] •  "];
    assert_eq!(drawn(Rect::new(0, 0, 18, 4)), Buffer::with_lines(whole));
    assert_eq!(drawn(Rect::new(0, 0, 8, 3)), Buffer::with_lines(["◂ C D E ", "2 · • ·▴", "3 •[1]• "]));
}
