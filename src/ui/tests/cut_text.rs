//! No text is cut, on any screen or page of the help, at the sizes that matter.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::routes::{ROUTES, follow, short_game};
use super::*;
use crate::app::Topic;
use crate::config::Preset;
use crate::puzzle::Lesson;

/// The smallest window, the smallest roomy one, the usual one and a large one.
const SIZES: [(u16, u16); 4] = [(40, 12), (80, 22), (80, 24), (120, 36)];

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| word.len() > 2).map(str::to_lowercase)
}

/// A paragraph that is cut ends in `…`. A table or a title is cut without a sign, and leaves a word that nobody wrote.
#[track_caller]
pub(super) fn check(player: &mut Player) -> &mut Player {
    // The names of the months come from a library.
    static WRITTEN: LazyLock<HashSet<String>> =
        LazyLock::new(|| words(&(written_in("src".as_ref()) + &written_in("assets".as_ref()) + " Mar Dec")).collect());
    for (width, height) in SIZES {
        let text = player.resize(width, height).settle().text();
        // A popup hides parts of the words behind it.
        let has_popup = player.session.ui.app.menu().is_some() || player.session.ui.app.help().is_some();
        let broken = words(&text).find(|word| !has_popup && !WRITTEN.contains(word));
        assert!(!text.contains('…') && broken.is_none(), "{broken:?} at {width}×{height}:\n{text}");
    }
    player
}

#[test]
fn no_screen_is_cut() {
    for rules in Rules::ALL {
        for (keys, landmark) in ROUTES {
            let mut player = follow(keys, short_game(rules));
            for (width, height) in SIZES {
                player.resize(width, height).sees(landmark);
            }
            check(&mut player);
        }
    }
}

#[test]
fn no_page_of_the_help_is_cut() {
    for (keys, _) in ROUTES.into_iter().filter(|&(keys, _)| keys != "?") {
        let mut player = follow(keys, short_game(Rules::Classic));
        let key_help: Vec<String> = player.session.ui.app.bindings().into_iter().map(|binding| binding.help).collect();
        player.press("?");
        for (width, height) in SIZES.into_iter().flat_map(|size| [size; Topic::ALL.len()]) {
            let page =
                player.resize(width, height).press("Right").session.ui.app.help().unwrap().text().replace('*', "");
            let mut seen = player.text();
            while player.text().contains("▾ more") {
                seen += &player.press("Down").text();
            }
            for line in page.lines().chain(key_help.iter().map(String::as_str)) {
                assert!(seen.contains(line), "{line:?} is cut at {width}×{height}:\n{seen}");
            }
        }
    }
}

#[test]
fn no_card_turn_result_or_verdict_is_cut_with_or_without_the_coach() {
    let largest = Rules::ALL.map(|rules| with_setup(rules, (100, 100), 1000, 99));
    let presets = Preset::all().into_iter().map(|preset| preset.matchup);
    for matchup in presets.chain([Matchup::default()]) {
        let mut player = Player::with(matchup, &[]);
        check(&mut player).press("Enter");
        for _ in Opponent::playing(matchup.setup.rules()) {
            check(&mut player).press("Tab");
        }
        player.press("Enter v");
        for keys in ["r Enter", "c 1", "Enter", "r Enter", "a", "Enter Tab", "Tab r", "c"] {
            check(player.press(keys));
        }
        check(player.press(&"r Enter ".repeat(300))).press("w");
        for _ in 0..10 {
            check(&mut player).press("Right");
        }
        check(player.press("End"));
    }
    for matchup in largest {
        let mut player = Player::with(matchup, &[]);
        for keys in ["", "Enter Enter g cv100 Enter Enter", "2", "Enter Tab", "Esc n s"] {
            check(player.press(keys));
        }
    }
}

#[test]
fn no_lesson_or_level_is_cut() {
    let lessons = (0..Lesson::all().len()).map(|index| format!("Tab Tab {} Enter", "Down ".repeat(index)));
    let levels = (1..=5).map(|level| format!("BackTab {level}"));
    for keys in lessons.chain(levels).chain(["BackTab Enter".to_owned()]) {
        let mut player = Player::new();
        check(player.press(&keys));
        for keys in ["r Enter", "c", "r Enter", "r Enter", "r Enter r Enter", "u c", "c", "Enter"] {
            check(player.press(keys));
        }
        while !player.text().contains("Solved") {
            player.press("c c Enter");
        }
        check(&mut player).press("y");
        check(&mut player);
    }
}

#[test]
fn the_summary_of_a_sampled_review_is_not_cut() {
    let mut game = Game::new(Setup::new(Rules::Scout, 30, 30, 450, 0).unwrap(), Opponent::Tactical, 1);
    crate::engine::tests::play_at_random(&mut game, usize::MAX);
    check(Player::with(Matchup::default(), &[game]).press("s w").reads("only 1 shot in"));
}
