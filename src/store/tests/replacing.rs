//! What stays as it was when any file of the data folder is replaced, and what is said if that fails.

use std::io::ErrorKind;

use super::*;
use crate::store::unwritable::unwritable;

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
fn the_cure_for_a_full_disk_is_to_free_space_whatever_could_not_be_written() {
    let (folder, _) = store();
    let file = folder.path().join("game.toml");
    fs::write(&file, "").unwrap();
    for path in [folder.path(), &file] {
        for kind in [ErrorKind::StorageFull, ErrorKind::QuotaExceeded] {
            let mut status = SaveStatus::default();
            status.update("This game", "Keep it open.", Some(&unwritable(path, &kind.into())));
            assert!(status.failure().unwrap().ends_with("; free some space. Keep it open."), "{status:?}");
            assert!(status.reason().unwrap().ends_with("; free some space."), "{status:?}");
        }
    }
}
