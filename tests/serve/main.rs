//! `monun serve`.
#![cfg(all(unix, feature = "cli"))]

#[path = "../common/browser.rs"]
mod browser;
mod checking;
#[path = "../common/mod.rs"]
mod common;
mod companion;
mod guard;
mod page;

use std::path::PathBuf;
use std::process::Command;

use common::server::Server;
use common::{monun, write};
use tempfile::TempDir;

const RIGHT: &str = include_str!("../folder/programs/distinct.rs");
const WRONG: &str = include_str!("../folder/programs/count.rs");

/// A home with the folder `work` to serve, and problem 1000 in the tree `all`: to count different values.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let statement = r#"{"id":1000,"title":"수 <i>세기</i>","timeLimit":"2 초","description":"<p>서로 다른 수 &lt;script&gt;</p>"}"#;
        let home = Self(TempDir::new().unwrap());
        home.write("work/.keep", "");
        home.write("all/1000/problem.json", statement);
        home.write("all/1000/correct.rs", RIGHT);
        home.write("all/1000/generator.rs", include_str!("../folder/programs/generator.rs"));
        home.write("all/1000/validator.rs", include_str!("../folder/programs/validator.rs"));
        home
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        write(self.path(path), text);
    }

    /// In `work`, with no source.
    fn bare(&self, arguments: &[&str]) -> Command {
        let mut command = monun(arguments);
        command.current_dir(self.path("work")).env("MONUN_CONFIG", self.path("config"));
        command
    }

    fn monun(&self, arguments: &[&str]) -> Command {
        let mut command = self.bare(arguments);
        command.env("MONUN_PROBLEMS", self.path("all"));
        command
    }

    fn serve(&self) -> Server {
        Server::start(&mut self.monun(&["serve"]), 0)
    }
}
