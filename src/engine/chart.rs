//! What both players know about one board.

use std::ops::Range;

use super::{Coord, Dice, FARTHEST_CLUE, Setup, Size};

/// What a cell shows. There is no mark for a hidden fort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// Not conquered, fort or not.
    Fresh,
    /// A conquered fort, shown as `0`.
    Fort,
    /// Conquered and empty, shown as `x`.
    Miss,
    /// A miss with the number of steps to the nearest fort. 9 means 9 or more.
    Clue(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) cell: Coord,
    pub(crate) steps: u8,
}

impl Clue {
    /// Whether the cell lies at exactly the clue's distance.
    pub(crate) fn points_at(self, cell: Coord) -> bool {
        self.cell.steps_to(cell) == u16::from(self.steps)
    }

    /// The farthest clue gives only a least distance.
    pub(crate) fn is_exact(self) -> bool {
        self.steps < FARTHEST_CLUE
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chart {
    setup: Setup,
    marks: Vec<Mark>,
    /// Every cell once, in three zones: conquered (oldest first), ruled out, possible. A cell changes zone by a
    /// swap, so conquering one and picking one at random cost the same on any board.
    order: Vec<Coord>,
    /// Where each cell stands in `order`.
    places: Vec<u16>,
    first_fresh: usize,
    first_possible: usize,
    forts_lost: u16,
    /// Oldest first.
    open_clues: Vec<Clue>,
}

impl Chart {
    pub(super) fn new(setup: Setup) -> Self {
        let area = setup.size().area();
        let mut order = Vec::with_capacity(area);
        setup.size().cells().for_each(|cell| order.push(cell));
        Self {
            setup,
            marks: vec![Mark::Fresh; area],
            order,
            places: (0..area as u16).collect(),
            first_fresh: 0,
            first_possible: 0,
            forts_lost: 0,
            open_clues: Vec::new(),
        }
    }

    pub(crate) fn setup(&self) -> Setup {
        self.setup
    }

    pub(crate) fn size(&self) -> Size {
        self.setup.size()
    }

    pub(crate) fn mark(&self, cell: Coord) -> Mark {
        self.marks[self.size().index(cell)]
    }

    pub(crate) fn is_fresh(&self, cell: Coord) -> bool {
        self.mark(cell) == Mark::Fresh
    }

    /// Whether the cell is fresh and no clue rules it out.
    pub(crate) fn is_possible(&self, cell: Coord) -> bool {
        self.place(cell) >= self.first_possible
    }

    /// Oldest first.
    pub(crate) fn conquered(&self) -> &[Coord] {
        &self.order[..self.first_fresh]
    }

    pub(crate) fn fresh(&self) -> &[Coord] {
        &self.order[self.first_fresh..]
    }

    pub(crate) fn possible(&self) -> &[Coord] {
        &self.order[self.first_possible..]
    }

    pub(crate) fn random_possible(&self, dice: &mut Dice) -> Option<Coord> {
        dice.pick(self.possible())
    }

    pub(crate) fn forts_lost(&self) -> u16 {
        self.forts_lost
    }

    pub(crate) fn forts_standing(&self) -> u16 {
        self.setup.forts() - self.forts_lost
    }

    /// The clues that point at a fort which is still standing, oldest first.
    pub(crate) fn open_clues(&self) -> &[Clue] {
        &self.open_clues
    }

    pub(crate) fn is_open(&self, clue: Clue) -> bool {
        clue.is_exact() && self.explanation(clue).is_none()
    }

    /// The conquered fort that an exact clue may have pointed at.
    pub(crate) fn explanation(&self, clue: Clue) -> Option<Coord> {
        self.size().ring(clue.cell, clue.steps).find(|&cell| clue.is_exact() && self.mark(cell) == Mark::Fort)
    }

    /// The cells where the fort that a clue points at can be.
    pub(crate) fn candidates(&self, clue: Clue) -> impl Iterator<Item = Coord> {
        self.size().ring(clue.cell, clue.steps).filter(|&cell| self.is_possible(cell))
    }

    /// Conquers fresh cells and returns where they stand among [`Self::conquered`].
    pub(super) fn conquer(&mut self, cells: impl IntoIterator<Item = (Coord, Mark)>) -> Range<usize> {
        let start = self.first_fresh;
        for (cell, mark) in cells {
            self.rule_out(cell);
            self.move_to(cell, self.first_fresh);
            self.first_fresh += 1;
            self.marks[self.setup.size().index(cell)] = mark;
            match mark {
                Mark::Fort => self.note_fort(cell),
                Mark::Clue(steps) => self.note_clue(Clue { cell, steps }),
                Mark::Fresh | Mark::Miss => {}
            }
        }
        start..self.first_fresh
    }

    fn note_fort(&mut self, fort: Coord) {
        self.forts_lost += 1;
        self.open_clues.retain(|clue| !clue.points_at(fort));
    }

    fn note_clue(&mut self, clue: Clue) {
        for steps in 1..clue.steps {
            self.size().ring(clue.cell, steps).for_each(|cell| self.rule_out(cell));
        }
        if self.is_open(clue) {
            self.open_clues.push(clue);
        }
    }

    fn rule_out(&mut self, cell: Coord) {
        if self.is_possible(cell) {
            self.move_to(cell, self.first_possible);
            self.first_possible += 1;
        }
    }

    fn place(&self, cell: Coord) -> usize {
        self.places[self.size().index(cell)].into()
    }

    fn move_to(&mut self, cell: Coord, to: usize) {
        let (size, from, displaced) = (self.size(), self.place(cell), self.order[to]);
        self.order.swap(from, to);
        self.places[size.index(displaced)] = from as u16;
        self.places[size.index(cell)] = to as u16;
    }
}
