//! The user's chance to win, move by move.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType, Widget};

use crate::coach::Graph;
use crate::engine::Side;
use crate::narration;
use crate::ui::palette::Palette;

pub(crate) struct WinGraph<'a> {
    pub(crate) graph: &'a Graph,
    /// This many moves have been made at the moment on show. The graph marks that moment with an upright line.
    pub(crate) moves: usize,
    /// The win chance at that moment.
    pub(crate) win: f64,
    pub(crate) palette: &'a Palette,
}

impl Widget for WinGraph<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let palette = self.palette;
        // Only an odd number of rows has a middle one, for the line at 50%.
        let rows = if area.height.is_multiple_of(2) { area.height - 1 } else { area.height - 2 };
        let [title, area] = Layout::vertical([1, rows]).areas(area);
        let chance = palette.side(Side::You, narration::chance(self.win, self.graph.is_rough));
        chance.into_right_aligned_line().render(title, buffer);

        let chances: Vec<_> = self.graph.points.iter().map(|point| (point.moves as f64, point.win)).collect();
        let last_move = chances.last().map_or(0.0, |&(moves, _)| moves).max(1.0);
        let even = [(0.0, 0.5), (last_move, 0.5)];
        let shown = self.moves as f64;
        let now = [(shown, 0.0), (shown, 1.0)];
        let line = |points, marker| Dataset::default().data(points).marker(marker).graph_type(GraphType::Line);
        let curve = if palette.has_unicode { Marker::HalfBlock } else { Marker::Custom('*') };
        let datasets = vec![
            line(&even, Marker::Custom('─')).style(palette.miss),
            line(&now, Marker::Custom('│')).style(palette.accent),
            line(&chances, curve).style(palette.of(Side::You)),
        ];
        let labels = ["0%", "50%", "100%"].map(|label| palette.quiet(label));
        Chart::new(datasets)
            .style(palette.base())
            .x_axis(Axis::default().bounds([0.0, last_move]))
            .y_axis(Axis::default().bounds([0.0, 1.0]).labels(labels).style(palette.line))
            .render(area, buffer);
    }
}
