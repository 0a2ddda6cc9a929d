//! Grown tests in the cache, by a hash of all that they were made from.

use std::fs;

use super::set::GrownSet;
use crate::base::cache::CacheEntry;
use crate::base::locale::Text;
use crate::problems::folder::oracle::{Interruptions, NoTests};
use crate::problems::folder::tools::{SMALL_FILE, Tools, size};

/// What came of growing.
pub struct Outcome {
    /// The tests, or why there are none.
    pub set: Result<GrownSet, Text>,
    /// Whether it was cancelled, or a program could not be started.
    pub is_cut_short: bool,
}

/// What the cache has for `tools`, or else what `grow` gives. That is kept only if growing ran to
/// its end.
pub fn load_or(
    tools: &Tools,
    grow: impl FnOnce(&Interruptions) -> Result<GrownSet, NoTests>,
) -> Outcome {
    let entry = entry(tools);
    if let Some(set) = entry.as_ref().and_then(CacheEntry::load) {
        return Outcome { set: Ok(set), is_cut_short: false };
    }
    let interruptions = Interruptions::default();
    let set = interruptions.unless_broken(grow(&interruptions)).map_err(|NoTests(why)| why);
    let is_cut_short = interruptions.was_cut_short() || tools.cancel.is_cancelled();
    if let (Some(entry), Ok(set), false) = (entry, &set, is_cut_short) {
        entry.save(set);
    }
    Outcome { set, is_cut_short }
}

fn entry(tools: &Tools) -> Option<CacheEntry> {
    let mut parts = vec![format!("grown {:?}", tools.settings).into_bytes()];
    let generators = tools.generators.iter().map(|generator| &generator.tool);
    let programs = tools.runnable_references().chain(generators);
    for tool in programs.chain(&tools.validators).chain(&tools.checkers) {
        parts.push(format!("{:?}", (tool.file.path.file_name(), tool.key())).into_bytes());
    }
    for file in tools.files.iter().filter(|file| size(&file.input) <= SMALL_FILE) {
        let answer = file.answer.as_ref().and_then(|answer| fs::read(answer).ok());
        parts.extend([fs::read(&file.input).ok()?, answer.unwrap_or_default()]);
    }
    CacheEntry::new(parts.iter().map(Vec::as_slice), "grown")
}
