//! What both players know about one board.

use std::ops::Range;

use super::{Coord, Dice, Dimensions, FARTHEST_CLUE, Forts, Move, Refusal, Setup};

/// What a cell shows. There is no mark for a hidden fort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The cell has not been conquered. It may or may not hide a fort.
    Fresh,
    /// The cell held a fort, which has been conquered. The screen shows `0`.
    Fort,
    /// The cell has been conquered, and held no fort. The screen shows `x`.
    Miss,
    /// A shot missed here, and the nearest fort is this number of steps away. 9 means 9 or more.
    Clue(u8),
}

impl Mark {
    /// Returns the clue's number if the mark is a clue.
    pub(crate) fn steps(self) -> Option<u8> {
        match self {
            Self::Clue(steps) => Some(steps),
            Self::Fresh | Self::Fort | Self::Miss => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub(crate) cell: Coord,
    pub(crate) steps: u8,
}

impl Clue {
    /// Returns whether the cell lies at exactly the clue's distance.
    pub(crate) fn points_at(self, cell: Coord) -> bool {
        self.cell.steps_to(cell) == u16::from(self.steps)
    }

    /// Returns false for the largest clue, which means "this far or farther".
    pub(crate) fn is_exact(self) -> bool {
        self.steps < FARTHEST_CLUE
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    setup: Setup,
    marks: Vec<Mark>,
    /// This holds every cell once, in three zones: conquered (oldest first), ruled out, and possible. A cell changes
    /// zone by a swap, so conquering one and picking one at random cost the same on any board.
    order: Vec<Coord>,
    /// This gives each cell's index in `order`. The cells are in reading order here.
    places: Vec<u16>,
    first_fresh: usize,
    first_possible: usize,
    forts_lost: u16,
    open_clues: Vec<Clue>,
}

impl Board {
    pub(crate) fn new(setup: Setup) -> Self {
        let area = setup.size().area();
        Self {
            setup,
            marks: vec![Mark::Fresh; area],
            order: setup.size().cells().collect(),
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

    pub(crate) fn size(&self) -> Dimensions {
        self.setup.size()
    }

    pub(crate) fn mark(&self, cell: Coord) -> Mark {
        self.marks[self.size().index(cell)]
    }

    pub(crate) fn is_fresh(&self, cell: Coord) -> bool {
        self.mark(cell) == Mark::Fresh
    }

    /// Returns whether the cell is fresh and no clue rules it out.
    pub(crate) fn is_possible(&self, cell: Coord) -> bool {
        self.place(cell) >= self.first_possible
    }

    /// Returns the conquered cells, oldest first.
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

    /// Returns the clues that point at a fort which is still standing, oldest first.
    pub(crate) fn open_clues(&self) -> &[Clue] {
        &self.open_clues
    }

    /// Returns the open clues that a fort on this cell would explain.
    pub(crate) fn clues_pointing_at(&self, cell: Coord) -> impl Iterator<Item = Clue> {
        self.open_clues.iter().copied().filter(move |clue| clue.points_at(cell))
    }

    pub(crate) fn is_open(&self, clue: Clue) -> bool {
        clue.is_exact() && self.explanation(clue).is_none()
    }

    /// Returns a conquered fort that lies at exactly the clue's distance, and so may be the fort that the clue meant.
    pub(crate) fn explanation(&self, clue: Clue) -> Option<Coord> {
        self.explanations(clue).next()
    }

    /// Does what [`Self::explanation`] does, but counts only the forts that were conquered before the clue appeared.
    pub(crate) fn first_explanation(&self, clue: Clue) -> Option<Coord> {
        self.explanations(clue).find(|&fort| self.place(fort) < self.place(clue.cell))
    }

    fn explanations(&self, clue: Clue) -> impl Iterator<Item = Coord> {
        self.size().ring(clue.cell, clue.steps).filter(move |&cell| clue.is_exact() && self.mark(cell) == Mark::Fort)
    }

    /// Returns the cells where the fort that a clue points at can be.
    pub(crate) fn candidates(&self, clue: Clue) -> impl Iterator<Item = Coord> {
        self.size().ring(clue.cell, clue.steps).filter(|&cell| self.is_possible(cell))
    }

    /// Returns the cells that a move would conquer.
    pub(crate) fn struck_by(&self, made: &Move) -> Result<Vec<Coord>, Refusal> {
        match made {
            Move::Shot(cell) => self.check_shot(*cell).map(|()| vec![*cell]),
            Move::Special(special, target) => special.strike(target, self),
        }
    }

    fn check_shot(&self, cell: Coord) -> Result<(), Refusal> {
        if !self.size().contains(cell) {
            Err(Refusal::OffBoard(cell))
        } else if !self.is_fresh(cell) {
            Err(Refusal::Conquered(cell))
        } else {
            Ok(())
        }
    }

    /// Makes a move against `forts`, and returns where its cells stand among [`Self::conquered`].
    pub(crate) fn apply(&mut self, made: &Move, forts: &Forts) -> Result<Range<usize>, Refusal> {
        let start = self.first_fresh;
        match made {
            Move::Shot(cell) => {
                self.check_shot(*cell)?;
                self.conquer(*cell, self.shot_at(*cell, forts));
            }
            Move::Special(special, target) => {
                for cell in special.strike(target, self)? {
                    self.conquer(cell, if forts.holds(cell) { Mark::Fort } else { Mark::Miss });
                }
            }
        }
        Ok(start..self.first_fresh)
    }

    /// Returns what a standard shot at `cell` would leave there.
    pub(crate) fn shot_at(&self, cell: Coord, forts: &Forts) -> Mark {
        if forts.holds(cell) { Mark::Fort } else { self.setup.rules().clue(forts, cell).map_or(Mark::Miss, Mark::Clue) }
    }

    /// Puts a mark on a fresh cell.
    pub(crate) fn conquer(&mut self, cell: Coord, mark: Mark) {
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
        let size = self.size();
        let from = self.place(cell);
        let displaced = self.order[to];
        self.order.swap(from, to);
        self.places[size.index(displaced)] = from as u16;
        self.places[size.index(cell)] = to as u16;
    }
}
