//! A save must not let more users into a file that has an access list, or whose folder has one.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::path::Path;

use rustix::fs::{XattrFlags, getxattr, setxattr};
use rustix::io::Errno;
use rustix::process::{getegid, geteuid};
use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};

use crate::home::{Home, SAMPLE};
use crate::links::with_link;

const OWN_LIST: &str = "system.posix_acl_access";
const LIST_FOR_NEW_FILES: &str = "system.posix_acl_default";
const RECORD: &str = "own/forts/games/1.toml";

/// Returns what `setfacl -m u:USER:rw` stores for a file of mode 600: a version, and then each entry's kind, rights and id.
fn shared_with_one_user() -> Vec<u8> {
    let no_id = u32::MAX;
    // The entries are for the owner, the one user, the group, the mask and all others.
    let entries: [(u16, u16, u32); 5] =
        [(1, 6, no_id), (2, 6, geteuid().as_raw()), (4, 0, no_id), (16, 6, no_id), (32, 0, no_id)];
    let mut list = 2_u32.to_le_bytes().to_vec();
    for (kind, rights, id) in entries {
        list.extend(kind.to_le_bytes());
        list.extend(rights.to_le_bytes());
        list.extend(id.to_le_bytes());
    }
    list
}

/// Returns false if the disk has no access lists, so that there is nothing to test.
fn share(path: &Path, list: &str) -> bool {
    match setxattr(path, list, &shared_with_one_user(), XattrFlags::empty()) {
        Err(Errno::NOTSUP) => false,
        result => result.map(|()| true).unwrap(),
    }
}

/// Returns the mode and the access list.
fn rights(path: &Path) -> (u32, Result<Vec<u8>, Errno>) {
    let mut list = [0; 256];
    let list = getxattr(path, OWN_LIST, &mut list).map(|length| list[..length].to_vec());
    (fs::metadata(path).unwrap().mode() & 0o777, list)
}

fn play_a_turn(home: &Home) {
    home.converse("--plain", "continue\nh1\n");
    assert!(fs::read_to_string(home.path(RECORD)).unwrap().contains("shot H1"));
}

#[test]
fn a_record_keeps_its_access_list_also_behind_a_link() {
    for (home, file) in [(Home::new(), RECORD), (with_link(RECORD, "synced/1.toml"), "synced/1.toml")] {
        let path = home.write(file, SAMPLE).path(file);
        if share(&path, OWN_LIST) {
            play_a_turn(&home);
            assert_eq!(rights(&path), (0o660, Ok(shared_with_one_user())));
        }
    }
}

#[test]
fn a_record_without_a_list_does_not_get_the_one_of_its_folder() {
    let home = Home::new();
    let path = home.write(RECORD, SAMPLE).path(RECORD);
    fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
    if share(&home.path("own/forts/games"), LIST_FOR_NEW_FILES) {
        play_a_turn(&home);
        assert_eq!(rights(&path), (0o640, Err(Errno::NODATA)));
    }
}

/// Only root can set this up: a file whose group the game is not allowed to give to a new file.
#[test]
fn a_record_whose_list_cannot_be_kept_is_left_to_its_owner_alone() {
    let home = Home::new();
    let path = home.write(RECORD, SAMPLE).path(RECORD);
    if remove_capability_from_bounding_set(CapabilitySet::CHOWN).is_ok()
        && chown(&path, None, Some(4712)).is_ok()
        && share(&path, OWN_LIST)
    {
        play_a_turn(&home);
        assert_eq!(fs::metadata(&path).unwrap().gid(), getegid().as_raw());
        assert_eq!(rights(&path), (0o600, Err(Errno::NODATA)));
    }
}
