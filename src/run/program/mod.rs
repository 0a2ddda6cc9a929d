//! A built program, and one run of it.

mod samples;

use std::ffi::OsString;
use std::path::Path;

use super::compile::{Compiled, absolute, compile};
use super::ending::OUTPUT_MB;
use super::memory::NODE_RECHECK;
use super::os::{Launcher, Measured, Order, Stream};
use super::start::{Start, command, hash_seed};
use super::warm::{self, Residents, START_TIME, Setting};
use super::{BuildOptions, Crash, Ending, Language, Launch, Limits, Run, Runner};
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::source::Source;

/// How much of the end of standard error a [`Run`] keeps.
const STDERR_KEPT: usize = 4 << 10;
/// How much of it is searched for an error, which a long trace may follow.
const STDERR_SEARCHED: u64 = 256 << 10;
/// A source that needs semaphores or shared memory has one of these.
const SHARING: [&str; 4] = ["multiprocessing", "ProcessPool", "sem_open", "shm_open"];
/// A recheck collects garbage far more often, and gets this many times the time limit.
const RECHECK_TIMES: u32 = 4;

/// What came of a build.
pub enum Built {
    Program(Program),
    /// The compiler's words, under the name of the user's file.
    Refused(String),
}

/// A built program, which starts a new process for each run unless that may be warm.
pub struct Program {
    start: Start,
    /// Before `compiled`, so that they are gone before the product is.
    residents: Box<Residents>,
    /// None for a command of the user's.
    compiled: Option<Box<Compiled>>,
    /// The hash seed of all its runs, unless each input gets its own.
    seed: Option<u32>,
    shares_memory: bool,
    cancel: Cancel,
}

/// Builds `source`, or finds it built. An `Err` is never the source's fault. `cancel` stops the
/// build, and every run of the program.
pub fn build(source: &Source, options: &BuildOptions, cancel: &Cancel) -> Result<Built> {
    cancel.check()?;
    let (compiled, start) = match &options.command {
        Some(template) => (None, command::start(template, &absolute(&source.path)?)?),
        None => match compile(source, options, cancel)? {
            Ok((compiled, start)) => (Some(compiled), start),
            Err(said) => return Ok(Built::Refused(said)),
        },
    };
    let varies = |it: &Compiled| hash_seed::matters(it.language, options.profile, &it.source);
    let shares = |it: &Compiled| SHARING.iter().any(|word| it.source.contains(word));
    Ok(Built::Program(Program {
        start,
        residents: Box::default(),
        seed: compiled.as_ref().is_some_and(|it| !varies(it)).then_some(1),
        shares_memory: compiled.as_ref().is_none_or(shares),
        compiled: compiled.map(Box::new),
        cancel: cancel.clone(),
    }))
}

impl Program {
    /// The same, with the hash seed of `input` for all its runs, so that one resident does for them.
    pub fn with_seed_of(self, input: &[u8]) -> Self {
        Self { seed: Some(hash_seed::seed(input, 0)), ..self }
    }

    fn product(&self) -> &Path {
        self.compiled.as_ref().map_or(Path::new(""), |it| &it.product.path)
    }

    fn seed(&self, launch: Launch) -> u32 {
        self.seed.unwrap_or_else(|| hash_seed::seed(launch.input, launch.repeat))
    }

    fn recheck_above_mb(&self, launch: Launch) -> Option<u64> {
        self.language()?.recheck_above_mb(launch.limits.memory_mb)
    }

    fn order(&self, launch: Launch, arguments: &[&str]) -> Order {
        let limits = launch.limits;
        let mut command = self.start.arguments(self.product(), limits);
        command.extend(arguments.iter().map(OsString::from));
        let language = self.language();
        let memory_mb = language.map_or(limits.memory_mb, |it| it.ceiling_mb(limits.memory_mb));
        Order {
            arguments: command,
            environment: self.start.environment(language, limits, self.seed(launch)),
            limits: Limits { memory_mb, ..limits },
            file_mb: OUTPUT_MB,
            confined: true,
            shares_memory: self.shares_memory,
        }
    }

    fn lacked_memory(&self, output: &[u8]) -> bool {
        let said = String::from_utf8_lossy(output);
        let complaints = self.language().map_or(&[][..], |language| language.facts().out_of_memory);
        complaints.iter().any(|complaint| said.contains(complaint))
    }

    fn run_cold(&self, launch: Launch) -> Result<Run> {
        let run = self.run_order(&self.order(launch, launch.arguments), launch)?;
        let is_near = self.recheck_above_mb(launch).is_some_and(|it| run.peak_kib / 1024 >= it);
        if is_near && run.ending.is_its_own() && self.has_too_much_live_data(launch)? {
            return Ok(Run { ending: Ending::MemoryLimit, crash: None, ..run });
        }
        Ok(run)
    }

    /// Whether a recheck shows that the live data is over the limit. Nothing else of it counts.
    fn has_too_much_live_data(&self, launch: Launch) -> Result<bool> {
        let Some(mut arguments) = self.start.for_recheck(self.product(), launch.limits) else {
            return Ok(false);
        };
        arguments.extend(launch.arguments.iter().map(OsString::from));
        let mut order = Order { arguments, ..self.order(launch, &[]) };
        let limit = launch.limits.memory_mb.to_string();
        order.environment.push(("MONUN_LIMIT_MB".into(), limit.into()));
        // Measuring takes memory too, which must not be what stops the run.
        order.limits.memory_mb = order.limits.memory_mb.saturating_mul(2);
        order.limits.time = order.limits.time.saturating_mul(RECHECK_TIMES);
        let files = &[launch.files, &[(NODE_RECHECK.0, NODE_RECHECK.1.as_bytes())]].concat();
        Ok(self.run_order(&order, Launch { files, ..launch })?.ending == Ending::MemoryLimit)
    }

    fn run_order(&self, order: &Order, launch: Launch) -> Result<Run> {
        let mut launcher = Launcher::take()?;
        launch.files.iter().try_for_each(|(name, contents)| launcher.put(name, contents))?;
        let measured = launcher.run(order, launch.input, &self.cancel);
        self.require_unchanged()?;
        self.collect(&launcher, measured?, launch)
    }

    /// None if only a cold run can tell.
    fn run_warm(&self, launch: Launch) -> Result<Option<Run>> {
        let order = self.residents.order(&self.start, self.order(launch, &[]), &self.cancel);
        let Some((mut order, request)) = order.zip(warm::request(&self.start, launch)) else {
            return Ok(None);
        };
        // A warm run gets three quarters of this, and one that may need a recheck must go cold.
        let most_mb =
            self.recheck_above_mb(launch).map_or(u64::MAX, |it| (it / 3).saturating_mul(4));
        order.limits.memory_mb = order.limits.memory_mb.min(most_mb);
        let setting = Setting { memory_mb: launch.limits.memory_mb, seed: self.seed(launch) };
        self.residents.with_launcher(setting, |launcher| {
            launch.files.iter().try_for_each(|(name, contents)| launcher.put(name, contents))?;
            let measured = launcher.run_warm(order, request, launch.input, &self.cancel);
            self.require_unchanged()?;
            let run = measured?.map(|it| self.collect(launcher, it, launch));
            Ok(run.transpose()?.map(|run| Run { warm: true, ..run }))
        })
    }

    fn require_unchanged(&self) -> Result<()> {
        self.compiled.iter().try_for_each(|it| it.product.require_unchanged())
    }

    /// The run that has just ended in `launcher`.
    fn collect(
        &self,
        launcher: &Launcher,
        Measured { mut ending, cpu, peak_kib, stderr_bytes, writes, read_bytes }: Measured,
        Launch { input, message_file, whole_stderr, .. }: Launch,
    ) -> Result<Run> {
        let stdout = launcher.read(Stream::Output, 0..OUTPUT_MB << 20)?;
        let searched = stderr_bytes.saturating_sub(STDERR_SEARCHED)..stderr_bytes;
        let mut stderr = launcher.read(Stream::Error, searched)?;
        let message =
            message_file.and_then(|name| std::fs::read(launcher.folder().join(name)).ok());
        let message = message.unwrap_or_default();
        stderr.extend(&message);
        let said = [&stderr[..], tail(&stdout, STDERR_KEPT)];
        if ending.is_its_own()
            && !ending.is_success()
            && said.iter().any(|it| self.lacked_memory(it))
        {
            ending = Ending::MemoryLimit;
        }
        let whole = whole_stderr.then(|| launcher.read(Stream::Error, 0..OUTPUT_MB << 20));
        let whole = whole.transpose()?.map(|whole| [whole, message].concat());
        let end = String::from_utf8_lossy(whole.as_deref().unwrap_or(tail(&stderr, STDERR_KEPT)));
        let (stderr, crash) = match self.compiled.as_deref() {
            Some(Compiled { language, source, names, .. }) => {
                let crash =
                    Crash::read(*language, &String::from_utf8_lossy(&stderr), names, source);
                (names.restore(&end), crash.map(Box::new))
            }
            None => (end.into_owned(), None),
        };
        let read = input.get(..read_bytes as usize).unwrap_or(input);
        let count = |it: &Compiled| super::calls::count(it.language, &it.source, writes, read);
        let calls = self.compiled.as_deref().map_or(0, count);
        Ok(Run { ending, stdout, stderr, crash, cpu, calls, peak_kib, warm: false })
    }
}

impl Runner for Program {
    fn language(&self) -> Option<Language> {
        self.compiled.as_ref().map(|it| it.language)
    }

    fn globals_mb(&self) -> u64 {
        let native = self.compiled.as_ref().filter(|it| it.language.is_c_or_cpp());
        native.and_then(|it| it.product.globals_mb()).unwrap_or(0)
    }

    fn run(&self, launch: Launch) -> Result<Run> {
        if !launch.warm || !warm::applies(&self.start, self.product()) {
            return self.run_cold(launch);
        }
        if let Some(run) = self.run_warm(launch)? {
            return Ok(run);
        }
        let time = launch.limits.time.saturating_add(START_TIME);
        let run = self.run_cold(Launch { limits: Limits { time, ..launch.limits }, ..launch })?;
        Ok(Run { warm: run.cpu > launch.limits.time && run.ending != Ending::TimeLimit, ..run })
    }
}

/// At most the last `most` bytes, from the start of a line where there is one.
fn tail(bytes: &[u8], most: usize) -> &[u8] {
    let Some(cut) = bytes.len().checked_sub(most + 1) else { return bytes };
    let line = bytes[cut..bytes.len() - 1].iter().position(|&byte| byte == b'\n');
    &bytes[cut + line.unwrap_or(0) + 1..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tail_starts_at_a_line_where_it_can() {
        assert_eq!(tail(b"one\ntwo\n", 8), b"one\ntwo\n");
        assert_eq!(tail(b"one\ntwo\n", 6), b"two\n");
        assert_eq!(tail(b"one\ntwo\n", 4), b"two\n");
        assert_eq!(tail(b"one\ntwo\n", 3), b"wo\n");
    }
}
