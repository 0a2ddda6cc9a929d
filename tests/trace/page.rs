//! The page, in a browser.

use crate::browser::{Browser, END, HOME, LEFT, RIGHT};
use crate::{Desk, MAZE};

const ENTER: char = '\u{e007}';

fn open(desk: &Desk, line: &str, input: &str, width: u32) -> Vec<Browser> {
    assert_eq!(desk.trace(&format!("{line} -o page.html"), input).code, Some(0));
    Browser::each(&desk.path("page.html"), width).collect()
}

fn cell(name: &str) -> String {
    format!(".cell[title='{name}']")
}

/// The titles of the cells that `selector` finds.
fn titles(browser: &Browser, selector: &str) -> Vec<String> {
    let found = browser
        .value(&format!("[...document.querySelectorAll(\"{selector}\")].map(it => it.title)"));
    serde_json::from_value(found).unwrap()
}

fn lines(browser: &Browser) -> serde_json::Value {
    browser.value("[...document.querySelectorAll('.current')].map(it => it.dataset.line).join()")
}

#[test]
#[ignore = "needs python3, g++, Chromium, Firefox and their drivers"]
fn a_search_marks_its_queue_on_its_grid_even_on_a_phone() {
    for (program, width) in [("bfs.py", 1100), ("bfs.cpp", 360)] {
        for browser in open(&Desk::new(), program, "2 3\n111\n100\n", width) {
            browser.press(END);
            browser.scroll_to("[data-name=q]");
            browser.value("document.querySelector('[data-name=q]').click()");
            browser.press(HOME);
            // It is made, filled, emptied, and gets two cells.
            let changes = if program == "bfs.py" { 4 } else { 5 };
            (0..changes).for_each(|_| browser.press(RIGHT));
            assert_eq!(browser.texts(".queue .cell").len(), 2, "{program}");
            assert_eq!(titles(&browser, ".waiting[title^=dist]"), ["dist[0][1]", "dist[1][0]"]);
            browser.press(LEFT);
            assert_eq!(titles(&browser, ".waiting[title^=maze]"), ["maze[0][1]"]);
            browser.assert_no_scrolling_sideways();
            browser.assert_quiet();
        }
    }
}

#[test]
#[ignore = "needs python3, Chromium, Firefox and their drivers"]
fn a_table_is_cropped_and_a_cell_leads_to_the_step_that_wrote_it() {
    for browser in open(&Desk::new(), "table.py", "ABC BC", 1100) {
        browser.press(END);
        assert_eq!(browser.texts(".sheet .cell").concat(), "000000011012");
        browser.click(&cell("dp[3][2]"));
        assert_eq!(
            (lines(&browser), titles(&browser, ".cell.changed")),
            ("6".into(), vec!["dp[3][2]".to_owned()])
        );
        assert_eq!(titles(&browser, ".cell.used"), ["dp[2][1]"]);
        // It got the 0 that it had, and the keyboard leads there too.
        browser.value(&format!("document.querySelector(\"{}\").focus()", cell("dp[1][2]")));
        browser.press(ENTER);
        assert_eq!(
            (lines(&browser), browser.texts(".plain .cell")),
            ("8".into(), vec!["1".to_owned(), "2".to_owned()])
        );
        browser.assert_quiet();
    }
}

#[test]
#[ignore = "needs g++, Chromium, Firefox and their drivers"]
fn a_recursion_shows_its_calls() {
    for browser in open(&Desk::new(), "memo.cpp", "4", 1100) {
        browser.press(END);
        browser.click(&cell("memo[2]"));
        assert_eq!(
            browser.texts(".calls button"),
            ["fib(2):7", "fib(3):7", "fib(4):7", "main():12"]
        );
        browser.assert_quiet();
    }
}

#[test]
#[ignore = "needs python3, Chromium, Firefox and their drivers"]
fn two_scans_open_where_they_part_and_step_by_turns() {
    let desk = Desk::new();
    let text = std::fs::read_to_string(desk.path("pointers.py")).unwrap();
    let desk = desk.with("other.py", &text.replace("<=", "<"));
    for browser in open(&desk, "pointers.py --beside other.py --locale ko", "8 1 4 7", 1100) {
        assert_eq!(lines(&browser), "5,12");
        assert!(browser.texts(".finding")[0].contains("갈라집니다"));
        browser.value("document.querySelector('select').value = 'turn'");
        let pointers = || browser.texts(".traced:first-child .cursor").join("|").replace('\n', "");
        for expected in ["|↑leftright|", "|↑left|↑right", "↑left||↑right"] {
            browser.press(LEFT);
            assert_eq!((lines(&browser), &*pointers()), ("4,4".into(), expected));
        }
        browser.assert_quiet();
    }
}

#[test]
#[ignore = "needs python3, Chromium, Firefox and their drivers"]
fn the_wrong_token_leads_to_its_print_and_text_stays_text() {
    let source =
        "# </script><script>document.title = 'run'</script>\ns = '<img src=x>'\nprint(s)\nt = 1\n";
    let desk = Desk::new().with("a.py", source).with("input.txt", MAZE);
    assert_eq!(desk.monun("trace maze a.py input.txt -o page.html").code, Some(0));
    for browser in Browser::each(&desk.path("page.html"), 1100) {
        assert_eq!(browser.texts(".output mark"), ["<img"]);
        browser.click(".output mark");
        assert_eq!(lines(&browser), "3");
        assert_eq!(browser.texts(".plain .cell"), ["\"<img src=x>\""]);
        assert_eq!(browser.value("document.title + document.images.length"), "monun trace · a.py0");
        browser.assert_quiet();
    }
}
