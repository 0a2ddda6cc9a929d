//! The arguments of `monun check`.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::words;
use crate::cli::choose::ProblemArgs;
use crate::cli::judging::{JudgingArgs, seconds};
use crate::cli::usage;
use crate::failure::Result;
use crate::run::Recipe;

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "check bomber mine.py",
    "check 24513 Main.java --report report.html",
    "check fishing mine.cpp --input input.txt",
    "check custom mine.py --reference slow.py --generator gen.py",
]))]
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
    #[command(flatten)]
    pub(super) judging: JudgingArgs,
    #[arg(long, value_name = "FILE.html", value_parser = super::page::path, help = words::report_help())]
    pub(super) report: Option<PathBuf>,
    #[arg(long, help = words::json_help())]
    pub(super) json: bool,
}

impl Args {
    /// The solutions, without the saved counterexamples that a `*` brings along.
    pub(super) fn solutions(&self) -> Vec<&Path> {
        let all = || self.solutions.iter().map(PathBuf::as_path);
        let kept: Vec<_> = all().filter(|path| !super::finding::is_saved_input(path)).collect();
        if kept.is_empty() { all().collect() } else { kept }
    }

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
        self.judging.seed.or_else(|| self.seconds.map(|_| drawn())).unwrap_or(0)
    }

    /// The command that runs this solution alone, in the same way and under the same limits.
    pub(super) fn command_for(&self, solution: &Path) -> String {
        let recipe = [("--language", self.language.clone()), ("--run", self.run.clone())];
        let flags = recipe.into_iter().chain(self.judging.limit_flags());
        let path = solution.to_string_lossy();
        let mut words = vec!["monun".to_owned(), "check".to_owned()];
        words.extend(self.problem.arguments());
        words.push(if path.starts_with('-') { format!("./{path}") } else { path.into_owned() });
        let given = flags.filter_map(|(flag, value)| Some([flag.to_owned(), value?]));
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
