//! The geometry of a board.

use super::Coord;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dimensions {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl Dimensions {
    pub(crate) fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub(crate) fn contains(self, cell: Coord) -> bool {
        cell.column() < self.width && cell.row() < self.height
    }

    /// Returns the bottom right cell.
    pub(crate) fn last(self) -> Coord {
        Coord::new(self.width - 1, self.height - 1)
    }

    /// Returns the cell in the middle, or just above it and to its left.
    pub(crate) fn middle(self) -> Coord {
        Coord::new((self.width - 1) / 2, (self.height - 1) / 2)
    }

    /// Returns where a cell of this board comes in reading order.
    pub(crate) fn index(self, cell: Coord) -> usize {
        usize::from(cell.row()) * usize::from(self.width) + usize::from(cell.column())
    }

    /// Returns every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Coord> {
        rectangle(Coord::new(0, 0), self.last())
    }

    /// Returns the square with an odd `side_length` around `centre`, clipped at the edges.
    pub(crate) fn square(self, centre: Coord, side_length: u16) -> impl Iterator<Item = Coord> {
        let reach = i32::from(side_length / 2);
        rectangle(self.shifted(centre, -reach, -reach), self.shifted(centre, reach, reach))
    }

    /// Returns the cells exactly `steps` away from `centre`.
    pub(crate) fn ring(self, centre: Coord, steps: u8) -> impl Iterator<Item = Coord> {
        let steps = i32::from(steps);
        let column = i32::from(centre.column());
        let row = i32::from(centre.row());
        (0..steps)
            .flat_map(move |along| {
                let rest = steps - along;
                [(along, -rest), (rest, along), (-along, rest), (-rest, -along)]
            })
            .filter_map(move |(across, down)| {
                let cell = Coord::new((column + across).try_into().ok()?, (row + down).try_into().ok()?);
                self.contains(cell).then_some(cell)
            })
    }

    /// Returns the cell that lies `across` columns and `down` rows from `cell`. It stops at the edges of the board.
    pub(crate) fn shifted(self, cell: Coord, across: i32, down: i32) -> Coord {
        let shift = |at: u16, by: i32, length: u16| (i32::from(at) + by).clamp(0, i32::from(length) - 1) as u16;
        Coord::new(shift(cell.column(), across, self.width), shift(cell.row(), down, self.height))
    }
}

fn rectangle(first: Coord, last: Coord) -> impl Iterator<Item = Coord> {
    let columns = first.column()..last.column() + 1;
    (first.row()..last.row() + 1).flat_map(move |row| columns.clone().map(move |column| Coord::new(column, row)))
}
