//! Pitfalls of a language, which have nothing to do with the problem. Each is shown by running the
//! failed test again with the usual rewrite, or by the runtime's own message.

use super::{Advice, invisible, rebuilt, rewrites};
use crate::base::event::Event;
use crate::base::failure::Result;
use crate::diagnose::{Rejected, shares};
use crate::judge::Verdict;
use crate::run::{Ending, Language};

/// Less text than this is read or printed in a moment, however that is done.
const MUCH_TEXT: usize = 32 << 10;
/// How the JVM starts its complaint of a `main` that is missing, not static or not `void`.
const WANTED_MAIN: &str = "Error: Main method ";

pub fn find(rejected: Rejected) -> Result<Option<Advice>> {
    let Some(language) = rejected.judge.language() else { return Ok(None) };
    let run = &rejected.failed.attempt.run;
    let error = run.crash.as_ref().and_then(|crash| crash.error.first());
    if run.ending == Ending::TimeLimit {
        slow_io(rejected, language)
    } else if error.is_some_and(|error| error.starts_with("RecursionError")) {
        let rewritten = rewrites::deeper_recursion(rejected.solution.source.text()?);
        let passed = rebuilt::passes_as(rejected, rewritten, rejected.judge.limits.time)?;
        Ok(passed.map(|_| Advice::RecursionLimit))
    } else if language == Language::Java && run.stderr.contains(WANTED_MAIN) {
        Ok(Some(Advice::NoMain))
    } else if language == Language::Node && error.is_some_and(|it| it.starts_with("SyntaxError")) {
        // Nothing reads JavaScript before it runs, so this is its compile error.
        let is_blamed = |line| run.crash.as_ref().is_some_and(|crash| crash.line == Some(line));
        let found = invisible::find(language, rejected.solution.source.text()?, is_blamed);
        Ok(found.map(Advice::InvisibleSpace))
    } else {
        Ok(None)
    }
}

/// Faster input and output are first tried together, since neither helps most slow programs.
fn slow_io(rejected: Rejected, language: Language) -> Result<Option<Advice>> {
    let (case, source) = (&rejected.failed.attempt.case, rejected.solution.source.text()?);
    let reads =
        |text| rewrites::faster_input(language, text).filter(|_| case.input.len() >= MUCH_TEXT);
    let prints = |text: &str| {
        rewrites::faster_output(language, text).filter(|_| case.expected.len() >= MUCH_TEXT)
    };
    let advice = |rewritten: Option<String>, input, output| -> Result<_> {
        let Some(rewritten) = rewritten else { return Ok(None) };
        (rejected.on_event)(Event::TryingFasterIo);
        let limit = shares::FASTER_IO.of(rejected.judge.limits.time);
        let passed = rebuilt::passes_as(rejected, rewritten.clone(), limit)?;
        Ok(passed.map(|faster_time| (rewritten, input, output, faster_time)))
    };
    let both = match reads(source).as_deref().and_then(prints) {
        Some(rewritten) => match advice(Some(rewritten), true, true)? {
            None => return Ok(None),
            both => both,
        },
        None => None,
    };
    let least = match advice(reads(source), true, false)? {
        None => advice(prints(source), false, true)?,
        input => input,
    };
    // A program that is then too slow on another test has a worse fault than its reading and printing.
    for (rewritten, input, output, faster_time) in least.into_iter().chain(both) {
        if let Some(verdict) =
            rebuilt::verdict_of(rejected, rewritten)?.filter(|&it| it != Verdict::TimeLimit)
        {
            let passes_all = verdict.is_pass();
            return Ok(Some(Advice::SlowIo { language, input, output, faster_time, passes_all }));
        }
    }
    Ok(None)
}
