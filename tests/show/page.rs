//! The page that `show` writes, in a browser.

use tempfile::TempDir;

use crate::browser::Browser;
use crate::common::{feed, monun};
use crate::{eventually, generated};

/// Keys, as WebDriver spells them.
const END: char = '\u{e010}';
const HOME: char = '\u{e011}';
const LEFT: char = '\u{e012}';
const RIGHT: char = '\u{e014}';

fn open(problem: &str, input: &str, width: u32) -> (Browser, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.html");
    assert_eq!(feed(monun(&["show", problem, "-o"]).arg(&page), input).code, Some(0));
    (Browser::open(&page, width), folder)
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn keys_buttons_and_the_slider_move_through_the_steps() {
    let (browser, _folder) = open("virus", "2 3\n1 0 0\n0 2 0\n", 1000);
    let heading = || browser.texts(".heading").concat();
    let board = || browser.value("document.querySelector('.cells').innerHTML");
    let start = board();
    for (key, hour) in [(RIGHT, 1), (END, 2), (RIGHT, 2), (LEFT, 1), (HOME, 0)] {
        browser.press(key);
        assert_eq!(heading(), format!("Hour {hour}"));
        assert_eq!(board() == start, hour == 0);
    }
    browser.press(' ');
    eventually(heading, |heading| heading == "Hour 2");
    assert_eq!(browser.texts(".legend b"), ["1", "3", "2", "0", "0", ""]);
    assert_eq!(browser.texts(".playing").len(), 0);

    browser.click("[data-go=first]");
    assert_eq!(heading(), "Hour 0");
    browser.click("input");
    assert_eq!(heading(), "Hour 1");
    browser.hover(".cells use:nth-of-type(2)");
    assert_eq!(
        browser.texts("#tip"),
        ["row 1, column 2\nvirus 3 (a tie), new this hour\nthe hour of infection: 1"]
    );
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_large_town_fits_a_phone_and_follows_the_theme() {
    let (browser, _folder) = open("virus", &generated("virus", "open", 400), 360);
    // It reads a copy, since Chromium warns of a canvas that is read again and again.
    let pixel = || {
        browser.value(
            "(copy => (copy.drawImage(document.querySelector('canvas'), -9, -9), copy))\
             (new OffscreenCanvas(1, 1).getContext('2d')).getImageData(0, 0, 1, 1).data.join()",
        )
    };
    assert_eq!(browser.value("document.documentElement.scrollWidth"), 360);
    assert_eq!(pixel(), "240,243,247,255");
    browser.click("#theme");
    assert_eq!(pixel(), "33,40,51,255");
    browser.click("[data-go=last]");
    assert_ne!(pixel(), "33,40,51,255");
    let notes = browser.texts(".note").concat();
    assert!(
        notes.contains("stands for 2 × 2 cells") && notes.contains("Sampled: 100 of"),
        "{notes}"
    );
    browser.assert_quiet();
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn pointing_at_a_fish_names_its_crossing() {
    let (browser, _folder) = open("fishing", "10000 4 2\n17 23\n9000 7001\n", 1000);
    browser.hover(".overlay use:last-of-type");
    assert_eq!(browser.texts("#tip"), ["row 9000, column 7001\nfree"]);
    browser.assert_quiet();
}
