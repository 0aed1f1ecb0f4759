//! The battle screen.

use super::canvas::{Canvas, Spans, bottom_edge, fitting, indented, leading, padded};
use super::palette::Palette;
use super::{coach, frames, log, popups, status};
use crate::app::{Battle, Context, Popup, Preview, Scene};
use crate::engine::{Mark, Side};
use crate::layout::Desk;
use crate::words::counted;

pub(super) fn draw(canvas: &mut Canvas, battle: &Battle, context: &Context) {
    let (palette, layout, scene) = (canvas.palette, battle.layout(context), battle.scene(context));
    let (desk, preview) = (Battle::desk(&layout, context), battle.preview());
    let turn = format!("Turn {}", scene.view.moves_made() / 2 + 1);
    let turn = if battle.is_unsaved { palette.warn(turn + " (not saved)") } else { palette.strong(turn) };
    let meter = if context.coach_is_on { coach::meter(&palette, battle.odds()) } else { Vec::new() };
    frames::heading(canvas, layout.heading, &scene, turn, meter);
    frames::boards(canvas, &scene, &layout);

    let (row, is_only_row) = (indented(desk.status), layout.desk.height == 1);
    let line = match (urgent(&palette, battle, &scene, preview.as_ref(), row.width), is_only_row) {
        (Some(line), _) => line,
        (None, false) => status::cursor(&palette, &scene, row.width),
        (None, true) => all_in_one_row(&palette, battle, &scene, context, row.width),
    };
    canvas.left(row, &line);
    canvas.left(indented(desk.note), &coach::line(&palette, &scene, preview.as_ref(), row.width));
    specials(canvas, battle, &scene, &desk);
    let (name, forts) = (scene.view.opponent().name(), counted(scene.view.setup().forts(), "fort"));
    let goal =
        format!("{name} has hidden {forts} on its board. Bring its count to 0 before it does the same to yours.");
    log::draw(canvas, &scene, &desk, &goal);
    if let Some(menu) = battle.popup.as_ref().and_then(Popup::menu) {
        popups::menu(canvas, menu, context.window);
    }
}

/// What must be read before anything else: a text field, a refusal, or the special being aimed.
fn urgent<'a>(
    palette: &Palette,
    battle: &'a Battle,
    scene: &Scene,
    preview: Option<&Preview>,
    room: u16,
) -> Option<Spans<'a>> {
    let notice = battle.notice.as_deref().map(|notice| palette.warn(notice));
    if let Some(Popup::GoTo(typed)) = &battle.popup {
        let range = palette.quiet(format!("A1 to {}", scene.view.setup().size().last()));
        let field = [palette.plain("Go to "), palette.key(typed), palette.selected("_"), palette.plain("  ")];
        return Some(field.into_iter().chain([notice.unwrap_or(range)]).collect());
    }
    if let Some(notice) = notice {
        return Some(vec![notice]);
    }
    let (aim, cursor, tally) = (battle.aim.as_ref()?, scene.boards.cursor(), scene.view.tally(Side::You));
    let (from, to) = (tally.count(), tally.pay().ok()?.count());
    let place = match (aim.picks(), aim.picking()) {
        ([start, ..], _) => format!(" {start} to {cursor}"),
        ([], Some(_)) => format!(" {cursor}"),
        ([], None) => String::new(),
    };
    let effects = match preview? {
        Preview::Picking => [format!("pick the {}", aim.picking()?), aim.picking()?.to_owned()],
        Preview::Cells(cells) => [counted(cells.len(), "fresh cell"), counted(cells.len(), "cell")],
        Preview::Random(cells) => [counted(cells, "random fresh cell"), counted(cells, "cell")],
        Preview::Refused(_) if !aim.picks().is_empty() && aim.picks()[0] == cursor => {
            [format!("now move to the {}", aim.picking()?), format!("pick {}", aim.picking()?)]
        }
        Preview::Refused(refusal) => [refusal.to_string(), "0 cells".to_owned()],
    };
    let costs = [format!(". It costs 1: your count goes {from} → {to}"), format!(", count {from}→{to}")];
    let head = palette.key(format!("{}{place}", aim.special.name()));
    let wording = |(effect, cost): (usize, usize)| {
        vec![head.clone(), palette.plain(format!(": {}{}", effects[effect], costs[cost]))]
    };
    Some(fitting(room, [(0, 0), (0, 1), (1, 1)].map(wording)))
}

/// In the smallest windows one row serves as status, coach and log by turns.
fn all_in_one_row(palette: &Palette, battle: &Battle, scene: &Scene, context: &Context, room: u16) -> Spans<'static> {
    let (side, cell) = (scene.boards.focus, scene.boards.cursor());
    let has_just_struck = scene.last_strike_on(side).is_some_and(|report| match report.made.special() {
        Some(_) => {
            !matches!(scene.view.chart(side).mark(cell), Mark::Clue(_)) && scene.fort_number(side, cell).is_none()
        }
        None => scene.view.conquered_by(report) == [cell],
    });
    let says_nothing = scene.view.chart(side).is_possible(cell) && scene.fort_number(side, cell).is_none();
    let name = status::cell_name(palette, scene);
    if context.coach_is_on && says_nothing {
        let odds = battle.odds().map(|odds| vec![palette.plain(format!(" win {}", coach::chance(odds)))]);
        leading(
            room,
            [[name, coach::line(palette, scene, None, room.saturating_sub(14))].concat()].into_iter().chain(odds),
        )
    } else if !scene.history.is_empty() && (has_just_struck || says_nothing) {
        [name, log::last_turn(palette, scene)].concat()
    } else {
        status::cursor(palette, scene, room)
    }
}

fn specials(canvas: &mut Canvas, battle: &Battle, scene: &Scene, desk: &Desk) {
    let (palette, tally, edge) = (canvas.palette, scene.view.tally(Side::You), bottom_edge(desk.side));
    canvas.panel(desk.side, &format!("Specials: {}", tally.specials_left()));
    let price = match (tally.can_pay(), tally.specials_left()) {
        (true, _) => "each costs 1",
        (false, 0) => "none left",
        (false, _) => "count too low",
    };
    canvas.left(edge, &padded(vec![palette.quiet(price)]));
    for ((special, number), row) in scene.view.player(Side::You).specials().iter().zip(1..).zip(desk.special_rows()) {
        let (key, name) = (format!("{number} "), format!("{:10}", special.name()));
        let label = match (battle.aim.as_ref().is_some_and(|aim| aim.special == *special), tally.can_pay()) {
            (true, _) => vec![palette.selected(key + &name)],
            (false, true) => vec![palette.key(key), palette.plain(name)],
            (false, false) => vec![palette.quiet(key + &name)],
        };
        canvas.left(
            row,
            &leading(row.width, [label, vec![palette.quiet(format!(" {}", special.summary(scene.view.setup())))]]),
        );
    }
}
