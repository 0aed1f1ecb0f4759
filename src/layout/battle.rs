//! The screens that show both boards: a heading, the boards, and a desk below them.

use ratatui::layout::Rect;

use super::{BoardLayout, Desk, Scale, centred, stage, take_columns, take_rows};
use crate::engine::{BySide, Side, Size};

const FLAT: Scale = Scale::boxed(3, 1);
const NARROW: Scale = Scale::boxed(2, 1);
const BARE: Scale = Scale { boxed: false, ..NARROW };

/// From the best down, each with the rows that it must leave for the desk.
const SCALES: [(Scale, u16); 9] = [
    (Scale::boxed(12, 6), 9),
    (Scale::boxed(10, 5), 8),
    (Scale::boxed(8, 4), 6),
    (Scale::boxed(6, 3), 6),
    (Scale::boxed(4, 2), 6),
    (FLAT, 3),
    (NARROW, 3),
    (NARROW, 1),
    (BARE, 1),
];
/// Narrow cells leave no room for two letters.
const MOST_NARROW_COLUMNS: u16 = 26;
/// The status row and a box.
const BOXED_DESK: u16 = 1 + Desk::BOX_ROWS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Line,
    /// Large letters above the line, where there is room.
    Banner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrangement {
    SideBySide,
    Stacked,
    TakingTurns,
}

#[derive(Debug)]
pub(crate) struct BattleLayout {
    pub(crate) heading: Rect,
    /// When they take turns, both lie in the same place.
    pub(crate) boards: BySide<BoardLayout>,
    pub(crate) desk: Rect,
}

impl BattleLayout {
    pub(crate) fn new(window: Rect, size: Size, heading: Heading) -> Self {
        let stage = stage(window);
        let with_banner =
            (heading == Heading::Banner && stage.height >= 23).then(|| Self::below(4, stage, size, heading));
        let with_banner = with_banner.filter(|layout| layout.desk.height >= BOXED_DESK);
        with_banner.unwrap_or_else(|| Self::below((stage.height >= 14).into(), stage, size, heading))
    }

    fn below(heading_rows: u16, stage: Rect, size: Size, heading: Heading) -> Self {
        let (arrangement, scale, desk_rows) = arrange(stage.width, stage.height - heading_rows, size, heading);
        let (across, down) = arrangement.frames();
        let (whole_width, whole_height) = scale.frame_for(size);
        let room = stage.height - heading_rows;
        let spare = room.saturating_sub(down * whole_height + desk_rows);
        let padding = if scale.boxed && !scale.is_tiled() && spare >= 7 * down { 1 } else { 0 };
        let frame_height = (whole_height + padding).min(room.saturating_sub(desk_rows) / down);
        let width = stage.width.min(Desk::WIDE.max(across * (whole_width + 4)));

        let mut area = centred(stage, width, heading_rows + down * frame_height + Desk::TALL);
        let heading = take_rows(&mut area, heading_rows);
        let mut frames = take_rows(&mut area, down * frame_height);
        let cpus = match arrangement {
            Arrangement::SideBySide => take_columns(&mut frames, width / 2),
            Arrangement::Stacked => take_rows(&mut frames, frame_height),
            Arrangement::TakingTurns => frames,
        };
        let board = |frame| BoardLayout::new(frame, scale, size);
        Self { heading, boards: BySide::new(board(frames), board(cpus)), desk: area }
    }

    pub(crate) fn takes_turns(&self) -> bool {
        self.boards[Side::You].frame == self.boards[Side::Cpu].frame
    }
}

impl Arrangement {
    /// How many frames lie across and down.
    fn frames(self) -> (u16, u16) {
        match self {
            Self::SideBySide => (2, 1),
            Self::Stacked => (1, 2),
            Self::TakingTurns => (1, 1),
        }
    }
}

/// The largest cells at which both boards fit whole. Failing that, flat cells that scroll.
fn arrange(width: u16, height: u16, size: Size, heading: Heading) -> (Arrangement, Scale, u16) {
    let fits = |&(arrangement, scale, desk_rows): &(Arrangement, Scale, u16)| {
        let ((across, down), (frame_width, frame_height)) = (arrangement.frames(), scale.frame_for(size));
        let labels_fit = !scale.is_narrow() || size.width <= MOST_NARROW_COLUMNS;
        // A box needs this much for its title and count.
        let least_width = if scale.boxed { 20 } else { 0 };
        labels_fit && across * frame_width.max(least_width) <= width && down * frame_height + desk_rows <= height
    };
    let both_ways = |(scale, rows): (Scale, u16)| {
        // A banner crowns the game-over screen, whose graph is worth more than the largest tiles.
        let rows = if heading == Heading::Banner && scale.is_tiled() { rows.max(8) } else { rows };
        [Arrangement::SideBySide, Arrangement::Stacked].map(|way| (way, scale, rows))
    };
    SCALES.into_iter().flat_map(both_ways).find(fits).unwrap_or_else(|| {
        let desk_rows = match height {
            ..14 => 1,
            14..19 => 3,
            19..32 if heading == Heading::Banner => BOXED_DESK,
            19..32 => 4,
            _ => 8,
        };
        match (width, height) {
            (70.., _) if width > height * 2 => (Arrangement::SideBySide, FLAT, desk_rows),
            (_, 32..) => (Arrangement::Stacked, FLAT, desk_rows),
            _ => (Arrangement::TakingTurns, FLAT, desk_rows),
        }
    })
}
