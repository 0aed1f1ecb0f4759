//! The setup screen.

use ratatui::layout::Rect;

use super::{centred, inside, stage, take_columns, take_rows};

const FORM_WIDTH: u16 = 66;

#[derive(Debug)]
pub(crate) struct SetupLayout {
    /// The art that fits is drawn at the bottom of this.
    pub(crate) title: Rect,
    pub(crate) tagline: Rect,
    pub(crate) resume: Rect,
    /// The form's box, if there is room for one.
    pub(crate) frame: Rect,
    fields: Rect,
    /// For an error, and for a field's note that does not fit beside it.
    pub(crate) note: Rect,
    pub(crate) button: Rect,
}

/// One row of the form.
#[derive(Debug)]
pub(crate) struct FieldRow {
    pub(crate) whole: Rect,
    pub(crate) label: Rect,
    pub(crate) less: Rect,
    pub(crate) value: Rect,
    pub(crate) more: Rect,
    pub(crate) note: Rect,
}

impl SetupLayout {
    pub(crate) fn new(window: Rect, fields: u16, can_resume: bool) -> Self {
        let stage = stage(window);
        let (roomy, airy) = (u16::from(stage.height >= 19), u16::from(stage.height >= 30));
        let resume_rows = u16::from(can_resume) * (1 + 2 * roomy);
        let below_title = 2 * roomy + airy + resume_rows + fields + 2 * roomy + 1 + roomy;
        let room = stage.height.saturating_sub(below_title);
        let title_rows = [13, 6, 3].into_iter().find(|&rows| rows <= room && (rows == 3 || stage.width >= 76));
        let mut area = centred(stage, stage.width, title_rows.unwrap_or(1) + below_title);
        let title = take_rows(&mut area, title_rows.unwrap_or(1));
        take_rows(&mut area, airy);
        let tagline = take_rows(&mut area, 2 * roomy);

        area = centred(area, FORM_WIDTH, area.height);
        let resume = take_rows(&mut area, resume_rows);
        let form = take_rows(&mut area, fields + 2 * roomy);
        let (frame, fields) = if roomy == 1 { (form, inside(form)) } else { (Rect::default(), form) };
        let note = take_rows(&mut area, 1);
        Self { title, tagline, resume, frame, fields, note, button: centred(take_rows(&mut area, roomy), 28, 1) }
    }

    /// The Continue row without its box.
    pub(crate) fn resume_row(&self) -> Rect {
        if self.resume.height > 1 { inside(self.resume) } else { self.resume }
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = FieldRow> {
        self.fields.rows().map(|whole| {
            let mut note = whole;
            let [label, less, value, more] = [10, 3, 10, 3].map(|width| take_columns(&mut note, width));
            FieldRow { whole, label, less, value, more, note }
        })
    }
}
