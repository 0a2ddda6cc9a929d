//! The page of `check --report`. Most solutions here are `cat` of a fixed output, on a fixed input.

use std::fs;
use std::path::{Path, PathBuf};

use crate::browser::Browser;
use crate::common::{monun, repository, run};
use crate::eventually;

const HOSTILE: &str = "</script><img src=x onerror=alert(1)><!--";

/// Checks in `folder`, expecting a rejection, and gives the page.
fn report(folder: &Path, arguments: &[&str]) -> PathBuf {
    let ran = run(monun(&["check", "--report", "report.html"]).args(arguments).current_dir(folder));
    assert_eq!(ran.code, Some(1), "{ran:?}");
    folder.join("report.html")
}

/// The page for a sample program with a known mistake.
fn mistake_report(folder: &Path, problem: &str, file: &str) -> PathBuf {
    fs::copy(repository(&format!("samples/mistakes/{problem}/{file}")), folder.join(file)).unwrap();
    report(folder, &[problem, file, "--shrink-seconds", "120"])
}

/// The page for a solution whose path and output both try to be markup.
fn hostile_report(folder: &Path) -> PathBuf {
    fs::create_dir(folder.join("<")).unwrap();
    fs::write(folder.join(HOSTILE), HOSTILE).unwrap();
    report(folder, &["bomber", HOSTILE, "--run", "cat {}", "--no-shrink"])
}

#[test]
fn a_file_name_and_an_output_are_escaped() {
    let folder = tempfile::tempdir().unwrap();
    let page = fs::read_to_string(hostile_report(folder.path())).unwrap();
    assert!(!page.contains("<img") && page.contains("&lt;/script&gt;&lt;img"), "{page}");
}

#[test]
fn a_report_is_never_written_over_a_solution() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.py");
    fs::write(&path, "mine").unwrap();
    let ran = run(monun(&["check", "virus", "--report", "a.py", "a.py"]).current_dir(&folder));
    assert_eq!(ran.code, Some(2));
    assert!(ran.stderr.contains("end its name with .html"), "{ran:?}");
    assert_eq!(fs::read_to_string(path).unwrap(), "mine");
}

#[test]
fn a_compile_error_is_reported_with_the_compilers_words_and_no_player() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.rs"), "fn main() { missing_name }").unwrap();
    let page = fs::read_to_string(report(folder.path(), &["virus", "a.rs"])).unwrap();
    assert!(page.contains("missing_name") && !page.contains("<section"), "{page}");
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn in_a_browser_a_file_name_and_an_output_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let browser = Browser::open(&hostile_report(folder.path()), 1000);
    assert!(browser.texts("h2")[0].ends_with(HOSTILE));
    assert_eq!(browser.texts("pre")[2].trim_end(), HOSTILE);
    assert_eq!(browser.texts(".heading"), ["Second 0"]);
    assert_eq!(browser.value("document.images.length"), 0);
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_known_mistake_runs_beside_the_rules_and_stops_where_they_part() {
    let folder = tempfile::tempdir().unwrap();
    let browser =
        Browser::open(&mistake_report(folder.path(), "bomber", "cycle-to-start.rs"), 1000);
    browser.value("document.querySelector('.pair').scrollIntoView()");
    let alike = || {
        browser.value("new Set([...document.querySelectorAll('.pair .cells')].map(it => it.innerHTML)).size == 1")
    };
    browser.click(".pair [data-go=back]");
    assert_eq!(browser.texts(".pair .heading, .parting"), ["Second 4"]);
    assert_eq!(alike(), true);
    browser.click(".pair [data-go=play]");
    eventually(
        || browser.texts(".pair .heading, .parting"),
        |seen| seen == &["Second 5", "This is where they part."],
    );
    assert_eq!(alike(), false);
    browser.assert_quiet();
}
