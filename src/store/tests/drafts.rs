//! Who may open the temporary file that takes the place of a real one.

use std::fs::{self, File, Permissions};
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;

use crate::store::draft::{create, for_another_group};

#[test]
fn with_another_group_nobody_gains_a_right() {
    assert_eq!([0o600, 0o640, 0o660, 0o644, 0o664].map(for_another_group), [0o600, 0o600, 0o600, 0o644, 0o644]);
    // These modes shut out the old group, whose members now count as other users.
    assert_eq!([0o604, 0o646].map(for_another_group), [0o600, 0o644]);
}

#[test]
fn the_draft_of_a_private_file_is_private_while_it_is_empty_even_if_a_crash_left_an_open_one() {
    let folder = tempfile::tempdir().unwrap();
    let [original, draft] = ["puzzles.toml", "puzzles.tmp"].map(|name| folder.path().join(name));
    for (path, mode) in [(&original, 0o600), (&draft, 0o666)] {
        fs::write(path, "old").and_then(|()| fs::set_permissions(path, Permissions::from_mode(mode))).unwrap();
    }
    let mut onlooker = File::open(&draft).unwrap();

    let mut file = create(&draft, &original).unwrap();
    let metadata = fs::metadata(&draft).unwrap();
    assert_eq!((metadata.permissions().mode() & 0o777, metadata.len()), (0o600, 0));

    file.write_all(b"private").unwrap();
    let mut seen = String::new();
    onlooker.read_to_string(&mut seen).unwrap();
    assert_eq!(seen, "old");
}
