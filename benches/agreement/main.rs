//! How often monun's verdict is the judge's, on the real submissions in backups of the judge.
//!
//! `cargo bench --bench agreement -- --problems TESTCASE_AC BACKUP...`
//!
//! With `--reasons COUNT`, it is how often and how soon monun says why a rejected one fails.
//!
//! It runs other people's programs. `--list` names them and runs nothing, so that they can be read first.

mod backup;
mod reasons;
mod tables;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use backup::Submission;
use clap::Parser;
use serde_json::Value;
use sha2::{Digest, Sha256};
use tables::Judged;

/// More from one problem would mostly repeat one author's mistake.
const REJECTED_EACH: usize = 3;
const ACCEPTED_EACH: usize = 2;

#[derive(Parser)]
struct Args {
    /// Folders with `submissions/N/ID.json`, or `output/submissions/N/ID.json`
    backups: Vec<PathBuf>,
    /// A checkout of testcase-ac
    #[arg(long)]
    problems: Option<PathBuf>,
    /// Take even problem numbers, which are for tuning, in place of odd ones
    #[arg(long)]
    even: bool,
    /// Problems to leave out
    #[arg(long, value_delimiter = ',')]
    skip: Vec<u64>,
    #[arg(long, default_value_t = 300)]
    rejected: usize,
    #[arg(long, default_value_t = 200)]
    accepted: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Explain so many rejections, in place of counting verdicts
    #[arg(long, value_name = "COUNT")]
    reasons: Option<usize>,
    /// Name the files that would be run, and stop
    #[arg(long)]
    list: bool,
    #[arg(long, hide = true)]
    bench: bool,
}

impl Args {
    fn takes(&self, problem: u64) -> bool {
        problem.is_multiple_of(2) == self.even && !self.skip.contains(&problem)
    }

    /// Where a problem or a submission comes in the seeded order.
    fn place(&self, number: u64) -> Vec<u8> {
        Sha256::digest(format!("{} {number}", self.seed)).to_vec()
    }
}

fn main() {
    let args = Args::parse();
    let Some(problems) = args.problems.as_deref().filter(|_| !args.backups.is_empty()) else {
        return println!("agreement was not measured: give --problems and a backup after `--`");
    };
    let drawn = match args.reasons {
        Some(count) => reasons::draw(&args, problems, count),
        None => draw(&args, problems),
    };
    if args.list {
        return drawn.iter().for_each(|it| println!("{}", it.file.display()));
    }
    let desk = tempfile::tempdir().unwrap();
    for source in [problems].into_iter().chain(args.backups.iter().map(PathBuf::as_path)) {
        let added = monun(desk.path()).args(["problems", "add"]).arg(source).output().unwrap();
        assert!(added.status.success(), "{added:?}");
    }
    if args.reasons.is_some() {
        return reasons::measure(desk.path(), &drawn);
    }
    println!("disagreements");
    let judge = |submission| {
        let judged = check(desk.path(), submission);
        judged.disagreement().inspect(|line| println!("  {line}"));
        judged
    };
    tables::print(&drawn.into_iter().map(judge).collect::<Vec<_>>());
}

/// Problems that have a rejection and a reference come in a seeded order, until there are enough.
fn draw(args: &Args, problems: &Path) -> Vec<Submission> {
    let mut by_problem = BTreeMap::<_, Vec<_>>::new();
    for it in args.backups.iter().flat_map(|it| backup::submissions(it)) {
        if args.takes(it.problem) {
            by_problem.entry((args.place(it.problem), it.problem)).or_default().push(it);
        }
    }
    let (mut drawn, mut rejected, mut accepted) = (Vec::new(), args.rejected, args.accepted);
    for ((_, number), mut all) in by_problem {
        all.sort_by_cached_key(|it| args.place(it.id));
        let (mut good, mut bad): (Vec<_>, Vec<_>) =
            all.into_iter().partition(Submission::is_accepted);
        if !bad.is_empty() && has_file(problems, number, "correct") {
            bad.truncate(REJECTED_EACH.min(rejected));
            good.truncate(ACCEPTED_EACH.min(accepted));
            (rejected, accepted) = (rejected - bad.len(), accepted - good.len());
            drawn.extend(bad.into_iter().chain(good));
        }
    }
    drawn
}

/// Whether a problem's folder has a file whose name starts so.
fn has_file(problems: &Path, number: u64, start: &str) -> bool {
    let files = fs::read_dir(problems.join(format!("testcase/boj/{number}"))).into_iter();
    files.flatten().flatten().any(|it| it.file_name().to_string_lossy().starts_with(start))
}

fn monun(desk: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_monun"));
    command.env("MONUN_CONFIG", desk.join("config")).env("MONUN_CACHE", desk.join("cache"));
    command
}

/// The command that checks a copy of `submission`.
fn checking(desk: &Path, submission: &Submission) -> Command {
    let copy = desk.join(submission.id.to_string()).with_extension(submission.extension);
    fs::copy(&submission.file, &copy).unwrap();
    let mut command = monun(desk);
    command.args(["check", &submission.problem.to_string()]).arg(copy);
    command.args(["--language", submission.language, "--json", "--locale", "en"]);
    command
}

fn check(desk: &Path, submission: Submission) -> Judged {
    let output = checking(desk, &submission).arg("--no-shrink").output().unwrap();
    let json: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let text = |key: &str| json[key].as_str().map(str::to_owned);
    let complaint = String::from_utf8_lossy(&output.stderr).lines().next().map(str::to_owned);
    Judged {
        submission,
        verdict: text("verdict").unwrap_or_else(|| "none".to_owned()),
        tests: json["tests_run"].as_u64().unwrap_or(0),
        is_full_size: json["full_size"] == true,
        detail: text("test").or(complaint).unwrap_or_default(),
    }
}
