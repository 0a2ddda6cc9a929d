//! A learner's own program, step by step on one input.
//!
//! `record` runs the copy that `source::trace` writes, beside the program itself, and `replay` turns
//! what the copy wrote into steps. A step holds only what changed.

mod beside;
mod links;
mod record;
mod replay;
mod state;
#[cfg(test)]
mod tests;
mod value;

pub use beside::Beside;
pub use links::Link;
pub use record::{can_trace, record};
use serde::{Deserialize, Serialize};
pub use value::{Brackets, Value};

use crate::base::locale::Text;
use crate::source::trace::{Shape, Variable};

/// The most that is kept of what was printed between two recorded stretches.
const SKIPPED_OUTPUT: usize = 2000;

#[derive(Serialize, Deserialize)]
pub struct Trace {
    /// The source's name, and its text.
    pub file: String,
    pub source: String,
    pub variables: Vec<Variable>,
    /// As in the [outline](crate::source::trace::Outline).
    pub loops: Vec<(usize, usize)>,
    pub shapes: Vec<(String, Shape)>,
    pub cursors: Vec<(String, Vec<String>)>,
    pub links: Vec<Link>,
    /// Never empty.
    pub steps: Vec<Step>,
    pub end: End,
    pub wrong: Option<WrongToken>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Step {
    pub line: usize,
    pub function: String,
    /// The number of the call that it is in, and how many calls are open.
    pub call: u64,
    pub depth: usize,
    /// The step that made that call, if it was recorded.
    pub caller: Option<usize>,
    /// Whether a call on this line has just returned.
    pub is_resumed: bool,
    /// After steps that were not recorded: how many. The changes are then the values as they were found.
    pub skipped: Option<u64>,
    pub changes: Vec<Change>,
    /// The cells that its line names, and the variables that it sets, changed or not.
    pub touches: Vec<Touch>,
    pub printed: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub variable: usize,
    /// Positions in lists and keys of maps. A position just past a list's end adds an item.
    pub index: Vec<Value>,
    pub value: Value,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Touch {
    pub variable: usize,
    pub index: Vec<Value>,
    pub is_write: bool,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub enum End {
    Finished,
    /// At the last step, for this reason.
    Crashed(Text),
    /// It was still running.
    Stopped,
}

/// The first token of the output that is not the answer's.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct WrongToken {
    pub step: usize,
    /// Its bytes in what that step printed. It is empty if the output ends too soon.
    pub bytes: (usize, usize),
    pub expected: Option<String>,
}

/// A trace with all that is shown around it.
#[derive(Serialize, Deserialize)]
pub struct Traced {
    pub input: String,
    pub trace: Trace,
    pub beside: Option<Beside>,
}

impl Trace {
    /// Whether the run had steps that the trace lacks.
    pub fn is_cut(&self) -> bool {
        self.end == End::Stopped || self.steps.iter().any(|it| it.skipped.is_some())
    }

    /// `dp[3]`, `tree.sums[3]`, or just `n`.
    pub fn target(&self, change: &Change) -> String {
        let is_field = |key: &Value| matches!(key, Value::Word(word) if word.starts_with(|it: char| it.is_lowercase() || it == '_') && !["true", "false", "null", "inf"].contains(&&**word));
        let spelled =
            |key: &Value| if is_field(key) { format!(".{key}") } else { format!("[{key}]") };
        let indices: String = change.index.iter().map(spelled).collect();
        format!("{}{indices}", self.variables[change.variable].name)
    }

    /// Finds where the output first leaves `answer`.
    fn compare(&mut self, answer: &str) {
        let output: String = self.steps.iter().map(|it| &*it.printed).collect();
        let (mut right, end) = (answer.split_ascii_whitespace(), &output[output.len()..]);
        let mut pairs = output.split_ascii_whitespace().chain([end]).map(|it| (it, right.next()));
        let Some((token, expected)) = pairs.find(|(it, right)| *it != right.unwrap_or("")) else {
            return;
        };
        if token.is_empty() && self.end != End::Finished {
            return;
        }
        let (mut start, mut step) = (token.as_ptr().addr() - output.as_ptr().addr(), 0);
        while step + 1 < self.steps.len() && start >= self.steps[step].printed.len() {
            start -= self.steps[step].printed.len();
            step += 1;
        }
        let bytes = (start, self.steps[step].printed.len().min(start + token.len()));
        let wrong = WrongToken { step, bytes, expected: expected.map(str::to_owned) };
        self.wrong = self.steps[step].skipped.is_none().then_some(wrong);
    }

    /// An endless loop may have printed megabytes.
    fn drop_skipped_output(&mut self) {
        let is_long = |it: &&mut Step| it.skipped.is_some() && it.printed.len() > SKIPPED_OUTPUT;
        for Step { printed, .. } in self.steps.iter_mut().filter(is_long) {
            let kept = (printed.len() - SKIPPED_OUTPUT..).find(|&at| printed.is_char_boundary(at));
            printed.replace_range(..kept.unwrap_or(0), "…");
        }
    }
}
