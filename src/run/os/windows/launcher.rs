//! One scratch folder, and the runs in it.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::job::{Job, Process};
use super::scratch;
use super::spawn::spawn;
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::run::os::watch::{ProcessTree, Usage, Watched, watch};
use crate::run::os::{
    Measured, Order, Stream, WarmRequest, cannot_start, no_launcher, scratch_failure,
};
use crate::run::{Ending, Limits};

/// The streams are files of these names, so that a program can open them again.
const STREAMS: [&str; 3] = ["dev/stdin", "dev/stdout", "dev/stderr"];
/// Windows charges CPU time in steps of 1/64 s, and starting a process may take a few of them.
const LEAST_TIME: Duration = Duration::from_millis(100);
/// The statuses of a process that lacks a DLL or a function in one, or that one does not fit.
const NOT_LOADED: [u32; 4] = [0xC000_0135, 0xC000_0139, 0xC000_007B, 0xC000_0142];

/// A scratch folder, which is empty at first.
pub(in crate::run) struct Launcher {
    /// Those of the last run. They come before the folder, so that they are closed before it goes.
    streams: Option<[File; 3]>,
    folder: TempDir,
}

impl Launcher {
    pub fn take() -> Result<Self> {
        let root = scratch::root()?;
        let folder =
            TempDir::with_prefix_in("run-", root).map_err(|it| scratch_failure(root, &it))?;
        Ok(Self { streams: None, folder })
    }

    /// Where its programs start.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A new launcher costs no more than a tidied one, so none is used again.
    pub fn tidy(&mut self) -> bool {
        false
    }

    /// There are no residents here, so only a cold run can tell.
    pub fn run_warm(
        &mut self,
        _: Order,
        _: WarmRequest,
        _: &[u8],
        _: &Cancel,
    ) -> Result<Option<Measured>> {
        Ok(None)
    }

    /// Runs one process to its end. Nothing that it started is left running.
    pub fn run(&mut self, order: &Order, input: &[u8], cancel: &Cancel) -> Result<Measured> {
        cancel.check()?;
        let limits = Limits { time: order.limits.time.max(LEAST_TIME), ..order.limits };
        let (order, streams) = (&Order { limits, ..order.clone() }, self.open_streams(input)?);
        let job = Job::new(limits).map_err(|error| no_launcher(&error))?;
        let first = spawn(order, self.folder(), &streams, &job)
            .map_err(|error| cannot_start(order, &error).help(maybe_blocked()))?;
        let measured = Run { job, first, streams: &streams, cancel }.finish(order);
        self.streams = Some(streams);
        cancel.check()?;
        match measured.map_err(|error| no_launcher(&error))? {
            Measured { ending: Ending::Exception(status), .. } if NOT_LOADED.contains(&status) => {
                let cause = cannot_load(order.arguments[0].display(), format!("{status:#X}"));
                Err(Failure::new(cause).help(reinstall()))
            }
            measured => Ok(measured),
        }
    }

    fn open_streams(&mut self, input: &[u8]) -> Result<[File; 3]> {
        self.streams = None;
        let mut open = |name, contents, is_written| {
            self.put(name, contents)?;
            let path = self.folder().join(name);
            let file = File::options().read(true).write(is_written).open(&path);
            file.map_err(|error| scratch_failure(&path, &error))
        };
        let [stdin, stdout, stderr] = STREAMS;
        Ok([open(stdin, input, false)?, open(stdout, &[], true)?, open(stderr, &[], true)?])
    }

    pub(in crate::run::os) fn stream(&self, stream: Stream) -> io::Result<&File> {
        Ok(&self.streams.as_ref().ok_or(io::ErrorKind::NotFound)?[1 + stream as usize])
    }
}

struct Run<'a> {
    job: Job,
    first: Process,
    streams: &'a [File; 3],
    cancel: &'a Cancel,
}

impl Run<'_> {
    fn finish(mut self, order: &Order) -> io::Result<Measured> {
        let watched = watch(&mut self, order);
        self.job.end();
        let (watched, seen) = watched?;
        let used = seen.max(Usage { cpu: self.cpu(), resident_kib: self.first.peak_kib() });
        let ending = match (watched, used.breach(order, self.written()?)) {
            (Watched::Broke(limit), _) | (_, Some(limit)) => limit,
            _ => Ending::of_status(self.first.status()?),
        };
        let stderr_bytes = self.streams[2].metadata()?.len();
        Ok(Measured {
            ending,
            cpu: used.cpu,
            peak_kib: used.resident_kib,
            stderr_bytes,
            writes: 0,
            read_bytes: 0,
        })
    }
}

impl ProcessTree for Run<'_> {
    fn wait(&mut self, patience: Duration) -> io::Result<Option<Watched>> {
        if self.cancel.is_cancelled() {
            return Ok(Some(Watched::GivenUp));
        }
        Ok(self.first.ends_within(patience)?.then_some(Watched::Ended))
    }

    fn cpu(&self) -> Duration {
        self.job.cpu()
    }

    fn usage(&self) -> Usage {
        Usage { cpu: self.cpu(), resident_kib: self.job.resident_kib() }
    }

    /// All other files count as one.
    fn written(&self) -> io::Result<u64> {
        // Read first, so that a write in between is not taken for one to another file.
        let in_all = self.job.written();
        let (output, error) =
            (self.streams[1].metadata()?.len(), self.streams[2].metadata()?.len());
        Ok(output.max(error).max(in_all.saturating_sub(output + error)))
    }
}

crate::base::locale::words! {
    cannot_load(program, status) => "Windows could not load {program} (status {status}): a DLL that it needs is missing or does not fit",
        "Windows가 프로그램을 불러오지 못했습니다({program}, 상태 코드 {status}). 필요한 DLL이 없거나 맞지 않습니다";
    reinstall() => "reinstall that language, and see that no other copy of it comes first on the PATH",
        "그 언어를 다시 설치하고, PATH 앞쪽에 다른 설치본이 없는지 확인하세요";
    maybe_blocked() => "if an antivirus or a policy blocks new programs there, allow that folder, or set MONUN_CACHE to another",
        "백신이나 보안 정책이 그 폴더의 새 프로그램을 막는다면 폴더를 예외로 등록하거나, MONUN_CACHE로 다른 폴더를 지정하세요";
}
