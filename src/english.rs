//! Small pieces of English that messages all over the program share.

use std::fmt::Display;

/// Puts a number before a noun, as in "1 fort" and "2 forts".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Two figures above 0 that differ by less than this can read the same on the screen.
pub(crate) const TOO_SMALL_TO_SHOW: f64 = 0.01;

/// Formats a chance as a whole percentage. Only a certainty reads as 0% or 100%.
pub(crate) fn percent(chance: f64) -> String {
    const ROUNDING_ERROR: f64 = 1e-9;
    match chance * 100.0 {
        percent if percent > 0.0 && percent <= 0.5 => "<1%".to_owned(),
        percent if (99.5..100.0 - ROUNDING_ERROR).contains(&percent) => ">99%".to_owned(),
        percent => format!("{}%", percent.round() as u32),
    }
}

/// Formats a chance as [`percent`] does, with "about" if it is rough. A bound such as "<1%" and a certainty need none.
pub(crate) fn estimated_percent(chance: f64, is_rough: bool) -> String {
    let figure = percent(chance);
    let is_extreme = matches!(figure.as_str(), "0%" | "<1%" | ">99%" | "100%");
    if is_rough && !is_extreme { format!("about {figure}") } else { figure }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// Joins items as in "a, b or c".
pub(crate) fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "or")
}

/// Joins items as in "a, b and c".
pub(crate) fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "and")
}

fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Returns the option whose name is spelled most like `word`, if any is like it at all.
pub(crate) fn nearest<T: Copy>(word: &str, options: &[T], name: impl Fn(T) -> &'static str) -> Option<T> {
    // Comparing is quadratic, and the word may be a megabyte of anything.
    let word: String = word.to_lowercase().chars().take(40).collect();
    let likeness = |option| strsim::normalized_damerau_levenshtein(&word, &name(option).to_lowercase());
    let alike = options.iter().copied().filter(|&option| likeness(option) > 0.5);
    alike.rev().max_by(|&a, &b| likeness(a).total_cmp(&likeness(b)))
}

/// Lists the options' names in quotes, as in `"classic" or "scout"`.
pub(crate) fn quoted_names<T: Copy>(options: &[T], name: impl Fn(T) -> &'static str) -> String {
    one_of(options.iter().map(|&option| format!("{:?}", name(option).to_lowercase())))
}

/// Returns the option that `word` names, ignoring case. The error offers the right spellings.
pub(crate) fn choose<T: Copy>(word: &str, options: &[T], name: impl Fn(T) -> &'static str) -> Result<T, String> {
    options.iter().copied().find(|&option| name(option).eq_ignore_ascii_case(word.trim())).ok_or_else(|| {
        let all = quoted_names(options, &name);
        match nearest(word, options, &name) {
            Some(guess) => format!("did you mean {}? It must be {all}", quoted_names(&[guess], &name)),
            None => format!("it must be {all}"),
        }
    })
}

/// Replaces the control characters in text from outside, so that a terminal cannot obey them.
pub(crate) fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}

/// Shortens text from outside and removes its control characters, so that a message can quote it.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let start: String = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() { start + "..." } else { start }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_reads_as_one() {
        let shown = [0.0, -0.0, 0.001, 0.005, 0.254, 0.996, 1.0 - 1e-15, 1.0].map(percent);
        assert_eq!(shown, ["0%", "0%", "<1%", "<1%", "25%", ">99%", "100%", "100%"]);
    }

    #[test]
    fn a_bound_and_a_certainty_are_never_rough() {
        let shown = [0.0, 0.001, 0.01, 0.99, 0.999, 1.0].map(|chance| estimated_percent(chance, true));
        assert_eq!(shown, ["0%", "<1%", "about 1%", "about 99%", ">99%", "100%"]);
    }
}
