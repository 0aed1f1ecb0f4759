//! The keys that wait for Enter, because what they do cannot be taken back.

use super::*;

fn battle() -> Player {
    Player::playing(staged(Rules::Classic, (12, 12), 1, "A1 B1 C1", "A1 B1 C1"))
}

fn daily_puzzle() -> Player {
    let mut player = Player::new();
    player.press("BackTab Enter").settle();
    player
}

/// How to reach a key that waits, the key, what its prompt says, and words that show once it has acted.
type Case = (fn() -> Player, &'static str, &'static str, &'static str);

const CASES: [Case; 3] = [
    (battle, "f", "Enter starts firing at random, until a fort count changes.", "Firing at random"),
    (daily_puzzle, "c", "Enter shows a hint.", "press c and then Enter."),
    (daily_puzzle, "e", "Enter leaves this puzzle and opens the lessons.", "Lesson 1"),
];

#[test]
fn a_key_that_waits_says_what_enter_will_do_and_enter_or_space_does_it() {
    for (start, key, prompt, result) in CASES {
        for answer in ["Enter", "Space"] {
            let mut player = start();
            let files = written_in(player.folder.path());
            cut_text::check(player.press(key)).sees(prompt).sees("Enter confirm").misses("Enter fire").misses(result);
            assert_eq!(written_in(player.folder.path()), files);
            // The firing at random is over once the screen is at rest, so it is looked for at once.
            if !player.press(answer).text().contains(result) {
                player.sees(result);
            }
            player.misses(prompt);
        }
    }
}

#[test]
fn any_other_key_or_a_click_calls_it_off() {
    let keys = [Key::Esc, Key::Backspace, Key::Char('z'), Key::Char('.')].map(Input::Key);
    for (start, key, prompt, _) in CASES {
        for input in keys.iter().cloned().chain([Input::Click(Position::ORIGIN)]) {
            let mut player = start();
            let before = player.frame();
            assert_eq!(player.press(key).sees(prompt).send(input).settle().frame(), before);
        }
    }
    assert_eq!(battle().press("f Right Enter").moves(), ["shot G6"]);
}

#[test]
fn a_click_on_the_key_does_not_wait() {
    daily_puzzle().click("c hint").reads("For the move").press("c").sees("Enter shows the move.");
    let mut player = battle();
    player.press("3 Enter Right Enter").click("f fires for you");
    assert!(player.text().contains("Firing at random"));
}

#[test]
fn f_and_enter_do_not_fire_a_special_that_is_being_aimed() {
    let mut player = battle();
    player.press("2 f Enter Enter").sees("You cannot fire at random").press("Esc").sees("25 cells");
    assert!(player.moves().is_empty());
}
