//! The coach's words and the win meter.

use super::canvas::{Spans, fitting, leading};
use super::log::what;
use super::palette::{Palette, bold, tinted};
use crate::app::{Preview, Scene};
use crate::coach::{Advice, Estimate, Outlook, Reason};
use crate::engine::{Dice, Side};
use crate::words::percent;

/// "81%", or "roughly 81%" on a board too large for the usual precision.
pub(super) fn chance(estimate: Estimate) -> String {
    format!("{}{}", if estimate.rough { "roughly " } else { "" }, percent(estimate.win))
}

pub(super) fn bar(palette: &Palette, share: f64, length: u16) -> Spans<'static> {
    let filled = (share * f64::from(length)).round() as usize;
    vec![
        tinted("■".repeat(filled), palette.of(Side::You)),
        tinted("□".repeat(usize::from(length).saturating_sub(filled)), palette.miss),
    ]
}

/// Its wordings, longest first.
pub(super) fn meter(palette: &Palette, estimate: Option<Estimate>) -> Vec<Spans<'static>> {
    let number =
        vec![palette.plain("Win "), palette.strong(format!("{:>3} ", estimate.map_or("..".to_owned(), chance)))];
    let with_bar = [number.clone(), bar(palette, estimate.map_or(0.0, |estimate| estimate.win), 10)].concat();
    let assumes = vec![palette.quiet(" with steady play")];
    vec![[with_bar, assumes.clone()].concat(), [number.clone(), assumes].concat(), number]
}

/// The outlook of the special being aimed, or else the advice.
pub(super) fn line(palette: &Palette, scene: &Scene, preview: Option<&Preview>, room: u16) -> Spans<'static> {
    let name = bold("Coach  ", palette.coach);
    let Some(advice) = scene.advice else { return vec![name, palette.quiet("thinking")] };
    let outlook = match preview {
        Some(Preview::Cells(cells)) => advice.chances.of_cells(cells),
        Some(Preview::Random(cells)) => advice.chances.of_random(*cells),
        _ => return suggestion(palette, scene, advice, vec![name], room),
    };
    let Outlook { forts, win } = outlook;
    let wordings = [
        format!("Expect {forts:.1} forts; {} to win on the spot", percent(win)),
        format!("{forts:.1} forts, {} to win now", percent(win)),
    ];
    fitting(room, wordings.map(|text| vec![name.clone(), palette.plain(text)]))
}

fn suggestion(palette: &Palette, scene: &Scene, advice: &Advice, name: Spans<'static>, room: u16) -> Spans<'static> {
    let hit = percent(advice.outlook.forts);
    let reasons = match advice.reason {
        Reason::AllAlike => [format!("all shots are equally good ({hit})"), "as good as any".to_owned()],
        Reason::SaveSpecials => {
            ["all shots are equal; keep specials for the finish".to_owned(), "specials later".to_owned()]
        }
        Reason::Likely => [format!("{hit} to hit, and no cell is much likelier"), format!("{hit} to hit")],
        Reason::Telling => [format!("only {hit} to hit, but its clue would tell the most"), "best clue".to_owned()],
        Reason::Finish { strikes: 1, chance } => {
            [format!("{} to win on the spot", percent(chance)), "may win".to_owned()]
        }
        Reason::Finish { strikes, chance } => {
            [format!("{strikes} specials in a row: {} to win", percent(chance)), "finish".to_owned()]
        }
        Reason::LastCall => ["fire while your count can still pay".to_owned(), "last call".to_owned()],
        Reason::NothingElse => ["specials cover all that is left".to_owned(), "covers all".to_owned()],
    };
    // The dice only decide cells that the description leaves out.
    let made = advice.action.resolve(scene.view.target(), &mut Dice::seeded(0));
    let head = [name, vec![palette.strong(what(&made))]].concat();
    let with_reason = reasons.map(|reason| [head.clone(), vec![palette.plain(format!(": {reason}"))]].concat());
    let rough = vec![palette.quiet(if advice.chances.is_rough() { " (rough)" } else { "" })];
    let line = fitting(room, with_reason.into_iter().chain([head]));
    leading(room, [line, rough])
}
