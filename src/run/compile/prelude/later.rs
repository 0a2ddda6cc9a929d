//! Precompiling headers and testlib's library after a command has its result, in a process that
//! nobody waits for.
//!
//! That process is monun again, at the lowest priority. Its standard input is a locked file in the
//! cache. So only one runs at a time, and the lock goes however it ends.

use std::fs::File;
use std::process::{Child, Command, ExitCode, Stdio};
use std::thread::JoinHandle;
use std::time::Duration;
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

/// How soon a process that has to end with monun is ended.
const QUIT_INTERVAL: Duration = Duration::from_millis(50);

/// Starts on the headers that builds have had to go without. Call it once no run is being timed.
pub fn precompile_later(cancel: &Cancel) {
    if !cancel.is_cancelled() {
        precompile_until(&Cancel::default());
    }
}

/// The same for a front end that must leave no process. The thread ends when that process has.
pub fn precompile_until(quit: &Cancel) -> Option<JoinHandle<()>> {
    // The unit tests' executable is not monun.
    let headers = Some(Header::take_wanted()).filter(|it| !it.is_empty() && !cfg!(test))?;
    // If it fails, the next build that goes without them asks again.
    let (mut child, quit) = (start(&headers).ok()?, quit.clone());
    Some(thread::spawn(move || {
        while matches!(child.try_wait(), Ok(None)) && !quit.is_cancelled() {
            thread::sleep(QUIT_INTERVAL);
        }
        let _ = child.kill().and_then(|()| child.wait());
    }))
}

fn start(headers: &[Header]) -> io::Result<Child> {
    let lock = File::create(cache::record(&cache::folder().ok_or(io::ErrorKind::NotFound)?, LOCK))?;
    lock.try_lock()?;
    let mut command = Command::new(env::current_exe()?);
    command.arg(FLAG).env(ORDERS, serde_json::to_string(headers)?);
    command.stdin(lock).stdout(Stdio::null()).stderr(Stdio::null());
    os::in_background(&mut command).spawn()
}

/// Does that work, if this is the process for it.
pub fn precompile_if_asked() -> Option<ExitCode> {
    env::args_os().nth(1).filter(|it| it == FLAG)?;
    let headers: Vec<Header> = serde_json::from_str(&env::var(ORDERS).ok()?).ok()?;
    let (language, options, cancel) = (Language::Cpp, &BuildOptions::default(), &Cancel::default());
    let Ok(tools) = toolchain::find(language) else { return Some(ExitCode::FAILURE) };
    for header in headers {
        header.make(&Compiler { language, tools, options, cancel });
    }
    Some(ExitCode::SUCCESS)
}
