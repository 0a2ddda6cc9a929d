//! A solution's run on one input, step by step, perhaps beside another's.

use std::path::PathBuf;
use std::time::Duration;

use super::once;
use crate::base::cache::CacheEntry;
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::locale::{Text, words};
use crate::base::typeset::shown;
use crate::judge::{Overrides, Verdict};
use crate::problem::{Case, Problem};
use crate::run::{self, BuildOptions, Built, Launch, Limits, Runner};
use crate::source::Source;
use crate::trace::{self, Beside, Trace, Traced};

/// The plain run only vouches for the traced one, which is cut long before this.
const PLAIN_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub problem: Option<&'a dyn Problem>,
    pub source: &'a Source,
    pub options: &'a BuildOptions,
    pub overrides: Overrides,
    pub input: &'a [u8],
    /// The input with its answer, if that is known.
    pub case: Option<&'a Case>,
    pub beside: Option<&'a Source>,
}

pub fn trace(request: Request, cancel: &Cancel) -> Result<Traced> {
    let other = |source: &Source| {
        let is_alike = source.path.extension() == request.source.path.extension();
        let options = &if is_alike { request.options.clone() } else { BuildOptions::default() };
        one(Request { source, options, ..request }, cancel)
    };
    let (trace, other) = rayon::join(|| one(request, cancel), || request.beside.map(other));
    let trace = trace?;
    let beside = other.transpose()?.map(|other| Beside::new(&trace, other));
    Ok(Traced { input: String::from_utf8_lossy(request.input).into_owned(), trace, beside })
}

fn one(request: Request, cancel: &Cancel) -> Result<Trace> {
    let Request { problem, source, options, overrides, input, case, .. } = request;
    let limits = once::limits(problem, options.language(&source.path), overrides);
    let launch = Launch::new(input, Limits { time: limits.time.min(PLAIN_TIME), ..limits });
    trace::record(source, options, launch, cancel, || {
        let run = match run::build(source, options, cancel)? {
            Built::Program(program) => program.run(launch)?,
            Built::Refused(said) => {
                let cause = Text::lines(&[
                    does_not_build(shown(&source.path)),
                    Text::from_fn(|_| said.clone()),
                ]);
                return Err(Failure::new(cause));
            }
        };
        let is_wrong = |(problem, case): &(&dyn Problem, &Case)| {
            problem
                .oracle()
                .compare(case, &run.stdout)
                .is_ok_and(|it| Verdict::from(it) == Verdict::WrongAnswer)
        };
        let answer = problem.zip(case).filter(is_wrong).map(|it| it.1.expected.clone());
        Ok((run, answer))
    })
}

/// Puts a mended copy in the cache, where a later command can name it.
pub fn keep_mended(mended: &Source) -> Option<PathBuf> {
    let text = mended.text().ok()?;
    let entry = CacheEntry::new([text.as_bytes()], mended.path.file_name()?.to_str()?)?;
    entry.find().or_else(|| entry.fill(|place| std::fs::write(place, text)).ok())
}

words! {
    does_not_build(file) => "cannot trace {file}: it does not compile", "{file}: 컴파일되지 않아 추적할 수 없습니다";
}
