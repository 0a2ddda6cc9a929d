//! The time that the search for lines has left.

use std::time::{Duration, Instant};

use crate::cancel::Cancel;
use crate::diagnose::Stop;

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    start: Instant,
    time: Duration,
    cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    pub fn start(time: Duration, cancel: &'a Cancel) -> Self {
        Self { start: Instant::now(), time, cancel }
    }

    /// The whole divided by `parts`, from now on and within what is left.
    pub fn part(&self, parts: u32) -> Self {
        Self::start(self.left().min(self.time / parts), self.cancel)
    }

    /// Nothing is left once the job is cancelled.
    pub fn left(&self) -> Duration {
        if self.cancel.is_cancelled() {
            Duration::ZERO
        } else {
            self.time.saturating_sub(self.start.elapsed())
        }
    }

    /// Why no more work can start, if none can.
    pub fn stop(&self) -> Option<Stop> {
        let why =
            if self.cancel.is_cancelled() { Stop::Cancelled } else { Stop::Budget(self.time) };
        self.left().is_zero().then_some(why)
    }
}
