//! What kept growing from its end and may be the machine's doing. Such a result is not cached.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use crate::base::failure::Failure;
use crate::base::locale::Text;

/// Why there are no tests. It may be the machine's doing, so it is not remembered.
pub struct NoTests(pub Text);

impl NoTests {
    pub fn because_of(failure: &Failure) -> Self {
        Self(failure.cause.first_line())
    }
}

#[derive(Default)]
pub struct Interruptions {
    cut_short: AtomicBool,
    broken: OnceLock<Failure>,
}

impl Interruptions {
    /// Notes that some work was left undone.
    pub fn cut_short(&self) {
        self.cut_short.store(true, SeqCst);
    }

    pub fn was_cut_short(&self) -> bool {
        self.cut_short.load(SeqCst) || self.broken.get().is_some()
    }

    /// Notes a program that growing does without, unless the problem is to blame for that.
    pub fn did_without(&self, failure: &Failure) {
        if !failure.is_problems_fault() {
            self.cut_short();
        }
    }

    /// Notes a program that could not be run, unless the problem is to blame for that.
    pub fn failed(&self, failure: &Failure) {
        if !failure.is_problems_fault() {
            self.broken.get_or_init(|| failure.clone());
        }
    }

    /// `outcome`, if every program that it rests on could be run.
    pub fn unless_broken<T>(&self, outcome: Result<T, NoTests>) -> Result<T, NoTests> {
        self.broken.get().map_or(outcome, |failure| Err(NoTests::because_of(failure)))
    }
}
