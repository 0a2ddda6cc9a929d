//! Grown tests in the cache, by a hash of all that they were made from.

use std::fs::{self, File};
use std::io::{BufWriter, Write};

use super::make::NoTests;
use super::{GrownSet, SetOrWhyNot};
use crate::cache::CacheEntry;
use crate::folder::Folder;
use crate::folder::suite::SMALL_FILE;
use crate::locale::{Locale, Text};

/// Raise it when growing changes within a version.
const REVISION: &str = "1";

/// A reason is kept in both languages.
type Saved<C> = Result<C, [String; 2]>;

/// What the cache has for `folder`, or else what `grow` gives, which is then kept.
pub fn load_or(folder: &Folder, grow: impl FnOnce() -> Result<GrownSet, NoTests>) -> SetOrWhyNot {
    let entry = entry(folder);
    let bytes = entry.as_ref().and_then(|entry| fs::read(entry.find()?).ok());
    if let Some(saved) =
        bytes.and_then(|bytes| serde_json::from_slice::<Saved<GrownSet>>(&bytes).ok())
    {
        return saved.map_err(|why| Text::from_fn(|locale| why[locale as usize].clone()));
    }
    let outcome = match grow() {
        Err(NoTests::ForNow(why)) => return Err(why),
        Err(NoTests::ForGood(why)) => Err(why),
        Ok(set) => Ok(set),
    };
    if let Some(entry) = entry.filter(|_| !folder.cancel.is_cancelled()) {
        let both = |why: &Text| [Locale::English, Locale::Korean].map(|it| why.get(it).to_owned());
        let saved: Saved<&GrownSet> = outcome.as_ref().map_err(both);
        // Without a cache they are only grown again next time.
        let _ = entry.fill(|place| {
            let mut file = BufWriter::new(File::create(place)?);
            serde_json::to_writer(&mut file, &saved)?;
            file.flush()
        });
    }
    outcome
}

fn entry(folder: &Folder) -> Option<CacheEntry> {
    let mut parts = vec![format!("grown {REVISION} {:?}", folder.settings).into_bytes()];
    let generators = folder.generators.iter().map(|generator| &generator.tool);
    let tools = folder
        .references
        .runnable()
        .chain(generators)
        .chain(&folder.validators)
        .chain(&folder.checkers);
    for tool in tools {
        let file = &tool.file;
        let how = format!("{:?}", (file.path.file_name(), &file.tag, &file.arguments));
        parts.extend([how.into_bytes(), tool.text().ok()?.into()]);
    }
    for file in
        folder.files.iter().filter(|file| crate::folder::suite::size(&file.input) <= SMALL_FILE)
    {
        parts.push(fs::read(&file.input).ok()?);
    }
    CacheEntry::new(parts.iter().map(Vec::as_slice), "grown.json")
}
