//! The command and the variables that start a built program. The flags are the original judge's.

pub mod command;
pub mod hash_seed;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::memory::{Heap, NODE_RECHECK};
use super::os::{self, Variables, split};
use super::{Language, Limits, port};

/// From Java 18 on, the streams have settings of their own.
pub const JVM_TEXT: &str = "-Dfile.encoding=UTF-8 -Dstdin.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
                            -Dstderr.encoding=UTF-8 -Duser.language=en";
const JVM_FLAGS: &str = "-Xss512m -XX:+UseSerialGC -XX:-UsePerfData -XX:+ExitOnOutOfMemoryError \
                         -DONLINE_JUDGE=1 -DBOJ=1";

/// How a product is started.
pub struct Start {
    pub runtime: Runtime,
    /// More flags for the runtime, ahead of its usual ones.
    pub flags: Vec<OsString>,
    /// More variables, which take the place of usual ones.
    pub variables: Variables,
}

pub enum Runtime {
    Native,
    /// A native program that is its own resident.
    Forking,
    Python(PathBuf),
    Node(PathBuf),
    Mono(PathBuf),
    /// By its main class, or as a jar.
    Jvm(PathBuf, Option<String>),
    /// A command of the user's.
    Command(Vec<OsString>),
}

impl Start {
    /// Whether nothing is added, as it is for checks or a sampler.
    pub fn is_plain(&self) -> bool {
        self.flags.is_empty() && self.variables.is_empty()
    }

    /// Whether the runtime would find a product under `folder`. The JVM splits a path at `:` and
    /// `!`, Node refuses a module with a backslash in its path, and both read paths as text. On
    /// Windows the JVM reads them in the system's code page.
    pub fn can_run_from(&self, folder: &Path) -> bool {
        let lacks = |marks: &[char]| folder.to_str().is_some_and(|path| !path.contains(marks));
        match self.runtime {
            Runtime::Jvm(..) if cfg!(windows) => {
                lacks(&[';', '!']) && folder.as_os_str().is_ascii()
            }
            Runtime::Jvm(..) => lacks(&[':', '!']),
            Runtime::Node(_) => cfg!(windows) || lacks(&['\\']),
            _ => true,
        }
    }

    /// The command that runs `product` under `limits`.
    pub fn arguments(&self, product: &Path, limits: Limits) -> Vec<OsString> {
        self.with_heap(product, limits, Heap::within(limits.memory_mb))
    }

    /// The command of a recheck, which runs out of memory only if the live data is over the limit.
    pub fn for_recheck(&self, product: &Path, limits: Limits) -> Option<Vec<OsString>> {
        match self.runtime {
            _ if !self.is_plain() => None,
            Runtime::Jvm(..) => {
                Some(self.with_heap(product, limits, Heap::tight(limits.memory_mb)))
            }
            // On Windows the program is on a thread of its own, which the script would not measure.
            Runtime::Node(_) if !cfg!(windows) => {
                let mut command = self.arguments(product, limits);
                command.splice(1..1, split(&format!("--expose-gc --require ./{}", NODE_RECHECK.0)));
                Some(command)
            }
            _ => None,
        }
    }

    fn with_heap(&self, product: &Path, limits: Limits, heap: Heap) -> Vec<OsString> {
        let Heap { old_mb, young_mb } = heap;
        let (runtime, flags, deep_stack, main) = match &self.runtime {
            Runtime::Native | Runtime::Forking => return vec![product.into()],
            Runtime::Mono(mono) => return vec![mono.into(), product.into()],
            Runtime::Command(arguments) => return arguments.clone(),
            Runtime::Python(python) => (python, "-W ignore".to_owned(), port::DEEP_PYTHON, &None),
            Runtime::Node(node) => {
                // Node must be told a little less than its real stack, or it crashes with no error.
                let stack_kib = (os::stack_bytes(limits) / 1024 * 9 / 10).min(65536);
                let heap =
                    format!("--max-old-space-size={old_mb} --max-semi-space-size={}", young_mb / 3);
                (node, format!("--stack-size={stack_kib} {heap}"), port::DEEP_NODE, &None)
            }
            Runtime::Jvm(java, main) => {
                // Left alone, the JVM sizes its heap from the machine's memory.
                let (first_mb, most_mb) = (old_mb.min(64) + young_mb, old_mb + young_mb);
                let heap = format!("-Xmn{young_mb}m -Xms{first_mb}m -Xmx{most_mb}m");
                let how = if main.is_some() { "-cp" } else { "-jar" };
                (java, format!("{JVM_FLAGS} {JVM_TEXT} {heap} {how}"), &[][..], main)
            }
        };
        let mut command = [&[runtime.into()], &self.flags[..], &split(&flags)].concat();
        command.extend(deep_stack.iter().filter(|_| cfg!(windows)).map(OsString::from));
        command.push(product.into());
        command.extend(main.iter().map(OsString::from));
        command
    }

    /// The variables of one run. It has no `language` if a command of the user's starts it.
    pub fn environment(&self, language: Option<Language>, limits: Limits, seed: u32) -> Variables {
        let own = match language {
            // Left alone, Go lets garbage grow as large as the live data.
            Some(Language::Go) => {
                Some(("GOMEMLIMIT", format!("{}KiB", limits.memory_mb * 1024 / 8 * 7)))
            }
            // Left alone, PyPy takes half the size of the processor's cache, which may be 100 MB.
            Some(Language::PyPy) => Some(("PYPY_GC_NURSERY", "4MB".to_owned())),
            _ => None,
        };
        let usual = own.into_iter().chain([("PYTHONHASHSEED", seed.to_string())]);
        [os::variables(usual), self.variables.clone()].concat()
    }
}
