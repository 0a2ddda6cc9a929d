//! `monun run`: one run, with everything that it prints.
//!
//! Standard output gets the program's own and nothing else, so it can be piped or saved.

mod words;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::choose::ProblemFlags;
use super::judging::feed::{Feed, Sample};
use super::judging::{self, BuildArgs, LimitArgs, operands};
use super::{Outcome, output, usage};
use crate::app::once::{self, Prepared};
use crate::base::cancel::Cancel;
use crate::base::event::Event;
use crate::base::failure::{Failure, Result};
use crate::judge::{Overrides, Verdict};
use crate::problem::Problem;
use crate::render::terminal::once as shown;
use crate::run::{Program, Run, precompile_later};
use crate::source::Source;

#[derive(clap::Args)]
#[command(override_usage = "monun run [OPTIONS] [PROBLEM] <SOLUTION> [FILE]")]
#[command(after_help = usage::examples(&[
    "run bomber mine.py",
    "run 16918/mine.py --sample all",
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
    #[arg(long, value_name = "N|all", value_parser = sample, help = words::sample_help())]
    sample: Option<Sample>,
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
    let job =
        Job { path, program, quoted_file, problem, overrides: args.limits.overrides(), cancel };
    let outcome = match (args.sample, problem) {
        (None, _) => {
            let feed = Feed::choose(problem, file, || None)?;
            job.cancel.on_ctrl_c()?;
            job.run(feed)
        }
        (Some(_), _) if file.is_some() => {
            Err(Failure::new(judging::words::two_inputs()).help(judging::words::drop_one()))
        }
        (Some(_), None) => {
            Err(Failure::new(judging::words::whose_sample()).help(judging::words::name_problem()))
        }
        (Some(asked), Some(problem)) => {
            job.cancel.on_ctrl_c()?;
            job.run_samples(problem, asked)
        }
    };
    precompile_later(&job.cancel);
    outcome
}

fn sample(text: &str) -> std::result::Result<Sample, String> {
    let numbered =
        || text.parse().map(Sample::Numbered).map_err(|_| words::bad_sample().local().into());
    if text.eq_ignore_ascii_case("all") { Ok(Sample::All) } else { numbered() }
}

/// A built solution, and what its runs go by.
struct Job<'a> {
    path: &'a Path,
    program: Program,
    quoted_file: Option<String>,
    problem: Option<&'a dyn Problem>,
    overrides: Overrides,
    cancel: Cancel,
}

impl Job<'_> {
    /// A failure does not stop the samples after it.
    fn run_samples(&self, problem: &dyn Problem, asked: Sample) -> Result<Outcome> {
        let (numbers, mut failed) = (Feed::numbers(problem, asked)?, Vec::new());
        let count = numbers.clone().count();
        for number in numbers {
            if self.run(Feed::sample(problem, number)?)? != Outcome::Done {
                failed.push(number.to_string());
            }
            output::aside(if count > 1 { "\n" } else { "" });
        }
        if count > 1 {
            output::aside(&shown::heading(&match failed.len() {
                0 => words::all_right(count),
                wrong => words::some_right(count - wrong, count, failed.join(", ")),
            }));
        }
        Ok(if failed.is_empty() { Outcome::Done } else { Outcome::Rejected })
    }

    fn run(&self, feed: Feed) -> Result<Outcome> {
        let Self { path, problem, overrides, .. } = *self;
        let ran = judging::with_progress(path, |on_event| {
            on_event(Event::Running);
            once::run(&self.program, &feed.bytes, problem, overrides)
        })?;
        print(&ran.run)?;
        output::aside(&shown::ending(&ran));
        let is_amiss = !ran.run.ending.is_success() || ran.run.stdout.is_empty();
        if let Some(name) = self.quoted_file.as_ref().filter(|_| is_amiss) {
            output::note(&words::no_files(name));
        }
        match problem {
            _ if !ran.run.ending.is_success() => Ok(Outcome::Rejected),
            Some(problem) => compare(problem, path, feed, ran.run, &self.cancel),
            None => Ok(Outcome::Done),
        }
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
