//! Headless Chromium, driven through `chromedriver`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

pub struct Browser {
    driver: Child,
    port: u16,
    /// The path of the session.
    session: String,
}

impl Browser {
    /// Opens a file on a screen `width` pixels wide.
    pub fn open(page: &Path, width: u32) -> Self {
        let mut driver =
            Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map_while(Result::ok);
        let port = |line: String| {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok()
        };
        let port = lines.filter_map(port).next().expect("chromedriver names its port");
        let mut browser = Self { driver, port, session: "/session".to_owned() };

        let mut flags = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND",
        ];
        // Chromium's sandbox does not start as root.
        if crate::common::run(Command::new("id").arg("-u")).stdout == "0\n" {
            flags.push("--no-sandbox");
        }
        let screen =
            json!({ "width": width, "height": 900, "touch": false, "mobile": width < 600 });
        let wishes = json!({
            "goog:chromeOptions": { "args": flags, "mobileEmulation": { "deviceMetrics": screen } },
            "goog:loggingPrefs": { "browser": "ALL" },
        });
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": wishes } }));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        browser.post("/url", json!({ "url": format!("file://{}", page.display()) }));
        browser
    }

    fn request(&self, method: &str, path: &str, body: &str) -> std::io::Result<Value> {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port))?;
        let (session, length) = (&self.session, body.len());
        let head = format!(
            "{method} {session}{path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}"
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
        let element = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let arrive = json!({ "type": "pointerMove", "origin": element, "x": 0, "y": 0 });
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

    /// Fails if the console holds anything, or if the page asked for anything outside itself.
    pub fn assert_quiet(&self) {
        assert_eq!(self.post("/se/log", json!({ "type": "browser" })), json!([]));
        assert_eq!(self.value("performance.getEntriesByType('resource').length"), 0);
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.request("DELETE", "", "");
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
