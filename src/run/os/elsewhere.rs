//! Any system where monun cannot run programs.

use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use super::{Guards, Measured, Order, Stream, WarmRequest};
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::base::locale::words;
use crate::run::Limits;

words! {
    unsupported() => "monun can run programs only on Linux, macOS and Windows",
        "monun은 Linux, macOS, Windows에서만 프로그램을 실행할 수 있습니다";
}

/// There is never one here.
pub(in crate::run) enum Launcher {}

impl Launcher {
    pub fn take() -> Result<Self> {
        Err(unsupported().into())
    }

    pub fn folder(&self) -> &Path {
        match *self {}
    }

    pub fn tidy(&mut self) -> bool {
        match *self {}
    }

    pub fn run_warm(
        &mut self,
        _: Order,
        _: WarmRequest,
        _: &[u8],
        _: &Cancel,
    ) -> Result<Option<Measured>> {
        match *self {}
    }

    pub fn run(&mut self, _: &Order, _: &[u8], _: &Cancel) -> Result<Measured> {
        match *self {}
    }

    pub(super) fn stream(&self, _: Stream) -> io::Result<&File> {
        match *self {}
    }
}

pub fn guards() -> Result<Guards> {
    Err(unsupported().into())
}

pub fn reset_inherited() {}

pub fn serve_if_launcher() -> Option<ExitCode> {
    None
}

pub fn run_tethered(tool: &mut Command, _: &Cancel) -> io::Result<bool> {
    Ok(tool.stdin(Stdio::null()).stdout(io::stderr()).status()?.success())
}

pub fn stack_bytes(_: Limits) -> u64 {
    0
}

pub fn in_background(command: &mut Command) -> &mut Command {
    command
}
