//! Keys as real terminals send them.

use std::thread::sleep;
use std::time::Duration;

use crate::home::Home;
use crate::pty::Term;
use crate::terminal::battle;

const RIGHT: &str = "\x1b[C";
/// Wherever `r` aims, this game lasts for at least 5,000 turns.
const SLOW_GAME: &str = "--rules scout --opponent cunning --width 100 --height 100 --forts 5000 --specials 0 --seed 1";

fn users_moves(home: &Home) -> Vec<String> {
    let replay = home.json("replay");
    let moves = replay["moves"].as_array().unwrap().iter().step_by(2);
    moves.map(|made| made["move"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn an_esc_that_comes_together_with_the_next_key_still_cancels() {
    for key in ["l", RIGHT, "\x1bOC"] {
        for is_one_burst in [false, true] {
            let home = Home::new();
            let mut term = battle(&home, &[]);
            if is_one_burst {
                term.send(&format!("y\x1b{key}\r"));
            } else {
                term.send("y").sees("25 cells").send(&format!("\x1b{key}")).sees("E4  fresh").send("\r");
            }
            term.sees("Turn 2");
            assert_eq!(users_moves(&home), ["shot E4"], "{key:?}");
        }
    }
}

#[test]
fn an_esc_that_tmux_turns_into_alt_still_cancels() {
    for (key, cell) in [("\x1b[1;3H", "A4"), ("\x1b[1;3F", "H4"), ("\x1b[1;3C", "E4")] {
        let home = Home::new();
        battle(&home, &[]).send("y").sees("25 cells").send(key).send("\r").sees("Turn 2");
        assert_eq!(users_moves(&home), [format!("shot {cell}")]);
    }
}

#[test]
fn a_key_joined_to_an_esc_cancels_the_aim_and_does_nothing_more() {
    for key in ["\r", "\r\n", " ", "q", "m", "*", "!", "x"] {
        // Two Esc bytes read as one Esc, as when a slow line parts it from its key.
        for esc in ["\x1b", "\x1b\x1b"] {
            let home = Home::new();
            let mut term = battle(&home, &[]);
            term.send("y").sees("25 cells").send(&format!("{esc}{key}")).sees("D4  fresh").send("l").sees("E4  fresh");
            assert!(!term.text().contains("Coach") && home.json("stats")["unfinished"] == 0, "{key:?}");
        }
    }
}

#[test]
fn a_letter_joined_to_an_esc_chooses_no_entry_of_the_menu() {
    let home = Home::new();
    battle(&home, &[])
        .send("\r")
        .sees("Turn 2")
        .send("\x1bp")
        .sees("Resume")
        .send("\x7f")
        .sees("Esc menu")
        .sees("Turn 2");
}

#[test]
fn an_arrow_after_a_sequence_that_never_ended_is_no_letter() {
    for (keys, cell) in [("\x1b[\x1b[C", "E5"), ("\x1bO\x1b[A", "D4"), ("\x1bO\x1bOC", "D5"), ("\x1b[\x1b[F", "D5")] {
        let home = Home::new();
        let mut term = battle(&home, &[]);
        term.send("hh").sees("B4  fresh").send(keys).send("llj").sees(&format!("{cell}  fresh"));
        assert!(!term.text().contains("Coach") && home.json("stats")["unfinished"] == 0, "{keys:?}");
    }
}

#[test]
fn a_capital_o_still_names_a_column() {
    Term::forts(&Home::new(), "--width 20").sees("Enter play").send("\r\rGO5\r").sees("O5  fresh");
}

#[test]
fn a_sequence_that_comes_in_two_parts_is_one_key() {
    let home = Home::new();
    let mut term = battle(&home, &[]);
    // Two Esc bytes read as one Esc, so this is how a cut sequence looks, without a race for the timing.
    term.send("l\x1b\x1b[C").sees("F4  fresh").send("j\x1b\x1b[<0;12;3Mj").sees("F6  fresh");
    assert!(!term.text().contains("Resume"));
    term.send("h\x1b\x1b[200~ll\r\rq\x1b[201~").sees("E6  fresh").send("k").sees("E5  fresh");
    assert_eq!(home.json("stats")["unfinished"], 0);
}

#[test]
fn an_unknown_key_holds_up_neither_frames_nor_resizes() {
    let home = Home::new();
    battle(&home, &[]).send("\r\x1b[E").sees("Turn 2").send("\x1b[E").resize(20, 5).sees("Need 40×12");
}

#[test]
fn ctrl_c_works_while_a_sequence_or_a_paste_never_ends() {
    for start in ["\x1b[1", "\x1b[?997;1n", "\x1b[200~text"] {
        let home = Home::new();
        let mut term = battle(&home, &[]);
        term.send(start);
        sleep(Duration::from_millis(50));
        assert!(term.send("\x03").exit().success() && term.changed_modes().is_empty(), "{start:?}");
    }
}

#[test]
fn a_line_feed_is_enter_and_so_is_cr_lf_once() {
    for enter in ["\n", "\r\n"] {
        let home = Home::new();
        battle(&home, &[]).send(&format!("a1{enter}l")).sees("B1  fresh").send(enter).sees("Turn 2");
        assert_eq!(users_moves(&home), ["shot B1"]);
    }
}

#[test]
fn a_line_feed_long_after_a_carriage_return_is_an_enter_of_its_own() {
    let home = Home::new();
    let mut term = battle(&home, &[]);
    term.send("a1\r").sees("A1  fresh");
    sleep(Duration::from_millis(100));
    term.send("\n").sees("Turn 2");
}

#[test]
fn an_enter_held_down_spends_only_the_turn_that_was_meant() {
    for special in ["x", "y", "z\rl"] {
        let home = Home::new();
        battle(&home, &[]).send(special).send(&"\r".repeat(20)).sees("is already conquered");
        assert_eq!(users_moves(&home).len(), 1, "{special:?}");
    }
}

#[test]
fn esc_during_the_last_animation_leaves_the_result_on_show() {
    let home = Home::new();
    home.write("config.toml", "[game]\nwidth = 2\nheight = 2\nforts = 2");
    let mut term = Term::forts(&home, "--seed 1");
    term.sees("Enter play").send("\r\ry\r\x1b").sees("You win!");
}

#[test]
fn a_letter_of_another_alphabet_gets_a_word_on_the_layout() {
    battle(&Home::new(), &[]).send("д").sees("Switch your keyboard to a Latin layout");
}

#[test]
fn shift_tab_is_a_key() {
    battle(&Home::new(), &[]).send("\x1b[Z").sees("Your D4  fresh");
}

#[test]
fn a_long_run_of_esc_keys_overflows_nothing() {
    let home = Home::new();
    let mut term = Term::forts(&home, "");
    term.sees("Enter play").send(&"\x1b".repeat(200_000)).send(&"O".repeat(50_000));
    // Whatever comes right behind them is a stray key, so Tab is pressed until it counts.
    term.until("the Scout tab", |term| {
        sleep(Duration::from_millis(200));
        term.send("\t").text().contains("every miss")
    });
}

#[test]
fn frames_are_drawn_while_esc_is_held_down() {
    let home = Home::new();
    battle(&home, &[]).until("the menu", |term| term.send("\x1b").text().contains("Resume"));
}

#[test]
fn ctrl_c_does_not_wait_for_the_rest_of_a_batch_of_keys() {
    // The keys fit one read, so they make one batch. Each of its 900 turns has to be saved.
    let home = Home::new();
    let mut term = Term::forts(&home, SLOW_GAME);
    term.sees("Enter play").send("\r\r").sees("Turn 1").send(&"r\r".repeat(900));
    term.until("the first turn", |_| home.path("own/forts/last").exists()).send("\x03").exit();
    assert!(users_moves(&home).len() < 450);
}

#[test]
fn keys_typed_ahead_of_ctrl_c_or_ctrl_z_never_reach_the_shell() {
    for signal_key in ["\x03", "\x1a"] {
        let home = Home::new();
        let mut term = Term::start(&home, "sh", &["-i"], &[("PS1", "prompt> ")]);
        term.send(&format!("$FORTS {SLOW_GAME}\r"));
        // The game is busy with these turns, so it has not read the keys that follow them.
        term.sees("Enter play").send("\r\r").sees("Turn 1").send(&"r\r".repeat(400));
        term.until("the first turn", |_| home.path("own/forts/last").exists());
        term.send(&format!("\rtouch leaked\r{signal_key}"))
            .until("the shell", |term| !term.screen().alternate_screen());
        assert!(!term.changed_modes().contains(&"echo"), "the screen was left in raw mode after {signal_key:?}");
        term.send("echo $((6 * 7))\r").sees("42");
        assert!(!home.path("leaked").exists(), "{signal_key:?}");
    }
}

#[test]
fn a_name_works_in_capitals_and_right_after_an_esc() {
    for keys in ["B2\r\r", "2B\r\r", "y\x1bb2\r\r", "y\x1b2b\r\r"] {
        let home = Home::new();
        battle(&home, &[]).send(keys).sees("Turn 2");
        assert_eq!(users_moves(&home), ["shot B2"], "{keys:?}");
    }
}
