//! Themes, colour depths and ASCII.

use ratatui::style::Color;

use super::*;
use crate::config::Theme;
use crate::ui::glyphs::stand_in;
use crate::ui::palette::Palette;

#[test]
fn a_theme_uses_only_the_colours_that_the_terminal_has() {
    let needs = |colour| match colour {
        Color::Reset => Depth::NoColour,
        Color::Indexed(_) => Depth::Indexed,
        Color::Rgb(..) => Depth::Full,
        _ => Depth::Sixteen,
    };
    for (theme, presses) in Theme::ALL.into_iter().zip(0..) {
        for depth in [Depth::NoColour, Depth::Sixteen, Depth::Indexed, Depth::Full] {
            let mut player = Player::new().on(depth, true);
            player
                .press(&"t ".repeat(presses))
                .sees(theme.name())
                .resize(120, 36)
                .press("Enter Enter x Enter y v")
                .settle();
            let most = player
                .frame()
                .content
                .iter()
                .flat_map(|cell| [cell.fg, cell.bg])
                .map(|colour| needs(colour) as u8)
                .max();
            let expected =
                if theme.name() == "terminal" { (depth as u8).min(Depth::Sixteen as u8) } else { depth as u8 };
            assert_eq!(most, Some(expected), "{} at {depth:?}", theme.name());
        }
    }
}

/// The contrast ratio of WCAG 2, which asks for 4.5 for text and 3 for bold text and signs.
fn contrast(one: Color, other: Color) -> f64 {
    let luminance = |colour| {
        let [red, green, blue] = match colour {
            Color::Rgb(red, green, blue) => [red, green, blue],
            // These are xterm's colour cube and its greys.
            Color::Indexed(index @ 16..232) => {
                [36, 6, 1].map(|unit| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / unit % 6)])
            }
            Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
            _ => panic!("{colour} depends on the terminal"),
        };
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    };
    (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
}

#[test]
fn the_rich_themes_are_legible() {
    for theme in Theme::ALL.into_iter().filter(|theme| theme.name() != "terminal") {
        let palette = Palette::new(theme, Abilities { depth: Depth::Full, has_unicode: true });
        let [you, cpu] = Side::BOTH.map(|side| palette.of(side));
        for ink in [palette.text, palette.muted.fg.unwrap(), palette.accent, you, cpu, palette.coach, palette.warning] {
            assert!(contrast(ink, palette.background) >= 4.5, "{ink} in {}", theme.name());
        }
        let tiles = palette.tiles.unwrap();
        for (ink, tile) in [
            (palette.miss.fg.unwrap(), tiles.taken),
            (palette.accent, tiles.aimed),
            (palette.accent, tiles.ring),
            (you, tiles.last),
            (cpu, tiles.last),
            (palette.accent, tiles.crossing),
            (palette.clue, tiles.crossing),
            (palette.clue, tiles.likely[2]),
            (palette.accent, tiles.likely[2]),
        ] {
            assert!(contrast(ink, tile) >= 3.0, "{ink} on {tile} in {}", theme.name());
        }
    }
}

#[test]
fn a_likelier_cell_stands_out_more_in_every_theme() {
    for theme in Theme::ALL {
        for depth in [Depth::Indexed, Depth::Full] {
            let palette = Palette::new(theme, Abilities { depth, has_unicode: true });
            let Some(tiles) = palette.tiles else {
                let inks = [None, Some(0), Some(1), Some(2)].map(|likelihood| palette.chance_ink(likelihood));
                assert!(inks.windows(2).all(|pair| pair[0] != pair[1]));
                continue;
            };
            let [likely, likelier, likeliest] = tiles.likely;
            let contrasts = [tiles.chequer, likely, likelier, likeliest].map(|tile| contrast(tile, palette.background));
            assert!(contrasts.windows(2).all(|pair| pair[1] > 1.1 * pair[0]), "{} {contrasts:?}", theme.name());
            assert!(contrasts[1] > contrast(tiles.fresh, palette.background), "{}", theme.name());
        }
    }
}

#[test]
fn the_legend_shows_the_coachs_own_shades() {
    let mut player = Player::playing(unfinished_game());
    let frame = player.press("Esc t Esc *").sees("███ low to high chance").frame();
    let swatches: Vec<Color> = frame.content.iter().filter(|cell| cell.symbol() == "█").map(|cell| cell.fg).collect();
    assert_eq!(swatches, player.session.ui.state.palette.tiles.unwrap().likely);
}

#[test]
fn every_kind_of_cell_is_told_apart_without_colour_in_ascii() {
    let mut game = known_game(Rules::Scout);
    make(
        &mut game,
        &[
            "shot H6",
            "shot A1",
            "shot H8",
            "shot A2",
            "linear E8 F8",
            "shot A3",
            "shot C5",
            "shot A4",
            "shot B8",
            "shot B1",
        ],
    );
    for (width, height) in [(40, 12), (80, 24), (120, 36)] {
        let mut player = Player::playing(game.clone()).on(Depth::NoColour, false);
        player.resize(width, height).press("y h1 Enter");
        // The cursor, aimed, possible, pointed at, ruled out, a miss, an open clue, the same just made, the same explained.
        let looks = ["H1", "G2", "A1", "C7", "C4", "E8", "C5", "B8", "H6"].map(|name| player.look_of(Side::Cpu, name));
        assert!(looks.iter().enumerate().all(|(at, look)| !looks[..at].contains(look)), "{}", player.text());
    }
}

#[test]
fn ascii_is_used_when_the_settings_ask_for_it() {
    let mut player = Player::with_display(Matchup::default(), &[], |display| display.ascii = true);
    assert!(["", "Enter", "Enter"].into_iter().all(|keys| player.press(keys).settle().text().is_ascii()));
}

#[test]
fn every_glyph_in_the_source_has_an_ascii_stand_in() {
    for folder in ["src/ui", "src/app", "src/narration", "assets/art", "assets/help"] {
        let unknown = written_in(folder.as_ref()).chars().find(|&glyph| !glyph.is_ascii() && stand_in(glyph).is_none());
        assert_eq!(unknown, None, "{folder}");
    }
}

#[test]
fn a_huge_window_gets_a_centred_game() {
    let text = Player::playing(known_game(Rules::Classic)).resize(500, 200).text();
    let (above, border) = text.lines().enumerate().find(|(_, line)| line.contains("Tactical's board")).unwrap();
    let (left, right) = (border.len() - border.trim_start().len(), 500 - border.chars().count());
    assert!(left.abs_diff(right) <= 1 && (60..80).contains(&above), "{left} {right} {above}");
}
