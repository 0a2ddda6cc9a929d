//! `monun serve` as a process, and plain HTTP to it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use super::{eventually, run};

pub struct Server {
    child: Child,
    /// The first line that it printed.
    pub address: String,
    pub port: u16,
    pub token: String,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub body: String,
}

impl Server {
    /// `command` is `monun serve`, with all but the flags that keep it to the test.
    pub fn start(command: &mut Command, port: u16) -> Self {
        let command = command.args(["--no-open", "--port", &port.to_string()]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (port, token) =
            address.strip_prefix("http://127.0.0.1:").unwrap().split_once("/?token=").unwrap();
        Self { port: port.parse().unwrap(), token: token.to_owned(), address, child }
    }

    /// Sends `line` with just these headers, and the body's length unless they give one.
    pub fn raw(&self, line: &str, headers: &[&str], body: &str) -> Reply {
        let mut headers: String = headers.iter().map(|it| format!("{it}\r\n")).collect();
        if !headers.contains("Content-Length") {
            headers += &format!("Content-Length: {}\r\n", body.len());
        }
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream
            .write_all(
                format!("{line} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n{body}").as_bytes(),
            )
            .unwrap();
        let mut reply = Vec::new();
        // A server that refuses a body may reset the connection after its answer.
        let _ = stream.read_to_end(&mut reply);
        let reply = String::from_utf8_lossy(&reply);
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), body: body.to_owned() }
    }

    fn ask(&self, method: &str, path: &str, body: &str) -> Reply {
        let joint = if path.contains('?') { '&' } else { '?' };
        self.raw(&format!("{method} {path}{joint}token={}", self.token), &["Host: localhost"], body)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.ask("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.ask("POST", path, &body.to_string())
    }

    /// The desk, once `is_ready` holds of it.
    #[track_caller]
    pub fn desk(&self, is_ready: impl Fn(&Value) -> bool) -> Value {
        eventually(|| serde_json::from_str(&self.get("/state").body).unwrap(), is_ready)
    }

    /// What the page shows once a check has ended.
    #[track_caller]
    pub fn findings(&self) -> String {
        self.desk(|it| it["busy"] == false && it["findings"] != "")["findings"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// Presses Ctrl-C, and gives the exit code.
    pub fn interrupt(&mut self) -> Option<i32> {
        run(Command::new("sh").args(["-c", &format!("kill -INT {}", self.child.id())]));
        self.child.wait().unwrap().code()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
