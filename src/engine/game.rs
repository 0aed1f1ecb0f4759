//! A game: the view, the secret behind it, and the moves so far.

use super::players::Cpu;
use super::{Action, BySide, Coord, Dice, Forts, Move, Opponent, Outcome, Refusal, Report, Setup, Side, View};

/// A game between the user and a CPU player. The same setup, seed and actions give the same game on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seed: u32,
    view: View,
    forts: BySide<Forts>,
    history: Vec<Report>,
}

impl Game {
    /// Starts a game, and hides both sides' forts. The user moves first.
    pub fn new(setup: Setup, opponent: Opponent, seed: u32) -> Self {
        Self::seating(None, setup, opponent, seed)
    }

    /// Returns what both players can see.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Plays one turn. A turn is the user's action and then, unless that wins, the CPU's answer.
    ///
    /// # Errors
    /// Returns a [`Refusal`] if the rules do not allow the action. The game is then unchanged.
    pub fn play(&mut self, action: &Action) -> Result<(), Refusal> {
        self.make(action)?;
        self.answer();
        Ok(())
    }

    /// Returns the user's last move, followed by the CPU's answer if there was one. It is empty before the first turn.
    pub fn last_turn(&self) -> Vec<Outcome> {
        self.last_reports().iter().map(|report| self.view.outcome(report)).collect()
    }

    /// Returns the cells of the user's own forts, whether or not they still stand. The first cell is fort 1.
    ///
    /// ```
    /// use csc_forts::engine::{Game, Opponent, Setup};
    ///
    /// assert_eq!(Game::new(Setup::default(), Opponent::Tactical, 1).your_forts().len(), 8);
    /// ```
    pub fn your_forts(&self) -> &[Coord] {
        self.forts[Side::You].cells()
    }

    /// Plays a whole game between two CPU players. `first` plays as [`Side::You`], but with its own specials.
    pub(crate) fn between(first: Opponent, opponent: Opponent, setup: Setup, seed: u32) -> Self {
        let mut game = Self::seating(Some(first), setup, opponent, seed);
        while game.view.winner().is_none() {
            game.move_by(first.cpu());
            game.answer();
        }
        game
    }

    fn seating(first: Option<Opponent>, setup: Setup, opponent: Opponent, seed: u32) -> Self {
        let forts = BySide::from_fn(|side| Forts::random(setup, &mut Dice::for_forts(seed, side)));
        Self::resume(View::new(setup, first, opponent), forts, seed)
    }

    /// Starts a game with the forts in the given places.
    pub(crate) fn with_forts(setup: Setup, forts: BySide<Forts>, opponent: Opponent, seed: u32) -> Self {
        Self::resume(View::opening(setup, opponent), forts, seed)
    }

    /// Creates a game that goes on from `view`. The forts must fit that view, and the history starts empty.
    pub(crate) fn resume(view: View, forts: BySide<Forts>, seed: u32) -> Self {
        Self { seed, view, forts, history: Vec::new() }
    }

    pub(crate) fn seed(&self) -> u32 {
        self.seed
    }

    pub(crate) fn history(&self) -> &[Report] {
        &self.history
    }

    /// Returns the user's last move, and the CPU's answer if there was one.
    pub(crate) fn last_reports(&self) -> &[Report] {
        let start = self.history.iter().rposition(|report| report.by == Side::You).unwrap_or(0);
        &self.history[start..]
    }

    /// Returns the view as it stood after the first `moves` moves.
    pub(crate) fn view_after(&self, moves: usize) -> View {
        let mut view = self.view.restarted();
        self.seek(&mut view, moves);
        view
    }

    /// Returns a side's forts if the user may see them. The user's own are always allowed, and the CPU's once the game
    /// is over.
    pub(crate) fn revealed(&self, side: Side) -> Option<&Forts> {
        (side == Side::You || self.view.winner().is_some()).then(|| &self.forts[side])
    }

    /// Returns both sides' forts, even the hidden ones. Only the code that saves a game may use this.
    pub(crate) fn secret(&self) -> &BySide<Forts> {
        &self.forts
    }

    /// Returns whether this is the same game as `earlier`, with the same moves and perhaps some more.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        self.forts == earlier.forts && self.history.starts_with(&earlier.history)
    }

    /// Drops the history. The coach calls this after each turn of a game that it plays out, so that the history holds
    /// only the moves whose work it has not yet counted.
    pub(crate) fn forget_history(&mut self) {
        self.history.clear();
    }

    /// Makes one move for the side whose move it is. Unlike [`Self::play`], it does not let the CPU answer.
    pub(crate) fn make(&mut self, action: &Action) -> Result<(), Refusal> {
        self.apply(action.resolve(self.view.target_board(), &mut self.dice()))
    }

    /// Checks and makes the next move, for either side.
    pub(crate) fn apply(&mut self, made: Move) -> Result<(), Refusal> {
        let report = self.view.apply(made, &self.forts[self.view.mover().other()])?;
        self.history.push(report);
        Ok(())
    }

    /// Lets the opponent move, if it is its move.
    pub(crate) fn answer(&mut self) {
        if self.view.mover() == Side::Cpu {
            self.move_by(self.view.opponent().cpu());
        }
    }

    /// Lets `cpu` make the next move, unless the game is over.
    fn move_by(&mut self, cpu: &dyn Cpu) {
        let mut dice = self.dice();
        if let Some(action) = cpu.decide(&self.view, &mut dice) {
            let made = action.resolve(self.view.target_board(), &mut dice);
            self.apply(made).expect("a CPU player chooses only what the rules allow");
        }
    }

    /// Brings `view`, an earlier view of this game, to where it stood after `moves` moves.
    pub(crate) fn seek(&self, view: &mut View, moves: usize) {
        if moves < view.moves_made() {
            *view = self.view.restarted();
        }
        for report in self.history.iter().take(moves).skip(view.moves_made()) {
            view.apply(report.made.clone(), &self.forts[report.by.other()]).expect("this move was made before");
        }
    }

    fn dice(&self) -> Dice {
        Dice::for_move(self.seed, self.view.moves_made())
    }
}
