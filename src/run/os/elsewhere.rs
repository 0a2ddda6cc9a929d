//! Windows, and any other system where monun cannot run programs: a pointer to WSL.

use std::ops::Range;
use std::path::Path;
use std::process::ExitCode;

use super::{Cue, Guards, Measured, Order, Stream};
use crate::cancel::Cancel;
use crate::failure::{Failure, Result};
use crate::locale::{Text, words};
use crate::run::Limits;

words! {
    unsupported() => "monun can run programs only on Linux and macOS",
        "monun은 Linux와 macOS에서만 프로그램을 실행할 수 있습니다";
    use_wsl() => "on Windows, run `wsl --install` in PowerShell, then install and use monun inside WSL",
        "Windows에서는 PowerShell에서 `wsl --install`을 실행한 뒤 WSL 안에 monun을 설치해 쓰세요";
}

fn refusal() -> Failure {
    Failure::new(unsupported()).help(use_wsl())
}

/// There is never one here.
pub(in crate::run) enum Launcher {}

impl Launcher {
    pub fn take() -> Result<Self> {
        Err(refusal())
    }

    pub fn folder(&self) -> &Path {
        match *self {}
    }

    pub fn put(&mut self, _: &str, _: &[u8]) -> Result<()> {
        match *self {}
    }

    pub fn tidy(&mut self) -> bool {
        match *self {}
    }

    pub fn cue(&mut self, _: Order, _: Cue, _: &[u8], _: &Cancel) -> Result<Option<Measured>> {
        match *self {}
    }

    pub fn run(&mut self, _: &Order, _: &[u8], _: &Cancel) -> Result<Measured> {
        match *self {}
    }

    pub fn read(&self, _: Stream, _: Range<u64>) -> Result<Vec<u8>> {
        match *self {}
    }
}

pub fn require_support() -> Result<()> {
    Err(refusal())
}

pub fn guards() -> Result<Guards> {
    Err(refusal())
}

pub fn reset_inherited() {}

pub fn serve_if_launcher() -> Option<ExitCode> {
    None
}

pub fn describe_signal(_: i32) -> Text {
    unsupported()
}

pub fn is_executable(_: &Path) -> bool {
    false
}

pub fn stack_bytes(_: Limits) -> u64 {
    0
}
