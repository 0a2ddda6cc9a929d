//! Grown tests in the cache, by a hash of all that they were made from.

use std::fs;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::make::NoTests;
use super::mishaps::Mishaps;
use super::{GrownSet, SetOrWhyNot};
use crate::cache::CacheEntry;
use crate::folder::Folder;
use crate::folder::origin::{SMALL_FILE, size};
use crate::locale::{Locale, Text};

/// Raise it when growing changes within a version.
const REVISION: &str = "2";
/// Growing that was cut short is tried again after this long: not in the very next check, since
/// some problems run out of time on any machine.
const FIRST_WAIT: Duration = Duration::from_secs(10 * 60);
/// Each further wait is this many times as long, so those problems soon cost next to nothing.
const WAIT_FACTOR: u32 = 12;

#[derive(Serialize, Deserialize)]
struct Saved {
    /// A reason is kept in both languages.
    outcome: Result<GrownSet, [String; 2]>,
    /// If it was cut short: when, and how long it stands from then.
    expiry: Option<(SystemTime, Duration)>,
}

/// What the cache has for `folder`, or else what `grow` gives, which is then kept.
pub fn load_or(
    folder: &Folder,
    grow: impl FnOnce(&Mishaps) -> Result<GrownSet, NoTests>,
) -> SetOrWhyNot {
    let entry = entry(folder);
    let old = match entry.as_ref().and_then(CacheEntry::load::<Saved>) {
        Some(saved) if !saved.has_expired() => return saved.into_outcome(),
        old => old,
    };
    let mishaps = Mishaps::default();
    let outcome = match mishaps.unless_broken(grow(&mishaps)) {
        Err(NoTests::ForNow(why)) => return old.map_or(Err(why), Saved::into_outcome),
        Err(NoTests::ForGood(why)) => {
            Err([Locale::English, Locale::Korean].map(|it| why.get(it).to_owned()))
        }
        Ok(set) => Ok(set),
    };
    let new = Saved { outcome, expiry: None };
    let saved = if mishaps.was_cut_short() { new.for_a_while(old) } else { new };
    if let Some(entry) = entry.filter(|_| !folder.cancel.is_cancelled()) {
        entry.save(&saved);
    }
    saved.into_outcome()
}

impl Saved {
    fn has_expired(&self) -> bool {
        self.expiry.is_some_and(|(since, wait)| !since.elapsed().is_ok_and(|age| age < wait))
    }

    /// The better of two tries that were cut short, with a longer wait than the last.
    fn for_a_while(self, old: Option<Self>) -> Self {
        let last_wait = old.as_ref().and_then(|old| old.expiry).map(|(_, wait)| wait);
        let wait = last_wait.map_or(FIRST_WAIT, |wait| wait.saturating_mul(WAIT_FACTOR));
        let best = old.filter(|old| old.strength() > self.strength()).unwrap_or(self);
        Self { expiry: Some((SystemTime::now(), wait)), ..best }
    }

    fn strength(&self) -> Option<(bool, usize)> {
        self.outcome.as_ref().ok().map(|set| (set.reach().is_full_size(), set.tests.len()))
    }

    fn into_outcome(self) -> SetOrWhyNot {
        self.outcome.map_err(|why| Text::from_fn(|locale| why[locale as usize].clone()))
    }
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
        parts.push(format!("{:?}", (tool.file.path.file_name(), tool.key())).into_bytes());
    }
    for file in folder.files.iter().filter(|file| size(&file.input) <= SMALL_FILE) {
        let answer = file.answer.as_ref().and_then(|answer| fs::read(answer).ok());
        parts.extend([fs::read(&file.input).ok()?, answer.unwrap_or_default()]);
    }
    CacheEntry::new(parts.iter().map(Vec::as_slice), "grown.json")
}

#[test]
fn only_what_was_cut_short_expires_and_ever_later() {
    let saved = |expiry| Saved { outcome: Err(Default::default()), expiry };
    assert!(!saved(None).has_expired());
    assert!(!saved(None).for_a_while(None).has_expired());
    let old = saved(Some((SystemTime::now() - FIRST_WAIT, FIRST_WAIT)));
    assert!(old.has_expired());
    let (_, wait) = saved(None).for_a_while(Some(old)).expiry.unwrap();
    assert_eq!(wait, Duration::from_secs(2 * 60 * 60));
}
