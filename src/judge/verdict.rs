//! The verdicts.

use super::words;
use crate::base::locale::Text;
use crate::problem::Comparison;

/// What the judge says of a solution, or of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Verdict {
    Accepted,
    /// No test failed, but the tests are too little to accept it on. No single run has it.
    Unconfirmed,
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl From<Comparison> for Verdict {
    fn from(comparison: Comparison) -> Self {
        match comparison {
            Comparison::Right => Self::Accepted,
            Comparison::Spacing => Self::PresentationError,
            Comparison::Wrong => Self::WrongAnswer,
        }
    }
}

impl Verdict {
    pub const ALL: [Self; 9] = [
        Self::Accepted,
        Self::Unconfirmed,
        Self::WrongAnswer,
        Self::PresentationError,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::RuntimeError,
        Self::CompileError,
    ];

    /// Whether no test failed.
    pub fn is_pass(self) -> bool {
        matches!(self, Self::Accepted | Self::Unconfirmed)
    }

    /// Its name for programs.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    /// Its name for people.
    pub fn name(self) -> Text {
        self.names().1()
    }

    fn names(self) -> (&'static str, fn() -> Text) {
        match self {
            Self::Accepted => ("accepted", words::accepted),
            Self::Unconfirmed => ("unconfirmed", words::unconfirmed),
            Self::WrongAnswer => ("wrong_answer", words::wrong_answer),
            Self::PresentationError => ("presentation_error", words::presentation_error),
            Self::TimeLimit => ("time_limit", words::time_limit),
            Self::MemoryLimit => ("memory_limit", words::memory_limit),
            Self::OutputLimit => ("output_limit", words::output_limit),
            Self::RuntimeError => ("runtime_error", words::runtime_error),
            Self::CompileError => ("compile_error", words::compile_error),
        }
    }
}
