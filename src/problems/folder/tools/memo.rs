//! What one of a folder's programs has given before, kept from check to check.
//!
//! Each program has its own, under a hash of all that it is built from. So a changed reference
//! loses its answers, and the generators keep their inputs. No failure that would end a check is
//! kept, since it may be the machine's doing.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::cache::{CacheEntry, Key};

/// A longer output has a cache entry to itself, and is read only when its turn comes.
const SHORT_BYTES: usize = 64 << 10;
/// The most that a program's short outputs may take, since every check reads them all.
const MOST_BYTES: usize = 8 << 20;
/// What one takes beside its text.
const OVERHEAD_BYTES: usize = 100;

/// What a run printed, and the time that it took.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Output {
    pub text: String,
    pub cpu: Duration,
}

/// It is saved when it is dropped.
pub struct Memo {
    /// None if the program cannot be built here.
    program: Option<Key>,
    short: Mutex<Short>,
}

#[derive(Default)]
struct Short {
    /// Those that this check has used, and those that it has only read from the cache.
    used: HashMap<Key, Output>,
    unused: HashMap<Key, Output>,
    used_bytes: usize,
    has_changed: bool,
}

impl Memo {
    pub fn open(program: Option<Key>) -> Self {
        let unused = program.and_then(load).unwrap_or_default().into_iter().collect();
        Self { program, short: Mutex::new(Short { unused, ..Short::default() }) }
    }

    fn lock(&self) -> MutexGuard<'_, Short> {
        self.short.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether the program has never given anything.
    pub fn is_empty(&self) -> bool {
        let short = self.lock();
        short.used.is_empty() && short.unused.is_empty()
    }

    /// What it gave for `question`, a hash of what it was asked and given.
    pub fn get(&self, question: Key) -> Option<Output> {
        let short = self.lock().get(question);
        short.or_else(|| self.long_entry(question)?.load())
    }

    pub fn put(&self, question: Key, output: &Output) {
        if output.text.len() <= SHORT_BYTES {
            let mut short = self.lock();
            short.has_changed |= short.add(question, output);
        } else if let Some(entry) = self.long_entry(question) {
            entry.save(output);
            // So that the memo is not taken for empty.
            self.put(Key::of([&b"has run"[..]]), &Output::default());
        }
    }

    /// What it gave for `question`, or else what `run` gives now.
    pub fn get_or<E>(
        &self,
        question: Key,
        run: impl FnOnce() -> Result<Output, E>,
    ) -> Result<Output, E> {
        self.get(question).map_or_else(|| run().inspect(|output| self.put(question, output)), Ok)
    }

    fn long_entry(&self, question: Key) -> Option<CacheEntry> {
        CacheEntry::new([&self.program?.bytes()[..], &question.bytes()], "output")
    }
}

impl Drop for Memo {
    fn drop(&mut self) {
        let short = std::mem::take(&mut *self.lock());
        if let Some(program) = self.program.filter(|_| short.has_changed)
            && let Some(entry) = entry(program)
        {
            // Another check may have saved more since this one began.
            entry.save(&short.beside(load(program).unwrap_or_default()));
        }
    }
}

fn entry(program: Key) -> Option<CacheEntry> {
    CacheEntry::at(program, "outputs")
}

fn load(program: Key) -> Option<Vec<(Key, Output)>> {
    entry(program)?.load()
}

impl Short {
    fn get(&mut self, question: Key) -> Option<Output> {
        self.used.get(&question).cloned().or_else(|| {
            self.unused.get(&question).cloned().inspect(|output| _ = self.add(question, output))
        })
    }

    /// Whether it is new, and there is room for it.
    fn add(&mut self, question: Key, output: &Output) -> bool {
        let bytes = self.used_bytes + output.text.len() + OVERHEAD_BYTES;
        let is_added = bytes <= MOST_BYTES && !self.used.contains_key(&question);
        if is_added {
            self.used_bytes = bytes;
            self.used.insert(question, output.clone());
        }
        is_added
    }

    /// Those that were used, and as many of the `older` ones as there is room for.
    fn beside(mut self, older: Vec<(Key, Output)>) -> Vec<(Key, Output)> {
        older.iter().for_each(|(question, output)| _ = self.add(*question, output));
        self.used.into_iter().collect()
    }
}

#[test]
fn past_the_cap_the_outputs_that_went_unused_are_dropped() {
    let output = Output { text: "x".repeat(SHORT_BYTES - OVERHEAD_BYTES), cpu: Duration::ZERO };
    let room = MOST_BYTES / SHORT_BYTES;
    let key = |number: usize| Key::of([&number.to_le_bytes()[..]]);
    let older: Vec<_> = (0..room).map(|number| (key(number), output.clone())).collect();
    let mut short = Short { unused: older.iter().cloned().collect(), ..Short::default() };
    assert_eq!(short.get(key(room - 1)).as_ref(), Some(&output));
    assert!(short.get(key(room)).is_none() && short.add(key(room), &output));

    let kept: HashMap<_, _> = short.beside(older).into_iter().collect();
    let lost: Vec<_> = (0..=room).filter(|&number| !kept.contains_key(&key(number))).collect();
    assert_eq!(lost, [room - 2]);
}
