//! `monun show`, and the page of `monun check --report`.
#![cfg(feature = "cli")]

#[path = "../common/browser.rs"]
mod browser;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod frames;
mod page;
mod phone;
mod player;
mod report;

use common::{eventually, problems};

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
