//! What the screen says when a save fails.

use super::*;

const REASON: &str = "cannot write to";
/// The last word of the advice to keep the game open.
const ADVICE: &str = "meanwhile.";

/// In a battle that is saved so far, and whose next save fails.
fn about_to_fail(game: Game, adjust: fn(&mut DisplaySettings)) -> Player {
    let mut player = Player::with_display(Matchup::default(), &[game], adjust);
    fs::create_dir(player.stats().games[0].path.with_extension("tmp")).unwrap();
    // The window is wide, so that the reason is not wrapped.
    player.resize(300, 24).press("Enter");
    player
}

#[test]
fn a_failed_save_is_told_once_retried_and_asked_about() {
    let mut player = Player::new();
    let games = player.folder.path().join("games");
    fs::remove_dir(&games).and_then(|()| fs::write(&games, "in the way")).unwrap();
    player.press("Enter Enter Enter").removes("This game is not saved", "Right Enter").sees("not saved");
    assert!(!player.press("q").sees("Leave anyway").press("Enter").is_done());
    fs::remove_file(games).unwrap();
    assert_eq!(player.removes("not saved", "Right Enter").moves().len(), 3);
    assert!(player.press("q").is_done());
}

#[test]
fn the_first_failure_is_told_whichever_write_met_it_and_whatever_keys_come_with_it() {
    for keys in
        ["*", "* m", "* m Enter", "Left Enter", "Left Enter Up Up", "a2 Enter Enter a3 Enter Enter", "! Left Left"]
    {
        about_to_fail(unfinished_game(), |_| {})
            .misses(REASON)
            .press(keys)
            .removes(REASON, "Esc Backspace g1 Enter Enter")
            .sees("not saved");
    }
}

#[test]
fn a_failure_is_told_when_the_cpu_answers_in_a_continued_game() {
    let mut game = known_game(Rules::Classic);
    make(&mut game, &["shot E3"]);
    about_to_fail(game, |_| {}).sees(REASON);
}

#[test]
fn a_failure_in_the_last_turn_is_told_on_the_result() {
    let last_turn = || staged(Rules::Classic, (4, 4), 0, "D4", "B2");
    about_to_fail(last_turn(), |display| display.animations = true).press("Enter").sees("You win").sees(REASON);
    about_to_fail(last_turn(), |display| display.animations = false).press("Enter").sees("You win").sees(REASON);
}

#[test]
fn ctrl_c_tells_the_reason_whether_or_not_it_was_drawn() {
    for was_drawn in [false, true] {
        let mut player = about_to_fail(unfinished_game(), |_| {});
        player.press("Left Enter");
        if was_drawn {
            player.removes(REASON, "Left");
        }
        player.session.ui.app.quit();
        let farewell = player.session.ui.app.farewell().concat();
        assert!(farewell.contains(REASON) && !farewell.contains(ADVICE), "{farewell}");
    }
}

/// Puts a file where the folder `locks` should be, which stops every save.
fn block_saving(player: &mut Player) -> &mut Player {
    fs::write(player.folder.path().join("locks"), "in the way").unwrap();
    player
}

/// Expects a menu with all of `words` and the whole reason. Spaces are ignored, because a path can wrap anywhere.
#[track_caller]
fn sees_the_reason_with(player: &mut Player, words: &[&str]) {
    let squeezed = |text: &str| text.replace([' ', '\n', '│'], "");
    let locks = player.folder.path().join("locks");
    let text = player.settle().text();
    let margin = player.session.ui.window.width.saturating_sub(44) as usize / 2;
    let shown = squeezed(&text.lines().flat_map(|line| line.chars().skip(margin).take(44)).collect::<String>());
    let error = fs::read_dir(&locks).unwrap_err().to_string();
    let cause =
        format!("is not saved: cannot write to {}: {}", locks.display(), error.split(['.', '(']).next().unwrap());
    let open = if text.contains("Your progress") { "puzzle" } else { "game" };
    let reason =
        squeezed(&format!("{cause}; fix that, or use --data-dir for later games. Keep the {open} open meanwhile."));
    assert!(shown.contains(&reason) && text.matches(ADVICE).count() == 1, "{text}");
    assert!(words.iter().all(|word| text.contains(word)), "{text}");
}

const MENU: [&str; 5] = ["Resume", "New game", "Play again", "Theme", "Quit"];
const CHOICES: [&str; 5] = ["Stay", "Try again", "save, then leave", "Leave anyway", "lose unsaved moves"];

#[test]
fn the_menu_and_each_question_before_leaving_give_the_reason_and_all_their_choices() {
    for (width, height) in [(40, 14), (80, 24), (120, 36)] {
        let mut battle = Player::with(with_setup(Rules::Classic, (8, 8), 30, 2), &[]);
        block_saving(&mut battle).press("Enter Enter Enter").removes(ADVICE, "Left");
        let mut result = Player::with(with_setup(Rules::Classic, (2, 2), 1, 0), &[]);
        block_saving(&mut result).press("Enter Enter");
        result.press(&"r Enter ".repeat(4)).removes(ADVICE, "Left").sees("p again");
        for player in [&mut battle, &mut result] {
            sees_the_reason_with(player.resize(width, height).press("Esc"), &MENU);
        }
        let mut lesson = Player::new();
        block_saving(&mut lesson).press("Tab Tab Enter").settle().press("c2 Enter Enter").sees(ADVICE);

        for mut player in [battle, result, lesson] {
            sees_the_reason_with(player.resize(width, height).press("q").sees("Leave without saving?"), &CHOICES);
            sees_the_reason_with(player.press("Down Enter").sees("Saving failed again"), &CHOICES);
            // "Try again" stays selected, however often it fails.
            player.press("Enter").sees("Saving failed again");
            fs::remove_file(player.folder.path().join("locks")).unwrap();
            assert!(player.press("Enter").is_done());
        }
    }
}

#[test]
fn in_the_smallest_window_no_reason_hides_a_choice() {
    let long = "folder/".repeat(8);
    for (keys, choices) in [("Esc", &MENU[..]), ("q", &CHOICES), ("s", &["Scatter", "Precision", "Linear"])] {
        let mut player = Player::new();
        let data = player.folder.path().join(&long);
        fs::create_dir_all(&data).and_then(|()| fs::write(data.join("games"), "in the way")).unwrap();
        let app = App::new(Session::context(Matchup::default(), &data), Transition::Play(Matchup::default(), Some(1)));
        player.session = Session::new(app, (40, 12));
        // No frame is drawn between the shot and the menu, so the failure is still untold.
        let text = player.press("Enter").press(keys).sees("This game is not saved").text();
        assert!(choices.iter().all(|choice| text.contains(choice)), "{text}");
    }
}

#[test]
fn a_menu_that_is_open_when_a_save_fails_stops_saying_that_every_turn_is_saved() {
    let mut player = about_to_fail(unfinished_game(), |_| {});
    player.press("* Esc").sees(ADVICE).press("Down").sees(ADVICE).misses("Every turn is saved");
}

#[test]
fn the_reason_goes_as_soon_as_random_fire_saves_again() {
    let mut player = Player::with(with_setup(Rules::Classic, (30, 30), 1, 0), &[]);
    block_saving(&mut player).press("Enter Enter !").wait(200);
    assert!(player.text().contains("This game is not saved"));
    fs::remove_file(player.folder.path().join("locks")).unwrap();
    player.wait(200);
    let text = player.text();
    assert!(text.contains("Firing at random") && !text.contains("not saved"), "{text}");
}

#[test]
fn a_finished_game_that_could_not_be_saved_says_so_and_is_not_left_in_silence() {
    for way_out in ["q", "n", "p", "t", "w q"] {
        let mut player = Player::playing(staged(Rules::Classic, (4, 4), 0, "D4", "B2"));
        let in_the_way = player.stats().games[0].path.with_extension("tmp");
        fs::create_dir(&in_the_way).unwrap();
        player.press("Enter").sees("You win").press("Left").sees("not saved");
        player.press(way_out).sees("Leave anyway").removes("Leave anyway", "Enter");
        assert_eq!(player.stats().games[0].winner, None);
        fs::remove_dir(in_the_way).unwrap();
        assert!(player.press("q").is_done());
        assert_eq!(player.stats().games[0].winner, Some(Side::You));
    }
}

#[test]
fn a_window_too_small_for_the_question_says_what_is_not_saved_and_how_to_go_on() {
    let mut battle = Player::new();
    block_saving(&mut battle).press("Enter Enter Enter");
    let mut lesson = Player::new();
    block_saving(&mut lesson).press("Tab Tab Enter").settle().press("c2 Enter Enter");
    for (mut player, subject) in [(battle, "This game"), (lesson, "Your progress")] {
        player.resize(20, 5).misses("to see why");
        for (width, height) in [(20, 5), (39, 24), (80, 11), (80, 2)] {
            player.resize(width, height).press("q").sees("Need 40×12");
            player.reads(&format!("{subject} is not saved. Enlarge the window to see why. Ctrl-C quits anyway."));
        }
        player.resize(40, 12).sees("Leave without saving?").reads(REASON);
        fs::remove_file(player.folder.path().join("locks")).unwrap();
        assert!(player.resize(20, 5).press("q").is_done());
    }
}
