//! Finished builds, kept by a hash of all that went into them.
//!
//! An entry appears by one rename and never changes, so checks that run at once need no lock, and
//! one that is killed leaves nothing half made.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};

use super::words;
use crate::failure::{Failure, Result};

const PREFIX: &str = "build-";
const KEPT_UNUSED: Duration = Duration::from_secs(14 * 24 * 60 * 60);

/// The folder for what monun keeps between runs. It may not exist yet.
pub fn cache_folder() -> Option<PathBuf> {
    match std::env::var_os("MONUN_CACHE").filter(|path| !path.is_empty()) {
        Some(path) => std::path::absolute(path).ok(),
        None => Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("monun")),
    }
}

/// The cache's folder, if builds can be kept there.
pub fn check_cache() -> Result<PathBuf> {
    let folder = cache_folder().ok_or_else(words::no_home)?;
    fs::create_dir_all(&folder)
        .and_then(|()| tempfile::tempfile_in(&folder))
        .map_err(|error| Failure::writing(folder.display(), &error))?;
    Ok(folder)
}

/// The place of one build's product.
pub(super) struct CacheEntry {
    folder: PathBuf,
    product: PathBuf,
}

impl CacheEntry {
    /// The entry for the `product` of a build that `parts` describe.
    pub fn new<'a>(parts: impl IntoIterator<Item = &'a [u8]>, product: &str) -> Option<Self> {
        let mut hash = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
        for part in parts {
            hash.update((part.len() as u64).to_le_bytes());
            hash.update(part);
        }
        let folder =
            cache_folder()?.join("builds").join(format!("{PREFIX}{:.32x}", hash.finalize()));
        Some(Self { product: folder.join(product), folder })
    }

    /// The product, if it has been built.
    pub fn find(&self) -> Option<PathBuf> {
        is_whole(&self.product).then(|| {
            // The date tells what is still in use; a read-only cache does without.
            let _ = File::open(&self.folder).and_then(|it| it.set_modified(SystemTime::now()));
            self.product.clone()
        })
    }

    /// Copies a fresh product in, and gives its new path.
    pub fn keep(&self, product: &Path) -> io::Result<PathBuf> {
        let builds = self.folder.parent().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(builds)?;
        drop_unused(builds);
        let draft = tempfile::Builder::new().prefix(PREFIX).tempdir_in(builds)?;
        copy(product, &draft.path().join(self.product.file_name().unwrap_or_default()))?;
        if self.folder.exists() && !is_whole(&self.product) {
            fs::remove_dir_all(&self.folder)?;
        }
        match fs::rename(draft.path(), &self.folder) {
            Ok(()) => Ok(self.product.clone()),
            // Another check built the same thing first.
            Err(error) => self.find().ok_or(error),
        }
    }
}

/// Disk cleaners delete a cache's files and leave its folders.
fn is_whole(path: &Path) -> bool {
    let Ok(entries) = fs::read_dir(path) else { return path.is_file() };
    let mut entries = entries.flatten().peekable();
    entries.peek().is_some() && entries.all(|entry| is_whole(&entry.path()))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).and_then(|_| File::open(to)?.sync_all());
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let entry = entry?;
        copy(&entry.path(), &to.join(entry.file_name()))
    })
}

fn drop_unused(builds: &Path) {
    for entry in fs::read_dir(builds).into_iter().flatten().flatten() {
        let age =
            entry.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.elapsed().ok());
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && age > Some(KEPT_UNUSED) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_unused_builds_are_dropped() {
        let builds = tempfile::tempdir().unwrap();
        let long_ago = SystemTime::now() - 2 * KEPT_UNUSED;
        let entries = [("build-old", long_ago), ("build-new", SystemTime::now()), ("x", long_ago)];
        for (name, date) in entries {
            fs::create_dir(builds.path().join(name)).unwrap();
            File::open(builds.path().join(name)).unwrap().set_modified(date).unwrap();
        }
        drop_unused(builds.path());
        assert_eq!(entries.map(|(name, _)| builds.path().join(name).exists()), [false, true, true]);
    }
}
