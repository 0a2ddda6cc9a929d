//! monun's side of a launcher, and the pool of idle ones.

use std::fs::File;
use std::io::{self, Seek};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use rustix::io::{FdFlags, fcntl_setfd};
use serde::de::DeserializeOwned;

use super::channel::{Channel, Greeting, LAUNCHER_FLAG, Reply, Request, readable};
use super::{kernel, scratch};
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::run::os::settings::ANY_DIGITS;
use crate::run::os::{
    Measured, Order, Stream, WarmRequest, cannot_start, clear_settings, no_launcher,
    scratch_failure,
};

/// How soon a run that is cancelled is given up.
const CANCEL_DELAY: Duration = Duration::from_millis(25);

static IDLE: Mutex<Vec<Process>> = Mutex::new(Vec::new());

fn idle() -> MutexGuard<'static, Vec<Process>> {
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Idle launchers would clear up by themselves, but only just after monun has gone.
extern "C" fn end_idle() {
    idle().clear();
}

/// Exclusive use of one launcher and its scratch folder, which holds only `dev/stdin` and
/// `dev/stdout` at first.
pub(in crate::run) struct Launcher {
    /// Taken only by `drop`.
    process: Option<Process>,
    /// Whether it is ready for another order.
    is_ready: bool,
    /// Whether it may have a resident, which is of no use to another program.
    has_resident: bool,
}

struct Process {
    child: Child,
    channel: Channel,
    folder: PathBuf,
    /// Its standard input, output and error, which every program that it starts inherits. They
    /// are regular files, so no pipe fills, and `/dev/stdin` and `fstat` work.
    streams: [File; 3],
}

impl Launcher {
    /// An idle launcher, or a new one.
    pub fn take() -> Result<Self> {
        let waiting = idle().pop();
        let process = Some(waiting.map_or_else(Process::start, Ok)?);
        Ok(Self { process, is_ready: true, has_resident: false })
    }

    fn process(&self) -> &Process {
        self.process.as_ref().expect("it is there until the drop")
    }

    /// Where its programs start, and the only place where confined ones can write.
    pub fn folder(&self) -> &Path {
        &self.process().folder
    }

    /// Clears the scratch folder, and tells whether the launcher can be used again.
    pub fn tidy(&mut self) -> bool {
        self.is_ready && scratch::reset(self.folder()).is_ok()
    }

    /// Has a resident run its program once. The first call's order starts the resident,
    /// whenever there is none. There is no result if only a cold run can tell.
    pub fn run_warm(
        &mut self,
        order: Order,
        request: WarmRequest,
        input: &[u8],
        cancel: &Cancel,
    ) -> Result<Option<Measured>> {
        let is_first = !std::mem::replace(&mut self.has_resident, true);
        self.ask(Request::Warm(request, is_first.then_some(order)), input, cancel)
    }

    fn ask<T: DeserializeOwned>(
        &mut self,
        request: Request,
        input: &[u8],
        cancel: &Cancel,
    ) -> Result<T> {
        cancel.check()?;
        let process = self.process.as_mut().expect("it is there until the drop");
        process.load(input).map_err(|error| scratch_failure(&process.folder, &error))?;
        self.is_ready = false;
        process.channel.send(&request).map_err(|_| died())?;
        let reply = process.listen(cancel)?;
        self.is_ready = true;
        Ok(reply)
    }

    /// Runs one process to its end. Nothing that it started is left running.
    pub fn run(&mut self, order: &Order, input: &[u8], cancel: &Cancel) -> Result<Measured> {
        let reply: Reply<Measured> = self.ask(Request::Run(order.clone()), input, cancel)?;
        reply.map_err(|number| {
            let failure = cannot_start(order, &io::Error::from_raw_os_error(number));
            if number == libc::EACCES { failure.help(maybe_noexec()) } else { failure }
        })
    }

    pub(in crate::run::os) fn stream(&self, stream: Stream) -> io::Result<&File> {
        Ok(&self.process().streams[1 + stream as usize])
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        if !self.has_resident && self.tidy() {
            idle().extend(self.process.take());
        }
    }
}

fn died() -> Failure {
    Failure::new(launcher_died()).help(try_again())
}

impl Process {
    fn start() -> Result<Self> {
        static AT_EXIT: Once = Once::new();
        // SAFETY: `end_idle` is a plain function that does not unwind.
        AT_EXIT.call_once(|| _ = unsafe { libc::atexit(end_idle) });
        let mut process = Self::spawn().map_err(|error| no_launcher(&error))?;
        let folder =
            process.listen::<Greeting>(&Cancel::default())?.map_err(io::Error::from_raw_os_error);
        process.folder =
            folder.map_err(|error| scratch_failure(&std::env::temp_dir(), &error))?.into();
        scratch::reset(&process.folder)
            .map_err(|error| scratch_failure(&process.folder, &error))?;
        Ok(process)
    }

    fn spawn() -> io::Result<Self> {
        let streams = [kernel::stream()?, kernel::stream()?, kernel::stream()?];
        let (ours, theirs) = UnixStream::pair()?;
        let descriptor = theirs.as_raw_fd();
        let mut command = Command::new(kernel::own_program()?);
        command.arg0("monun").args([LAUNCHER_FLAG, &descriptor.to_string()]);
        command.stdin(streams[0].try_clone()?);
        command.stdout(streams[1].try_clone()?).stderr(streams[2].try_clone()?);
        clear_settings(&mut command);
        command
            .env("LC_ALL", kernel::UTF8_LOCALE)
            .env("PYTHONIOENCODING", "utf-8")
            .envs([ANY_DIGITS]);
        // Contest programs never free their memory. Set for each run, it would slow every launch.
        command.env("ASAN_OPTIONS", "detect_leaks=0");
        // In a group of its own, it does not hear the terminal's Ctrl-C.
        command.process_group(0);
        // SAFETY: the closure makes one system call, on a descriptor that `theirs` keeps open.
        unsafe {
            command.pre_exec(move || {
                Ok(fcntl_setfd(BorrowedFd::borrow_raw(descriptor), FdFlags::empty())?)
            });
        }
        Ok(Self {
            child: command.spawn()?,
            channel: Channel::new(ours),
            folder: PathBuf::new(),
            streams,
        })
    }

    /// Leaves `input` in the first stream and nothing in the others.
    fn load(&mut self, input: &[u8]) -> io::Result<()> {
        for (file, contents) in self.streams.iter_mut().zip([input, &[], &[]]) {
            file.set_len(contents.len() as u64)?;
            file.write_all_at(contents, 0)?;
            file.rewind()?;
        }
        Ok(())
    }

    /// Its next message, unless the job is cancelled first.
    fn listen<T: DeserializeOwned>(&mut self, cancel: &Cancel) -> Result<T> {
        let wait = || readable([self.channel.socket()], CANCEL_DELAY);
        while wait().map_err(|error| no_launcher(&error))? == [false] {
            cancel.check()?;
        }
        self.channel.receive().map_err(|_| died())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.channel.hang_up();
        if !self.child.wait().is_ok_and(|status| status.success()) {
            let _ = scratch::remove(&self.folder);
        }
    }
}

crate::base::locale::words! {
    launcher_died() => "the process that watched the program was killed", "프로그램을 지켜보던 프로세스가 강제로 종료되었습니다";
    try_again() => "run the command again; if this recurs, see whether the machine is short of memory",
        "명령을 다시 실행하세요. 같은 일이 반복되면 컴퓨터의 메모리가 부족하지 않은지 확인하세요";
    maybe_noexec() => "if programs may not be run from that disk, set MONUN_CACHE to a folder on another",
        "그 디스크에서 프로그램 실행이 막혀 있다면 MONUN_CACHE를 다른 디스크의 폴더로 지정하세요";
}
