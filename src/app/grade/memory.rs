//! Results of earlier gradings, so that an unchanged file is not judged again.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use crate::app::Request;
use crate::base::cache::CacheEntry;
use crate::base::cancel::Cancel;
use crate::diagnose::{Evidence, Shrunk};
use crate::judge::{Attempt, NamedCase, Verdict};
use crate::problem::Reach;
use crate::report::Report;
use crate::run::{self, BuildOptions, Ending, Language};

/// How long a result serves if another run might improve on it.
const A_WHILE: Duration = Duration::from_secs(24 * 60 * 60);
/// What compilers and runtimes say of a library that is not installed. The user's next step is to
/// install it, which changes nothing in the cache's key, so such a result is never kept.
const MISSING_LIBRARY: [&str; 7] = [
    "ModuleNotFoundError",
    "ImportError",
    "Cannot find module",
    "Cannot find package",
    "cannot find package",
    ": No such file or directory",
    "' file not found",
];
/// The signal with which a machine that is short of memory ends a program.
const SIGKILL: i32 = 9;

/// The place for the result of one request. Whatever a verdict depends on is in its name.
pub struct Memory(CacheEntry);

/// How far a report is trusted, when it was made, and the report.
type Record = (Trust, SystemTime, Report);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Trust {
    ForGood,
    /// The verdict stands, but with more time there might be more tests or a fuller diagnosis.
    ForAWhile,
    /// A busy machine, or chance, may have caused it. The same verdict again serves for a while.
    IfRepeated,
    Never,
}

impl Memory {
    /// `shown` is the solution's path as results name it. None if something cannot be read.
    pub fn of(request: Request, shown: &Path, cancel: &Cancel) -> Option<Self> {
        let Request { problem, source, options, plan, tries_first, accepts_pypy, .. } = request;
        let solution = &source.path;
        let built = |options: &BuildOptions| run::fingerprint(source, options, cancel).ok();
        // Slow Python is tried under PyPy, for its verdict or for advice.
        let is_python = options.language(solution) == Some(Language::Python);
        let pypy = is_python.then(|| built(&BuildOptions::of(Language::PyPy)));
        let made_of = [problem.fingerprint()?, built(options)?];
        let all =
            format!("{:?}", (made_of, pypy, solution, shown, plan, tries_first, accepts_pypy));
        CacheEntry::new([all.as_bytes()], "result").map(Self)
    }

    /// The place for the fact that the same solution has passed others' counterexamples.
    pub fn with(&self, cases: &[NamedCase]) -> Option<Self> {
        let own = self.0.folder().as_os_str().as_encoded_bytes();
        let inputs = cases.iter().map(|it| it.case.input.as_bytes());
        CacheEntry::new([own].into_iter().chain(inputs), "passed").map(Self)
    }

    pub fn has_passed(&self) -> bool {
        self.0.find().is_some()
    }

    pub fn keep_passed(&self) {
        self.0.save(&true);
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.0.folder() == other.0.folder()
    }

    /// The report that was kept, if it still serves.
    pub fn recall(&self) -> Option<Report> {
        let (trust, date, report): Record = self.0.load()?;
        trust.serves(date, SystemTime::now()).then_some(report)
    }

    /// Without a cache the solution is only judged again.
    pub fn keep(&self, report: &Report, no_grow: bool) {
        let now = SystemTime::now();
        let is_repeat = |(_, date, old): Record| {
            old.judgement.verdict == report.judgement.verdict && is_recent(date, now)
        };
        match trust(report, no_grow) {
            Trust::Never => _ = fs::remove_dir_all(self.0.folder()),
            Trust::IfRepeated if self.0.load().is_some_and(is_repeat) => {
                self.0.save(&(Trust::ForAWhile, now, report));
            }
            trust => self.0.save(&(trust, now, report)),
        }
    }
}

impl Trust {
    fn serves(self, date: SystemTime, now: SystemTime) -> bool {
        self == Self::ForGood || self == Self::ForAWhile && is_recent(date, now)
    }
}

fn is_recent(date: SystemTime, now: SystemTime) -> bool {
    now.duration_since(date).is_ok_and(|age| age < A_WHILE)
}

/// `report` without the inputs and outputs that `grade` never shows, which may be many megabytes.
/// Its path goes too, since JSON can hold only one that is UTF-8.
pub fn trimmed(mut report: Report) -> Report {
    let forget =
        |it: &mut Attempt| (it.case.input, it.case.expected, it.run.stdout) = Default::default();
    let failed = report.judgement.failed.iter_mut().map(|failed| &mut failed.attempt);
    if let Some(Shrunk { smallest, original, .. }) = &mut report.diagnosis.shrunk {
        smallest.drop_surplus();
        failed.for_each(forget);
        original.iter_mut().for_each(|it| (it.case.expected, it.run.stdout) = Default::default());
    } else {
        failed.for_each(Attempt::drop_surplus);
    }
    for evidence in &mut report.diagnosis.evidence {
        if let Evidence::Unsteady(other) = evidence {
            forget(other);
        }
    }
    Report { solution: Default::default(), ..report }
}

fn trust(report: &Report, no_grow: bool) -> Trust {
    let Report { judgement, diagnosis, lines, under_pypy, .. } = report;
    let run = judgement.failed.as_ref().map(|failed| &failed.attempt.run);
    let said = judgement.compiler_message.as_deref().or(run.map(|run| &*run.stderr));
    let lacks_tests = run.is_none() && matches!(judgement.reach, Some(Reach::Unfinished(_)));
    if lacks_tests || said.is_some_and(|it| MISSING_LIBRARY.iter().any(|sign| it.contains(sign))) {
        return Trust::Never;
    }
    let is_doubtful = matches!(judgement.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
        || under_pypy.is_some()
        || run.is_some_and(|run| run.ending == Ending::Signal(SIGKILL))
        || diagnosis.is_unsteady();
    let is_full_size = no_grow || judgement.reach.as_ref().is_some_and(Reach::is_full_size);
    let is_partial = judgement.verdict.is_pass() && !is_full_size
        || !judgement.skipped.is_empty()
        || diagnosis.shrunk.as_ref().is_some_and(|shrunk| shrunk.stopped.is_some())
        || lines.stopped.is_some()
        // A compiler too is stopped at a limit of time.
        || judgement.verdict == Verdict::CompileError;
    match () {
        _ if is_doubtful => Trust::IfRepeated,
        _ if is_partial => Trust::ForAWhile,
        _ => Trust::ForGood,
    }
}

#[test]
fn only_a_firm_result_outlasts_a_while() {
    let date = SystemTime::UNIX_EPOCH + A_WHILE;
    let serves = |trust: Trust| {
        [date + A_WHILE / 2, date + A_WHILE, date - A_WHILE / 2].map(|now| trust.serves(date, now))
    };
    assert_eq!(serves(Trust::ForGood), [true; 3]);
    assert_eq!(serves(Trust::ForAWhile), [true, false, false]);
    assert_eq!(serves(Trust::IfRepeated), [false; 3]);
}
