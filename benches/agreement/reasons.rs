//! How often, and how soon, a first check of a problem says why a real submission fails.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;

use serde_json::{Value, json};

use crate::backup::{self, Submission};
use crate::{Args, checking, has_file};

/// For each problem with a generator and a reference, a rejection whose author was accepted next.
pub fn draw(args: &Args, problems: &Path, count: usize) -> Vec<Submission> {
    let mut by_problem = BTreeMap::new();
    for mut all in args.backups.iter().map(|it| backup::submissions(it)) {
        all.sort_by_key(|it| (it.problem, it.id));
        for pair in all.windows(2).filter(|it| !it[0].is_accepted() && it[1].is_accepted()) {
            let number = pair[0].problem;
            let can_judge =
                ["correct", "generator"].iter().all(|it| has_file(problems, number, it));
            if number == pair[1].problem && args.takes(number) && can_judge {
                by_problem.entry(args.place(number)).or_insert_with(|| pair[0].clone());
            }
        }
    }
    by_problem.into_values().take(count).collect()
}

/// Prints a line of JSON for each, to be read against its author's fix, and then the figures.
pub fn measure(desk: &Path, drawn: &[Submission]) {
    let mut explained = Vec::new();
    for submission in drawn {
        let start = Instant::now();
        let output = checking(desk, submission).arg("--reveal").output().unwrap();
        let seconds = start.elapsed().as_secs_f64();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
        let mut line = json!({ "file": submission.file, "seconds": seconds });
        for key in ["verdict", "cause", "when", "bias", "advice", "fix"] {
            line[key] = report[key].clone();
        }
        println!("{line}");
        explained.extend((!report["counterexample"].is_null()).then_some((seconds, report)));
    }
    println!("\nof {} drawn, {} have a counterexample. Of those:", drawn.len(), explained.len());
    for keys in [&["cause"][..], &["cause", "when"], &["cause", "when", "bias"], &["passing"]] {
        let has_one = explained.iter().filter(|it| keys.iter().any(|key| !it.1[key].is_null()));
        println!("  {:<24} {:>4}", keys.join(" or "), has_one.count());
    }
    explained.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (name, tenths) in [("median", 5), ("slowest tenth", 9)] {
        let seconds = explained.get(explained.len() * tenths / 10).map_or(f64::NAN, |it| it.0);
        println!("  {name:<24} {seconds:>4.1} s");
    }
}
