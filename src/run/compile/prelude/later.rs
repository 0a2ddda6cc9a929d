//! Precompiling headers after a command has its result, in a process that nobody waits for.
//!
//! That process is monun again, at the lowest priority. Its standard input is a locked file in the
//! cache. So only one runs at a time, and the lock goes however it ends.

use std::fs::File;
use std::process::{Command, ExitCode, Stdio};
use std::{env, io, thread};

use super::make::Header;
use crate::base::cache;
use crate::base::cancel::Cancel;
use crate::run::compile::compiler::Compiler;
use crate::run::{BuildOptions, Language, os, toolchain};

const FLAG: &str = "--internal-precompile";
/// The variable that lists the headers. On Windows the process could not read a locked file.
const ORDERS: &str = "MONUN_INTERNAL_HEADERS";
const LOCK: &str = "precompiling";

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
    let lock = File::create(cache::record(&cache::folder().ok_or(io::ErrorKind::NotFound)?, LOCK))?;
    lock.try_lock()?;
    let mut command = Command::new(env::current_exe()?);
    command.arg(FLAG).env(ORDERS, serde_json::to_string(headers)?);
    command.stdin(lock).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = os::in_background(&mut command).spawn()?;
    thread::spawn(move || child.wait());
    Ok(())
}

/// Does that work, if this is the process for it.
pub fn precompile_if_asked() -> Option<ExitCode> {
    env::args_os().nth(1).filter(|it| it == FLAG)?;
    let headers: Vec<Header> = serde_json::from_str(&env::var(ORDERS).ok()?).ok()?;
    let (language, options, cancel) = (Language::Cpp, &BuildOptions::default(), &Cancel::default());
    let Ok(tools) = toolchain::find(language) else { return Some(ExitCode::FAILURE) };
    for header in headers {
        header.precompile(&Compiler { language, tools, options, cancel });
    }
    Some(ExitCode::SUCCESS)
}
