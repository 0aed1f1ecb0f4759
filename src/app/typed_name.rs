//! Recognising a cell's name, such as `b2`, among the last keys of a battle or a puzzle.
//!
//! Most letters and digits have a job of their own, and nobody can tell that they are a name until Enter follows. So
//! each key does its job at once, and this type keeps a checkpoint from before it. Enter can then take the name back.

use super::checkpoint::Checkpoint;
use crate::engine::Coord;

/// No column has more letters than this.
const MOST_LETTERS: usize = 2;
/// This is more digits than any row has. Further ones are ignored.
const MOST_DIGITS: usize = 6;

/// The last letters that were typed, and the digits after them.
#[derive(Clone, Debug, Default)]
pub(super) struct TypedName {
    letters: Vec<Keystroke>,
    digits: Vec<Keystroke>,
    /// If another name came straight before the letters, this is the checkpoint from before that name.
    replaced: Option<Checkpoint>,
    /// True after Backspace. The name no longer waits for Enter, but a digit would still continue it.
    is_taken_back: bool,
}

/// A letter or a digit that was typed.
#[derive(Clone, Debug)]
pub(super) struct Keystroke {
    pub(super) symbol: char,
    /// True if the key does something by itself, as `l` and `2` do.
    pub(super) has_job: bool,
    pub(super) before: Checkpoint,
}

impl Keystroke {
    fn is_in_field(&self) -> bool {
        self.before.aim.typed.is_some()
    }
}

impl TypedName {
    pub(super) fn push(&mut self, key: Keystroke) {
        let was_taken_back = std::mem::take(&mut self.is_taken_back);
        if key.symbol.is_ascii_digit() {
            if !self.letters.is_empty() && self.digits.len() < MOST_DIGITS {
                self.digits.push(key);
            }
            return;
        }
        if was_taken_back {
            *self = Self::default();
        }
        // A letter in the go-to field is that field's text, unless the field was only opened by a name such as `g7`.
        if key.is_in_field() && !self.letters.iter().chain(&self.digits).any(Keystroke::is_in_field) {
            *self = Self::default();
            return;
        }
        if !self.digits.is_empty() {
            *self = Self { replaced: self.checkpoint().cloned(), ..Self::default() };
        }
        if self.letters.len() == MOST_LETTERS {
            self.letters.remove(0);
            self.replaced = None;
        }
        self.letters.push(key);
    }

    /// Returns what Backspace leaves. People expect that key to erase one character, so they correct `h2` with
    /// Backspace and `1`. All but the last character is therefore remembered, or else that `1` would choose a Scatter.
    pub(super) fn after_backspace(&self) -> Self {
        let mut rest = Self { is_taken_back: true, ..self.clone() };
        if rest.digits.pop().is_none() {
            rest.letters.pop();
            return rest;
        }
        let Some(start) = self.start() else { return Self::default() };
        Self { letters: self.letters[start..].to_vec(), replaced: self.checkpoint().cloned(), ..rest }
    }

    /// Returns the name that waits for Enter, in capitals. It may be off the board.
    pub(super) fn waiting(&self) -> Option<String> {
        let letters = &self.letters[self.start()?..];
        (!self.digits.is_empty() && !self.is_taken_back).then(|| text(letters) + &text(&self.digits))
    }

    /// Returns the checkpoint from before the name, even if only its letters have been typed so far.
    pub(super) fn checkpoint(&self) -> Option<&Checkpoint> {
        let start = self.start()?;
        let replaced = self.replaced.as_ref().filter(|_| start == 0);
        Some(replaced.unwrap_or(&self.letters[start].before))
    }

    /// Returns the index of the name's first letter, or `None` if the keys are no name.
    fn start(&self) -> Option<usize> {
        let last = self.letters.last()?;
        if self.is_steps_and_a_special() {
            return None;
        }
        let size = last.before.aim.cursors.size;
        let is_column = |letters| (text(letters) + "1").parse().is_ok_and(|cell: Coord| size.contains(cell));
        let longest = (0..self.letters.len()).find(|&start| is_column(&self.letters[start..]));
        // This board has no such column. But a key that has no job, as in `z2` or `j9`, can only be meant as a name.
        let is_off_the_board = !last.has_job || self.digits.iter().any(|digit| !digit.has_job);
        longest.or(is_off_the_board.then_some(self.letters.len() - 1))
    }

    /// Returns whether the keys are like `hh2`: two steps of the cursor, and then the key of a special.
    fn is_steps_and_a_special(&self) -> bool {
        let is_step = |key: &Keystroke| matches!(key.symbol, 'h' | 'j' | 'k' | 'l');
        let is_special = matches!(text(&self.digits).as_str(), "1" | "2" | "3");
        self.letters.len() == 2 && self.letters.iter().all(is_step) && is_special
    }
}

fn text(keys: &[Keystroke]) -> String {
    keys.iter().map(|key| key.symbol.to_ascii_uppercase()).collect()
}
