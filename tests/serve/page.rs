//! The page in a browser.

use serde_json::json;

use crate::Home;
use crate::browser::{Browser, CONTROL, ENTER};
use crate::common::eventually;
use crate::common::server::Server;

const RIGHT: &str = "n, a = int(input()), input().split()\na.sort()\nprint(1 + sum(a[i] != a[i - 1] for i in range(1, n)))\n";

/// Waits until something that `selector` finds is on display with `text` in it.
#[track_caller]
fn shows(browser: &Browser, selector: &str, text: &str) {
    eventually(|| browser.texts(selector), |texts| texts.iter().any(|it| it.contains(text)));
}

#[track_caller]
fn holds(browser: &Browser, expression: &str) {
    eventually(|| browser.value(expression), |value| *value == true);
}

fn press(browser: &Browser, selector: &str) {
    browser.value(&format!(
        "document.querySelector({}).scrollIntoView({{ block: 'center' }})",
        json!(selector)
    ));
    browser.click(selector);
}

#[test]
#[ignore = "needs a browser and python3"]
fn a_pasted_program_goes_from_wrong_to_accepted() {
    for browser in Browser::all(1200) {
        let home = Home::new();
        let server = home.serve();
        browser.go(&server.address);
        browser.type_into("#words", &format!("1000{ENTER}"));
        shows(&browser, "#statement", "서로 다른 수 <script>");
        let wrong = RIGHT.replace("range(1, n)", "range(2, n)");
        browser.type_into("#program", &format!("{wrong}{CONTROL}{ENTER}"));
        shows(&browser, "#findings", "wrong answer");
        shows(&browser, "#reveal", "Show the fix");
        holds(
            &browser,
            "players.contentDocument.querySelector('.trace .where')?.textContent.includes('Step 1')",
        );
        assert_eq!(browser.value("document.querySelector('#fix').textContent"), "");
        press(&browser, "#reveal");
        shows(&browser, "#fix .added", "range(1, n)");

        press(&browser, "#own summary");
        browser.type_into("#input", &format!("2\n3 4{CONTROL}{ENTER}"));
        shows(&browser, "#trial", "wrong answer");

        // A reload, like a second tab, shows the same desk.
        browser.reload();
        shows(&browser, "#findings", "wrong answer");
        assert_eq!(browser.value("program.value"), wrong);
        browser.type_into("#program", " ");
        shows(&browser, "#outdated", "has changed");
        // With a comment in CP949.
        let file =
            format!("new File([{}, new Uint8Array([35, 0xb0, 0xa1])], 'a.py')", json!(RIGHT));
        browser.value(&format!(
            "(it => (it.items.add({file}), document.dispatchEvent(new DragEvent('drop', {{ dataTransfer: it }}))))(new DataTransfer())"
        ));
        eventually(|| browser.value("program.value"), |it| *it == format!("{RIGHT}#가"));
        press(&browser, "#check");
        shows(&browser, "#findings", "✓ accepted");
        eventually(|| browser.texts("#cancel"), Vec::is_empty);

        press(&browser, "#to-history");
        shows(&browser, "#past", "Solved: 1");
        press(&browser, "[data-past]");
        shows(&browser, "#past", "a small slip, on line 3");
        holds(&browser, "document.querySelector('#note textarea').value.includes('```diff')");
        holds(
            &browser,
            "performance.getEntriesByType('resource').every(it => it.name.startsWith(location.origin))",
        );
    }
}

#[test]
#[ignore = "needs a browser and python3"]
fn a_narrow_korean_page_follows_saves_and_says_when_the_server_has_gone() {
    for browser in Browser::all(380) {
        let home = Home::new();
        home.write("work/2178.py", "import time\ntime.sleep(60)\n");
        let mut server = Server::start(&mut home.bare(&["serve"]), 0);
        browser.go(&server.address);
        shows(&browser, "#found", "2178 Maze search");
        shows(&browser, "#found", "monun problems add");
        press(&browser, "#language");
        // Firefox gives null for a script that the loading of the next page cuts short.
        holds(&browser, "document.documentElement.lang == 'ko'");
        shows(&browser, "#found", "2178 미로 탐색");

        browser.type_into("#file", "2178.py");
        shows(&browser, "#statement", "미로 탐색");
        press(&browser, "#check");
        shows(&browser, "#cancel", "취소");
        press(&browser, "#cancel");
        shows(&browser, "#findings", "취소했습니다");

        home.write("work/2178.py", "n, m = map(int, input().split())\nprint(n + m - 1)\n");
        shows(&browser, "#findings", "틀렸습니다");
        holds(&browser, "players.contentDocument.querySelector('.player') !== null");
        press(&browser, "#theme");
        holds(
            &browser,
            "[document, players.contentDocument].every(it => it.documentElement.dataset.theme == 'dark')",
        );
        browser.assert_no_scrolling_sideways();

        assert_eq!(server.interrupt(), Some(0));
        shows(&browser, ".banner", "monun이 종료되었습니다");
        let _again = Server::start(&mut home.bare(&["serve"]), server.port);
        shows(&browser, ".banner", "새로 출력된 주소");
    }
}
