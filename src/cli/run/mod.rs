//! `monun run`: one run, with everything that it prints.
//!
//! Standard output gets the program's own and nothing else, so it can be piped or saved.

mod words;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::choose::ProblemFlags;
use super::judging::feed::Feed;
use super::judging::{self, BuildArgs, LimitArgs, operands};
use super::{Outcome, output, usage};
use crate::app::once::{self, Prepared};
use crate::base::cancel::Cancel;
use crate::base::event::Event;
use crate::base::failure::Result;
use crate::judge::Verdict;
use crate::problem::Problem;
use crate::render::terminal::once as shown;
use crate::run::{Run, precompile_later};
use crate::source::Source;

#[derive(clap::Args)]
#[command(override_usage = "monun run [OPTIONS] [PROBLEM] <SOLUTION> [FILE]")]
#[command(after_help = usage::examples(&[
    "run bomber mine.py",
    "run 16918/Main.java input.txt",
    "run mine.cpp input.txt > output.txt",
]))]
pub struct Args {
    // Which word is which depends on what they name, so `operands` sorts them out.
    #[arg(value_name = "PROBLEM", help = judging::words::problem_help())]
    first: Option<PathBuf>,
    #[arg(value_name = "SOLUTION", help = words::solution_help())]
    second: Option<PathBuf>,
    #[arg(value_name = "FILE", help = words::file_help())]
    third: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = usage::whole_number, help = words::sample_help())]
    sample: Option<u64>,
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
    let (named, path, file) = operands::with_input("run", &given, &args.flags)?;
    let (options, cancel) = (args.build.options()?, Cancel::default());
    let problem = operands::optional_problem(named, path, &args.flags, &cancel)?;
    let source = Source::read(path)?;
    let problem =
        problem.as_deref().map(|it| it.for_solution(Some(&source)).map(|own| own.unwrap_or(it)));
    let problem = problem.transpose()?;

    // The build comes before the input, which may have to be typed.
    let built = judging::with_progress(path, |on_event| {
        on_event(Event::Building);
        once::build(&source, &options, &cancel)
    })?;
    let (program, quoted_file) = match built {
        Prepared::Ready(program, quoted_file) => (program, quoted_file),
        Prepared::Refused(message, diagnosis) => {
            output::aside(&shown::refusal(&message, &diagnosis));
            return Ok(Outcome::Rejected);
        }
    };
    let feed = Feed::choose(problem, file, args.sample, || None)?;
    cancel.on_ctrl_c()?;
    let ran = judging::with_progress(path, |on_event| {
        on_event(Event::Running);
        once::run(&program, &feed.bytes, problem, args.limits.overrides())
    })?;
    precompile_later(&cancel);
    print(&ran.run)?;
    output::aside(&shown::ending(&ran));
    if let Some(name) =
        quoted_file.filter(|_| !ran.run.ending.is_success() || ran.run.stdout.is_empty())
    {
        output::note(&words::no_files(name));
    }
    match problem {
        _ if !ran.run.ending.is_success() => Ok(Outcome::Rejected),
        Some(problem) => compare(problem, path, feed, ran.run, &cancel),
        None => Ok(Outcome::Done),
    }
}

/// Each stream goes where the program's own would have: byte for byte, unless to a terminal.
fn print(Run { stdout, stderr, .. }: &Run) -> Result<()> {
    if io::stdout().is_terminal() {
        let title = if stdout.is_empty() { words::no_output() } else { words::output() };
        output::aside(&shown::heading(&title));
        output::print(&shown::stream(stdout, ">"))?;
    } else {
        output::stream(|out| out.write_all(stdout))?;
    }
    if stderr.is_empty() {
        return Ok(());
    }
    output::aside(&shown::heading(&words::standard_error()));
    if io::stderr().is_terminal() {
        output::aside(&shown::stream(stderr.as_bytes(), "2>"));
    } else {
        let ending = if stderr.ends_with('\n') { "" } else { "\n" };
        let _ = write!(io::stderr(), "{stderr}{ending}");
    }
    Ok(())
}

/// Says whether the output is right. The run has been shown, so a problem that cannot tell is no
/// failure.
fn compare(
    problem: &dyn Problem,
    path: &Path,
    feed: Feed,
    run: Run,
    cancel: &Cancel,
) -> Result<Outcome> {
    let compared = judging::with_progress(path, |on_event| {
        on_event(Event::Comparing);
        once::compare(problem, feed.case(problem)?, run)
    });
    match compared {
        Ok(attempt) if attempt.verdict == Verdict::Accepted => {
            output::aside(&shown::comparison(&attempt, None));
            Ok(Outcome::Done)
        }
        Ok(attempt) => {
            let remark = problem.oracle().remark(&attempt.case, &attempt.run.stdout);
            output::aside(&shown::comparison(&attempt, remark.as_ref()));
            Ok(Outcome::Rejected)
        }
        Err(failure) => {
            cancel.check()?;
            output::note(&words::not_compared(failure.cause));
            Ok(Outcome::Done)
        }
    }
}
