//! One solution's check, with each part of its report printed as soon as it is known.

use std::io::ErrorKind;

use super::{Args, again, words};
use crate::app::{Check, Report, Request};
use crate::cancel::Cancel;
use crate::cli::judging::with_progress;
use crate::cli::output;
use crate::failure::{Failure, Result};
use crate::render::{json, terminal};

/// The outer failure is one of printing, which ends the command. The inner is this file's alone.
pub fn check_and_print(args: &Args, request: Request, cancel: &Cancel) -> Result<Result<Report>> {
    let path = request.solution;
    let show = |part: String| if args.json { Ok(()) } else { output::print(&part) };

    let mut check = match judge(request, cancel) {
        Ok(check) => check,
        Err(failure) => return Ok(Err(failure)),
    };
    check.report.judgement.warning().iter().for_each(output::warn);
    show(terminal::verdict(&check.report))?;

    if let Err(failure) = with_progress(path, |on_event| check.diagnose(on_event)) {
        return Ok(Err(failure));
    }
    show(terminal::diagnosis(&check.report, &again::command_for(path), output::columns()))?;
    if let Some(Err(failure)) = &check.report.saved {
        output::warn(&failure.cause);
    }

    with_progress(path, |on_event| check.find_lines(on_event));
    let gap = if args.solutions.len() > 1 { "\n" } else { "" };
    show(terminal::lines(&check.report, output::columns()) + gap)?;
    if args.json {
        output::exactly(&json::report(&check.report))?;
    }
    Ok(Ok(check.report))
}

fn judge<'a>(request: Request<'a>, cancel: &'a Cancel) -> Result<Check<'a>> {
    let path = request.solution;
    if path.is_dir() {
        let failure = Failure::reading(path.display(), &ErrorKind::IsADirectory.into());
        return Err(failure.naming(path).help(words::use_grade()));
    }
    with_progress(path, |on_event| Check::judge(request, cancel, on_event))
}
