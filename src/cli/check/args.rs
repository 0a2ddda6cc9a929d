//! The arguments of `monun check`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::words;
use crate::cli::choose::ProblemArgs;
use crate::failure::Result;
use crate::judge::{Overrides, Plan};
use crate::run::Recipe;

/// The least and the most that a number of seconds, or a factor, may be.
const AMOUNTS: (f64, f64) = (0.001, 100_000.0);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub(super) problem: ProblemArgs,
    #[arg(required = true, value_name = "SOLUTION", help = words::solutions_help())]
    pub(super) solutions: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", help = words::language_help())]
    language: Option<String>,
    #[arg(long, value_name = "COMMAND", conflicts_with = "language", help = words::run_help())]
    run: Option<String>,
    #[arg(long, value_name = "FILE", help = words::input_help())]
    pub(super) input: Vec<PathBuf>,
    #[arg(long, value_name = "N", value_parser = seconds, help = words::seconds_help())]
    pub(super) seconds: Option<Duration>,
    #[arg(long, value_name = "N", help = words::seed_help())]
    seed: Option<u64>,
    #[command(flatten)]
    pub(super) judging: JudgingArgs,
    #[arg(long, value_name = "FILE.html", value_parser = super::page::path, help = words::report_help())]
    pub(super) report: Option<PathBuf>,
    #[arg(long, help = words::json_help())]
    pub(super) json: bool,
}

// The flags of every command that judges. A doc comment here would become their help.
#[derive(clap::Args)]
pub struct JudgingArgs {
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = words::time_limit_help())]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MB", value_parser = megabytes, help = words::memory_limit_help())]
    memory_limit: Option<u64>,
    #[arg(long, value_name = "X", value_parser = amount, help = words::time_factor_help())]
    time_factor: Option<f64>,
    #[arg(long, help = words::no_shrink_help())]
    no_shrink: bool,
    #[arg(long, value_name = "N", value_parser = seconds, conflicts_with = "no_shrink")]
    #[arg(help = words::shrink_seconds_help(Plan::BUDGET.as_secs()))]
    shrink_seconds: Option<Duration>,
}

impl JudgingArgs {
    /// The fixed suite, under these flags.
    pub fn plan(&self) -> Plan {
        let (time, memory_mb) = (self.time_limit, self.memory_limit);
        Plan {
            overrides: Overrides { time, memory_mb, time_factor: self.time_factor },
            budget: (!self.no_shrink).then(|| self.shrink_seconds.unwrap_or(Plan::BUDGET)),
            ..Plan::default()
        }
    }
}

impl Args {
    pub(super) fn recipe(&self) -> Result<Recipe> {
        match (&self.run, &self.language) {
            (Some(command), _) => Ok(Recipe::command(command)),
            (None, Some(name)) => Recipe::named(name),
            (None, None) => Ok(Recipe::default()),
        }
    }

    /// A search is for inputs that have not been tried, so it draws a seed unless it is given one.
    pub(super) fn seed(&self) -> u64 {
        let drawn = || RandomState::new().hash_one(0) % 1_000_000;
        self.seed.or_else(|| self.seconds.map(|_| drawn())).unwrap_or(0)
    }

    /// The command that runs this solution alone, in the same way and under the same limits.
    pub(super) fn command_for(&self, solution: &Path) -> String {
        let JudgingArgs { time_limit, memory_limit, time_factor, .. } = self.judging;
        let flags = [
            ("--language", self.language.clone()),
            ("--run", self.run.clone()),
            ("--time-limit", time_limit.map(|time| time.as_secs_f64().to_string())),
            ("--memory-limit", memory_limit.map(|memory| memory.to_string())),
            ("--time-factor", time_factor.map(|factor| factor.to_string())),
        ];
        let path = solution.to_string_lossy();
        let mut words = vec!["monun".to_owned(), "check".to_owned()];
        words.extend(self.problem.arguments());
        words.push(if path.starts_with('-') { format!("./{path}") } else { path.into_owned() });
        let given = flags.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?]));
        words.extend(given.flatten());
        words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
    }
}

/// `word` as a shell must be given it.
pub fn quoted(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "_-./=+:,@".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

fn amount(text: &str) -> std::result::Result<f64, String> {
    let (least, most) = AMOUNTS;
    let fitting = text.parse().ok().filter(|number| (least..=most).contains(number));
    fitting.ok_or_else(|| words::give_a_number(least, most).local().to_owned())
}

fn seconds(text: &str) -> std::result::Result<Duration, String> {
    amount(text).map(Duration::from_secs_f64)
}

fn megabytes(text: &str) -> std::result::Result<u64, String> {
    let most = 1 << 20;
    let fitting = text.parse().ok().filter(|number| (1..=most).contains(number));
    fitting.ok_or_else(|| words::give_a_whole_number(1, most).local().to_owned())
}
