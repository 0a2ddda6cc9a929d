//! What only Linux has: Landlock, subreapers and `/proc`.

use std::collections::HashSet;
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

use super::Usage;
use crate::run::os::Guards;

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

pub fn die_with_parent() {
    let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
}

/// As much of Landlock as the kernel has.
pub struct Fence(Option<RulesetCreated>);

impl Fence {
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
        Self(rules().ok())
    }

    pub fn try_clone(&self) -> io::Result<Self> {
        self.0.as_ref().map(RulesetCreated::try_clone).transpose().map(Self)
    }

    /// Confines this process, and all that it starts, for good.
    pub fn enter(self) -> io::Result<()> {
        self.0.map_or(Ok(()), |rules| rules.restrict_self().map(drop).map_err(io::Error::other))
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

/// One line of `/proc/PID/stat`.
struct ProcessStat {
    id: i32,
    parent: i32,
    /// Its own time and that of the children that it has reaped.
    ticks: u64,
    resident_pages: u64,
}

impl ProcessStat {
    fn read(id: i32) -> Option<Self> {
        let line = fs::read(format!("/proc/{id}/stat")).ok()?;
        // The name, in brackets, may hold anything. The fields after it count from 3.
        let after_name = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let ticks = (14..=17).map(field).sum::<Option<u64>>()?;
        Some(Self { id, parent: field(4)? as i32, ticks, resident_pages: field(24)? })
    }
}

/// This process's descendants, among the processes numbered `first` or higher.
fn family(first: i32) -> Vec<ProcessStat> {
    let ids = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = ids.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let mut others: Vec<ProcessStat> =
        ids.filter(|&id| id >= first).filter_map(ProcessStat::read).collect();
    let mut known = HashSet::from([process::getpid().as_raw_pid()]);
    let mut family = Vec::new();
    loop {
        let before = family.len();
        family
            .extend(others.extract_if(.., |it| known.contains(&it.parent) && known.insert(it.id)));
        if family.len() == before {
            return family;
        }
    }
}

pub fn descendants() -> Vec<Pid> {
    family(1).into_iter().filter_map(|it| Pid::from_raw(it.id)).collect()
}

/// What `child` and its descendants use now. Only younger processes are read, to keep it cheap;
/// one that is missed because the numbers wrapped round still counts when it is reaped.
pub fn usage(child: Pid) -> Usage {
    // SAFETY: `sysconf` only reads a setting.
    let setting = |name| unsafe { libc::sysconf(name) }.max(1) as u64;
    let family = family(child.as_raw_pid());
    let ticks: u64 = family.iter().map(|it| it.ticks).sum();
    let pages: u64 = family.iter().map(|it| it.resident_pages).sum();
    Usage {
        cpu: Duration::from_millis(ticks * 1000 / setting(libc::_SC_CLK_TCK)),
        resident_kib: pages * setting(libc::_SC_PAGESIZE) / 1024,
    }
}

/// The longest that any thread of `child` or its descendants has waited for a core.
pub fn kept_waiting(child: Pid) -> Duration {
    let threads = family(child.as_raw_pid()).into_iter().flat_map(|it| {
        fs::read_dir(format!("/proc/{}/task", it.id)).into_iter().flatten().flatten()
    });
    let waits = threads.filter_map(|thread| {
        fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').nth(1)?.parse().ok()
    });
    Duration::from_nanos(waits.max().unwrap_or(0))
}
