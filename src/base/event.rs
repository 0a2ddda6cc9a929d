//! What a check is doing, for whoever waits.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Building,
    /// The one run of `monun run`, and then the look at its output.
    Running,
    Comparing,
    Testing {
        passed: usize,
        total: usize,
    },
    /// The suite has passed, and full-size tests are being made.
    Growing {
        done: usize,
        total: usize,
    },
    /// All tests have passed, and inputs are being aimed at this solution.
    Aiming,
    /// The suite has passed, and fresh inputs are being tried.
    Searching {
        passed: usize,
    },
    Advising,
    TryingPyPy,
    Shrinking {
        bytes: usize,
    },
    Probing,
    Timing,
    TryingFasterIo,
    FindingLines,
    /// An accepted solution is being run with checks.
    Sanitizing,
    TryingEdits {
        tried: usize,
    },
}

impl Event {
    /// How much is done, and of how much, where that is known.
    pub fn share(self) -> Option<(usize, usize)> {
        match self {
            Self::Testing { passed, total } => Some((passed, total)),
            Self::Growing { done, total: total @ 1.. } => Some((done, total)),
            _ => None,
        }
    }
}

/// Hears of each event, on any thread.
pub type OnEvent<'a> = &'a (dyn Fn(Event) + Sync);
