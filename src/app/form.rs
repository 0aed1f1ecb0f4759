//! The forms for a new game, as typed. Each ruleset has its own, and they outlast the first screen.

use std::ops::{Index, IndexMut};

use super::command::{FormField, cycled};
use crate::config::{Matchup, Preset};
use crate::engine::{Field, Fields, Numbers, Opponent, Rules, Setup};

#[derive(Debug)]
pub(crate) struct Forms([Form; Rules::ALL.len()]);

impl Forms {
    /// Starts every form from the configured game. If that is the built-in default, Scout starts from its own preset.
    pub(super) fn new(configured: Matchup, seed: Option<u32>) -> Self {
        let start = |rules: Rules| match Preset::named(rules.name()) {
            Some(preset) if configured == Matchup::default() => preset.matchup,
            _ => configured.under(rules),
        };
        Self(Rules::ALL.map(|rules| Form::new(start(rules), seed)))
    }

    /// Empties the seed fields, because a seed is meant for one game.
    pub(super) fn forget_seeds(&mut self) {
        for form in &mut self.0 {
            form.seed.clear();
        }
    }
}

impl Index<Rules> for Forms {
    type Output = Form;

    fn index(&self, rules: Rules) -> &Form {
        &self.0[rules as usize]
    }
}

impl IndexMut<Rules> for Forms {
    fn index_mut(&mut self, rules: Rules) -> &mut Form {
        &mut self.0[rules as usize]
    }
}

#[derive(Debug)]
pub(crate) struct Form {
    rules: Rules,
    /// While a preset is chosen, it hides the player's own numbers and opponent. Choosing "none" brings them back.
    pub(crate) preset: Option<&'static Preset>,
    numbers: Fields<String>,
    pub(super) opponent: Opponent,
    /// An empty seed stands for a random one.
    seed: String,
}

impl Form {
    fn new(matchup: Matchup, seed: Option<u32>) -> Self {
        let rules = matchup.setup.rules();
        Self {
            rules,
            preset: Preset::of(rules).find(|preset| preset.matchup == matchup),
            numbers: texts(matchup.setup),
            opponent: matchup.opponent,
            seed: seed.map(|seed| seed.to_string()).unwrap_or_default(),
        }
    }

    pub(crate) fn fields() -> Vec<FormField> {
        [FormField::Preset].into_iter().chain(Field::ALL.map(FormField::Number)).chain([FormField::Seed]).collect()
    }

    pub(crate) fn text(&self, field: FormField) -> String {
        match (field, self.preset) {
            (FormField::Preset, preset) => preset.map_or("none", Preset::name).to_owned(),
            (FormField::Number(field), Some(preset)) => preset.matchup.setup.numbers()[field].to_string(),
            (FormField::Number(field), None) => self.numbers[field].clone(),
            (FormField::Seed, _) if self.seed.is_empty() => "random".to_owned(),
            (FormField::Seed, _) => self.seed.clone(),
        }
    }

    /// Returns the text of a field, for editing. Editing a preset's number first copies the whole preset into the
    /// player's own numbers.
    fn edit(&mut self, field: FormField) -> Option<&mut String> {
        match field {
            FormField::Preset => None,
            FormField::Number(field) => {
                if let Some(preset) = self.preset.take() {
                    self.numbers = texts(preset.matchup.setup);
                    self.opponent = preset.matchup.opponent;
                }
                Some(&mut self.numbers[field])
            }
            FormField::Seed => Some(&mut self.seed),
        }
    }

    fn values(&self) -> Numbers {
        Numbers::from_fn(|field| self.text(FormField::Number(field)).parse().ok())
    }

    /// Returns the first field that is wrong, and what is wrong with it.
    pub(crate) fn error(&self) -> Option<(FormField, String)> {
        if let Err(error) = Setup::from_numbers(self.rules, self.values()) {
            return Some((FormField::Number(error.field), error.to_string()));
        }
        let is_seed_wrong = !self.seed.is_empty() && self.seed().is_none();
        is_seed_wrong.then(|| (FormField::Seed, format!("the seed must be 0 to {}", u32::MAX)))
    }

    /// Returns the matchup in the form, or `None` if one of its numbers is not allowed.
    pub(super) fn matchup(&self) -> Option<Matchup> {
        let setup = Setup::from_numbers(self.rules, self.values()).ok()?;
        Some(self.preset.map_or(Matchup { setup, opponent: self.opponent }, |preset| preset.matchup))
    }

    pub(super) fn seed(&self) -> Option<u32> {
        self.seed.parse().ok()
    }

    pub(super) fn step(&mut self, field: FormField, step: i32) {
        let stepped = match field {
            FormField::Preset => {
                let choices: Vec<_> = [None].into_iter().chain(Preset::of(self.rules).map(Some)).collect();
                self.preset = cycled(&choices, self.preset, step);
                return;
            }
            FormField::Number(number) => {
                let range = self.values().range(number);
                let stepped = self.text(field).parse::<i32>().unwrap_or(0) + step;
                stepped.clamp((*range.start()).into(), (*range.end()).into()).to_string()
            }
            // Stepping down from 0 leads to a random seed, and stepping up from there leads to 0.
            FormField::Seed => match self.seed() {
                None if step > 0 => "0".to_owned(),
                seed => seed.and_then(|seed| seed.checked_add_signed(step)).map_or(String::new(), |s| s.to_string()),
            },
        };
        if let Some(text) = self.edit(field) {
            *text = stepped;
        }
    }

    pub(super) fn erase(&mut self, field: FormField) {
        self.edit(field).map(String::pop);
    }

    pub(super) fn type_digits(&mut self, field: FormField, digits: &str, replaces: bool) {
        // A field takes one digit more than its largest value has, so that a number that is too large gets an error.
        let most_digits = if field == FormField::Seed { 11 } else { 6 };
        let Some(text) = self.edit(field) else { return };
        if replaces {
            text.clear();
        }
        text.push_str(digits);
        text.truncate(most_digits);
    }
}

fn texts(setup: Setup) -> Fields<String> {
    Fields::from_fn(|field| setup.numbers()[field].to_string())
}
