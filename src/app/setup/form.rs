//! The numbers of a new game, as typed.

use crate::app::command::FormField;
use crate::app::context::Match;
use crate::engine::{Field, Fields, Numbers, Setup};

#[derive(Debug)]
pub(crate) struct Form {
    /// The game that it was filled from, which gives the rules and the opponent.
    base: Match,
    numbers: Fields<String>,
    /// Empty for a random one.
    seed: String,
    /// Whether the next digit adds to the field. The first one replaces it.
    pub(super) is_typing: bool,
}

impl Form {
    pub(super) fn new(base: Match, seed: Option<u32>) -> Self {
        let seed = seed.map(|seed| seed.to_string()).unwrap_or_default();
        Self { base, numbers: texts(base.setup), seed, is_typing: false }
    }

    pub(crate) fn fields() -> Vec<FormField> {
        Field::ALL.map(FormField::Number).into_iter().chain([FormField::Seed]).collect()
    }

    pub(super) fn fill(&mut self, base: Match) {
        self.base = base;
        self.numbers = texts(base.setup);
    }

    pub(crate) fn base(&self) -> Match {
        self.base
    }

    pub(crate) fn text(&self, field: FormField) -> &str {
        match field {
            FormField::Number(field) => &self.numbers[field],
            FormField::Seed => &self.seed,
        }
    }

    fn text_mut(&mut self, field: FormField) -> &mut String {
        match field {
            FormField::Number(field) => &mut self.numbers[field],
            FormField::Seed => &mut self.seed,
        }
    }

    fn values(&self) -> Numbers {
        Numbers::from_fn(|field| self.numbers[field].parse().ok())
    }

    /// What is wrong with a field, if anything.
    pub(crate) fn error(&self, field: FormField) -> Option<String> {
        match field {
            FormField::Number(field) => self.values().check(field).err().map(|error| error.to_string()),
            FormField::Seed if self.seed.is_empty() || self.seed().is_some() => None,
            FormField::Seed => Some(format!("the seed must be 0 to {}", u32::MAX)),
        }
    }

    pub(crate) fn first_wrong_field(&self) -> Option<FormField> {
        Self::fields().into_iter().find(|&field| self.error(field).is_some())
    }

    /// The game, if its numbers are allowed.
    pub(super) fn game(&self) -> Option<Match> {
        let setup = Setup::from_numbers(self.base.setup.rules(), self.values()).ok()?;
        Some(Match { setup, ..self.base })
    }

    pub(super) fn seed(&self) -> Option<u32> {
        self.seed.parse().ok()
    }

    pub(super) fn step(&mut self, field: FormField, step: i32) {
        *self.text_mut(field) = match field {
            FormField::Number(field) => {
                let range = self.values().range(field);
                let stepped = self.numbers[field].parse::<i64>().unwrap_or(0) + i64::from(step);
                stepped.clamp((*range.start()).into(), (*range.end()).into()).to_string()
            }
            // A random seed comes before 0.
            FormField::Seed => match self.seed() {
                None if step > 0 => "0".to_owned(),
                seed => seed.and_then(|seed| seed.checked_add_signed(step)).map_or(String::new(), |s| s.to_string()),
            },
        };
    }

    pub(super) fn erase(&mut self, field: FormField) {
        self.text_mut(field).pop();
        self.is_typing = true;
    }

    pub(super) fn type_digits(&mut self, field: FormField, digits: &str) {
        // One more than the largest allowed number has, so that a number too large is explained and not cut.
        let most_digits = if field == FormField::Seed { 11 } else { 6 };
        if !self.is_typing {
            self.text_mut(field).clear();
        }
        self.is_typing = true;
        self.text_mut(field).push_str(digits);
        self.text_mut(field).truncate(most_digits);
    }
}

fn texts(setup: Setup) -> Fields<String> {
    Fields::from_fn(|field| setup.numbers()[field].to_string())
}
