//! One pass over some solutions, from opening their problems to the page.

use std::path::Path;
use std::rc::Rc;
use std::sync::OnceLock;

use super::setup::Setup;
use super::{Job, words};
use crate::app::catalog::Choice;
use crate::app::{self, Part, Progress, Request, history};
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::base::typeset::shown;
use crate::cli::judging::{self, operands, solution};
use crate::cli::{Outcome, file, given, output, status};
use crate::render::terminal::{self, View};
use crate::render::{self, html, json};
use crate::report::Report;
use crate::run::precompile_later;
use crate::source::Source;

pub struct Round<'a> {
    job: &'a Job<'a>,
    cancel: &'a Cancel,
    /// Set, along with `cancel`, once a file has changed. Nothing more is printed then.
    outdated: &'a Cancel,
    entries: Vec<(&'a Path, Result<Rc<Setup>>)>,
    warnings: Vec<Text>,
}

impl<'a> Round<'a> {
    /// Opens each problem once. A named one that fails stops the round; one that a path tells
    /// fails only its own files.
    pub fn prepare(
        job: &'a Job,
        solutions: &[&'a Path],
        cancel: &'a Cancel,
        outdated: &'a Cancel,
    ) -> Result<Self> {
        let (mut warnings, mut opened) = (Vec::new(), Vec::<(Choice, Result<Rc<Setup>>)>::new());
        let mut warn = |text: &Text| {
            output::warn(text);
            warnings.extend(Some(text.with_tips(given::open_flags())).filter(|it| !it.is_empty()));
        };
        let mut open = |choice: Choice| {
            if let Some((_, known)) = opened.iter().find(|(known, _)| *known == choice) {
                return known.clone();
            }
            let setup = Setup::new(job, &choice, cancel, &mut warn).map(Rc::new);
            opened.push((choice, setup.clone()));
            setup
        };
        let named = job.named.as_ref().map(|(_, choice)| open(choice.clone())).transpose()?;
        let mut setup = |path| match &named {
            Some(setup) => Ok(setup.clone()),
            None => {
                solution::require(path)?;
                let choice = operands::by_path(path, &job.args.problem)?;
                open(choice.map_err(|why| operands::unplaced(path, &why))?)
            }
        };
        let entries = solutions.iter().map(|&path| (path, setup(path))).collect();
        Ok(Self { job, cancel, outdated, entries, warnings })
    }

    /// Checks and prints each solution, and says how each came out.
    pub fn check(&self) -> Result<Vec<Outcome>> {
        let Job { args, is_one, .. } = *self.job;
        let (mut outcomes, mut reports, mut unjudged) = (Vec::new(), Vec::new(), Vec::new());
        for (solution, setup) in &self.entries {
            let was_cancelled = self.cancel.is_cancelled();
            let checked = match setup {
                Ok(setup) => self.check_one(solution, setup)?,
                Err(failure) => Err(failure.clone()),
            };
            self.outdated.check()?;
            outcomes.push(match &checked {
                Ok(report) => judging::outcome(report.judgement.verdict),
                Err(_) => Outcome::Failed,
            });
            match checked {
                Ok(report) => reports.push(report),
                Err(failure) if is_one => return Err(failure),
                // One file that cannot be judged does not stop the rest.
                Err(failure) => {
                    if args.json {
                        let problem = setup.as_ref().ok().map(|it| it.problem.name());
                        output::exactly(&json::failed(problem, solution, &failure))?;
                    }
                    if !was_cancelled {
                        output::complain(&failure.clone().of_file(solution));
                    }
                    unjudged.push((*solution, failure));
                }
            }
        }
        precompile_later(self.cancel);
        let accepted = reports.iter().filter(|report| report.is_accepted()).count();
        if !is_one && !args.json {
            output::print(&terminal::summary(accepted, reports.len(), self.entries.len()))?;
        }
        if let Some(path) = &args.report {
            let saved = file::save(path, self.page(&reports, &unjudged)?);
            saved.map_err(|failure| failure.help(words::save_elsewhere()))?;
        }
        Ok(outcomes)
    }

    /// The outer failure is one of printing, which ends the command. The inner is this file's alone.
    fn check_one(&self, path: &Path, Setup { problem, plan }: &Setup) -> Result<Result<Report>> {
        let Self { job, cancel, outdated, .. } = *self;
        if job.named.is_none() && !cancel.is_cancelled() {
            output::note(&judging::words::by_its_path(shown(path), problem.name()));
        }
        let source = match solution::require(path).and_then(|()| Source::read(path)) {
            Ok(source) => source,
            Err(failure) => return Ok(Err(failure)),
        };
        let request = Request {
            problem,
            source: &source,
            options: &job.options,
            plan: &job.last_failed.plan_for(path, plan),
            tries_first: None,
            saves: true,
            illustrates: job.args.report.is_some(),
            accepts_pypy: false,
            sanitizes: true,
        };
        let unprinted = OnceLock::new();
        let checked = status::during(judging::QUIET, |status| {
            app::check(request, cancel, &|progress| match progress {
                Progress::Working(event) => status.say(|| terminal::progress(path, event)),
                Progress::Found(part, report) => {
                    job.last_failed.note(report);
                    let printed =
                        outdated.check().and_then(|()| status.aside(|| print(job, part, report)));
                    if let Err(failure) = printed {
                        unprinted.get_or_init(|| failure);
                        cancel.cancel();
                    }
                }
            })
        });
        if let Ok(report) = &checked
            && let Err(failure) = history::keep(problem, &source, report, render::reason(report))
        {
            output::warn(&failure.cause);
        }
        unprinted.into_inner().map_or(Ok(checked), Err)
    }

    fn page(&self, reports: &[Report], unjudged: &[(&Path, Failure)]) -> Result<String> {
        let mut problems = Vec::new();
        for setup in self.entries.iter().filter_map(|(_, setup)| setup.as_ref().ok()) {
            if !problems.contains(&setup.problem.name()) {
                problems.push(setup.problem.name());
            }
        }
        html::reports(&html::Checked {
            problem: &problems.join(", "),
            warnings: &self.warnings,
            open_flags: given::open_flags(),
            reports,
            unjudged,
            command_for: &|solution| self.job.command_for(solution),
        })
    }
}

/// Prints one part of a report, as soon as it is known.
fn print(job: &Job, part: Part, report: &Report) -> Result<()> {
    let view = View { width: output::columns(), open_flags: given::open_flags() };
    let show = |text: String| if job.args.json { Ok(()) } else { output::print(&text) };
    match part {
        Part::Verdict => {
            report.judgement.warning().iter().for_each(output::warn);
            show(terminal::verdict(report, view))
        }
        Part::Diagnosis => {
            show(terminal::diagnosis(report, view))?;
            report
                .saved
                .iter()
                .filter_map(|it| it.as_ref().err())
                .for_each(|it| output::warn(&it.cause));
            Ok(())
        }
        Part::Lines if job.args.json => output::exactly(&json::report(report)),
        Part::Lines => show(
            terminal::lines(report, &job.command_for(&report.solution), view)
                + if job.is_one { "" } else { "\n" },
        ),
    }
}
