//! The opponent screen.

use ratatui::layout::Rect;

use super::art::{self, Picture};
use super::canvas::{Canvas, fitting, leading, padded, top_edge, wrapped};
use super::coach::{bar, chance};
use super::heading::describe;
use crate::app::{Context, OpponentSelect};
use crate::coach::Odds;
use crate::engine::{Opponent, Setup, Side};
use crate::layout::{CardsLayout, inside, take_rows};
use crate::words::counted;

/// Beyond these chances a setup is called hopeless or trivial.
const FOREGONE: f64 = 0.05;

pub(super) fn draw(canvas: &mut Canvas, screen: &OpponentSelect, context: &Context) {
    let (palette, layout, setup) = (canvas.palette, CardsLayout::new(context.window), context.settings.setup);
    let mut heading = layout.heading;
    canvas.centre(take_rows(&mut heading, 1), &[palette.strong("Choose your opponent")]);
    let facts =
        format!("{}, {}, {}", describe(setup), counted(setup.forts(), "fort"), counted(setup.specials(), "special"));
    canvas.centre(heading, &[palette.quiet(facts)]);
    for (index, (opponent, frame)) in Opponent::ALL.into_iter().zip(layout.cards).enumerate() {
        card(canvas, frame, opponent, opponent == context.settings.opponent, setup, screen.odds(index));
    }
    let shots = if setup.rules().leaves_clues() { "on the tightest clue" } else { "at random" };
    let specials = if setup.specials() > 0 { "your 5×5 special while it pays, then " } else { "" };
    let notes = [format!("Steady play: {specials}shots {shots}."), "Both figures assume steady play.".to_owned()];
    let row = layout.footnote.rows().next_back().unwrap_or_default();
    canvas.centre(row, &fitting(row.width, notes.map(|note| vec![palette.quiet(note)])));
}

fn card(canvas: &mut Canvas, frame: Rect, opponent: Opponent, is_chosen: bool, setup: Setup, odds: Option<Odds>) {
    let (palette, cpu, mut area) = (canvas.palette, opponent.cpu(), inside(frame));
    canvas.frame(frame, if is_chosen { palette.accent } else { palette.line }, is_chosen);
    let name =
        if is_chosen { palette.selected(format!(" ▸ {} ", cpu.name())) } else { palette.side(Side::Cpu, cpu.name()) };
    canvas.left(top_edge(frame), &padded(vec![name]));
    canvas.right(top_edge(frame), &padded(vec![palette.quiet(format!("Player {}", cpu.number()))]));

    let special = cpu.specials()[0];
    let (uses, shoots) = (format!("Uses {} {}", special.name(), cpu.timing()), cpu.method(setup.rules()));
    let (texts, in_short) = match setup.specials() {
        0 => (["Has no specials in this setup.".to_owned(), format!("Shoots {shoots}.")], format!("Shoots {shoots}.")),
        _ => ([format!("{uses}: {}.", special.summary(setup)), format!("Otherwise shoots {shoots}.")], uses + "."),
    };
    let odds_rows = if area.height >= 9 { 3 } else { 1 };
    let text_rows = area.height.saturating_sub(odds_rows);
    let mut above = take_rows(&mut area, text_rows);
    let needed = texts.iter().map(|text| wrapped(text, area.width).len() as u16).sum::<u16>();
    // Both cards decide alike on the picture, so the room kept for the text is fixed.
    let art_rows = above.height.saturating_sub(7);
    if let Some(picture) = Picture::fitting(art::CASTLE, Rect { height: art_rows, ..above }, canvas) {
        picture.draw(canvas, if is_chosen { palette.of(Side::Cpu) } else { palette.line });
        take_rows(&mut above, art_rows + 1);
    }
    if needed <= above.height {
        texts.iter().for_each(|text| canvas.paragraph(&mut above, &palette.plain(text)));
    } else {
        canvas.paragraph(&mut above, &palette.plain(in_short));
    }
    prospects(canvas, area, odds);
}

fn prospects(canvas: &mut Canvas, mut area: Rect, odds: Option<Odds>) {
    let palette = canvas.palette;
    let Some(Odds { estimate, turns }) = odds else {
        return canvas.left(area, &[palette.quiet("Working out your chances")]);
    };
    let verdict = match estimate.win {
        win if win < FOREGONE => ", hopeless",
        win if win > 1.0 - FOREGONE => ", trivial",
        _ => "",
    };
    let win = vec![palette.plain("Win chance "), palette.strong(chance(estimate))];
    let length =
        if turns[0] == turns[1] { counted(turns[0], "turn") } else { format!("{} to {} turns", turns[0], turns[1]) };
    if area.height == 1 {
        return canvas.left(
            area,
            &leading(area.width, [win, vec![palette.warn(verdict)], vec![palette.plain(format!(", {length}"))]]),
        );
    }
    let why = vec![palette.quiet(" with steady play")];
    canvas.left(take_rows(&mut area, 1), &leading(area.width, [[win, vec![palette.warn(verdict)]].concat(), why]));
    canvas.left(take_rows(&mut area, 1), &bar(&palette, estimate.win, area.width));
    canvas.left(area, &[palette.plain(format!("That usually lasts {length}"))]);
}
