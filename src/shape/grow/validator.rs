//! Asks the problem's validator, within a budget of runs and bytes that does not depend on the clock.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};

/// At about a millisecond each, a few seconds' worth.
const MOST_RUNS: usize = 2000;
/// Enough for the largest input and the smaller ones that lead up to it.
const MOST_BYTES: usize = 64 << 20;

/// What the validator says of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Legal,
    /// With its message, which may be empty.
    Refused(String),
    /// It could not be run, or the job was cancelled. The validator is not asked again.
    Stop,
}

pub type Validate<'a> = &'a (dyn Fn(&str) -> Reply + Sync);

pub struct Validator<'a> {
    validate: Validate<'a>,
    runs: Cell<usize>,
    bytes: Cell<usize>,
    was_stopped: Cell<bool>,
    /// By the input's length and hash, since different styles often write the same input.
    replies: RefCell<HashMap<(usize, u64), Reply>>,
}

impl<'a> Validator<'a> {
    pub fn new(validate: Validate<'a>) -> Self {
        let (runs, bytes, was_stopped, replies) = Default::default();
        Self { validate, runs, bytes, was_stopped, replies }
    }

    /// Does `work` on a budget of its own, so that an earlier search cannot starve it.
    pub fn with_own_budget<T>(&self, work: impl FnOnce() -> T) -> T {
        let (runs, bytes) = (self.runs.take(), self.bytes.take());
        let result = work();
        self.runs.set(self.runs.get() + runs);
        self.bytes.set(self.bytes.get() + bytes);
        result
    }

    /// After one [`Reply::Stop`], every reply is that.
    pub fn ask(&self, input: &str) -> Reply {
        if self.is_spent() {
            return Reply::Stop;
        }
        self.bytes.set(self.bytes.get() + input.len());
        let mut hasher = DefaultHasher::new();
        hasher.write(input.as_bytes());
        let run = || {
            self.runs.set(self.runs.get() + 1);
            (self.validate)(input)
        };
        let mut replies = self.replies.borrow_mut();
        let reply = replies.entry((input.len(), hasher.finish())).or_insert_with(run).clone();
        self.was_stopped.set(reply == Reply::Stop);
        reply
    }

    pub fn accepts(&self, input: &str) -> bool {
        self.ask(input) == Reply::Legal
    }

    pub fn complaint(&self, input: &str) -> Option<String> {
        match self.ask(input) {
            Reply::Refused(message) => Some(message),
            Reply::Legal | Reply::Stop => None,
        }
    }

    pub fn was_stopped(&self) -> bool {
        self.was_stopped.get()
    }

    pub fn is_spent(&self) -> bool {
        self.was_stopped() || self.runs.get() >= MOST_RUNS || self.bytes.get() >= MOST_BYTES
    }
}
