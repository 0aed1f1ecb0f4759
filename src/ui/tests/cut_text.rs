//! No text is cut, on any screen or page of the help, at the sizes that matter.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::routes::{ROUTES, follow, short_game};
use super::*;
use crate::app::Topic;
use crate::config::Preset;
use crate::engine::Action;
use crate::puzzle::Lesson;

/// The smallest window, the smallest roomy one, the usual one and a large one.
const SIZES: [(u16, u16); 4] = [(40, 12), (80, 22), (80, 24), (120, 36)];

/// Nothing needs to be cut in a window of this size.
const HUGE: (u16, u16) = (200, 60);
/// No page of the help has more rows than this, and no puzzle takes more moves.
const MOST_STEPS: usize = 60;

/// Splits a text into its words and numbers.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '\'').filter(|word| !word.is_empty())
}

/// Finds a word on `screen` that is left over from a longer one, which the `whole` screen shows.
///
/// Such a word is more frequent on `screen` than on the whole screen, and the longer word is less frequent.
fn shortened_word<'a>(screen: &'a str, whole: &str) -> Option<&'a str> {
    let gain = |word: &str| {
        let count = |text| words(text).filter(|&other| other == word).count();
        count(screen).cmp(&count(whole))
    };
    let is_part_of = |part: &str, word: &str| {
        let is_same_noun = matches!(word.strip_prefix(part), Some("" | "s" | "'s"));
        !is_same_noun && (word.starts_with(part) || word.ends_with(part))
    };
    // A narrow board is headed "You" on purpose, where a wide one has "Your board".
    words(screen)
        .filter(|&part| part != "You")
        .find(|&part| gain(part).is_gt() && words(whole).any(|word| is_part_of(part, word) && gain(word).is_lt()))
}

/// Finds a word that is nowhere in the game's source. This covers the wordings that only small windows have.
fn unwritten_word(screen: &str) -> Option<&str> {
    // The names of the months come from a library.
    static WRITTEN: LazyLock<String> =
        LazyLock::new(|| (written_in("src".as_ref()) + &written_in("assets".as_ref()) + " Mar Dec").to_lowercase());
    static KNOWN: LazyLock<HashSet<&str>> =
        LazyLock::new(|| WRITTEN.split(|letter: char| !letter.is_alphabetic()).collect());
    let is_english = |word: &&str| word.len() > 2 && word.chars().all(|letter| letter.is_ascii_alphabetic());
    words(screen).filter(is_english).find(|word| !KNOWN.contains(word.to_lowercase().as_str()))
}

/// Checks the screen at every size. A paragraph that is cut ends in `…`, but a table or a title is cut without a sign.
#[track_caller]
pub(super) fn check(player: &mut Player) -> &mut Player {
    let whole = player.resize(HUGE.0, HUGE.1).settle().text();
    for (width, height) in SIZES {
        let text = player.resize(width, height).settle().text();
        // A popup hides parts of the words behind it.
        let has_popup = player.session.ui.app.menu().is_some() || player.session.ui.app.help().is_some();
        let cut = shortened_word(&text, &whole).or(unwritten_word(&text)).filter(|_| !has_popup);
        assert!(!text.contains('…') && cut.is_none(), "{cut:?} at {width}×{height}:\n{text}\n{whole}");
    }
    player
}

#[test]
fn a_cut_word_or_number_is_found_even_if_it_reads_as_another() {
    let whole = "Won  12 turns  coached\nWithout the coach: no win yet  Seed 4711";
    assert_eq!(shortened_word(&whole.replace("coached", "coach"), whole), Some("coach"));
    assert_eq!(shortened_word(&whole.replace("4711", "47"), whole), Some("47"));
    assert_eq!(shortened_word(&whole.replace("12", "2"), whole), Some("2"));
    assert_eq!(shortened_word(&whole.replace("coached", ""), whole), None);
}

/// A column of a fixed width cuts its text in a huge window too, so here the whole values are spelled out.
#[test]
fn no_column_of_a_table_or_of_the_form_is_cut() {
    let mut game = Game::new(Setup::new(Rules::Classic, 100, 100, 10_000, 0).unwrap(), Opponent::Aggressive, u32::MAX);
    for cell in game.view().fresh_cells(Side::Cpu).into_iter().take(9999) {
        game.play(&Action::shot(cell)).unwrap();
    }
    let mut player = Player::new();
    fs::write(player.folder.path().join("games/2026-01-10T12-00-00Z.toml"), record::text(&game, true, None)).unwrap();
    player.press("Down Down Down Down 4294967295");
    for (width, height) in SIZES {
        player.resize(width, height).sees(" 4294967295 ").sees("Specials ");
        let text = check(player.press("s")).resize(width, height).text();
        let row: Vec<&str> = text.lines().find(|line| line.contains('▸')).unwrap().split_whitespace().collect();
        let whole =
            ["│", "▸", "Unfinished", "Aggressive", "2026-01-10", "Classic", "100×100", "9999", "turns", "coached"];
        let shown = if width < 80 { 5 } else { whole.len() };
        assert_eq!(row[..shown], whole[..shown]);
        player.press("Esc");
    }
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
                player.resize(width, height).press("Right").session.ui.app.help().unwrap().text().replace('`', "");
            let mut seen = player.text();
            assert!(height < 24 || !seen.contains("▾ more"), "{seen}");
            for _ in 0..MOST_STEPS {
                if !player.text().contains("▾ more") {
                    break;
                }
                seen += &player.press("Down").text();
            }
            for line in page.lines().chain(key_help.iter().flat_map(|help| help.lines())) {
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
        for keys in ["r Enter", "* x", "Enter", "r Enter", "m", "Enter Tab", "Tab r", "*"] {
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
        for keys in ["", "Enter Enter cv100 Enter Enter", "y", "Enter Tab", "Esc n s"] {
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
        for keys in ["r Enter", "*", "r Enter", "r Enter", "r Enter r Enter", "u *", "*", "Enter"] {
            check(player.press(keys));
        }
        for _ in 0..MOST_STEPS {
            if player.text().contains("Solved") {
                break;
            }
            player.press("* * Enter");
        }
        check(player.sees("Solved")).press("y");
        check(&mut player);
    }
}

#[test]
fn the_summary_of_a_sampled_review_is_not_cut() {
    let mut game = Game::new(Setup::new(Rules::Scout, 30, 30, 450, 0).unwrap(), Opponent::Tactical, 1);
    crate::engine::tests::play_at_random(&mut game, usize::MAX);
    check(Player::with(Matchup::default(), &[game]).press("s w").reads("only 1 shot in"));
}
