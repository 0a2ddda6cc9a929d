//! What a build made, which a disk cleaner may take away while it is in use.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use elf::ElfStream;
use elf::abi::PT_LOAD;
use elf::endian::AnyEndian;

use crate::base::failure::{Failure, Result};
use crate::run::os::Launcher;
use crate::run::words;

/// A file or a folder that a program runs from.
pub(in crate::run) struct Product {
    pub path: PathBuf,
    stamps: Vec<Stamp>,
    /// The launcher whose folder holds it, if the cache could not take it.
    _home: Option<Launcher>,
}

/// A file, with its length, its date and its permissions if it has any.
pub(super) type Stamp = (PathBuf, Option<(u64, Option<SystemTime>, fs::Permissions)>);

impl Product {
    pub fn new(path: PathBuf, home: Option<Launcher>) -> Self {
        Self { stamps: stamps(&path), path, _home: home }
    }

    /// The zeroed memory that an ELF program asks for as it is loaded, which holds its global arrays.
    pub fn globals_mb(&self) -> Option<u64> {
        let file = ElfStream::<AnyEndian, _>::open_stream(fs::File::open(&self.path).ok()?).ok()?;
        let loaded = file.segments().iter().filter(|segment| segment.p_type == PT_LOAD);
        // The rest of a segment is in the file: code, which is larger here than on the judge.
        Some(loaded.map(|it| it.p_memsz.saturating_sub(it.p_filesz)).sum::<u64>() >> 20)
    }

    /// Fails if it is no longer what was built. It is called after each run, so it compares only
    /// lengths, dates and permissions.
    pub fn require_unchanged(&self) -> Result<()> {
        if self.stamps.iter().all(|(path, then)| then.is_some() && stamp(path).1 == *then) {
            return Ok(());
        }
        Err(Failure::new(words::build_changed(self.path.display())).help(words::check_again()))
    }
}

pub(super) fn stamp(file: &Path) -> Stamp {
    let about = file.metadata().ok();
    (file.to_owned(), about.map(|it| (it.len(), it.modified().ok(), it.permissions())))
}

fn stamps(path: &Path) -> Vec<Stamp> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().flat_map(|entry| stamps(&entry.path())).collect(),
        Err(_) => vec![stamp(path)],
    }
}
