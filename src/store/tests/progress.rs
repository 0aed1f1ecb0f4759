//! Saving the progress with the puzzles.

use super::*;

const PROGRESS: &str = include_str!("../../../tests/samples/puzzles-1.toml");

#[test]
fn only_puzzles_solved_on_their_own_day_make_a_streak() {
    let (folder, store) = store();
    fs::write(folder.path().join("puzzles.toml"), PROGRESS).unwrap();
    let day = |day| date(2027, 3, day);
    let progress = store.progress().unwrap();
    assert_eq!([13, 14, 15].map(|today| progress.score(day(today)).streak), [2, 2, 0]);
    let standings = [None, Some(Standing::SolvedLate), Some(Standing::SolvedOnItsDay), Some(Standing::Tried)];
    assert_eq!([10, 11, 12, 14].map(|date| progress.standing(day(date))), standings);
    assert_eq!(progress.score(day(20)), PuzzleScore { solved: 3, streak: 0, best_streak: 2 });
    assert_eq!(Lesson::all().iter().filter(|lesson| progress.is_done(lesson)).count(), 2);

    let solved = solve(&store, Source::Daily(day(14)), day(14)).solved().unwrap();
    assert_eq!((solved.effort, solved.streak), (Effort { tries: 2, hints: 2 }, 3));
    // Neither solving tomorrow's early nor today's again changes anything.
    assert_eq!(solve(&store, Source::Daily(day(15)), day(14)).solved().unwrap().standing, Standing::SolvedEarly);
    assert_eq!(solve(&store, Source::Daily(day(14)), day(15)).solved(), Some(solved));
    // Once its day has come, the one that was solved early can still be solved for the streak.
    assert_eq!(solve(&store, Source::Daily(day(15)), day(15)).solved().unwrap().streak, 4);
}

#[test]
fn two_windows_lose_none_of_each_others_progress() {
    let (_folder, store) = store();
    let monday = date(2027, 3, 8);
    let lesson = Source::Lesson(&Lesson::all()[0]);
    let mut opened_first = SavedPuzzle::start(&store, lesson, Attempt::new(lesson.challenge()), monday);
    solve(&store, Source::Daily(monday), monday);
    opened_first.play(&"C2".parse().unwrap(), monday).unwrap();
    let progress = store.progress().unwrap();
    assert_eq!((progress.score(monday).streak, progress.is_done(&Lesson::all()[0])), (1, true));
}

#[test]
fn progress_that_is_damaged_or_newer_is_named_and_not_written_over() {
    for damaged in [&PROGRESS[..70], "", "format = 2", &PROGRESS.replace("2027-03-11", "yesterday")] {
        let (folder, store) = store();
        let path = folder.path().join("puzzles.toml");
        fs::write(&path, damaged).unwrap();
        let mut saved = solve(&store, Source::Lesson(&Lesson::all()[4]), date(2027, 3, 8));
        assert!(saved.status.take_untold().unwrap().contains("puzzles.toml") && !saved.retry());
        drop(saved);
        assert_eq!(fs::read_to_string(path).unwrap(), damaged);
    }
}

#[test]
fn progress_takes_bare_dates_and_keeps_keys_that_it_does_not_know() {
    let (folder, store) = store();
    let path = folder.path().join("puzzles.toml");
    let edited =
        PROGRESS.replace("\"2027-03-12\"", "2027-03-12").replace("hints = 1", "hints = '1'\nseen = 2027-01-02");
    fs::write(&path, format!("owner = \"Zoë\"\n{edited}\n[mine]\nbest = 3")).unwrap();
    let today = date(2027, 3, 14);
    solve(&store, Source::Daily(today), today);
    assert_eq!(store.progress().unwrap().score(today).streak, 3);
    let saved = fs::read_to_string(path).unwrap();
    assert!(
        ["owner = \"Zoë\"", "seen = 2027-01-02", "[mine]\nbest = 3"].iter().all(|line| saved.contains(line)),
        "{saved}"
    );
}

#[test]
fn progress_that_cannot_be_read_gets_its_cause_and_no_advice_to_delete_it() {
    for (good, bad, cause) in [
        ("solved_on", "solved-on", "line 8: there is no key solved-on; did you mean solved_on?"),
        ("format = 1", "format = 2", "update forts"),
        ("2027-03-11", "2027-02-30", "line 5: date cannot be \"2027-02-30\"; write a real day"),
    ] {
        let (folder, store) = store();
        fs::write(folder.path().join("puzzles.toml"), PROGRESS.replace(good, bad)).unwrap();
        let message = store.progress().unwrap_err().to_string();
        assert!(message.contains(cause) && !message.contains("delete"), "{message}");
    }
}

#[test]
fn a_daily_counts_for_its_day_if_it_was_opened_or_solved_on_it() {
    let monday = date(2027, 3, 8);
    for (opened, solved, streak) in [(8, 9, 1), (7, 8, 1), (9, 9, 0)] {
        let (_folder, store) = store();
        let source = Source::Daily(monday);
        let mut saved = SavedPuzzle::start(&store, source, Attempt::new(source.challenge()), date(2027, 3, opened));
        while let Some(hint) = saved.attempt().hint() {
            saved.play(&hint.action, date(2027, 3, solved)).unwrap();
        }
        assert_eq!(store.progress().unwrap().score(date(2027, 3, 9)).streak, streak, "opened on the {opened}th");
    }
}

#[test]
fn progress_forgives_the_case_of_a_days_keys_and_names_one_that_is_missing() {
    let (folder, store) = store();
    let read = |text: String| {
        fs::write(folder.path().join("puzzles.toml"), text).unwrap();
        store.progress().map_err(|error| error.problem.message)
    };
    let clean = read(PROGRESS.to_owned());
    assert!(clean.is_ok());
    assert_eq!(read(PROGRESS.replace("date =", "Date =").replace("solved_on", "SOLVED_ON")), clean);
    let message = "this entry of days has no `date`; add it";
    assert_eq!(read(PROGRESS.replacen("date =", "day =", 1)), Err(message.to_owned()));
}

#[test]
fn a_puzzle_tells_a_failure_once_as_a_whole_sentence_and_again_when_it_is_solved() {
    let misspelt = PROGRESS.replace("solved_on", "solved-on");
    let advice = "; fix that, or use --data-dir for later games. Keep the puzzle open meanwhile.";
    for (name, text, ending) in [("locks", "in the way", advice), ("puzzles.toml", &misspelt, "solved_on?")] {
        let (folder, store) = store();
        fs::write(folder.path().join(name), text).unwrap();
        let today = date(2027, 3, 10);
        let source = Source::Daily(today);
        let mut saved = SavedPuzzle::start(&store, source, Attempt::new(source.challenge()), today);
        let mut told = Vec::from_iter(saved.status.take_untold());
        for _ in 0..3 {
            saved.ask_for_hint();
            told.extend(saved.status.take_untold());
            saved.play(&saved.attempt().hint().unwrap().action, today).unwrap();
            told.extend(saved.status.take_untold());
            saved.restart();
        }
        assert_eq!(told.len(), 1, "{told:?}");
        assert!(told[0].starts_with("Your progress is not saved: ") && told[0].ends_with(ending), "{told:?}");

        while let Some(hint) = saved.attempt().hint() {
            assert_eq!(saved.status.take_untold(), None);
            saved.play(&hint.action, today).unwrap();
        }
        assert_eq!(saved.status.take_untold().as_ref(), told.first());
        fs::remove_file(folder.path().join(name)).unwrap();
        assert!(saved.retry() && saved.status.failure().is_none());
    }
}

#[test]
fn opening_and_leaving_a_puzzle_writes_nothing_even_if_the_file_was_mended_meanwhile() {
    let (folder, store) = store();
    let path = folder.path().join("puzzles.toml");
    fs::write(&path, "damaged").unwrap();
    let today = date(2027, 3, 10);
    let saved = SavedPuzzle::start(&store, Source::Daily(today), Attempt::new(Source::Daily(today).challenge()), today);
    let mended = format!("# My own comment.\n{PROGRESS}");
    fs::write(&path, &mended).unwrap();
    drop(saved);
    assert_eq!(fs::read_to_string(path).unwrap(), mended);
}
