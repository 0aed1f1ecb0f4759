//! The setup screen.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::art::{self, Picture};
use super::canvas::{Canvas, bottom_edge, fitting, leading, padded, width};
use super::heading::describe;
use super::palette::tinted;
use crate::app::{Context, Row, SetupScreen};
use crate::engine::{Field, Side, View};
use crate::layout::SetupLayout;
use crate::words::capitalised;

pub(super) fn draw(canvas: &mut Canvas, screen: &SetupScreen, context: &Context) {
    let (palette, layout) = (canvas.palette, screen.layout(context));
    title(canvas, layout.title);
    let taglines = ["Find their hidden forts before they find yours.", "Find their forts first."];
    canvas.centre(layout.tagline, &fitting(layout.tagline.width, taglines.map(|line| vec![palette.plain(line)])));
    if let Some(view) = screen.unfinished() {
        resume(canvas, &layout, view, screen.focus == Row::Continue);
    }
    canvas.panel(layout.frame, "New game");
    let theme = format!("theme: {}", context.settings.display.theme.name());
    canvas.right(bottom_edge(layout.frame), &padded(vec![palette.quiet(theme)]));

    let mut below = screen.notice.as_deref().map(|notice| palette.warn(notice));
    for (row, parts) in Row::FORM.into_iter().zip(layout.rows()) {
        let Entry { label, value, note, error } = Entry::new(screen, row, context);
        let (has_focus, value) = (row == screen.focus, format!("{value:^10}"));
        let (marker, arrow) = if has_focus { ("▸", palette.accent) } else { (" ", palette.line) };
        canvas.left(
            parts.label,
            &[palette.key(marker), if has_focus { palette.strong(label) } else { palette.plain(label) }],
        );
        canvas.centre(parts.less, &[tinted("◂", arrow)]);
        canvas.left(parts.value, &[if has_focus { palette.selected(value) } else { palette.strong(value) }]);
        canvas.centre(parts.more, &[tinted("▸", arrow)]);
        let beside = match error {
            Some(allowed) => {
                let wordings = [format!("must be {allowed}"), format!("{allowed}!")];
                fitting(parts.note.width, wordings.map(|text| vec![palette.warn(text)]))
            }
            None => vec![palette.quiet(note)],
        };
        if width(&beside) <= parts.note.width {
            canvas.left(parts.note, &beside);
        } else if has_focus {
            below = below.or(beside.into_iter().next());
        }
    }
    canvas.centre(layout.note, below.as_slice());
    let is_next = screen.focus != Row::Continue && screen.setup().is_ok();
    let button = [palette.key(if is_next { "Enter  " } else { "" }), palette.plain("Choose an opponent →")];
    canvas.centre(layout.button, &button);
}

/// The left third in the user's colour and the rest in the CPU's, which parts the two words and the two castles.
fn title(canvas: &mut Canvas, area: Rect) {
    let Some(picture) = Picture::fitting(art::TITLE, area, canvas) else { return };
    let (palette, parting) = (canvas.palette, picture.area.x + picture.area.width * 7 / 20);
    for (x, y, glyph) in picture.glyphs() {
        let is_wall = picture.area.height > 5 && y + 1 == picture.area.bottom();
        let colour =
            if is_wall || glyph == '·' { palette.miss } else { palette.of(Side::BOTH[usize::from(x > parting)]) };
        canvas.set(x, y, glyph, Style::new().fg(colour).bold());
    }
}

fn resume(canvas: &mut Canvas, layout: &SetupLayout, view: &View, has_focus: bool) {
    let palette = canvas.palette;
    canvas.frame(layout.resume, if has_focus { palette.accent } else { palette.line }, false);
    let row = layout.resume_row();
    let label = if has_focus {
        [palette.key("▸"), palette.selected("Continue")]
    } else {
        [palette.plain(" "), palette.strong("Continue")]
    };
    let (name, yours, cpus) = (view.opponent().name(), view.count(Side::You), view.count(Side::Cpu));
    let facts = [
        format!(" {}", describe(view.setup())),
        format!(", turn {}", view.next_turn()),
        format!(": you {yours}, {name} {cpus}"),
    ];
    canvas.left(
        row,
        &leading(row.width, [label.to_vec()].into_iter().chain(facts.map(|fact| vec![palette.plain(fact)]))),
    );
}

/// The words of one row of the form.
struct Entry {
    label: String,
    value: String,
    note: String,
    /// The allowed range, if the value is outside it.
    error: Option<String>,
}

impl Entry {
    fn new(screen: &SetupScreen, row: Row, context: &Context) -> Self {
        let entry = |label: &str, value: &str, note: &str| Self {
            label: capitalised(label),
            value: capitalised(value),
            note: note.to_owned(),
            error: None,
        };
        match (row, screen.preset(context.settings.opponent)) {
            (Row::Number(field), _) => {
                let note = match field {
                    Field::Width => "Columns on each board",
                    Field::Height => "Rows on each board",
                    Field::Forts => "Hidden on each board",
                    Field::Specials => "Big strikes that cost a fort",
                };
                let error = screen.error(field).map(|error| error.allowed());
                Self { error, ..entry(field.key(), &screen.numbers[field as usize], note) }
            }
            (Row::Rules, _) => entry("rules", screen.rules.name(), screen.rules.summary()),
            (_, Some(preset)) => entry("preset", preset.name(), &preset.summary),
            (_, None) => entry("preset", "none", "Ready-made, well-matched games"),
        }
    }
}
