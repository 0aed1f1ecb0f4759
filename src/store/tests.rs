use std::fs;
use std::path::PathBuf;

use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::save::{ResumeError, Save};
use super::*;
use crate::config::{ConfiguredTheme, Theme};
use crate::engine::tests::{any_game, cell, play_at_random, seeded, staged};
use crate::engine::{Action, Coord, Game, Opponent, Rules, Setup, Side};
use crate::puzzle::{Attempt, Lesson, Source};

const SAMPLE: &str = include_str!("../../tests/samples/format-1.toml");

fn store() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Some(folder.path().into()));
    (folder, store)
}

fn after(turns: usize) -> Game {
    let mut game = Game::new(Setup::new(Rules::Classic, 12, 12, 9, 0).unwrap(), Opponent::Tactical, 5);
    (0..turns as u16).for_each(|turn| game.play(&Action::shot(Coord::new(turn, 0))).unwrap());
    game
}

fn stored(store: &Store) -> Vec<Game> {
    Stats::load(store, || false).games.iter().map(|game| record::load(&game.path).unwrap().game).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_loaded_game_is_the_same_game_and_goes_on_alike(mut game in any_game(30), turns in 0..40usize) {
        play_at_random(&mut game, turns);
        let mut loaded = record::parse(&record::text(&game, false)).unwrap().game;
        prop_assert_eq!(&loaded, &game);
        [&mut game, &mut loaded].into_iter().for_each(|game| play_at_random(game, turns + 10));
        prop_assert_eq!(loaded, game);
    }

    #[test]
    fn no_damage_to_a_record_causes_a_panic(at in 0..SAMPLE.len(), length in 0..6usize, junk in "[ -~é\n]{0,5}") {
        let mut text = SAMPLE.to_owned();
        text.replace_range(at..(at + length).min(SAMPLE.len()), &junk);
        match record::parse(&text) {
            Ok(read) => prop_assert_eq!(record::parse(&record::text(&read.game, read.is_coached)), Ok(read)),
            Err(problem) => prop_assert!(!problem.message.is_empty()),
        }
    }
}

#[test]
fn a_record_cut_at_any_byte_before_its_last_bracket_is_refused() {
    for whole in [SAMPLE.to_owned(), record::text(&record::parse(SAMPLE).unwrap().game, true)] {
        let end = whole.rfind(']').unwrap();
        assert_eq!((0..whole.len()).find(|&length| record::parse(&whole[..length]).is_ok()), Some(end + 1));
    }
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    for (good, bad, cause) in [
        ("format = 1", "format = 2\nrules2 = 0", "format 2 is newer"),
        ("\"shot B7\"", "\"shot E5\"", "move 4, \"shot E5\": E5 is already conquered"),
        ("\"shot H8\"", "\"shot H9\"", "move 3, \"shot H9\": H9 is off the board"),
        ("\"shot H8\"", "\"dance\"", "moves cannot be \"dance\"; that is not a move"),
        ("\"shot H8\"", "7", "moves cannot be 7; that is not a move"),
        ("random-precision E5 3", "precision E5", "move 2, \"precision E5\": Precision is another player's"),
        ("\"H7\"", "\"J7\"", "the fort at J7 is off the board"),
        ("\"F6\"", "\"B2\"", "two forts lie at B2"),
        ("forts = 4", "forts = 5", "it lists 4 forts, but the game has 5"),
        ("width = 8", "width = 1000", "width must be 2 to 100"),
        ("seed = 4711", "seed = -1", "it must be 0 to 4294967295"),
        ("seed = 4711", "", "seed is missing"),
        ("rules = \"classic\"", "", "missing field `rules`"),
        ("cpu_forts = ", "cpu_forts = 3 #", "cpu_forts cannot be 3; write a list"),
        ("moves = [", "turns = [", "moves is missing"),
    ] {
        let message = record::parse(&SAMPLE.replacen(good, bad, 1)).unwrap_err().message;
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_record_survives_an_editor_and_unknown_keys() {
    let (folder, _) = store();
    let path = folder.path().join("edited.toml");
    let edited = SAMPLE.to_lowercase().replace("moves =", "note = \"mine\"\nMoves =").replace('\n', "\r\n");
    fs::write(&path, format!("\u{FEFF}{edited}")).unwrap();
    assert_eq!(record::load(&path).unwrap().game, record::parse(SAMPLE).unwrap().game);
}

#[test]
fn each_game_keeps_its_own_record_and_the_last_played_is_found() {
    let (folder, store) = store();
    assert_eq!(store.last(), None);
    let [mut first, mut second] = [Save::new(&store), Save::new(&store)];
    first.write(&after(1)).unwrap();
    second.write(&after(3)).unwrap();
    first.write(&after(2)).unwrap();
    assert_eq!(stored(&store), [after(2), after(3)]);
    assert_eq!(record::load(&store.last().unwrap()).unwrap().game, after(2));
    for damage in [&b"gone.toml"[..], b"", b"\xFF.."] {
        fs::write(folder.path().join("last"), damage).unwrap();
        assert_eq!(record::load(&store.last().unwrap()).unwrap().game, after(3));
    }
}

#[test]
fn a_game_can_be_continued_by_one_copy_at_a_time() {
    let (_folder, store) = store();
    let mut playing = Save::new(&store);
    playing.write(&after(1)).unwrap();
    let path = store.last().unwrap();
    assert!(matches!(Save::resume(&store, &path), Err(ResumeError::Busy)));
    playing.write(&after(2)).unwrap();
    drop(playing);
    assert_eq!(Save::resume(&store, &path).unwrap().1, after(2));
}

#[test]
fn a_copy_that_got_no_lock_never_writes_over_another_copys_moves() {
    let (folder, store) = store();
    Save::new(&store).write(&after(1)).unwrap();
    let (path, locks) = (store.last().unwrap(), folder.path().join("locks"));
    fs::remove_dir_all(&locks).unwrap();
    fs::write(&locks, "in the way").unwrap();
    let (mut unlocked, mut branch) = Save::resume(&store, &path).unwrap();
    fs::remove_file(&locks).unwrap();
    Save::resume(&store, &path).unwrap().0.write(&after(3)).unwrap();
    branch.play(&Action::shot(cell("L12"))).unwrap();
    unlocked.write(&branch).unwrap();
    assert_eq!(stored(&store), [after(3), branch]);
}

#[test]
fn a_failed_save_leaves_the_last_good_record_whole() {
    let (_folder, store) = store();
    let mut save = Save::new(&store);
    save.write(&after(1)).unwrap();
    let in_the_way = store.last().unwrap().with_extension("tmp");
    fs::create_dir(&in_the_way).unwrap();
    assert!(save.write(&after(2)).is_err());
    assert_eq!(stored(&store), [after(1)]);
    fs::remove_dir(in_the_way).unwrap();
    save.write(&after(3)).unwrap();
    assert_eq!(stored(&store), [after(3)]);
}

#[test]
fn a_failure_is_taken_once_and_again_for_a_new_reason_after_a_success_or_after_the_last_turn() {
    let (folder, store) = store();
    let games = folder.path().join("games");
    let mut saved = SavedGame::start(
        &store,
        staged(Rules::Classic, (8, 8), 0, "A1 B1 C1 D1 E1 F1 G1 H1", "A8 B8 C8 D8 E8 F8 G8 H8"),
    );
    let mut is_told_after = |name| {
        saved.play(&Action::shot(cell(name))).unwrap();
        saved.take_failure().is_some()
    };
    fs::write(&games, "in the way").unwrap();
    assert_eq!(["A8", "B8"].map(&mut is_told_after), [true, false]);

    fs::remove_file(&games).unwrap();
    assert!(!is_told_after("C8"));
    fs::remove_dir_all(&games).and_then(|()| fs::write(&games, "in the way")).unwrap();
    assert!(is_told_after("D8"));

    let name = fs::read_to_string(folder.path().join("last")).unwrap();
    fs::remove_file(&games).and_then(|()| fs::create_dir_all(games.join(name).with_extension("tmp"))).unwrap();
    assert_eq!(["E8", "F8", "G8", "H8"].map(&mut is_told_after), [true, false, false, true]);
}

#[test]
fn the_theme_and_the_pointer_stay_whole_when_they_cannot_be_written() {
    let (folder, store) = store();
    let configured = ConfiguredTheme::default();
    store.remember_theme(Theme::ALL[1], &configured);
    Save::new(&store).write(&after(1)).unwrap();
    let pointer = fs::read(folder.path().join("last")).unwrap();
    for draft in ["theme.tmp", "last.tmp"] {
        fs::create_dir(folder.path().join(draft)).unwrap();
    }
    store.remember_theme(Theme::ALL[2], &configured);
    Save::new(&store).write(&after(2)).unwrap();
    assert_eq!(store.remembered_theme(&configured), Some(Theme::ALL[1]));
    assert_eq!(fs::read(folder.path().join("last")).unwrap(), pointer);
}

#[test]
fn the_next_game_removes_the_drafts_that_kills_left() {
    let (folder, store) = store();
    let mut playing = Save::new(&store);
    playing.write(&after(1)).unwrap();
    let [killed, foreign] =
        ["2026-01-01T12-00-00.000000Z.tmp", "notes.tmp"].map(|name| folder.path().join("games").join(name));
    let files = [killed, foreign, store.last().unwrap().with_extension("tmp")];
    files.iter().for_each(|file| fs::write(file, "format").unwrap());
    Save::new(&store);
    assert_eq!(files.map(|file| file.exists()), [false, true, true]);
}

#[test]
fn statistics_count_results_streaks_and_the_fastest_win() {
    let past = |(winner, turns)| PastGame {
        path: PathBuf::new(),
        setup: Setup::default(),
        opponent: Opponent::Tactical,
        winner,
        turns,
        is_coached: false,
    };
    let (won, lost) = (Some(Side::You), Some(Side::Cpu));
    let games = [(won, 9), (won, 4), (None, 1), (won, 7), (lost, 2), (won, 5), (lost, 3), (lost, 8)].map(past);
    let mut stats = Stats { games: games.into(), unreadable: Vec::new(), progress: Ok(Progress::default()) };
    let score = Score { won: 4, lost: 3, unfinished: 1 };
    assert_eq!(
        stats.table().filter(|row| row.2 != Score::default()).collect::<Vec<_>>(),
        [(Opponent::Tactical, Rules::Classic, score)]
    );
    let bests = Bests { setup: Setup::default(), opponent: Opponent::Tactical, fastest_win: 4, longest_streak: 3 };
    assert_eq!((stats.streak().as_str(), stats.all_bests()), ("2 lost in a row", vec![bests]));

    // A quick win with the coach counts but sets no best, and one against another opponent gets bests of its own.
    stats.games.push(PastGame { is_coached: true, ..past((won, 1)) });
    assert_eq!((stats.streak().as_str(), stats.all_bests()), ("1 won in a row", vec![bests]));
    stats.games.push(PastGame { opponent: Opponent::Aggressive, ..past((won, 2)) });
    let fluke = Bests { opponent: Opponent::Aggressive, fastest_win: 2, longest_streak: 1, ..bests };
    assert_eq!((stats.streak().as_str(), stats.all_bests()), ("2 won in a row", vec![fluke, bests]));
}

#[test]
fn no_write_loses_stored_moves_even_if_the_locks_are_deleted() {
    for other_is_still_open in [true, false] {
        let (folder, store) = store();
        let mut first = Save::new(&store);
        first.write(&after(2)).unwrap();
        // Windows may keep the name of a deleted file while it is open, so the locks are moved away instead.
        for lock in fs::read_dir(folder.path().join("locks")).unwrap().map(Result::unwrap) {
            fs::rename(lock.path(), folder.path().join(lock.file_name())).unwrap();
        }
        let (mut second, _) = Save::resume(&store, &store.last().unwrap()).unwrap();
        second.write(&after(12)).unwrap();
        let _open = other_is_still_open.then_some(second);
        first.write(&after(3)).unwrap();
        first.write(&after(4)).unwrap();
        assert_eq!(stored(&store), [after(12), after(4)]);
    }
}

const PROGRESS: &str = include_str!("../../tests/samples/puzzles-1.toml");

fn solve(store: &Store, source: Source, today: Date) -> SavedPuzzle {
    let mut saved = SavedPuzzle::start(store, source, Attempt::new(source.challenge()), today);
    while let Some(hint) = saved.attempt().hint() {
        saved.play(&hint.action, today).unwrap();
    }
    saved
}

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
        assert!(saved.take_failure().unwrap().contains("puzzles.toml") && !saved.retry());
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
fn the_theme_file_with_its_file_key_opens_for_good() {
    use crate::config::{ConfiguredTheme, Theme};

    let (folder, store) = store();
    fs::write(folder.path().join("theme.toml"), include_str!("../../tests/samples/theme-with-file.toml")).unwrap();
    let configured = |theme| ConfiguredTheme { theme, file: Some("/games/config.toml".to_owned()) };
    let [dark, light, _, terminal] = Theme::ALL;
    assert_eq!(store.remembered_theme(&configured(dark)), Some(light));
    assert_eq!([terminal, dark].map(|theme| store.remembered_theme(&configured(theme))), [None, None]);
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

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked_and_its_target_gets_the_new_text() {
    let (folder, store) = store();
    let synced = tempfile::tempdir().unwrap();
    let configured = |theme| ConfiguredTheme { theme, file: Some("config.toml".to_owned()) };
    let lesson = |index: usize| solve(&store, Source::Lesson(&Lesson::all()[index]), date(2027, 3, 8));
    Save::new(&store).write(&after(1)).unwrap();
    store.remember_theme(Theme::ALL[1], &configured(Theme::ALL[0]));
    lesson(0);

    let record = store.last().unwrap();
    let links = ["puzzles.toml", "theme.toml", "last"].map(|name| folder.path().join(name));
    let links: Vec<&PathBuf> = links.iter().chain([&record]).collect();
    for link in &links {
        let target = synced.path().join(link.file_name().unwrap());
        fs::rename(link, &target).unwrap();
        std::os::unix::fs::symlink(target, link).unwrap();
    }
    fs::write(synced.path().join("puzzles.tmp"), "not ours").unwrap();

    Save::new(&store).write(&after(3)).unwrap();
    Save::resume(&store, &record).unwrap().0.write(&after(2)).unwrap();
    store.remember_theme(Theme::ALL[2], &configured(Theme::ALL[0]));
    lesson(1);
    assert_eq!(record::load(&record).unwrap().game, after(2));
    assert_eq!(store.progress().unwrap().lessons.len(), 2);
    assert_eq!(store.remembered_theme(&configured(Theme::ALL[0])), Some(Theme::ALL[2]));
    // A new theme in the configuration makes the game forget the choice.
    store.remembered_theme(&configured(Theme::ALL[3]));
    assert_eq!(store.remembered_theme(&configured(Theme::ALL[0])), None);

    assert!(links.iter().all(|link| link.is_symlink() && link.exists()));
    assert_eq!(fs::read_to_string(synced.path().join("puzzles.tmp")).unwrap(), "not ours");
    assert_eq!(fs::read_dir(synced.path()).unwrap().count(), links.len() + 1);
}

#[cfg(unix)]
#[test]
fn a_file_that_is_replaced_keeps_its_permissions_and_its_owner() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    // 0o666 is more than the usual umask gives to a new file.
    for (mode, is_linked) in [(0o600, false), (0o640, false), (0o666, false), (0o400, false), (0o600, true)] {
        let (folder, store) = store();
        let mut save = Save::new(&store);
        let mut write_all = |round: usize| {
            save.write(&after(round)).unwrap();
            Save::new(&store).write(&after(1)).unwrap();
            store.remember_theme(Theme::ALL[round], &ConfiguredTheme::default());
            solve(&store, Source::Lesson(&Lesson::all()[round]), date(2027, 3, 8));
        };
        write_all(1);
        let mut files = vec![Stats::load(&store, || false).games[0].path.clone()];
        files.extend(["puzzles.toml", "theme.toml", "last"].map(|name| folder.path().join(name)));
        for file in &files {
            fs::set_permissions(file, fs::Permissions::from_mode(mode)).unwrap();
            // Only root can give a file away. For anybody else, the owner stays who it is.
            let _ = chown(file, Some(4711), Some(4712));
            if is_linked {
                let target = file.with_extension("target");
                fs::rename(file, &target).and_then(|()| symlink(&target, file)).unwrap();
            }
        }
        let look = |file: &PathBuf| (fs::read(file).unwrap(), fs::metadata(file).unwrap());
        let before: Vec<_> = files.iter().map(look).collect();

        write_all(2);
        for (file, (old_text, old)) in files.iter().zip(before) {
            let (text, new) = look(file);
            assert_ne!(text, old_text, "{file:?}");
            assert_eq!((new.mode() & 0o777, new.uid(), new.gid()), (mode, old.uid(), old.gid()), "{file:?}");
        }
    }
}

#[test]
fn a_file_whose_name_begins_with_a_dot_is_no_record() {
    let (folder, store) = store();
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(folder.path().join("games/._2026-01-10T12-00-00Z.toml"), b"\0\x05\x16\x07").unwrap();
    assert!(Stats::load(&store, || false).unreadable.is_empty() && store.last().is_none());
}
