//! Doing the desk's jobs, one at a time.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::desk::{Desk, Job, Program, Shared};
use super::library::Library;
use super::words;
use crate::app::catalog::Opened;
use crate::app::once::{self, Prepared};
use crate::app::watch::LastFailures;
use crate::app::{self, Part, Progress, Request, history};
use crate::base::cancel::Cancel;
use crate::base::event::Event;
use crate::base::failure::{Failure, Result};
use crate::judge::{Overrides, Plan};
use crate::problem::{Case, Problem};
use crate::render::html::desk as page;
use crate::run::{self, BuildOptions, Language};
use crate::source::Source;

/// Does each job as it comes, until `quit`.
pub fn work(shared: &Shared, library: &Library, quit: &Cancel) {
    let (last_failed, mut precompiling) = (LastFailures::default(), Vec::new());
    while !quit.is_cancelled() {
        let is_due = |desk: &Desk| !desk.waiting.is_empty() || quit.is_cancelled();
        if shared.wait(Duration::from_secs(1), is_due).waiting.is_empty() {
            continue;
        }
        let cancel = &Cancel::default();
        let next = shared.change(|desk| {
            let job = (!desk.waiting.is_empty()).then(|| desk.waiting.remove(0))?;
            (desk.running, desk.doing) = (Some(cancel.clone()), Some(Event::Building));
            Some((job, desk.round))
        });
        let Some((job, round)) = next else { continue };
        Turn { shared, library, cancel, round, last_failed: &last_failed }.take(&job);
        shared.change(|desk| (desk.running, desk.doing) = (None, None));
        precompiling.retain(|it: &std::thread::JoinHandle<()>| !it.is_finished());
        precompiling.extend(run::precompile_until(quit));
    }
    precompiling.into_iter().for_each(|it| drop(it.join()));
}

/// One job at work.
struct Turn<'a> {
    shared: &'a Shared,
    library: &'a Library,
    cancel: &'a Cancel,
    round: u64,
    last_failed: &'a LastFailures,
}

impl Turn<'_> {
    /// Changes the desk, unless it has been cleared for another job.
    fn show(&self, change: impl FnOnce(&mut Desk)) {
        self.shared.change(|desk| (desk.round == self.round).then(|| change(desk)));
    }

    fn take(&self, job: &Job) {
        let done =
            self.prepare(job).and_then(|(problem, source, options)| match (&job.input, problem) {
                (Some(input), problem) => self.run(problem.as_deref(), &source, &options, input),
                (None, Some(problem)) => self.check(&problem, &source, &options, &job.program),
                (None, None) => Err(words::choose_a_problem().into()),
            });
        if let Err(failure) = done {
            let failure =
                if self.cancel.is_cancelled() { Failure::new(words::cancelled()) } else { failure };
            let said = page::failure(&failure);
            self.show(|desk| {
                *(if job.input.is_some() { &mut desk.trial } else { &mut desk.findings }) = said
            });
        }
    }

    fn prepare(&self, job: &Job) -> Result<(Option<Opened>, Source, BuildOptions)> {
        let language = job.language.unwrap_or(Language::Python);
        let source = match &job.program {
            Program::File(file) => self.library.read(file)?,
            Program::Pasted(text) if text.trim().is_empty() => {
                return Err(words::no_program().into());
            }
            Program::Pasted(text) => {
                let stem = if language == Language::Java { "Main" } else { "pasted" };
                Source::new(
                    &Path::new(stem).with_extension(language.extensions()[0]),
                    text.replace("\r\n", "\n"),
                )
            }
        };
        let options = Some(BuildOptions::of(language)).filter(|it| it.suits(&source.path));
        let open = |choice| self.library.problems().catalog.open(choice, self.cancel);
        Ok((job.problem.as_ref().map(open).transpose()?, source, options.unwrap_or_default()))
    }

    fn check(
        &self,
        problem: &Opened,
        source: &Source,
        options: &BuildOptions,
        program: &Program,
    ) -> Result<()> {
        let plan = Plan {
            budget: Some(Plan::BUDGET),
            lines_budget: Some(Plan::LINES_BUDGET),
            ..Plan::default()
        };
        let request = Request {
            problem,
            source,
            options,
            plan: &self.last_failed.plan_for(&source.path, &plan),
            tries_first: None,
            // A pasted program has no place to save beside.
            saves: matches!(program, Program::File(_)),
            illustrates: true,
            accepts_pypy: false,
            sanitizes: true,
        };
        let mut warnings = problem.caveats();
        let report = app::check(request, self.cancel, &|progress| match progress {
            Progress::Working(event) => self.show(|desk| desk.doing = Some(event)),
            Progress::Found(part, report) => {
                let found = page::findings(report, &warnings, part != Part::Verdict);
                self.show(|desk| desk.findings = found);
            }
        })?;
        self.last_failed.note(&report);
        let kept = history::keep(problem, source, &report, crate::render::reason(&report));
        warnings.extend(kept.err().map(|it| it.cause));
        let found = page::findings(&report, &warnings, true);
        let number = self.shared.change(|desk| {
            desk.checks += 1;
            desk.checks
        });
        self.show(|desk| (desk.findings, desk.report) = (found, Some((number, Arc::new(report)))));
        Ok(())
    }

    fn run(
        &self,
        problem: Option<&dyn Problem>,
        source: &Source,
        options: &BuildOptions,
        input: &str,
    ) -> Result<()> {
        let own = problem.map(|it| it.for_solution(Some(source))).transpose()?.flatten();
        let problem = own.or(problem);
        let program = match once::build(source, options, self.cancel)? {
            Prepared::Ready(program, _) => program,
            Prepared::Refused(said, _) => {
                let said = page::refusal(&said);
                self.show(|desk| desk.trial = said);
                return Ok(());
            }
        };
        self.show(|desk| desk.doing = Some(Event::Running));
        let (input, case) = match problem {
            Some(problem) => answered(problem, input).map(|(input, case)| (input, Some(case)))?,
            None => (ended(input), None),
        };
        let ran = once::run(&program, input.as_bytes(), problem, Overrides::default())?;
        let compared = match problem.zip(case) {
            Some((problem, case)) => {
                case.and_then(|case| once::compare(problem, case, ran.run.clone()))
            }
            None => Err(words::no_problem_no_answer().into()),
        };
        self.cancel.check()?;
        let said = page::trial(&input, &ran, &compared);
        self.show(|desk| desk.trial = said);
        Ok(())
    }
}

/// What is to be run for a `typed` input, with its answer or why it has none. A blank one stands for
/// an example, and one that the problem cannot read still runs.
fn answered(problem: &dyn Problem, typed: &str) -> Result<(String, Result<Case>)> {
    if typed.trim().is_empty() {
        let sample = problem.tests().samples().first().map(|it| (it.make)());
        let case = sample.unwrap_or_else(|| once::example(problem))?;
        return Ok((case.input.clone(), Ok(case)));
    }
    Ok(match problem.inputs().clean(ended(typed).as_bytes()) {
        Ok(clean) => (clean.value.clone(), once::own_case(problem, clean.value.as_bytes())),
        Err(why) => (ended(typed), Err(once::not_legal(why.cause).into())),
    })
}

/// Nobody types the last newline into a box.
fn ended(typed: &str) -> String {
    format!("{}\n", typed.trim_end_matches('\n'))
}
