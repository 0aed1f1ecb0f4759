//! The state of a game as both players see it.

use super::players::{Cpu, Human, Player};
use super::specials::Special;
use super::{
    Action, Board, BySide, Coord, Forts, Mark, Move, Opponent, Outcome, Preview, Refusal, Report, Setup, Side, Tally,
};

/// Everything that both players can see. It has no way to hold a hidden fort, so whatever is given only a view
/// (a screen, a CPU player, the coach) cannot cheat.
///
/// ```
/// use csc_forts::engine::{Game, Opponent, Setup, Side};
///
/// let mut game = Game::new(Setup::default(), Opponent::Tactical, 1);
/// game.play(&"A1".parse()?)?;
///
/// let view = game.view();
/// assert_eq!((view.setup(), view.opponent()), (Setup::default(), Opponent::Tactical));
/// assert_eq!(view.fresh_cells(Side::Cpu).len(), 63);
/// assert_eq!(view.fresh_cells(Side::Cpu)[0].to_string(), "B1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// In a simulation, this is the CPU player that takes the user's seat.
    first: Option<Opponent>,
    opponent: Opponent,
    boards: BySide<Board>,
    spent: BySide<u16>,
    moves_made: usize,
}

impl View {
    pub(super) fn new(setup: Setup, first: Option<Opponent>, opponent: Opponent) -> Self {
        let board = Board::new(setup);
        Self { first, opponent, boards: BySide::new(board.clone(), board), spent: BySide::default(), moves_made: 0 }
    }

    /// Returns the view before the user's first move.
    pub(crate) fn opening(setup: Setup, opponent: Opponent) -> Self {
        Self::new(setup, None, opponent)
    }

    /// Returns what a cell of `side`'s board shows, or `None` if it is off the board.
    pub fn mark(&self, side: Side, cell: Coord) -> Option<Mark> {
        self.setup().size().contains(cell).then(|| self.board(side).mark(cell))
    }

    /// Returns `side`'s fort count. That is its forts, minus those conquered, minus the specials it has used, but at
    /// least 0.
    pub fn count(&self, side: Side) -> u16 {
        self.tally(side).count()
    }

    /// Returns how many specials `side` has not used.
    pub fn specials_left(&self, side: Side) -> u16 {
        self.tally(side).specials_left()
    }

    /// Returns the side that has brought the other's fort count to 0, or `None` while the game goes on.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.count(side.other()) == 0)
    }

    /// Returns the cells of `side`'s board that are not conquered, row by row.
    pub fn fresh_cells(&self, side: Side) -> Vec<Coord> {
        self.setup().size().cells().filter(|&cell| self.board(side).is_fresh(cell)).collect()
    }

    /// Returns what an action would strike if the user played it now.
    ///
    /// # Errors
    /// Returns a [`Refusal`] if the rules would not allow the action.
    ///
    /// ```
    /// use csc_forts::engine::{Action, Game, Opponent, Preview, Refusal, Setup};
    ///
    /// let game = Game::new(Setup::default(), Opponent::Tactical, 1);
    /// let preview = |text: &str| game.view().preview(&text.parse().unwrap());
    ///
    /// assert_eq!(preview("linear A1 B1"), Ok(Preview::Cells(vec!["A1".parse()?, "B1".parse()?])));
    /// assert_eq!(preview("scatter"), Ok(Preview::Random(10)));
    /// assert_eq!(preview("shot Z9"), Err(Refusal::OffBoard("Z9".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn preview(&self, action: &Action) -> Result<Preview, Refusal> {
        self.pay_for(action.used_special())?;
        action.preview(self.target_board())
    }

    /// Returns the setup that the game started from.
    pub fn setup(&self) -> Setup {
        self.board(Side::You).setup()
    }

    pub(crate) fn player(&self, side: Side) -> &'static dyn Player {
        match self.cpu(side) {
            Some(cpu) => cpu,
            None => &Human,
        }
    }

    /// Returns the CPU player on this side, or `None` if the user plays it.
    pub(crate) fn cpu(&self, side: Side) -> Option<&'static dyn Cpu> {
        match side {
            Side::You => self.first.map(Opponent::cpu),
            Side::Cpu => Some(self.opponent.cpu()),
        }
    }

    /// Returns the same game before its first move.
    pub(super) fn restarted(&self) -> Self {
        Self::new(self.setup(), self.first, self.opponent)
    }

    /// Returns the CPU player that the user plays against.
    pub fn opponent(&self) -> Opponent {
        self.opponent
    }

    /// Returns what is known of `side`'s own board.
    pub(crate) fn board(&self, side: Side) -> &Board {
        &self.boards[side]
    }

    pub(crate) fn tally(&self, side: Side) -> Tally {
        Tally { lost: self.board(side).forts_lost(), spent: self.spent[side], ..Tally::new(self.setup()) }
    }

    pub(crate) fn moves_made(&self) -> usize {
        self.moves_made
    }

    /// Returns the number of turns that have begun. A turn is the user's move and the CPU's answer.
    pub(crate) fn turns(&self) -> usize {
        self.moves_made.div_ceil(2)
    }

    /// Returns the turn that the next move belongs to, from 1.
    pub(crate) fn next_turn(&self) -> usize {
        self.moves_made / 2 + 1
    }

    /// Returns the side whose move it is.
    pub(crate) fn mover(&self) -> Side {
        if self.moves_made.is_multiple_of(2) { Side::You } else { Side::Cpu }
    }

    /// Returns the board that the next move strikes.
    pub(crate) fn target_board(&self) -> &Board {
        self.board(self.mover().other())
    }

    /// Returns the cells that an earlier move newly conquered, in the order of its strike.
    pub(crate) fn conquered_by(&self, report: &Report) -> &[Coord] {
        &self.board(report.by.other()).conquered()[report.taken.start.into()..report.taken.end.into()]
    }

    /// Returns the forts that an earlier move conquered.
    pub(crate) fn hits(&self, report: &Report) -> impl Iterator<Item = Coord> {
        let board = self.board(report.by.other());
        self.conquered_by(report).iter().copied().filter(|&cell| board.mark(cell) == Mark::Fort)
    }

    pub(crate) fn outcome(&self, report: &Report) -> Outcome {
        Outcome::new(report.by, &report.made, self.board(report.by.other()), self.conquered_by(report))
    }

    /// Checks that the mover may make a move with this special, or with none. Returns the mover's tally after paying.
    fn pay_for(&self, special: Option<&'static dyn Special>) -> Result<Tally, Refusal> {
        let tally = self.tally(self.mover());
        match special {
            _ if self.winner().is_some() => Err(Refusal::GameOver),
            Some(special) if !self.player(self.mover()).owns(special) => Err(Refusal::NotOwnSpecial(special.name())),
            Some(_) => tally.pay(),
            None => Ok(tally),
        }
    }

    /// Checks a move and makes it against `forts`. Play, loading and replay all come through here.
    pub(super) fn apply(&mut self, made: Move, forts: &Forts) -> Result<Report, Refusal> {
        let by = self.mover();
        let struck = by.other();
        let counts_before = BySide::from_fn(|side| self.count(side));
        let lost_before = self.board(struck).forts_lost();
        let paid = self.pay_for(made.special())?;
        let taken = self.boards[struck].apply(&made, forts)?;
        self.spent[by] = paid.spent;
        self.moves_made += 1;
        let board = self.board(struck);
        Ok(Report {
            by,
            made,
            forts: board.forts_lost() - lost_before,
            clue: board.mark(board.conquered()[taken.start]).steps(),
            taken: taken.start as u16..taken.end as u16,
            counts_before,
            counts_after: BySide::from_fn(|side| self.count(side)),
        })
    }
}
