//! Choosing a move: the cursor, a special on its way to being fired, and the field for a cell's name.

use super::bindings::{self, Binding, Priority};
use super::command::Command;
use super::context::Context;
use super::cursors::Cursors;
use super::go_to_field::GoToField;
use super::key::Key;
use crate::engine::specials::Special;
use crate::engine::{Action, Board, Coord, Dimensions, Intent, Preview, Refusal, Side};

/// The keys of the user's specials, in the order of their list.
const SPECIAL_KEYS: [char; 3] = ['x', 'y', 'z'];

#[derive(Clone, Debug)]
pub(crate) struct Aim {
    pub(super) cursors: Cursors,
    pub(crate) special: Option<&'static dyn Special>,
    /// These are the cells that have been picked for the special so far. The cursor is always the next one.
    pub(crate) picks: Vec<Coord>,
    /// The go-to field, while it is open.
    pub(crate) field: Option<GoToField>,
}

impl Aim {
    pub(super) fn new(size: Dimensions) -> Self {
        Self { cursors: Cursors::new(size), special: None, picks: Vec::new(), field: None }
    }

    pub(super) fn choose(&mut self, special: Option<&'static dyn Special>) {
        self.special = special;
        self.picks.clear();
        self.field = None;
        self.cursors.focus = Side::Cpu;
    }

    /// Sets everything up so that Enter makes this move.
    pub(super) fn point_at(&mut self, Action(intent): &Action) {
        let cursor = match intent {
            Intent::Shot(cell) => {
                self.choose(None);
                Some(*cell)
            }
            Intent::Special(special, picks) => {
                self.choose(Some(*special));
                self.picks.clone_from(picks);
                self.picks.pop()
            }
        };
        if let Some(cell) = cursor {
            self.cursors.go_to(Side::Cpu, cell);
        }
    }

    /// Returns the name of the cell being picked, such as "start".
    pub(crate) fn picking(&self) -> Option<&'static str> {
        self.special?.picks().get(self.picks.len()).copied()
    }

    /// Returns the action that Enter would fire, unless it would only pick a cell.
    fn action(&self) -> Option<Action> {
        let cursor = self.cursors.cells[Side::Cpu];
        let Some(special) = self.special else { return Some(Action::shot(cursor)) };
        let wanted = special.picks().len();
        let picks: Vec<Coord> = self.picks.iter().copied().chain([cursor]).take(wanted).collect();
        (picks.len() == wanted).then(|| Action::special(special, picks))
    }

    /// Returns what the special would strike, or `None` while it still needs a cell to be picked.
    pub(crate) fn preview(&self, board: &Board) -> Option<Result<Preview, Refusal>> {
        self.special?;
        Some(self.action()?.preview(board))
    }

    /// Returns the cells to mark on the board.
    pub(super) fn cells(&self, board: &Board) -> Vec<Coord> {
        match self.preview(board) {
            Some(Ok(Preview::Cells(cells))) => cells,
            _ => self.picks.clone(),
        }
    }

    /// Returns the keys that move the cursor and fire.
    pub(super) fn bindings(&self) -> Vec<Binding> {
        let enter = match (self.action(), self.picking()) {
            (None, Some(pick)) => format!("set the {pick}"),
            _ => "fire".to_owned(),
        };
        let mut rows = bindings::cursor("aim");
        rows.push(Binding::new("b2 Enter", "go to the cell you typed", &[]));
        if self.special.is_some_and(|special| special.picks().is_empty()) {
            // This special is not aimed, so the key line must not offer that.
            for row in &mut rows {
                row.hint = None;
            }
        }
        rows.push(Binding::letter('r', "go to a random cell", Command::RandomCell));
        rows.push(bindings::enter(&format!("{enter} (Space too)")).hint(enter, Priority::Top));
        rows
    }

    /// Returns the keys of the go-to field while it is open.
    pub(super) fn field_bindings(&self) -> Option<Vec<Binding>> {
        let field = self.field.as_ref()?;
        let mut rows = field.bindings();
        // `h`, `j`, `k` and `l` are text wherever they could be the rest of a name, as in 2H or AH2.
        if !field.has_digit() && self.cursors.size.last().column_name().len() == 1 {
            rows.push(bindings::vi_keys());
        }
        Some(rows)
    }

    /// Puts the letters and digits of `text` into the go-to field, and opens it for them. Returns false if there are none.
    pub(super) fn type_text(&mut self, text: &str) -> bool {
        for typed in text.chars().filter(char::is_ascii_alphanumeric) {
            self.field.get_or_insert_default().push(typed);
        }
        text.contains(|typed: char| typed.is_ascii_alphanumeric())
    }

    /// Returns whether Esc has anything to take back.
    pub(crate) fn is_begun(&self) -> bool {
        self.special.is_some() || self.field.is_some()
    }

    /// Returns the action to fire at `board`, once there is one.
    pub(super) fn update(&mut self, command: Command, board: &Board, context: &mut Context) -> Option<Action> {
        if self.field.is_some() {
            self.update_field(command);
            return None;
        }
        match command {
            Command::Confirm => return self.confirm(context),
            Command::PickCellAgain(side, cell) if side == self.cursors.focus && cell == self.cursors.cell() => {
                return self.confirm(context);
            }
            Command::Back if self.picks.is_empty() => self.special = None,
            Command::Back => drop(self.picks.pop()),
            Command::GoTo => self.field.insert(GoToField::default()).push('g'),
            Command::RandomCell => self.cursors.go_to(Side::Cpu, board.random_possible(&mut context.dice)?),
            _ => self.cursors.update(command),
        }
        None
    }

    fn confirm(&mut self, context: &mut Context) -> Option<Action> {
        if self.cursors.focus == Side::You {
            context.refuse("that is your own board; Tab goes back");
            return None;
        }
        let action = self.action();
        if action.is_none() {
            self.picks.push(self.cursors.cell());
        }
        action
    }

    fn update_field(&mut self, command: Command) {
        let Some(field) = &mut self.field else { return };
        match command {
            Command::Erase if field.text.len() > 1 => field.erase(),
            Command::Erase | Command::Back => self.field = None,
            Command::Confirm => {
                if let Some(cell) = field.confirm(self.cursors.size) {
                    self.field = None;
                    self.cursors.go_to(self.cursors.focus, cell);
                }
            }
            Command::Move(_) | Command::PickCell(..) => {
                self.field = None;
                self.cursors.update(command);
            }
            _ => {}
        }
    }
}

/// Returns the key for the user's special with this index.
pub(crate) fn special_key(index: usize) -> char {
    SPECIAL_KEYS[index]
}

/// Returns the keys that aim the user's specials.
pub(super) fn special_bindings(specials: &[&'static dyn Special]) -> Binding {
    let indices = 0..specials.len();
    let label: Vec<String> = indices.clone().map(|index| special_key(index).to_string()).collect();
    let names: Vec<&str> = specials.iter().map(|special| special.name()).collect();
    let keys: Vec<_> = indices.map(|index| (Key::Char(special_key(index)), Command::Special(index))).collect();
    Binding::new(label.join(" "), names.join(", "), &keys)
}
