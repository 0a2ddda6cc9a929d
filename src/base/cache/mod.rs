//! Finished builds and tests, kept by a hash of all that went into them.
//!
//! An entry appears by one rename and is never changed in place, so checks that run at once need no
//! lock, and one that is killed leaves nothing half made.

mod room;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;

use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::base::failure::{Failure, Result};

/// Only folders that start with this are ever dropped.
const PREFIX: &str = "build-";
/// The file in an entry that holds the checksum of its product.
const CHECKSUM: &str = "crc32";
/// How much of a file is summed at a time.
const CHUNK_BYTES: usize = 1 << 18;

/// The folder for what monun keeps between runs. It may not exist yet.
pub fn folder() -> Option<PathBuf> {
    if cfg!(test) {
        // The unit tests keep theirs in the build's folder, and out of the user's.
        return Some(std::env::current_exe().ok()?.with_file_name("cache"));
    }
    match std::env::var_os("MONUN_CACHE").filter(|path| !path.is_empty()) {
        Some(path) => std::path::absolute(path).ok(),
        None => Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("monun")),
    }
}

/// The subfolder for the cache's own records. The top folder may be one that the user keeps files in.
const RECORDS: &str = "monun-records";

/// The place of one record in the cache at `root`. Its folder is made if it can be.
pub fn record(root: &Path, name: &str) -> PathBuf {
    let _ = fs::create_dir(root.join(RECORDS));
    root.join(RECORDS).join(name)
}

/// The cache's folder, if builds can be kept there.
pub fn writable_folder() -> Result<PathBuf> {
    let folder = folder().ok_or_else(no_home)?;
    fs::create_dir_all(&folder)
        .and_then(|()| tempfile::tempfile_in(&folder))
        .map_err(|error| Failure::writing(folder.display(), &error))?;
    Ok(folder)
}

/// Tells this build of monun from any other, by the length and the date of its executable. If that
/// is gone already, the time takes their place, and nothing that was kept is found.
static OWN_BUILD: LazyLock<String> = LazyLock::new(|| {
    let file = std::env::current_exe().and_then(fs::metadata);
    let stamp = file.and_then(|file| Ok((file.len(), file.modified()?)));
    format!("{} {:?}", env!("CARGO_PKG_VERSION"), stamp.unwrap_or((0, SystemTime::now())))
});

/// A hash of all that something is made from, this build of monun included. It is of no use for
/// what must be the same in the next build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key(u128);

impl Key {
    pub fn of<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let mut hash = Sha256::new_with_prefix(&*OWN_BUILD);
        for part in parts {
            hash.update((part.len() as u64).to_le_bytes());
            hash.update(part);
        }
        let hash = hash.finalize();
        Self(u128::from_be_bytes(std::array::from_fn(|index| hash[index])))
    }

    pub fn bytes(self) -> [u8; 16] {
        self.0.to_be_bytes()
    }
}

/// The place of one product: a file or a folder.
pub struct CacheEntry {
    folder: PathBuf,
    product: PathBuf,
}

impl CacheEntry {
    /// The entry for the `product` that is made from `parts`.
    pub fn new<'a>(parts: impl IntoIterator<Item = &'a [u8]>, product: &str) -> Option<Self> {
        Self::at(Key::of(parts), product)
    }

    pub fn at(Key(key): Key, product: &str) -> Option<Self> {
        let folder = folder()?.join("builds").join(format!("{PREFIX}{key:032x}"));
        Some(Self { product: folder.join(product), folder })
    }

    /// Where it is, or would be.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The product, if it is there and undamaged.
    pub fn find(&self) -> Option<PathBuf> {
        self.is_whole().then(|| {
            // The date tells what is still in use; a read-only cache does without.
            let _ = filetime::set_file_mtime(&self.folder, filetime::FileTime::now());
            self.product.clone()
        })
    }

    /// Copies a fresh product in, and gives its new path.
    pub fn keep(&self, product: &Path) -> io::Result<PathBuf> {
        self.fill(|place| copy(product, place))
    }

    /// The value that was saved there.
    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        postcard::from_bytes(&fs::read(self.find()?).ok()?).ok()
    }

    /// Saves `value` in place of any other. Without a cache, it is only worked out again.
    pub fn save(&self, value: &impl Serialize) {
        let _ = fs::remove_dir_all(&self.folder);
        let _ = self.fill(|place| {
            let file = BufWriter::new(File::create(place)?);
            postcard::to_io(value, file).map_err(io::Error::other)?.flush()
        });
    }

    /// Keeps what `write` puts at the path that it is given.
    pub fn fill(&self, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<PathBuf> {
        let builds = self.folder.parent().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(builds)?;
        let draft = tempfile::Builder::new().prefix(PREFIX).tempdir_in(builds)?;
        let place = draft.path().join(self.product.file_name().unwrap_or_default());
        write(&place)?;
        fs::write(draft.path().join(CHECKSUM), digest(&place)?)?;
        room::make(builds, &place);
        if self.folder.exists() && !self.is_whole() {
            fs::remove_dir_all(&self.folder)?;
        }
        match fs::rename(draft.path(), &self.folder) {
            Ok(()) => Ok(self.product.clone()),
            // Another check built the same thing first.
            Err(error) => self.find().ok_or(error),
        }
    }

    /// Disk cleaners delete files, and a power cut can leave one empty.
    fn is_whole(&self) -> bool {
        let kept = fs::read_to_string(self.folder.join(CHECKSUM));
        kept.is_ok_and(|kept| digest(&self.product).is_ok_and(|found| found == kept))
    }
}

/// A checksum of a file's bytes and permissions, or of a folder's names and contents. It only has to
/// detect accidental damage, and must be quick: a precompiled header has over 100 MB.
fn digest(path: &Path) -> io::Result<String> {
    let mut hash = crc32fast::Hasher::new();
    if path.is_dir() {
        let mut entries = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            hash.update(entry.file_name().as_encoded_bytes());
            hash.update(digest(&entry.path())?.as_bytes());
        }
    } else {
        hash.update(format!("{:?}", path.metadata()?.permissions()).as_bytes());
        let mut file = BufReader::with_capacity(CHUNK_BYTES, File::open(path)?);
        while let chunk @ [_, ..] = file.fill_buf()? {
            hash.update(chunk);
            let length = chunk.len();
            file.consume(length);
        }
    }
    Ok(format!("{:x}", hash.finalize()))
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?.try_for_each(|entry| {
        let entry = entry?;
        copy(&entry.path(), &to.join(entry.file_name()))
    })
}

crate::base::locale::words! {
    no_home() => "there is no home folder to keep builds in", "빌드 결과를 보관할 홈 폴더가 없습니다";
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_entry_is_not_found_and_can_be_filled_again() {
        let cache = tempfile::tempdir().unwrap();
        let folder = cache.path().join("builds/build-1");
        let entry = CacheEntry { product: folder.join("product"), folder };
        for damage in ["", "wholE"] {
            let product = entry.fill(|place| fs::write(place, "whole")).unwrap();
            assert_eq!(entry.find().as_ref(), Some(&product));
            fs::write(product, damage).unwrap();
            assert_eq!(entry.find(), None);
        }
    }
}
