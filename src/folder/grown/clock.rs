//! The time that growing may take. Builds do not count.

use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Growing ends within 10 s. The rest is for a run that is stopped a moment late, and for saving.
const BUDGET: Duration = Duration::from_secs(9);

pub struct Clock(Mutex<Instant>);

impl Clock {
    pub fn start() -> Self {
        Self(Mutex::new(Instant::now() + BUDGET))
    }

    pub fn left(&self) -> Duration {
        self.0.lock().map_or(Duration::ZERO, |end| end.saturating_duration_since(Instant::now()))
    }

    /// Stops the clock, for every thread, while `build` runs.
    pub fn excuse<T>(&self, build: impl FnOnce() -> T) -> T {
        let mut end = self.0.lock();
        let start = Instant::now();
        let built = build();
        if let Ok(end) = &mut end {
            **end += start.elapsed();
        }
        built
    }
}
