//! One board: its labels, and a tile for each cell in view.

mod grid;
mod look;
mod scale;
mod sign;
mod state;
#[cfg(test)]
mod tests;
mod tile;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Fill, StatefulWidget, Widget};

pub(crate) use scale::Scale;
pub(crate) use sign::Sign;
pub(crate) use state::BoardState;

use crate::app::BoardScene;
use crate::engine::Coord;
use crate::ui::palette::{Palette, strong};
use grid::Grid;
use look::Looks;
use tile::{Tile, label_position};

pub(crate) struct BoardWidget<'a> {
    pub(crate) scene: &'a BoardScene<'a>,
    pub(crate) scale: Scale,
    pub(crate) palette: &'a Palette,
}

impl BoardWidget<'_> {
    fn label_style(&self, is_the_cursors: bool) -> Style {
        if is_the_cursors && self.scene.has_focus { strong(self.palette.accent) } else { self.palette.muted }
    }

    fn render_labels(&self, grid: Grid, buffer: &mut Buffer) {
        for column in grid.corner.column()..=grid.last().column() {
            let cell = Coord::new(column, grid.corner.row());
            let style = self.label_style(column == self.scene.cursor.column());
            buffer.set_string(label_position(grid.tile_area(cell)).x, grid.area.y, cell.column_name(), style);
        }
        let digits = grid.board.height.to_string().len() as u16;
        for row in grid.corner.row()..=grid.last().row() {
            let y = label_position(grid.tile_area(Coord::new(grid.corner.column(), row))).y;
            let number = Line::styled((row + 1).to_string(), self.label_style(row == self.scene.cursor.row()));
            number.right_aligned().render(Rect::new(grid.area.x, y, digits, 1), buffer);
        }
    }

    /// Draws an arrow for each direction in which the board goes on.
    fn render_arrows(&self, grid: Grid, buffer: &mut Buffer) {
        let Rect { x: left, y: top, .. } = grid.area;
        let right = grid.area.right() - 1;
        let arrows = [
            (grid.corner.column() > 0, "◂", left, top),
            (grid.last().column() < grid.board.last().column(), "▸", right, top),
            (grid.corner.row() > 0, "▴", right, top + 1),
            (grid.last().row() < grid.board.last().row(), "▾", right, grid.area.bottom() - 1),
        ];
        for (goes_on, arrow, x, y) in arrows {
            if goes_on {
                buffer.set_string(x, y, arrow, strong(self.palette.accent));
            }
        }
    }

    /// Draws lines in the gaps between the tiles, for a theme whose tiles have no colour.
    fn render_lines(&self, grid: Grid, buffer: &mut Buffer) {
        for cell in grid.cells() {
            let slot = grid.slot(cell);
            let tile = grid.tile_area(cell);
            let has_line_above = cell.row() > grid.corner.row();
            let has_line_left = cell.column() > grid.corner.column();
            if has_line_above {
                Fill::new("─").style(self.palette.line).render(Rect { y: slot.y, height: 1, ..tile }, buffer);
            }
            if has_line_left {
                Fill::new("│").style(self.palette.line).render(Rect { x: slot.x, width: 1, ..tile }, buffer);
            }
            if has_line_above && has_line_left {
                buffer.set_string(slot.x, slot.y, "┼", self.palette.line);
            }
        }
    }
}

impl StatefulWidget for BoardWidget<'_> {
    type State = BoardState;

    fn render(self, area: Rect, buffer: &mut Buffer, state: &mut BoardState) {
        let Self { scene, scale, palette } = self;
        let Some(grid) = state.follow(scene.cursor, scene.board.size(), scale, area) else { return };
        self.render_labels(grid, buffer);
        self.render_arrows(grid, buffer);
        if scale.is_large() && palette.tiles.is_none() {
            self.render_lines(grid, buffer);
        }
        let looks = Looks::new(scene);
        let mut cells: Vec<_> = grid.cells().map(|cell| (cell, looks.of(cell))).collect();
        // The cursor's brackets and a star may reach into the next cell, so they are drawn last.
        cells.sort_by_key(|(_, look)| (look.star.is_some(), look.is_cursor));
        for (cell, look) in cells {
            state.signs.insert(look.sign);
            state.signs.extend(look.star);
            Tile { look, side: scene.side, scale, palette }.render(grid.tile_area(cell), buffer);
        }
    }
}
