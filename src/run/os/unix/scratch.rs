//! Clearing scratch folders, whatever a program did in them.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt, symlink};
use std::path::Path;

/// Many solutions that the original judge accepted open `/dev/stdin` without the first slash, so
/// a scratch folder has a folder of this name with links of these.
const DEV: &str = "dev";
const STREAMS: [&str; 2] = ["stdin", "stdout"];
const PRIVATE: u32 = 0o700;

/// Leaves only the links in `folder`. Making them costs a disk far more than checking them does.
pub fn reset(folder: &Path) -> io::Result<()> {
    let dev = folder.join(DEV);
    let target = |name| Path::new("/dev").join(name);
    let is_intact = fs::symlink_metadata(&dev).is_ok_and(|it| it.is_dir() && is_private(&it))
        && fs::read_dir(&dev).is_ok_and(|entries| entries.count() == STREAMS.len())
        && STREAMS.iter().all(|it| fs::read_link(dev.join(it)).is_ok_and(|to| to == target(it)));
    empty(folder, is_intact.then_some(DEV))?;
    if is_intact {
        return Ok(());
    }
    fs::DirBuilder::new().mode(PRIVATE).create(&dev)?;
    STREAMS.iter().try_for_each(|name| symlink(target(name), dev.join(name)))
}

fn is_private(about: &fs::Metadata) -> bool {
    about.permissions().mode() & 0o777 == PRIVATE
}

/// Removes all that is in `folder` but the entry that is `kept`. Links are removed, never followed.
fn empty(folder: &Path, kept: Option<&str>) -> io::Result<()> {
    let about = fs::symlink_metadata(folder)?;
    if !about.is_dir() {
        return Err(io::ErrorKind::NotADirectory.into());
    }
    if !is_private(&about) {
        fs::set_permissions(folder, Permissions::from_mode(PRIVATE))?;
    }
    fs::read_dir(folder)?.try_for_each(|entry| {
        let entry = entry?;
        if kept.is_some_and(|name| entry.file_name() == name) {
            Ok(())
        } else if entry.file_type()?.is_dir() {
            remove(&entry.path())
        } else {
            fs::remove_file(entry.path())
        }
    })
}

/// Removes `folder` and all that is in it.
pub fn remove(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder)
        .or_else(|_| empty(folder, None).and_then(|()| fs::remove_dir(folder)))
}
