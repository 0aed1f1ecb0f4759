//! Both boards in their frames, with the counts.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::board;
use super::canvas::{Canvas, Spans, bottom_edge, fitting, padded, top_edge, width};
use super::palette::{Palette, tinted};
use crate::app::Scene;
use crate::engine::{Side, Tally, View};
use crate::layout::BattleLayout;

const MOST_PIPS: u16 = 20;

pub(super) fn boards(canvas: &mut Canvas, scene: &Scene, layout: &BattleLayout) {
    for side in Side::BOTH.into_iter().filter(|&side| !layout.takes_turns() || side == scene.in_front) {
        let board = &layout.boards[side];
        if board.scale.boxed {
            boxed(canvas, scene, side, board.frame, layout.takes_turns());
        } else {
            let (palette, row) = (canvas.palette, Rect { height: 1, ..board.frame });
            let name = palette.side(side, format!("{} ", scene.view.player(side).name()));
            canvas.left(row, &count(&palette, scene, side, name, row.width - 1));
        }
        board::draw(canvas, scene, side, board);
    }
}

fn boxed(canvas: &mut Canvas, scene: &Scene, side: Side, frame: Rect, takes_turns: bool) {
    let (palette, view, top) = (canvas.palette, scene.view, top_edge(frame));
    canvas.frame(frame, if side == scene.boards.focus { palette.of(side) } else { palette.line }, false);
    let title = |text: String| padded(vec![palette.side(side, text)]);
    let titles = [title(format!("{} board", whose(view, side))), title(view.player(side).name().to_owned())];
    let (other, specials) = (side.other(), view.specials_left(side));
    let asides = match takes_turns {
        true => [format!("{} forts", whose(view, other)), view.player(other).name().to_owned()].map(|name| {
            vec![palette.key(" Tab "), palette.side(other, name), palette.plain(format!(" {} ", view.count(other)))]
        }),
        false => [format!(" Specials {specials} "), format!(" S{specials} ")].map(|text| vec![palette.plain(text)]),
    };
    let mut pairs = asides.iter().flat_map(|aside| titles.iter().map(move |title| (title, aside)));
    let (title, aside) =
        pairs.find(|(title, aside)| width(title) + width(aside) <= top.width).unwrap_or((&titles[1], &asides[1]));
    canvas.left(top, title);
    canvas.right(top, aside);
    canvas.left(bottom_edge(frame), &padded(count(&palette, scene, side, palette.plain("Forts "), top.width - 2)));
}

/// "Your" or "Tactical's".
pub(super) fn whose(view: &View, side: Side) -> String {
    if side == Side::You { "Your".to_owned() } else { format!("{}'s", view.player(side).name()) }
}

/// A fort count, with as much of its story as `room` allows.
fn count<'a>(palette: &Palette, scene: &Scene, side: Side, name: Span<'a>, room: u16) -> Spans<'a> {
    let tally @ Tally { forts, lost, spent, .. } = scene.view.tally(side);
    let number = match scene.landed.map(|report| report.counts_before[side]).filter(|&before| before != tally.count()) {
        Some(before) => Span::styled(format!(" {before} → {} ", tally.count()), palette.block(palette.of(side))),
        None => palette.side(side, tally.count().to_string()),
    };
    let pips = (forts <= MOST_PIPS).then(|| {
        let pips = |glyph: &str, count: u16| glyph.repeat(count.into());
        let gone = pips("□", lost) + &pips("◇", spent);
        vec![tinted(format!(" {}", pips("■", tally.count())), palette.of(side)), palette.plain(gone)]
    });
    let told = |text: String| vec![palette.plain(if lost + spent > 0 { text } else { String::new() })];
    let words = format!("{lost} lost, {spent} spent");
    let in_full = pips.clone().map(|pips| [pips, told(format!(" {words}"))].concat());
    let stories = [in_full, (lost + spent > 0).then(|| told(format!(" ({words})"))), pips];
    let stories = stories.into_iter().flatten().chain([told(format!(" □{lost} ◇{spent}")), Vec::new()]);
    fitting(room, stories.map(|story| [vec![name.clone(), number.clone()], story].concat()))
}
