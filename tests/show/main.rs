//! `monun show`, and the page of `monun check --report`.

mod browser;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod frames;
mod page;
mod player;
mod report;

use std::time::{Duration, Instant};

const PROBLEMS: [&str; 4] = ["virus", "bomber", "bomber2", "fishing"];

/// What `look` sees once `is_ready` holds of it. The wait is long, for a busy machine's sake.
fn eventually<T: std::fmt::Debug>(mut look: impl FnMut() -> T, is_ready: impl Fn(&T) -> bool) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        let seen = look();
        if is_ready(&seen) {
            return seen;
        }
        assert!(Instant::now() < deadline, "still {seen:#?}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// A generated input.
fn generated(problem: &str, kind: &str, size: u32) -> String {
    let ran = common::run(&mut common::monun(&[
        "gen",
        problem,
        "--kind",
        kind,
        "--size",
        &size.to_string(),
    ]));
    assert_eq!(ran.code, Some(0), "{ran:?}");
    ran.stdout
}
