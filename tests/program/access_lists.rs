//! If a file or its folder has an access list, a save must let no more users in, and lock out nobody whom it names.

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
const OTHER_USER: u32 = 4711;
const OTHER_GROUP: u32 = 4712;

/// Returns what `setfacl` stores: a version, and then each entry's kind, rights and id. The owner and the named `users`
/// may read and write.
fn list(users: &[u32], [group, mask, others]: [u16; 3]) -> Vec<u8> {
    let no_id = u32::MAX;
    let mut entries: Vec<(u16, u16, u32)> = vec![(1, 6, no_id)];
    entries.extend(users.iter().map(|&user| (2, 6, user)));
    entries.extend([(4, group, no_id), (16, mask, no_id), (32, others, no_id)]);
    let mut list = 2_u32.to_le_bytes().to_vec();
    for (kind, rights, id) in entries {
        list.extend(kind.to_le_bytes());
        list.extend(rights.to_le_bytes());
        list.extend(id.to_le_bytes());
    }
    list
}

/// Returns what `setfacl -m u:USER:rw` stores for a file of mode 600.
fn shared_with_one_user() -> Vec<u8> {
    list(&[geteuid().as_raw()], [0, 6, 0])
}

/// Returns false if the disk has no access lists, so that there is nothing to test.
fn share(path: &Path, attribute: &str, list: &[u8]) -> bool {
    match setxattr(path, attribute, list, XattrFlags::empty()) {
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
        if share(&path, OWN_LIST, &shared_with_one_user()) {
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
    if share(&home.path("own/forts/games"), LIST_FOR_NEW_FILES, &shared_with_one_user()) {
        play_a_turn(&home);
        assert_eq!(rights(&path), (0o640, Err(Errno::NODATA)));
    }
}

/// Plays a turn in a record that has the list `before` and belongs to this `owner` and `group`, which the game may not
/// give to a new file. Expects the mode and the list `after`. Only root can set this up.
#[track_caller]
fn takes_over((owner, group): (u32, u32), before: &[u8], (mode, after): (u32, Vec<u8>)) {
    let home = Home::new();
    let path = home.write(RECORD, SAMPLE).path(RECORD);
    if remove_capability_from_bounding_set(CapabilitySet::CHOWN).is_ok()
        && chown(&path, Some(owner), Some(group)).is_ok()
        && share(&path, OWN_LIST, before)
    {
        play_a_turn(&home);
        assert_eq!(rights(&path), (mode, Ok(after)));
    }
}

#[test]
fn with_another_group_the_named_users_keep_their_rights_and_the_new_group_has_none() {
    let both = [geteuid().as_raw(), OTHER_USER];
    takes_over((OTHER_USER, OTHER_GROUP), &list(&both, [4, 6, 4]), (0o664, list(&both, [0, 6, 4])));
    takes_over((OTHER_USER, OTHER_GROUP), &list(&both, [6, 6, 0]), (0o660, list(&both, [0, 6, 0])));
}

#[test]
fn an_old_group_that_was_shut_out_does_not_gain_the_rights_of_the_other_users() {
    let me = geteuid().as_raw();
    takes_over((me, OTHER_GROUP), &list(&[me], [0, 6, 4]), (0o660, list(&[me], [0, 6, 0])));
    // Here it is the mask that keeps the old group from writing.
    takes_over((me, OTHER_GROUP), &list(&[me], [6, 4, 6]), (0o644, list(&[me], [0, 4, 4])));
}

#[test]
fn an_old_owner_whom_the_list_did_not_name_is_not_locked_out() {
    let after = list(&[OTHER_USER, geteuid().as_raw()], [0, 6, 0]);
    for group in [OTHER_GROUP, getegid().as_raw()] {
        takes_over((OTHER_USER, group), &shared_with_one_user(), (0o660, after.clone()));
    }
}
