//! The command line: a thin file for each command.

mod check;
mod choose;
mod completions;
mod doctor;
mod explain;
mod export;
mod file;
mod generate;
mod given;
mod grade;
mod history;
mod input;
mod judging;
mod list;
mod meter;
mod output;
mod problems;
mod run;
mod serve;
mod show;
mod solve;
mod status;
mod trace;
mod usage;
mod validate;
mod words;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use usage::examples;

use crate::app::catalog::TESTCASE_AC;
use crate::base::cancel::Cancel;
use crate::base::failure::{Kind, Result};
use crate::base::locale::Locale;

/// How a command that did its job ends. Of several, the greatest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    /// Exit 0.
    Done,
    /// Exit 1: a solution was rejected, or an input is not legal.
    Rejected,
    /// Exit 2, when a part of the job failed and the command has said why already.
    Failed,
}

#[derive(Parser)]
#[command(name = "monun", bin_name = "monun", version, about = words::about(), max_term_width = 100)]
#[command(after_help = examples(&[
    &format!("problems add {TESTCASE_AC}"),
    "check 7576 mine.py",
    "check 7576/mine.py --watch",
]))]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "en|ko", value_parser = usage::locale, help = words::locale_help(), display_order = 100)]
    locale: Option<Locale>,
}

// Building every command's arguments would take a third of the time to start.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = words::check())]
    Check(check::Args),
    #[command(about = words::run())]
    Run(run::Args),
    #[command(about = words::trace())]
    Trace(trace::Args),
    #[command(about = words::history())]
    History(history::Args),
    #[command(about = words::serve())]
    Serve(serve::Args),
    #[command(about = words::problems())]
    Problems(problems::Args),
    #[command(about = words::list())]
    List(list::Args),
    #[command(about = words::explain())]
    Explain(explain::Args),
    #[command(about = words::solve())]
    Solve(solve::Args),
    #[command(about = words::generate())]
    Gen(generate::Args),
    #[command(about = words::validate())]
    Validate(validate::Args),
    #[command(about = words::grade())]
    Grade(grade::Args),
    #[command(about = words::show())]
    Show(show::Args),
    #[command(about = words::export())]
    Export(export::Args),
    #[command(about = words::doctor())]
    Doctor(doctor::Args),
    #[command(about = words::completions())]
    Completions(completions::Args),
}

impl Command {
    fn run(self) -> Result<Outcome> {
        // The commands that run a solution see to that themselves.
        let precompile = |_: &_| crate::run::precompile_later(&Cancel::default());
        match self {
            Self::Solve(args) => solve::run(args).inspect(precompile),
            Self::Check(args) => check::run(args),
            Self::Run(args) => run::run(args),
            Self::Trace(args) => trace::run(args),
            Self::History(args) => history::run(args),
            Self::Serve(args) => serve::run(args),
            Self::Show(args) => show::run(args),
            Self::Explain(args) => explain::run(args),
            Self::Gen(args) => generate::run(args).inspect(precompile),
            Self::Validate(args) => validate::run(args).inspect(precompile),
            Self::Grade(args) => grade::run(args),
            Self::Export(args) => export::run(args).inspect(precompile),
            Self::List(args) => list::run(args),
            Self::Problems(args) => problems::run(args),
            Self::Doctor(args) => doctor::run(args),
            Self::Completions(args) => completions::run(args),
        }
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    if let Some(code) = crate::run::serve_if_launcher() {
        return code;
    }
    crate::run::reset_inherited();
    if let Some(code) = crate::run::precompile_if_asked() {
        return code;
    }
    if let Some(result) = solve::run_if_plain() {
        return exit_code(result, false);
    }
    let cli = usage::parse::<Cli>();
    // Exit 0 says that every solution was accepted, which a judge that was cut short cannot say.
    let judges = matches!(
        cli,
        Ok(Cli { command: Command::Check(_) | Command::Run(_) | Command::Grade(_), .. })
    );
    exit_code(cli.and_then(|cli| cli.command.run()), judges)
}

fn exit_code(result: Result<Outcome>, judges: bool) -> ExitCode {
    ExitCode::from(match result {
        Ok(Outcome::Done) => 0,
        Ok(Outcome::Rejected) => 1,
        Ok(Outcome::Failed) => 2,
        Err(failure) if failure.kind == Kind::ClosedPipe && judges => 2,
        Err(failure) if failure.kind == Kind::ClosedPipe => 0,
        Err(failure) => {
            output::complain(&failure);
            2
        }
    })
}
