//! `monun trace`: a solution's own run, step by step.

mod words;

use std::path::PathBuf;

use super::choose::ProblemFlags;
use super::judging::feed::Feed;
use super::judging::{self, BuildArgs, LimitArgs, operands, solution};
use super::{Outcome, file, given, output, usage};
use crate::app::saved;
use crate::app::trace::{self, Request};
use crate::base::cancel::Cancel;
use crate::base::event::Event;
use crate::base::failure::{Failure, Result};
use crate::base::typeset::shown;
use crate::render::{html, json, terminal};
use crate::run::precompile_later;
use crate::source::Source;

#[derive(clap::Args)]
#[command(override_usage = "monun trace [OPTIONS] [PROBLEM] <SOLUTION> [FILE]")]
#[command(after_help = usage::examples(&[
    "trace 7576 mine.py -o trace.html",
    "trace mine.cpp input.txt",
    "trace 7576 mine.py --beside earlier.py -o both.html",
]))]
pub struct Args {
    // Which word is which depends on what they name, so `operands` sorts them out.
    #[arg(value_name = "PROBLEM", help = judging::words::problem_help())]
    first: Option<PathBuf>,
    #[arg(value_name = "SOLUTION", help = words::solution_help())]
    second: Option<PathBuf>,
    #[arg(value_name = "FILE", help = words::file_help())]
    third: Option<PathBuf>,
    #[arg(short, long, value_name = "OUT.html", help = words::output_help())]
    output: Option<PathBuf>,
    #[arg(long, help = words::json_help())]
    json: bool,
    #[arg(long, value_name = "OTHER", help = words::beside_help())]
    beside: Option<PathBuf>,
    #[command(flatten)]
    build: BuildArgs,
    #[command(flatten)]
    limits: LimitArgs,
    #[command(flatten)]
    flags: ProblemFlags,
}

pub fn run(args: Args) -> Result<Outcome> {
    let given: Vec<_> =
        [&args.first, &args.second, &args.third].into_iter().flatten().cloned().collect();
    let (named, path, file) = operands::with_input("trace", &given, &args.flags)?;
    // This also keeps the page from taking the place of a solution or an input.
    let is_page = |it: &PathBuf| {
        it.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("html") || it.eq_ignore_ascii_case("htm"))
    };
    if let Some(path) = args.output.as_ref().filter(|it| !is_page(it)) {
        return Err(Failure::new(words::not_a_page(shown(path))).help(words::name_a_page()));
    }
    let (options, cancel) = (args.build.options()?, Cancel::default());
    let problem = operands::optional_problem(named, path, &args.flags, &cancel)?;
    let source = &Source::read(path)?;
    let beside = args
        .beside
        .as_deref()
        .map(|it| solution::require(it).and_then(|()| Source::read(it)))
        .transpose()?;
    let problem =
        problem.as_deref().map(|it| it.for_solution(Some(source)).map(|own| own.unwrap_or(it)));
    let problem = problem.transpose()?;

    let saved = || problem.and_then(|it| saved::load(it, path));
    let feed = Feed::choose(problem, file, saved)?;
    cancel.on_ctrl_c()?;
    let traced = judging::with_progress(path, |on_event| {
        on_event(Event::Running);
        let case = problem.and_then(|it| feed.case(it).ok());
        let (input, overrides) = (&feed.bytes, args.limits.overrides());
        let (options, case, beside) = (&options, case.as_ref(), beside.as_ref());
        trace::trace(Request { problem, source, options, overrides, input, case, beside }, &cancel)
    })?;
    precompile_later(&cancel);
    if let Some(path) = &args.output {
        file::save(path, html::trace_page(&traced))?;
    }
    if args.json {
        output::exactly(&json::trace(&traced))?;
    } else if args.output.is_none() {
        let view = terminal::View { width: output::columns(), open_flags: given::open_flags() };
        output::print(&terminal::trace(&traced, view))?;
    }
    Ok(Outcome::Done)
}
