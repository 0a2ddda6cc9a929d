//! The line on which a run of Python passes the memory limit.

use super::checked::with_room;
use super::{Budget, shares};
use crate::diagnose::Rejected;
use crate::judge::{Attempt, Verdict};
use crate::run::{Launch, Limits, Runner};
use crate::source::Dialect;

/// Runs a copy to which the system refuses memory past the limit, so that Python names the line.
/// Only Linux counts mapped memory as data, so elsewhere there is no line.
pub fn line(rejected: Rejected, failure: &Attempt, budget: Budget) -> Option<usize> {
    let Rejected { judge, solution, .. } = rejected;
    let applies = cfg!(target_os = "linux") && failure.verdict == Verdict::MemoryLimit;
    (applies && rejected.dialect() == Some(Dialect::Python) && budget.has_time()).then_some(())?;
    let bytes = judge.limits.memory_mb << 20;
    let limit =
        format!("import resource as monun; monun.setrlimit(monun.RLIMIT_DATA, ({bytes},) * 2)");
    let copy = format!("{limit}\n{}", solution.source.text().ok()?);
    let time = budget.part(shares::REFUSED_RUN).left();
    let limits = Limits { time, memory_mb: with_room(judge.limits.memory_mb) };
    let program = rejected.build_changed(copy).ok()??;
    let crash = program.run(Launch::new(failure.case.input.as_bytes(), limits)).ok()?.crash?;
    crash.error.first().filter(|it| it.starts_with("MemoryError"))?;
    Some(crash.line? - 1)
}
