//! The runs that a report shows, each with its title, and the commands that repeat them.

use std::path::{Path, PathBuf};

use super::words;
use crate::base::shell::quoted_path;
use crate::diagnose::Evidence;
use crate::render::prose::Section;
use crate::report::{Report, Saved};

/// The failing run, and for an unsteady program the other run on the same input.
pub fn runs(report: &Report) -> Vec<Section<'_>> {
    let mut title = match &report.diagnosis.shrunk {
        None => words::failing_input(),
        Some(shrunk) if shrunk.stopped.is_some() => words::smallest_so_far(),
        Some(_) => words::smallest(),
    };
    let mut other_run = None;
    for evidence in &report.diagnosis.evidence {
        match evidence {
            Evidence::Slow(_) | Evidence::Counted(_) => title = words::too_slow_on(),
            Evidence::Endless(_) => title = words::never_ends_on(),
            Evidence::Unsteady(other) => {
                title = words::one_run();
                other_run = Some(Section::Run(words::another_run(other.verdict.name()), other));
            }
            _ => {}
        }
    }
    report.counterexample().map(|it| Section::Run(title, it)).into_iter().chain(other_run).collect()
}

/// The run that the smallest was shrunk from, if there is no validator to check the smallest.
pub fn original(report: &Report) -> Option<Section<'_>> {
    Some(Section::Run(words::original(), report.diagnosis.shrunk.as_ref()?.original.as_ref()?))
}

/// The command that runs each saved input, after its label. `again` checks the solution.
/// `beside` is a mended copy for the trace.
pub fn commands(report: &Report, again: &str, beside: Option<&Path>) -> Option<Section<'static>> {
    let Some(Ok(Saved { smallest, original })) = &report.saved else { return None };
    let command = |path: &PathBuf| format!("{again} --input {}", quoted_path(path));
    let original = original.as_ref().map(|path| (words::run_original(), command(path)));
    let trace = report.traceable().map(|_| {
        let beside = beside.map(|it| format!(" --beside {}", quoted_path(it)));
        let command = again.replacen("check", "trace", 1);
        (
            words::watch_it(),
            format!("{command} {}{}", quoted_path(smallest), beside.unwrap_or_default()),
        )
    });
    let commands =
        [(words::run_again(), command(smallest))].into_iter().chain(original).chain(trace);
    Some(Section::Commands(commands.collect()))
}
