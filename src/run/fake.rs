//! A runner for tests, which starts no process and takes no time.

use std::sync::Mutex;
use std::time::Duration;

use super::{Ending, Language, Launch, Run, Runner};
use crate::base::failure::Result;

/// Behaves as a function of its input says, and is stopped at the time limit like a real program.
pub struct FakeRunner<F> {
    behaviour: F,
    launches: Mutex<Vec<(String, Duration)>>,
}

impl<F: Fn(&str) -> Run + Sync> FakeRunner<F> {
    pub fn new(behaviour: F) -> Self {
        Self { behaviour, launches: Mutex::default() }
    }

    /// The input and the time limit of each run so far.
    pub fn launches(&self) -> Vec<(String, Duration)> {
        self.launches.lock().unwrap().clone()
    }
}

impl<F: Fn(&str) -> Run + Sync> Runner for FakeRunner<F> {
    fn language(&self) -> Option<Language> {
        None
    }

    fn run(&self, Launch { input, limits, .. }: Launch) -> Result<Run> {
        let input = str::from_utf8(input).unwrap();
        self.launches.lock().unwrap().push((input.to_owned(), limits.time));
        Ok(match (self.behaviour)(input) {
            run if run.cpu <= limits.time => run,
            _ => Run { ending: Ending::TimeLimit, cpu: limits.time, ..prints("") },
        })
    }
}

/// A program whose warm launches go to the second runner.
pub struct Twins<'a>(pub &'a dyn Runner, pub &'a dyn Runner);

impl Runner for Twins<'_> {
    fn language(&self) -> Option<Language> {
        None
    }

    fn run(&self, launch: Launch) -> Result<Run> {
        let run = if launch.warm { self.1 } else { self.0 }.run(launch)?;
        Ok(Run { warm: launch.warm, ..run })
    }
}

/// A run that prints a line and ends well at once.
pub fn prints(line: impl ToString) -> Run {
    let stdout = (line.to_string().trim_end().to_owned() + "\n").into_bytes();
    Run {
        ending: Ending::Exit(0),
        stdout,
        stderr: String::new(),
        crash: None,
        cpu: Duration::ZERO,
        calls: 0,
        peak_kib: 1,
        warm: false,
    }
}

impl Run {
    pub fn after_ms(self, milliseconds: u64) -> Self {
        Self { cpu: Duration::from_millis(milliseconds), ..self }
    }
}
