//! Precompiling headers after a command has its result, in a process that nobody waits for.
//!
//! That process is monun again, at the lowest priority. Its standard input is a locked file in the
//! cache, which lists the headers. So only one runs at a time, and the lock goes however it ends.

use std::fs::File;
use std::io::{self, Seek};
use std::process::{Command, ExitCode, Stdio};
use std::{env, thread};

use super::make::Header;
use crate::base::cache;
use crate::base::cancel::Cancel;
use crate::run::compile::compiler::Compiler;
use crate::run::{BuildOptions, Language, os, toolchain};

const FLAG: &str = "--internal-precompile";
const ORDERS: &str = "precompiling";

/// Starts on the headers that builds have had to go without. Call it once no run is being timed.
pub fn precompile_later(cancel: &Cancel) {
    let headers = Header::take_wanted();
    // The unit tests' executable is not monun.
    if !headers.is_empty() && !cancel.is_cancelled() && !cfg!(test) {
        // The next build that goes without them asks again.
        let _ = start(&headers);
    }
}

fn start(headers: &[Header]) -> io::Result<()> {
    let path = cache::folder().ok_or(io::ErrorKind::NotFound)?.join(ORDERS);
    let mut orders =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    orders.try_lock()?;
    orders.set_len(0)?;
    serde_json::to_writer(&mut orders, headers)?;
    orders.rewind()?;
    let mut command = Command::new(env::current_exe()?);
    command.arg(FLAG).stdin(orders).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = os::in_background(&mut command).spawn()?;
    thread::spawn(move || child.wait());
    Ok(())
}

/// Does that work, if this is the process for it.
pub fn precompile_if_asked() -> Option<ExitCode> {
    env::args_os().nth(1).filter(|it| it == FLAG)?;
    let headers: Vec<Header> = serde_json::from_reader(io::stdin()).unwrap_or_default();
    let (language, options, cancel) = (Language::Cpp, &BuildOptions::default(), &Cancel::default());
    let Ok(tools) = toolchain::find(language) else { return Some(ExitCode::FAILURE) };
    for header in headers {
        header.precompile(&Compiler { language, tools, options, cancel });
    }
    Some(ExitCode::SUCCESS)
}
