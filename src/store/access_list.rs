//! Copying a file's access list on Linux. That is the list that `setfacl` writes.

use std::fs::{File, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::{io, mem};

use rustix::fs::{XattrFlags, fremovexattr, fsetxattr, getxattr};
use rustix::io::Errno;

const ATTRIBUTE: &str = "system.posix_acl_access";

/// An entry has two bytes for its kind, two for its rights and four for an id, each with the low byte first. A list has
/// four bytes for its version, and then its entries. They are sorted by kind, and the owner's is the first.
type Entry = [u8; 8];
const NAMED_USER: u8 = 2;
const GROUP: u8 = 4;
const MASK: u8 = 16;
const OTHER_USERS: u8 = 32;

/// Gives `file` the access list of `original`, whose metadata is `old`, or no list if that has none. Returns whether
/// there was a list.
pub(super) fn copy(original: &Path, old: &Metadata, file: &File) -> io::Result<bool> {
    let mut list = vec![0; 64 * 1024];
    let length = match getxattr(original, ATTRIBUTE, &mut list) {
        Err(Errno::NOTSUP) => return Ok(false),
        // A new file may have inherited a list from its folder.
        Err(Errno::NODATA) => match fremovexattr(file, ATTRIBUTE) {
            Ok(()) | Err(Errno::NODATA | Errno::NOTSUP) => return Ok(false),
            Err(error) => return Err(error.into()),
        },
        length => length?,
    };
    let (version, entries) = list[..length].split_at_checked(4).ok_or(Errno::INVAL)?;
    let mut entries = entries.as_chunks().0.to_vec();
    let new = file.metadata()?;
    if new.gid() != old.gid() {
        shut_out_group(&mut entries);
    }
    if new.uid() != old.uid() {
        name_old_owner(&mut entries, old.uid());
    }
    fsetxattr(file, ATTRIBUTE, &[version, entries.as_flattened()].concat(), XattrFlags::empty())?;
    Ok(true)
}

/// Gives the file's new group no rights. The old group now counts among the other users, so they keep only its rights.
fn shut_out_group(entries: &mut [Entry]) {
    let mut old_rights = 0;
    for [kind, _, rights, ..] in entries {
        match *kind {
            GROUP => old_rights = mem::take(rights),
            MASK => old_rights &= *rights,
            OTHER_USERS => *rights &= old_rights,
            _ => {}
        }
    }
}

/// Keeps the owner's rights for the user who has lost the file, unless the list already names that user.
fn name_old_owner(entries: &mut Vec<Entry>, user: u32) {
    let id = user.to_le_bytes();
    let is_named = entries.iter().any(|entry| entry[0] == NAMED_USER && entry.ends_with(&id));
    if !is_named && let Some(&[_, _, rights, ..]) = entries.first() {
        entries.insert(1, [NAMED_USER, 0, rights, 0, id[0], id[1], id[2], id[3]]);
    }
}
