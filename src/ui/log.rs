//! The moves so far, in plain words.

use ratatui::layout::Rect;

use super::canvas::{Canvas, Spans, bottom_edge, fitting, leading, padded, width, wrapped};
use super::palette::Palette;
use crate::app::Scene;
use crate::engine::{FARTHEST_CLUE, Move, Report, Side, View};
use crate::layout::Desk;
use crate::words::counted;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, desk: &Desk, when_empty: &[String]) {
    let palette = canvas.palette;
    let mut area = desk.content(desk.main);
    if desk.boxed {
        let edge = bottom_edge(desk.main);
        canvas.panel(desk.main, "Log");
        canvas.right(edge, &legend(&palette, scene, edge.width));
    }
    if scene.history.is_empty() {
        for paragraph in when_empty {
            if wrapped(paragraph, area.width).len() > area.height.into() {
                break;
            }
            canvas.paragraph(&mut area, &palette.plain(paragraph));
        }
        return;
    }
    moves(canvas, scene, area);
}

/// As many of the latest moves as fit.
pub(super) fn moves(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let palette = canvas.palette;
    if area.height == 1 {
        return canvas.left(area, &last_turn(&palette, scene, area.width));
    }
    let mut lines = Vec::new();
    for (age, report) in scene.history.iter().rev().enumerate() {
        let mut entry = entry(&palette, scene.view, report, area);
        if lines.len() + entry.len() > area.height.into() {
            break;
        }
        if age >= 2 {
            entry.iter_mut().flatten().for_each(|span| span.style = palette.quiet("").style);
        }
        lines.extend(entry.into_iter().rev());
    }
    area.rows().zip(lines.iter().rev()).for_each(|(row, line)| canvas.left(row, line));
}

/// One move: on one line if all of it fits, on two if there are rows to spare, and otherwise cut down.
fn entry(palette: &Palette, view: &View, report: &Report, area: Rect) -> Vec<Spans<'static>> {
    let column = view.opponent().name().len() + 1;
    let who = palette.side(report.by, format!("{:column$}", view.player(report.by).name()));
    let line = |what: &str, outcome: String| {
        let outcome = if report.forts > 0 { palette.strong(outcome) } else { palette.plain(outcome) };
        vec![who.clone(), palette.plain(format!("{what}: ")), outcome]
    };
    let tail = |lead: &str, in_full| match counts(view, report, in_full) {
        text if text.is_empty() => Vec::new(),
        text => vec![palette.plain(format!("{lead}{text}"))],
    };
    let what = what(&report.made);
    let (head, full_tail) = (line(&what, outcome(view, report, true)), tail("; ", true));
    if width(&head) + width(&full_tail) <= area.width {
        return vec![[head, full_tail].concat()];
    }
    let name = report.made.special().map_or(what.as_str(), |special| special.name());
    let heads =
        [head, line(&what, outcome(view, report, false)), line(&what, forts(report)), line(name, forts(report))];
    if area.height >= 4 && !full_tail.is_empty() {
        let indent = " ".repeat(column);
        let below = [tail(&indent, true), tail(&indent, false), tail("  ", false)];
        return vec![fitting(area.width, heads), fitting(area.width, below)];
    }
    let with_counts = heads.clone().map(|head| [head, tail("; ", false)].concat());
    vec![fitting(area.width, with_counts.into_iter().chain(heads))]
}

/// Both sides' last moves in a few words, for a single row.
pub(super) fn last_turn(palette: &Palette, scene: &Scene, room: u16) -> Spans<'static> {
    let brief = |report: &Report, in_full: bool| {
        let result = match (report.clue, report.made.special()) {
            (Some(steps), _) if report.by == Side::You => return vec![palette.plain(clue(steps))],
            (_, Some(_)) if in_full && report.by == Side::Cpu => format!("special took {}", report.forts),
            (_, Some(_)) => format!("took {}", report.forts),
            (_, None) => if report.forts > 0 { "hit" } else { "missed" }.to_owned(),
        };
        vec![palette.side(report.by, if report.by == Side::You { "You " } else { "CPU " }), palette.plain(result)]
    };
    let moves = &scene.history[scene.history.len().saturating_sub(2)..];
    let wording =
        |in_full| moves.iter().map(|report| brief(report, in_full)).collect::<Vec<_>>().join(&palette.plain(", "));
    fitting(room, [true, false].map(wording))
}

/// "Shot at C4", "Precision at C3".
pub(super) fn what(made: &Move) -> String {
    match made {
        Move::Shot(cell) => format!("Shot at {cell}"),
        Move::Special(special, target) => special.describe(target),
    }
}

pub(super) fn clue(steps: u8) -> String {
    format!("nearest fort: {}{}", counted(steps, "step"), if steps == FARTHEST_CLUE { " or more" } else { "" })
}

fn forts(report: &Report) -> String {
    match (report.forts, report.made.special()) {
        (0, None) => "miss".to_owned(),
        (0, Some(_)) => "no fort".to_owned(),
        (forts, _) => counted(forts, "fort"),
    }
}

fn outcome(view: &View, report: &Report, in_full: bool) -> String {
    let conquered = if in_full && report.forts > 0 { " conquered" } else { "" };
    match (report.clue, report.made.special()) {
        (Some(steps), _) if in_full => format!("miss, {}", clue(steps)),
        (Some(steps), _) => format!("miss, clue {steps}"),
        (None, None) => format!("{}{conquered}", forts(report)),
        (None, Some(_)) => {
            format!("{}, {}{conquered}", counted(view.conquered_by(report).len(), "cell"), forts(report))
        }
    }
}

/// How the counts changed, and why.
fn counts(view: &View, report: &Report, in_full: bool) -> String {
    let change = |side: Side| {
        let (before, after) = (report.counts_before[side], report.counts_after[side]);
        let name = if side == Side::You { "you" } else { view.player(side).name() };
        (before != after).then(|| match (in_full, side == report.by) {
            (true, false) => format!("{name} {before} → {after}"),
            (true, true) => format!("{name} {before} → {after} for the special"),
            (false, false) => format!("{name} {before}→{after}"),
            (false, true) => format!("{} paid {before}→{after}", if side == Side::You { "you" } else { "it" }),
        })
    };
    [report.by.other(), report.by].into_iter().filter_map(change).collect::<Vec<_>>().join(", ")
}

/// What the marks mean, for the bottom border of a box.
fn legend(palette: &Palette, scene: &Scene, room: u16) -> Spans<'static> {
    let marks: &[_] = match (scene.view.setup().rules().leaves_clues(), scene.advice.is_some()) {
        (false, false) => &[("0", "fort taken"), ("x", "miss"), ("·", "fresh")],
        (false, true) => &[("*", "coach's cell"), ("0", "fort taken"), ("x", "miss"), ("·", "fresh")],
        (true, false) => {
            &[("•", "a clue points here"), ("blank", "no fort"), ("0", "fort taken"), ("(2)", "its fort fell")]
        }
        (true, true) => &[("*", "coach's cell"), ("░▒▓", "likelier"), ("blank", "no fort"), ("0", "fort taken")],
    };
    let told = |&(mark, meaning): &(&'static str, &str)| {
        padded(vec![palette.strong(mark), palette.quiet(format!(" = {meaning}"))])
    };
    leading(room, marks.iter().map(told))
}
