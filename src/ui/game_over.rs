//! The game-over screen.

use ratatui::text::Span;

use super::art::{self, Picture};
use super::canvas::{Canvas, Spans, bottom_edge, fitting, indented, leading, padded};
use super::frames::{self, whose};
use super::heading::describe;
use super::palette::Palette;
use super::{graph, log, status};
use crate::app::{Context, GameOver, Scene};
use crate::engine::{Mark, Side};
use crate::layout::{Desk, take_rows};
use crate::store::Score;
use crate::words::counted;

pub(super) fn draw(canvas: &mut Canvas, screen: &GameOver, context: &Context) {
    let (palette, layout, scene) = (canvas.palette, screen.layout(context), screen.scene());
    let Some(winner) = scene.view.winner() else { return };
    let mut heading = layout.heading;
    let banner = take_rows(&mut heading, layout.heading.height.saturating_sub(1));
    if let Some(picture) = Picture::fitting(if winner == Side::You { art::WIN } else { art::LOSE }, banner, canvas) {
        picture.draw(canvas, palette.of(winner));
    }
    let verdict = verdict(&palette, &scene, winner, heading.width - 2);
    canvas.centre(heading, &verdict);
    frames::boards(canvas, &scene, &layout);

    let desk = Desk::for_review(layout.desk, false, 50);
    let (row, side, cell) = (indented(desk.status), scene.boards.focus, scene.boards.cursor());
    let is_on_fort = scene.fort_number(side, cell).is_some();
    let is_on_clue = matches!(scene.view.chart(side).mark(cell), Mark::Clue(_));
    let line = match (&screen.notice, screen.review()) {
        _ if screen.has_looked_around && (is_on_fort || is_on_clue) => status::cursor(&palette, &scene, row.width),
        _ if heading.is_empty() => verdict,
        (Some(notice), _) => vec![palette.warn(notice)],
        (None, Some(review)) => graph::turning_point(&palette, review, scene.view, scene.history, row.width),
        (None, None) => Vec::new(),
    };
    canvas.left(row, &line);
    figures(canvas, &scene, screen.score(), &desk);
    graph::draw(canvas, &desk, screen.review(), None);
}

fn verdict(palette: &Palette, scene: &Scene, winner: Side, room: u16) -> Spans<'static> {
    let result =
        Span::styled(if winner == Side::You { " You win " } else { " You lose " }, palette.block(palette.of(winner)));
    let (loser, tally) = (whose(scene.view, winner.other()), scene.view.tally(winner.other()));
    let why =
        format!(" {loser} count fell to 0: {} lost, {} spent on specials", counted(tally.lost, "fort"), tally.spent);
    let reasons = [why, format!(" {loser} count is 0")];
    fitting(room, reasons.map(|why| vec![result.clone(), palette.plain(why)]))
}

fn figures(canvas: &mut Canvas, scene: &Scene, score: Option<Score>, desk: &Desk) {
    let (palette, view, mut area) = (canvas.palette, scene.view, desk.content(desk.main));
    let turns = counted(view.turns(), "turn");
    let score = score.map(|Score { won, lost, .. }| {
        vec![
            palette.plain(format!("Against {}: ", view.opponent().name())),
            palette.strong(format!("{won} won, {lost} lost")),
        ]
    });
    let [yours, cpus] = Side::BOTH.map(|side| forts_taken(&palette, scene, side, area.width));
    let lines = if desk.boxed {
        let edge = bottom_edge(desk.main);
        let facts = [describe(view.setup()), format!(", seed {}", scene.seed)].map(|fact| vec![palette.quiet(fact)]);
        canvas.panel(desk.main, &format!("Forts taken in {turns}"));
        canvas.left(edge, &padded(leading(edge.width - 2, facts)));
        [yours, cpus, score.unwrap_or_default()]
    } else {
        let turns = vec![palette.plain(format!("{turns}. "))];
        [leading(area.width, [turns].into_iter().chain(score)), yours, cpus]
    };
    lines.iter().for_each(|line| canvas.left(take_rows(&mut area, 1), line));
    if area.height > 2 {
        take_rows(&mut area, 1);
    }
    log::moves(canvas, scene, area);
}

fn forts_taken(palette: &Palette, scene: &Scene, side: Side, room: u16) -> Spans<'static> {
    let [by_shot, by_special] = [false, true].map(|by_special| {
        let moves = scene.history.iter().filter(|report| report.by == side);
        moves.filter(|report| report.made.special().is_some() == by_special).map(|report| report.forts).sum::<u16>()
    });
    let wordings = [
        format!(" took {} by shot, {by_special} by special", counted(by_shot, "fort")),
        format!(": {by_shot} by shot, {by_special} by special"),
        format!(": {by_shot} shot, {by_special} special"),
    ];
    fitting(room, wordings.map(|text| vec![palette.side(side, scene.view.player(side).name()), palette.plain(text)]))
}
