//! The line that `--json` prints for a solution, or for an input.

mod history;
mod trace;

pub use history::attempt;
pub use trace::trace;

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;

use crate::app::grade::{Graded, NoVerdict};
use crate::base::failure::Failure;
use crate::base::locale::{Locale, Text};
use crate::diagnose::{Advice, Condition};
use crate::judge::Verdict;
use crate::problem::Reach;
use crate::report::{Report, UnderPyPy};
use crate::run::{Ending, Language};

/// The keys are a contract: add to them, and never rename one.
#[derive(Serialize)]
struct Record<'a> {
    problem: &'a str,
    solution: Cow<'a, str>,
    language: Option<&'static str>,
    verdict: &'static str,
    tests_run: usize,
    cpu_ms: u128,
    peak_kib: u64,
    /// The limits that it ran under, with the language's allowance and the user's changes.
    time_limit_ms: u128,
    memory_limit_mb: u64,
    counterexample: Option<Counterexample<'a>>,
    /// The file that holds the counterexample's input.
    saved_input: Option<Cow<'a, str>>,
    mistake: Option<&'a str>,
    advice: Option<&'static str>,
    /// The compiler's message, or the end of a crash's standard error.
    message: Option<&'a str>,
    seed: u64,
    /// The name of the first test that failed.
    test: Option<&'a str>,
    /// How the run on the counterexample ended, unless it was stopped at a limit.
    exit_code: Option<i64>,
    signal: Option<i32>,
    near_limit: bool,
    /// Whether the tests include inputs at the problem's bounds.
    full_size: bool,
    /// What came of `grade`'s try under PyPy, after a time limit under CPython.
    pypy: Option<&'static str>,
    /// The lines to look at, likeliest first.
    lines: Vec<Line>,
    /// The archived solutions that gave the answers.
    references: Vec<Reference<'a>>,
    /// With `--reveal`, the most natural change that mends it.
    fix: Option<Mended<'a>>,
    cause: Option<ProvedCause<'a>>,
    when: Option<When>,
    /// What all its wrong outputs have in common.
    bias: Option<&'static str>,
    /// The counterexample's nearest neighbour that it gets right.
    passing: Option<Passing<'a>>,
    /// The most system calls on one test that count against the time limit.
    slow_calls: u64,
}

#[derive(Serialize)]
struct ProvedCause<'a> {
    id: &'a str,
    proof: &'static str,
    lines: Vec<usize>,
}

/// Each pair is the failures, and the inputs that were tried.
#[derive(Serialize)]
struct When {
    condition: String,
    fails: [usize; 2],
    otherwise: [usize; 2],
}

#[derive(Serialize)]
struct Passing<'a> {
    input: &'a str,
    expected: &'a str,
}

#[derive(Serialize)]
struct Reference<'a> {
    source: &'a str,
    path: Cow<'a, str>,
}

#[derive(Serialize)]
struct Mended<'a> {
    line: usize,
    source: &'a str,
}

#[derive(Serialize)]
struct Line {
    line: usize,
    evidence: &'static str,
}

/// The line for a file with no verdict.
#[derive(Serialize)]
struct Unjudged<'a> {
    problem: Option<&'a str>,
    solution: Option<Cow<'a, str>>,
    verdict: Option<&'static str>,
    error: &'a str,
    /// Whether it was passed over as no solution to a known problem, which is no failure.
    left_out: bool,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: &'a str,
    expected: &'a str,
    actual: Cow<'a, str>,
    /// The input that it was shrunk from, if there is no validator to check it.
    #[serde(skip_serializing_if = "Option::is_none")]
    original: Option<&'a str>,
}

pub fn report(report: &Report) -> String {
    line(&record(report))
}

fn record(report: &Report) -> Record<'_> {
    let Report { judgement, diagnosis, .. } = report;
    let attempt = report.counterexample();
    let crash = attempt.filter(|attempt| attempt.verdict == Verdict::RuntimeError);
    let original = diagnosis.shrunk.as_ref().and_then(|shrunk| shrunk.original.as_ref());
    let message = judgement.compiler_message.as_deref().or(crash.map(|it| &*it.run.stderr));
    let ending = attempt.map(|attempt| attempt.run.ending);
    let used = judgement.archived.iter().flat_map(|it| &it.used);
    let (pointers, revealed) = (report.lines.pointers.iter(), report.lines.revealed.as_ref());
    let saved = report.saved.as_ref().and_then(|saved| saved.as_ref().ok());
    Record {
        problem: &report.problem,
        solution: report.solution.to_string_lossy(),
        language: judgement.language.map(Language::id),
        verdict: judgement.verdict.id(),
        tests_run: judgement.tally.tests,
        cpu_ms: judgement.tally.cpu.as_millis(),
        peak_kib: judgement.tally.peak_kib,
        time_limit_ms: judgement.limits.time.as_millis(),
        memory_limit_mb: judgement.limits.memory_mb,
        saved_input: saved.map(|saved| saved.smallest.to_string_lossy()),
        counterexample: attempt.map(|attempt| Counterexample {
            input: &attempt.case.input,
            expected: &attempt.case.expected,
            actual: attempt.output(),
            original: original.map(|attempt| &*attempt.case.input),
        }),
        mistake: diagnosis.mistake(),
        advice: diagnosis.advice().map(Advice::id),
        message: message.filter(|message| !message.is_empty()),
        seed: report.seed,
        test: judgement.failed.as_ref().map(|failed| &*failed.test),
        exit_code: match ending {
            Some(Ending::Exit(code)) => Some(code.into()),
            Some(Ending::Exception(status)) => Some(status.into()),
            _ => None,
        },
        signal: if let Some(Ending::Signal(number)) = ending { Some(number) } else { None },
        slow_calls: judgement.tally.calls,
        near_limit: judgement.is_near_limit,
        full_size: judgement.reach.as_ref().is_some_and(Reach::is_full_size),
        pypy: report.under_pypy.map(UnderPyPy::id),
        references: used
            .map(|it| Reference { source: &it.source, path: it.path.to_string_lossy() })
            .collect(),
        fix: revealed.map(|fix| Mended { line: fix.lines[0], source: &fix.after }),
        cause: report.cause().map(|it| ProvedCause {
            id: it.id,
            proof: it.proof.id(),
            lines: it.lines,
        }),
        when: diagnosis.when().and_then(|when| {
            let Condition { clauses, is_either, holds } = when.condition.as_ref()?;
            let clauses: Vec<_> = clauses.iter().map(|it| it.get(Locale::English)).collect();
            let (fails, otherwise) = ([when.failures, *holds], [0, when.tried - holds]);
            Some(When {
                condition: clauses.join(if *is_either { " or " } else { " and " }),
                fails,
                otherwise,
            })
        }),
        bias: diagnosis.when().and_then(|when| when.bias.as_ref()).map(|it| it.bias.id()),
        passing: diagnosis.passing().map(|it| Passing { input: &it.input, expected: &it.expected }),
        lines: pointers.map(|it| Line { line: it.line, evidence: it.clue.id() }).collect(),
    }
}

pub fn failed(problem: Option<&str>, solution: &Path, failure: &Failure) -> String {
    line(&unjudged(problem, solution, &failure.cause, false))
}

/// A line of `grade`.
#[derive(Serialize)]
struct Owned<'a, T> {
    #[serde(flatten)]
    line: T,
    member: Option<&'a str>,
}

pub fn graded(Graded { path, member, problem, result, .. }: &Graded) -> String {
    let member = member.as_deref();
    match result {
        Ok(report) => line(&Owned { line: record(report), member }),
        Err(why) => {
            let left_out = matches!(why, NoVerdict::LeftOut(_));
            line(&Owned { line: unjudged(problem.as_deref(), path, why.cause(), left_out), member })
        }
    }
}

/// The line for a problem of the set that a member has no file for.
pub fn missing(member: &str, problem: &str) -> String {
    let absent = Unjudged {
        problem: Some(problem),
        solution: None,
        verdict: None,
        error: "no file",
        left_out: false,
    };
    line(&Owned { line: absent, member: Some(member) })
}

fn unjudged<'a>(
    problem: Option<&'a str>,
    solution: &'a Path,
    why: &'a Text,
    left_out: bool,
) -> Unjudged<'a> {
    let (solution, error) = (Some(solution.to_string_lossy()), why.get(Locale::English));
    Unjudged { problem, solution, verdict: None, error, left_out }
}

/// The line of `validate`. An input with no `file` was standard input.
pub fn validated(problem: &str, file: Option<&Path>, objection: Option<&Failure>) -> String {
    let place = objection.and_then(|failure| failure.place.as_deref());
    line(&serde_json::json!({
        "problem": problem,
        "file": file.map(Path::to_string_lossy),
        "legal": objection.is_none(),
        "error": objection.map(|failure| failure.cause.get(Locale::English)),
        "line": place.map(|place| place.line),
        "column": place.map(|place| place.column),
    }))
}

pub fn line(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record has only plain fields") + "\n"
}
