//! The line that `history --json` prints for an attempt.

use serde_json::json;

use crate::app::history::{Counterexample, Entry};
use crate::base::locale::Locale;
use crate::run::Language;

/// The keys are a contract: add to them, and never rename one.
pub fn attempt(entry: &Entry) -> String {
    let failure = |it: &Counterexample| {
        let Counterexample { input, expected, actual, is_cut } = it;
        json!({ "input": input, "expected": expected, "actual": actual, "cut": is_cut })
    };
    super::line(&json!({
        "problem": entry.problem,
        "time": entry.at.to_string(),
        "solution": entry.file,
        "language": entry.language.map(Language::id),
        "verdict": entry.verdict.id(),
        "cpu_ms": entry.cpu_ms,
        "peak_kib": entry.peak_kib,
        "counterexample": entry.counterexample.as_ref().map(failure),
        "cause": entry.cause.as_ref().map(|id| json!({ "id": id, "lines": entry.lines })),
        "reason": Some(entry.reason.get(Locale::English)).filter(|it| !it.is_empty()),
        "message": entry.message,
        "source": entry.source,
    }))
}
