//! What only Linux has: Landlock and subreapers.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::{self, Pid, Signal};

pub use super::proc::{descendants, has_one_child, longest_wait, usage, wants_a_core};
use super::shm::{SHM, replace_shm};
use crate::run::os::{Guards, Order};

pub const UTF8_LOCALE: &str = "C.UTF-8";
pub const MAXRSS_PER_KIB: u64 = 1;

/// The program of this process, even if its file has been replaced since.
pub fn own_program() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// A nameless regular file, in memory so that a full disk cannot cut an output short.
pub fn stream() -> io::Result<File> {
    memfd_create("stream", MemfdFlags::CLOEXEC).map(File::from).or_else(|_| tempfile::tempfile())
}

/// Makes this process the parent of any descendant that loses its own.
pub fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// The calls of `write` by this process, and by the children that it has waited for.
pub fn writes() -> u64 {
    let counters = std::fs::read_to_string("/proc/self/io").unwrap_or_default();
    counters.lines().find_map(|line| line.strip_prefix("syscw: ")?.parse().ok()).unwrap_or(0)
}

pub fn die_with_parent() {
    let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
}

/// The CPU time of one process's threads, to the nanosecond where `/proc` has hundredths.
pub fn cpu_time(process: Pid) -> Duration {
    // SAFETY: all zeroes is a valid `timespec`, and both pointers are to live values.
    let time = unsafe {
        let (mut clock, mut time) = (0, std::mem::zeroed::<libc::timespec>());
        if libc::clock_getcpuclockid(process.as_raw_pid(), &mut clock) == 0 {
            libc::clock_gettime(clock, &mut time);
        }
        time
    };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

/// As much of Landlock as the kernel has, around a scratch folder.
pub struct Sandbox {
    rules: Option<RulesetCreated>,
    folder: PathBuf,
    replaces_shm: bool,
}

impl Sandbox {
    pub fn around(folder: &Path) -> Self {
        let writing = AccessFs::from_write(ABI::V3);
        let open = [folder, "/dev/null".as_ref(), "/dev/stdout".as_ref(), "/dev/stderr".as_ref()];
        // A stream in memory needs no rule, and the kernel takes none for it.
        let open = open.into_iter().filter_map(|path| fs::canonicalize(path).ok());
        let rules = || -> Result<_, RulesetError> {
            Ruleset::default()
                .handle_access(writing)?
                .handle_access(AccessNet::from_all(ABI::V4))?
                .scope(Scope::Signal)?
                .create()?
                .add_rules(path_beneath_rules(open, writing))
        };
        Self { rules: rules().ok(), folder: folder.to_owned(), replaces_shm: false }
    }

    /// Has `spawn` start the process of `order`, which must enter the sandbox that it is given.
    pub fn start(&self, order: &Order, spawn: impl Fn(Self) -> io::Result<Pid>) -> io::Result<Pid> {
        if !order.shares_memory {
            return spawn(self.try_clone()?);
        }
        // Some systems allow no namespace, and only trying tells.
        self.with_own_shm(order).and_then(&spawn).or_else(|_| spawn(self.with_common_shm()))
    }

    fn try_clone(&self) -> io::Result<Self> {
        let rules = self.rules.as_ref().map(RulesetCreated::try_clone).transpose()?;
        Ok(Self { rules, folder: self.folder.clone(), ..*self })
    }

    /// The same with the folder for `/dev/shm`, unless that would hide what `order` needs.
    fn with_own_shm(&self, order: &Order) -> io::Result<Self> {
        let given = order.arguments.iter().chain(order.environment.iter().map(|it| &it.1));
        let mut paths = given.map(|it| it.to_string_lossy()).chain([self.folder.to_string_lossy()]);
        if paths.any(|it| it.contains(SHM)) {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        Ok(Self { replaces_shm: true, ..self.try_clone()? })
    }

    /// The same with the system's `/dev/shm` open. A clone would share its rules, so it is made anew.
    fn with_common_shm(&self) -> Self {
        let sharing =
            AccessFs::MakeReg | AccessFs::WriteFile | AccessFs::Truncate | AccessFs::RemoveFile;
        let new = Self::around(&self.folder);
        let open = |rules: RulesetCreated| rules.add_rules(path_beneath_rules([SHM], sharing)).ok();
        Self { rules: new.rules.and_then(open), ..new }
    }

    /// Confines this process, and all that it starts, for good.
    pub fn enter(self) -> io::Result<()> {
        if self.replaces_shm {
            replace_shm(&self.folder)?;
        }
        self.rules.map_or(Ok(()), |rules| rules.restrict_self().map(drop).map_err(io::Error::other))
    }
}

pub fn guards() -> Guards {
    let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    Guards {
        files: strict().handle_access(AccessFs::WriteFile).and_then(Ruleset::create).is_ok(),
        network: strict().handle_access(AccessNet::ConnectTcp).and_then(Ruleset::create).is_ok(),
        orphans: true,
    }
}
