//! What came of the checks, in figures.

use std::collections::{BTreeMap, BTreeSet};

use crate::backup::Submission;

/// Any checker catches a program that fails one of so many first tests.
const FIRST_TESTS: u64 = 3;

pub struct Judged {
    pub submission: Submission,
    /// `none` if monun gave no verdict.
    pub verdict: String,
    pub tests: u64,
    pub is_full_size: bool,
    /// The test that failed, or monun's complaint.
    pub detail: String,
}

impl Judged {
    fn is_rejected(&self) -> bool {
        !["accepted", "unconfirmed", "none"].contains(&&*self.verdict)
    }

    /// No verdict agrees with nothing.
    fn agrees(&self) -> bool {
        if self.submission.is_accepted() { self.verdict == "accepted" } else { self.is_rejected() }
    }

    pub fn disagreement(&self) -> Option<String> {
        let Submission { problem, id, verdict, language, .. } = &self.submission;
        let size = if self.is_full_size { "at the bounds" } else { "" };
        let ours = format!("{} after {} tests {size} {}", self.verdict, self.tests, self.detail);
        (!self.agrees()).then(|| {
            format!("{problem:>5} {id:>9} {language:<6} judge: {verdict:<18} monun: {ours}")
        })
    }
}

pub fn print(all: &[Judged]) {
    let problems: BTreeSet<_> = all.iter().map(|it| it.submission.problem).collect();
    println!("\n{} submissions to {} problems", all.len(), problems.len());
    let (accepted, rejected): (Vec<_>, Vec<_>) =
        all.iter().partition(|it| it.submission.is_accepted());
    let is_hard = |it: &&&Judged| !it.is_rejected() || it.tests > FIRST_TESTS;
    let hard: Vec<_> = rejected.iter().filter(is_hard).copied().collect();
    let is_same = |it: &Judged| it.verdict == it.submission.verdict;

    println!("\nof those that the judge rejected, monun rejects");
    row("all", &rejected, Judged::agrees);
    row("past the first three tests", &hard, Judged::agrees);
    row("with the same verdict", &rejected, is_same);
    by(&rejected, |it| it.verdict);
    by(&rejected, |it| it.language);
    println!("\nof those that the judge accepted, monun accepts");
    row("all", &accepted, Judged::agrees);
    by(&accepted, |it| it.language);
    row("and rejects", &accepted, Judged::is_rejected);
}

fn by(all: &[&Judged], key: fn(&Submission) -> &'static str) {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    all.iter().for_each(|&it| groups.entry(key(&it.submission)).or_default().push(it));
    groups.iter().for_each(|(name, group)| row(name, group, Judged::agrees));
}

fn row(name: &str, group: &[&Judged], counts: fn(&Judged) -> bool) {
    let (part, whole) = (group.iter().filter(|it| counts(it)).count(), group.len());
    println!(
        "  {name:<28} {part:>4} of {whole:>4}  {:>5.1}%",
        100.0 * part as f64 / whole.max(1) as f64
    );
}
