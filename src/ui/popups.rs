//! Menus and the help.

use ratatui::layout::Rect;

use super::canvas::{Canvas, bottom_edge, padded, top_edge};
use crate::app::{Help, HelpLine, Menu, Topic};
use crate::engine::Side;
use crate::layout::HelpLayout;

pub(super) fn menu(canvas: &mut Canvas, menu: &Menu, window: Rect) {
    let (palette, mut layout) = (canvas.palette, menu.layout(window));
    canvas.clear(layout.frame);
    canvas.frame(layout.frame, palette.accent, true);
    canvas.left(top_edge(layout.frame), &padded(vec![palette.strong(menu.title)]));
    for (index, (entry, row)) in menu.entries.iter().zip(layout.entries.rows()).enumerate() {
        let label = format!("{:12}", entry.label);
        if index == menu.selected {
            canvas.fill(row, ' ', palette.block(palette.accent));
            canvas.left(row, &[palette.selected(format!("▸{label}{}", entry.detail))]);
        } else {
            canvas.left(row, &[palette.strong(format!(" {label}")), palette.plain(&entry.detail)]);
        }
    }
    canvas.paragraph(&mut layout.note, &if menu.warns { palette.warn(&menu.note) } else { palette.plain(&menu.note) });
}

pub(super) fn help(canvas: &mut Canvas, help: &Help, window: Rect) {
    let (palette, layout) = (canvas.palette, HelpLayout::new(window));
    canvas.frame(layout.frame, palette.line, false);
    for (index, topic) in Topic::ALL.into_iter().enumerate() {
        let name = format!(" {} ", topic.name());
        canvas
            .left(layout.tab(index), &[if topic == help.topic { palette.selected(name) } else { palette.plain(name) }]);
    }
    let (columns, [more_above, more_below]) = help.columns(&layout);
    for (area, lines) in [layout.topic, layout.keys].into_iter().zip(columns) {
        for (row, line) in area.rows().zip(lines) {
            let spans = match line {
                HelpLine::Key { label, does } => vec![palette.key(format!("{label:10}")), palette.plain(does)],
                HelpLine::Text(text) => {
                    let parts = text.split('*').enumerate();
                    parts
                        .map(|(at, part)| if at % 2 == 1 { palette.side(Side::You, part) } else { palette.plain(part) })
                        .collect()
                }
            };
            canvas.left(row, &spans);
        }
    }
    for (has_more, edge, sign) in
        [(more_above, top_edge(layout.frame), "▴ more"), (more_below, bottom_edge(layout.frame), "▾ more")]
    {
        if has_more {
            canvas.right(edge, &padded(vec![palette.key(sign)]));
        }
    }
}
