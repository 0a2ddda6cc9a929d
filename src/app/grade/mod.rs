//! Judging every solution in a tree.

mod discover;
mod gather;
mod memory;
pub mod roster;
mod sharing;
mod words;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

pub use gather::{NoVerdict, Opener, Scope, Submission, submissions};
use memory::{Memory, trimmed};

use super::catalog::Opened;
use super::check::{Progress, Request, check};
use crate::base::cancel::Cancel;
use crate::base::event::{Event, OnEvent};
use crate::base::failure::Result;
use crate::judge::{NamedCase, Plan};
use crate::report::Report;
use crate::run::BuildOptions;
use crate::source::Source;

/// Does some work on a file, and may show its progress meanwhile.
pub type Attend = fn(&Path, &mut dyn FnMut(OnEvent));

/// How all the files of a tree are judged.
pub struct Grading<'a> {
    pub root: &'a Path,
    /// The last of them that suits a file is used, and otherwise its extension decides.
    pub languages: &'a [BuildOptions],
    pub plan: &'a Plan,
    /// Whether a file is judged even if its result is remembered.
    pub rejudges: bool,
    pub cancel: &'a Cancel,
    pub attend: Attend,
}

/// What came of a [`Submission`].
pub struct Graded {
    pub path: PathBuf,
    pub member: Option<String>,
    pub problem: Option<String>,
    /// Of its runs, the report keeps only what `grade` shows.
    pub result: std::result::Result<Report, NoVerdict>,
    /// Whether the result is that of an earlier grading.
    pub is_remembered: bool,
    /// The solution whose counterexample it fails, if it passes all its own tests.
    pub broken_by: Option<String>,
}

impl Grading<'_> {
    /// Gives `take` each result, in order. One problem is done at a time, since a solution's verdict
    /// waits for the others' counterexamples. Once cancelled each file fails at once, so that the
    /// results still account for all.
    pub fn all(
        &self,
        submissions: Vec<Submission>,
        mut take: impl FnMut(Graded) -> Result<()>,
    ) -> Result<()> {
        let (mut waiting, mut done) =
            (Vec::from_iter(submissions.into_iter().enumerate()), BTreeMap::new());
        while let Some((_, first)) = waiting.first() {
            let key = |it: &Submission| it.problem.as_ref().ok().map(Opened::key);
            let (wanted, problem) = (key(first), first.problem.as_ref().ok().cloned());
            let alike = waiting.extract_if(.., |(_, it)| key(it) == wanted);
            let (places, mut graded): (Vec<_>, Vec<_>) =
                alike.map(|(at, it)| (at, self.one(it))).unzip();
            problem.inspect(|problem| self.share(problem, &mut graded));
            done.extend(places.into_iter().zip(graded));
            let later = done.split_off(&waiting.first().map_or(usize::MAX, |it| it.0));
            std::mem::replace(&mut done, later).into_values().try_for_each(&mut take)?;
        }
        Ok(())
    }

    fn one(&self, Submission { path, member, name, problem }: Submission) -> Graded {
        let judge = |request: Request, on_event: OnEvent| self.judge(request, &path, on_event);
        let judged =
            problem.and_then(|it| self.on_file(&path, &it, judge).map_err(NoVerdict::Failed));
        let is_remembered = judged.as_ref().is_ok_and(|it| it.1);
        Graded {
            path,
            member,
            problem: name,
            result: judged.map(|it| it.0),
            is_remembered,
            broken_by: None,
        }
    }

    /// Checks each solution that passed again, with the first of the others' counterexamples that it fails.
    fn share(&self, problem: &Opened, graded: &mut [Graded]) {
        let mut cases = Vec::<NamedCase>::new();
        for new in graded.iter().filter_map(|it| sharing::counterexample(it.result.as_ref().ok()?))
        {
            if cases.iter().all(|it| it.case.input != new.case.input) {
                cases.push(new);
            }
        }
        for it in graded.iter_mut().filter(|_| !cases.is_empty()) {
            let Some(own) = it.result.as_ref().ok().filter(|it| it.judgement.verdict.is_pass())
            else {
                continue;
            };
            let again = self.on_file(&it.path, problem, |request, on_event| {
                let memory =
                    Memory::of(request, &it.path, self.cancel).and_then(|it| it.with(&cases));
                if !self.rejudges && memory.as_ref().is_some_and(Memory::has_passed) {
                    return Ok(None);
                }
                on_event(Event::Running);
                let Some(case) = sharing::first_failed(request, own, &cases, self.cancel)? else {
                    memory.inspect(|it| it.keep_passed());
                    return Ok(None);
                };
                let judged =
                    self.judge(Request { tries_first: Some(case), ..request }, &it.path, on_event)?;
                Ok(Some((judged, case.name.clone()))
                    .filter(|it| !it.0.0.judgement.verdict.is_pass()))
            });
            // If this fails or is interrupted, the verdict of its own tests stands.
            if let Ok(Some(((report, is_remembered), other))) = again {
                (it.result, it.is_remembered, it.broken_by) =
                    (Ok(report), is_remembered, Some(other));
            }
        }
    }

    /// Does `work` with the request for one file.
    fn on_file<T>(
        &self,
        path: &Path,
        problem: &Opened,
        work: impl Fn(Request, OnEvent) -> Result<T>,
    ) -> Result<T> {
        self.cancel.check()?;
        let asked = self.languages.iter().rfind(|options| options.suits(path));
        let request = Request {
            problem,
            source: &Source::read(&self.root.join(path))?,
            options: &asked.cloned().unwrap_or_default(),
            plan: self.plan,
            tries_first: None,
            saves: false,
            illustrates: false,
            accepts_pypy: asked.is_none(),
            // It would cost a class a second build of each accepted solution, and change no mark.
            sanitizes: false,
        };
        let mut done = None;
        (self.attend)(path, &mut |on_event| done = Some(work(request, on_event)));
        done.expect("`attend` does the work")
    }

    /// The report, and whether it was remembered.
    fn judge(&self, request: Request, path: &Path, on_event: OnEvent) -> Result<(Report, bool)> {
        let Self { plan, rejudges, cancel, .. } = *self;
        let named = |report| Report { solution: path.to_owned(), ..report };
        let memory = Memory::of(request, path, cancel);
        if let Some(known) = memory.as_ref().filter(|_| !rejudges).and_then(Memory::recall) {
            return Ok((named(known), true));
        }
        let on_progress = |progress: Progress| {
            if let Progress::Working(event) = progress {
                on_event(event);
            }
        };
        let report = trimmed(check(request, cancel, &on_progress)?);
        // A header may have been saved while it was being judged.
        let is_current =
            |it: &Memory| Memory::of(request, path, cancel).is_some_and(|now| now.is_same(it));
        if let Some(memory) = memory.filter(|it| !cancel.is_cancelled() && is_current(it)) {
            memory.keep(&report, plan.no_grow);
        }
        Ok((named(report), false))
    }
}
