//! The battle screen.

use super::canvas::{Canvas, bottom_edge, indented, leading, padded};
use super::prompt::Prompt;
use super::{coach, frames, heading, log, popups};
use crate::app::{Battle, Context, Popup, Scene};
use crate::engine::Side;
use crate::layout::Desk;
use crate::words::counted;

pub(super) fn draw(canvas: &mut Canvas, battle: &Battle, context: &Context) {
    let (palette, layout, scene) = (canvas.palette, battle.layout(context), battle.scene(context));
    let (desk, preview) = (Battle::desk(&layout, context), battle.preview());
    let turn = format!("Turn {}", scene.view.next_turn());
    let turn = if battle.is_unsaved { palette.warn(turn + " (not saved)") } else { palette.strong(turn) };
    let meter = if context.coach_is_on { coach::meter(&palette, battle.odds()) } else { Vec::new() };
    heading::draw(canvas, layout.heading, &scene, turn, meter);
    frames::boards(canvas, &scene, &layout);

    let (row, prompt) = (indented(desk.status), Prompt { palette, battle, scene: &scene, preview: preview.as_ref() });
    let menu = battle.popup.as_ref().and_then(Popup::menu);
    if menu.is_none() {
        let line = if layout.desk.height == 1 { prompt.alone(context, row.width) } else { prompt.line(row.width) };
        canvas.left(row, &line);
        canvas.left(indented(desk.note), &coach::line(&palette, &scene, preview.as_ref(), row.width));
    }
    specials(canvas, battle, &scene, &desk);
    log::draw(canvas, &scene, &desk, &briefing(&scene));
    if let Some(menu) = menu {
        popups::menu(canvas, menu, context.window);
    }
}

/// What the log says before the first move, most important first.
fn briefing(scene: &Scene) -> Vec<String> {
    let (setup, name) = (scene.view.setup(), scene.view.opponent().name());
    let goal = format!(
        "{name} has hidden {}. Bring its count to 0 before it does the same to yours.",
        counted(setup.forts(), "fort")
    );
    let clues =
        setup.rules().leaves_clues().then(|| "Each miss leaves a clue: the steps to the nearest fort.".to_owned());
    [goal].into_iter().chain(clues).chain(["Your own forts are hidden too; v shows them.".to_owned()]).collect()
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
