//! A check as a front end with no command line runs it.

use std::fs;
use std::sync::Mutex;

use super::*;
use crate::app::catalog::{Catalog, Choice};

fn request<'a>(
    problem: &'a Opened,
    source: &'a Source,
    options: &'a BuildOptions,
    plan: &'a Plan,
) -> Request<'a> {
    let (tries_first, saves, illustrates, accepts_pypy, sanitizes) = Default::default();
    Request {
        problem,
        source,
        options,
        plan,
        tries_first,
        saves,
        illustrates,
        accepts_pypy,
        sanitizes,
    }
}

#[test]
fn a_source_with_no_file_is_checked_and_an_earlier_cancel_does_not_stop_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1.in"), "1\n").unwrap();
    fs::write(folder.path().join("correct.rs"), "fn main() { println!(\"2\"); }").unwrap();
    let (earlier, choice) = (Cancel::default(), Choice::Folder(folder.path().into()));
    let problem = Catalog::default().open(&choice, &earlier).unwrap();
    let source = Source::new("pasted.rs".as_ref(), "fn main() { println!(\"3\"); }".into());
    let (options, plan) = (BuildOptions::default(), Plan::default());
    let request = request(&problem, &source, &options, &plan);
    earlier.cancel();
    assert!(check(request, &earlier, &|_| {}).is_err());

    let parts = Mutex::new(Vec::new());
    let hear = |progress: Progress| {
        if let Progress::Found(part, report) = progress {
            parts.lock().unwrap().push((part, report.judgement.verdict));
        }
    };
    let report = check(request, &Cancel::default(), &hear).unwrap();
    assert_eq!(report.counterexample().unwrap().case.expected, "2\n");
    let expected =
        [Part::Verdict, Part::Diagnosis, Part::Lines].map(|it| (it, Verdict::WrongAnswer));
    assert_eq!(parts.into_inner().unwrap(), expected);
}
