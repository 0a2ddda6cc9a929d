//! Headless Chromium and Firefox, each through its WebDriver server. Neither can look up a host.
#![allow(dead_code, reason = "each test binary uses its own part of this")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const HEIGHT: u32 = 800;

/// Keys, as WebDriver spells them.
pub const ENTER: char = '\u{e007}';
pub const CONTROL: char = '\u{e009}';
pub const END: char = '\u{e010}';
pub const HOME: char = '\u{e011}';
pub const LEFT: char = '\u{e012}';
pub const RIGHT: char = '\u{e014}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Make {
    Chromium,
    Firefox,
}

pub struct Browser {
    make: Make,
    driver: Child,
    port: u16,
    /// The path of the session.
    session: String,
    /// For all that the browser writes.
    home: TempDir,
}

impl Browser {
    /// Opens a file in one browser after the other, on a screen `width` pixels wide.
    /// `TEST_BROWSER` names one alone.
    pub fn each(page: &Path, width: u32) -> impl Iterator<Item = Self> {
        Self::all(width).inspect(move |browser| browser.visit(page, width))
    }

    /// One browser after the other, on no page yet. Only Chromium's window gets the `width`.
    pub fn all(width: u32) -> impl Iterator<Item = Self> {
        let makes = match std::env::var("TEST_BROWSER").as_deref() {
            Ok("chromium") => vec![Make::Chromium],
            Ok("firefox") => vec![Make::Firefox],
            _ => vec![Make::Chromium, Make::Firefox],
        };
        makes.into_iter().map(move |make| {
            println!("in {make:?}");
            Self::start(make, width)
        })
    }

    /// Goes to an address on this machine.
    pub fn go(&self, address: &str) {
        self.post("/url", json!({ "url": address }));
    }

    pub fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    /// Types into an element, which gets the focus.
    pub fn type_into(&self, selector: &str, keys: &str) {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let id = found.as_object().and_then(|it| it.values().next()?.as_str()).unwrap();
        self.post(&format!("/element/{id}/value"), json!({ "text": keys }));
    }

    fn start(make: Make, width: u32) -> Self {
        let (command, before_port, wishes) = match make {
            Make::Chromium => (&["chromedriver"][..], "successfully on port ", chromium(width)),
            Make::Firefox => {
                (&["geckodriver", "--websocket-port=0"][..], "Listening on 127.0.0.1:", firefox())
            }
        };
        let home = tempfile::tempdir().unwrap();
        let mut driver = Command::new(command[0]);
        driver.args(&command[1..]).arg("--port=0").env("HOME", home.path());
        let mut driver = driver.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port =
            |line: String| line.split_once(before_port)?.1.trim_end_matches('.').parse().ok();
        let port = lines.find_map(port).expect("the driver names its port");
        // Firefox's log comes this way too, and would fill the pipe.
        std::thread::spawn(move || lines.for_each(drop));

        let mut browser = Self { make, driver, port, session: "/session".to_owned(), home };
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": wishes } }));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    fn visit(&self, page: &Path, width: u32) {
        let address = |path: &Path| format!("file://{}", path.display());
        if self.make == Make::Chromium {
            self.post("/url", json!({ "url": address(page) }));
            return;
        }
        // Firefox's window cannot be as narrow as a phone, but a frame can.
        let (holder, source) = (self.home.path().join("holder.html"), address(page));
        let frame = format!("<iframe src='{source}' width={width} height={HEIGHT} frameborder=0>");
        std::fs::write(&holder, format!("<!doctype html><body style='margin:0'>{frame}")).unwrap();
        self.post("/window/rect", json!({ "width": 1200, "height": HEIGHT + 200 }));
        self.post("/url", json!({ "url": address(&holder) }));
        self.post("/frame", json!({ "id": 0 }));
        self.value("window.focus()");
        // Its driver does not hand over the console.
        self.value("addEventListener('error', it => document.body.dataset.error = it.message)");
    }

    fn request(&self, method: &str, path: &str, body: &str) -> std::io::Result<Value> {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port))?;
        let (session, port, length) = (&self.session, self.port, body.len());
        let head = format!(
            "{method} {session}{path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nContent-Length: {length}"
        );
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;
        let mut reply = BufReader::new(stream);
        let headers = reply.by_ref().lines().map_while(Result::ok);
        headers.take_while(|header| !header.is_empty()).for_each(drop);
        let value = serde_json::Deserializer::from_reader(reply).into_iter::<Value>().next();
        Ok(value.transpose()?.unwrap_or_default()["value"].take())
    }

    fn post(&self, path: &str, body: Value) -> Value {
        let value = self.request("POST", path, &body.to_string()).unwrap();
        assert!(value.get("error").is_none(), "{path}: {value}");
        value
    }

    /// The value of a JavaScript expression.
    pub fn value(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// The text of each element that `selector` finds and that is on display.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let found = format!("[...document.querySelectorAll({})]", json!(selector));
        let texts = self.value(&format!(
            "{found}.filter(it => it.checkVisibility()).map(it => it.textContent)"
        ));
        serde_json::from_value(texts).unwrap()
    }

    /// Moves the mouse to the middle of an element, and does `then`.
    fn mouse(&self, selector: &str, then: &[Value]) {
        // Firefox gives a wrong box for a `use`, so that one is placed by its attributes.
        let middle = "(it => {
            const { x, y, width, height } = it.getBoundingClientRect();
            if (!it.matches('use')) return [x + width / 2, y + height / 2];
            const half = it.width.baseVal.value / 2;
            const { e, f, a: zoom } = it.ownerSVGElement.getScreenCTM();
            return [e + zoom * (it.x.baseVal.value + half), f + zoom * (it.y.baseVal.value + half)];
        })";
        let element = format!("document.querySelector({})", json!(selector));
        let at = self.value(&format!("{middle}({element}).map(Math.round)"));
        let arrive = json!({ "type": "pointerMove", "x": at[0], "y": at[1] });
        let actions = [&[arrive], then].concat();
        self.post(
            "/actions",
            json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": actions }] }),
        );
    }

    pub fn hover(&self, selector: &str) {
        self.mouse(selector, &[]);
    }

    pub fn click(&self, selector: &str) {
        self.mouse(
            selector,
            &["pointerDown", "pointerUp"].map(|kind| json!({ "type": kind, "button": 0 })),
        );
    }

    pub fn press(&self, key: char) {
        let actions = ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        self.post(
            "/actions",
            json!({ "actions": [{ "type": "key", "id": "keys", "actions": actions }] }),
        );
    }

    pub fn scroll_to(&self, selector: &str) {
        self.value(&format!("document.querySelector({}).scrollIntoView()", json!(selector)));
    }

    /// Whether the middle of an element is on the screen, with nothing over it.
    pub fn sees(&self, selector: &str) -> bool {
        let element = format!("document.querySelector({})", json!(selector));
        let middle = "(box => [box.x + box.width / 2, box.y + box.height / 2])";
        let hit =
            format!("document.elementFromPoint(...{middle}({element}.getBoundingClientRect()))");
        self.value(&format!("{hit} == {element}")) == true
    }

    #[track_caller]
    pub fn assert_no_scrolling_sideways(&self) {
        let spare = "(root => root.scrollWidth - root.clientWidth)(document.documentElement)";
        assert_eq!(self.value(spare), 0);
        // A phone widens its window to hold a page that is too wide.
        assert_eq!(self.value("visualViewport.scale"), 1);
    }

    /// Fails if the console holds anything, or if the page asked for anything outside itself.
    pub fn assert_quiet(&self) {
        match self.make {
            Make::Chromium => {
                assert_eq!(self.post("/se/log", json!({ "type": "browser" })), json!([]));
            }
            Make::Firefox => assert_eq!(self.value("document.body.dataset.error"), Value::Null),
        }
        assert_eq!(self.value("performance.getEntriesByType('resource').length"), 0);
    }
}

fn chromium(width: u32) -> Value {
    let mut flags = vec![
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ^NOTFOUND, EXCLUDE 127.0.0.1",
        // Over a port, the driver would first check for a route to a public IPv6 address.
        "--remote-debugging-pipe",
    ];
    // Chromium's sandbox does not start as root.
    if crate::common::run(Command::new("id").arg("-u")).stdout == "0\n" {
        flags.push("--no-sandbox");
    }
    let screen = json!({ "width": width, "height": HEIGHT, "touch": false, "mobile": width < 600 });
    json!({
        "goog:chromeOptions": { "args": flags, "mobileEmulation": { "deviceMetrics": screen } },
        "goog:loggingPrefs": { "browser": "ALL" },
    })
}

fn firefox() -> Value {
    // With no name service of either kind it reaches no host. The rest stop it from trying.
    let prefs = json!({
        "network.dns.disabled": true,
        "network.trr.mode": 5,
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
    });
    json!({ "moz:firefoxOptions": { "args": ["-headless"], "prefs": prefs } })
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.request("DELETE", "", "");
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
