//! Saving games, also when a write fails or another copy of the program runs.

use super::*;

fn stored(store: &Store) -> Vec<Game> {
    Stats::load(store, || false).games.iter().map(|game| record::load(&game.path).unwrap().game).collect()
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
        saved.status.take_untold().is_some()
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
fn a_game_that_is_saved_late_keeps_the_time_at_which_it_ended() {
    let (folder, store) = store();
    let games = folder.path().join("games");
    fs::write(&games, "in the way").unwrap();
    let mut saved = SavedGame::start(&store, staged(Rules::Classic, (4, 4), 0, "A1", "D4"));
    let before = Timestamp::now();
    saved.play(&Action::shot(cell("D4"))).unwrap();
    let after = Timestamp::now();

    fs::remove_file(&games).unwrap();
    assert!(saved.retry());
    let ended = record::load(&store.last().unwrap()).unwrap().ended.unwrap();
    assert!((before..=after).contains(&ended), "{ended} is not from {before} to {after}");
}

#[test]
fn only_the_write_that_finishes_a_game_stores_the_time_of_its_end() {
    let (_folder, store) = store();
    let mut game = staged(Rules::Classic, (4, 4), 0, "A1", "D4");
    make(&mut game, &["shot B2", "shot B2"]);
    Save::new(&store).write(&game).unwrap();
    let path = store.last().unwrap();
    let has_key = || fs::read_to_string(&path).unwrap().contains("ended");
    assert!(!has_key());

    SavedGame::resume(&store, &path).unwrap().play(&Action::shot(cell("D4"))).unwrap();
    assert!(has_key());

    make(&mut game, &["shot D4"]);
    fs::write(&path, record::text(&game, false, None)).unwrap();
    drop(SavedGame::resume(&store, &path).unwrap());
    assert_eq!(stored(&store), [game]);
    assert!(!has_key());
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

#[test]
fn a_file_whose_name_begins_with_a_dot_is_no_record() {
    let (folder, store) = store();
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(folder.path().join("games/._2026-01-10T12-00-00Z.toml"), b"\0\x05\x16\x07").unwrap();
    assert!(Stats::load(&store, || false).unreadable.is_empty() && store.last().is_none());
}
