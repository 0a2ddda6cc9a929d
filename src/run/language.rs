//! The table of languages. How each is built and started is in `compile/steps.rs`.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Limits;
use crate::source::Dialect;

/// A language that monun can build and run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    C,
    Cpp,
    Python,
    PyPy,
    Java,
    Kotlin,
    Node,
    Rust,
    Go,
    /// Only for a problem's own programs. Mono builds them, which refuses much that the judge takes.
    CSharp,
}

/// One line of the table.
pub(super) struct Facts {
    id: &'static str,
    name: &'static str,
    /// Other names for it, those of problem folders' `codes` among them.
    aliases: &'static [&'static str],
    /// A source is built under the first. Of two languages that share one, a file is in the earlier.
    pub extensions: &'static [&'static str],
    /// The standards that may follow its name, as in `cpp20`.
    pub standards: &'static [&'static str],
    /// The original judge's allowance in seconds, as (times, plus).
    time: (u32, u64),
    /// The same in MB.
    memory: (u64, u64),
    /// A lower memory limit is raised to this, about twice what an empty program takes. It is 0 for
    /// a runtime whose room `memory` works out from its heap.
    pub least_mb: u64,
    /// The compilers or interpreters that will do, best first.
    pub commands: &'static [&'static str],
    /// What its runtime says when it dies for want of memory.
    pub out_of_memory: &'static [&'static str],
    pub install: Install,
}

/// The commands that install something on Debian or Ubuntu, on macOS and on Windows.
pub(super) type Install = [&'static str; 3];

const MSYS2: &str =
    r"winget install MSYS2.MSYS2; C:\msys64\usr\bin\pacman -Sy mingw-w64-ucrt-x86_64-gcc";

const C: Facts = Facts {
    id: "c",
    name: "C",
    aliases: &[],
    extensions: &["c"],
    standards: &["90", "99", "11", "17"],
    time: (1, 0),
    memory: (1, 0),
    least_mb: 4,
    commands: &["gcc", "cc", "clang"],
    out_of_memory: &[],
    install: ["sudo apt install gcc", "xcode-select --install", MSYS2],
};

const CPP: Facts = Facts {
    id: "cpp",
    name: "C++",
    aliases: &["c++", "cxx"],
    extensions: &["cpp", "cc", "cxx", "c++"],
    standards: &["98", "11", "14", "17", "20", "23", "26"],
    commands: &["g++", "c++", "clang++"],
    out_of_memory: &["std::bad_alloc"],
    install: ["sudo apt install g++", "xcode-select --install", MSYS2],
    ..C
};

const PYTHON: Facts = Facts {
    id: "python",
    name: "Python",
    aliases: &["python3", "py", "cpython"],
    extensions: &["py"],
    standards: &[],
    time: (3, 2),
    memory: (2, 32),
    least_mb: 32,
    commands: if cfg!(windows) { &["python", "python3", "py"] } else { &["python3", "python"] },
    out_of_memory: &["\nMemoryError"],
    install: [
        "sudo apt install python3",
        "brew install python",
        "winget install Python.Python.3.13",
    ],
};

const PYPY: Facts = Facts {
    id: "pypy",
    name: "PyPy",
    aliases: &["pypy3"],
    memory: (2, 128),
    least_mb: 128,
    commands: &["pypy3", "pypy"],
    install: ["sudo apt install pypy3", "brew install pypy3", "scoop install pypy3"],
    ..PYTHON
};

const JAVA: Facts = Facts {
    id: "java",
    name: "Java",
    aliases: &[],
    extensions: &["java"],
    standards: &["8", "11", "15", "17", "21", "25"],
    time: (2, 1),
    memory: (2, 16),
    least_mb: 0,
    commands: &["javac"],
    out_of_memory: &["java.lang.OutOfMemoryError"],
    install: [
        "sudo apt install default-jdk",
        "brew install --cask temurin",
        "winget install EclipseAdoptium.Temurin.21.JDK",
    ],
};

const KOTLIN: Facts = Facts {
    id: "kotlin",
    name: "Kotlin",
    aliases: &["kt"],
    extensions: &["kt"],
    standards: &[],
    commands: &["kotlinc"],
    install: ["sudo snap install --classic kotlin", "brew install kotlin", "scoop install kotlin"],
    ..JAVA
};

const NODE: Facts = Facts {
    id: "node",
    name: "Node.js",
    aliases: &["nodejs", "node.js", "js", "javascript"],
    extensions: &["js", "cjs", "mjs"],
    standards: &[],
    time: (3, 2),
    memory: (2, 0),
    least_mb: 0,
    commands: &["node", "nodejs"],
    out_of_memory: &["heap out of memory", "Array buffer allocation failed"],
    install: ["sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"],
};

const RUST: Facts = Facts {
    id: "rust",
    name: "Rust",
    aliases: &["rs"],
    extensions: &["rs"],
    standards: &["2015", "2018", "2021", "2024"],
    memory: (1, 16),
    commands: &["rustc"],
    out_of_memory: &["memory allocation of "],
    install: ["sudo apt install rustc", "brew install rust", "winget install Rustlang.Rustup"],
    ..C
};

const GO: Facts = Facts {
    id: "go",
    name: "Go",
    aliases: &["golang"],
    extensions: &["go"],
    standards: &[],
    time: (1, 2),
    memory: (1, 512),
    least_mb: 8,
    commands: &["go"],
    out_of_memory: &["runtime: out of memory"],
    install: ["sudo apt install golang-go", "brew install go", "winget install GoLang.Go"],
};

const CSHARP: Facts = Facts {
    id: "csharp",
    name: "C#",
    aliases: &["cs", "c#"],
    extensions: &["cs"],
    standards: &[],
    least_mb: 32,
    commands: &["mcs"],
    out_of_memory: &["System.OutOfMemoryException"],
    install: ["sudo apt install mono-mcs", "brew install mono", "winget install Mono.Mono"],
    ..JAVA
};

impl Language {
    /// None for a language that has no syntax trees here.
    pub fn dialect(self) -> Option<Dialect> {
        match self {
            Self::C => Some(Dialect::C),
            Self::Cpp => Some(Dialect::Cpp),
            Self::Java => Some(Dialect::Java),
            Self::Python | Self::PyPy => Some(Dialect::Python),
            Self::Node => Some(Dialect::JavaScript),
            Self::Kotlin | Self::Rust | Self::Go | Self::CSharp => None,
        }
    }

    /// Those that a solution may be in.
    pub const ALL: [Self; 9] = [
        Self::C,
        Self::Cpp,
        Self::Python,
        Self::PyPy,
        Self::Java,
        Self::Kotlin,
        Self::Node,
        Self::Rust,
        Self::Go,
    ];

    pub(super) fn facts(self) -> &'static Facts {
        [&C, &CPP, &PYTHON, &PYPY, &JAVA, &KOTLIN, &NODE, &RUST, &GO, &CSHARP][self as usize]
    }

    /// The language that a file's extension stands for.
    pub fn of_path(path: &Path) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.has_extension_of(path))
    }

    /// The usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        self.facts().extensions
    }

    pub fn has_extension_of(self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.facts().extensions.iter().any(|own| extension.eq_ignore_ascii_case(own))
    }

    /// The language with this lower-case id or alias.
    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.is_named(name))
    }

    pub fn is_named(self, name: &str) -> bool {
        self.id() == name || self.facts().aliases.contains(&name)
    }

    /// Its name in JSON and after `--language`.
    pub fn id(self) -> &'static str {
        self.facts().id
    }

    /// Its name for people.
    pub fn name(self) -> &'static str {
        self.facts().name
    }

    /// A problem's limits with this language's allowance.
    pub fn allow(self, limits: Limits) -> Limits {
        let Facts { time, memory, .. } = self.facts();
        Limits {
            time: limits.time.saturating_mul(time.0).saturating_add(Duration::from_secs(time.1)),
            memory_mb: limits.memory_mb.saturating_mul(memory.0).saturating_add(memory.1),
        }
    }

    /// Whether its programs start without a runtime, in about a millisecond.
    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Rust | Self::Go)
    }

    pub(super) fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gets_the_original_judges_allowance() {
        let allowed = Language::ALL.map(|language| {
            let limits = language.allow(Limits::new(2, 512));
            (language.id(), limits.time.as_secs(), limits.memory_mb)
        });
        let expected = [
            ("c", 2, 512),
            ("cpp", 2, 512),
            ("python", 8, 1056),
            ("pypy", 8, 1152),
            ("java", 5, 1040),
            ("kotlin", 5, 1040),
            ("node", 8, 1024),
            ("rust", 2, 528),
            ("go", 4, 1024),
        ];
        assert_eq!(allowed, expected);
    }

    #[test]
    fn the_last_extension_decides_in_any_case() {
        let of = |path| Language::of_path(Path::new(path));
        assert_eq!(of("24513. 좀비 바이러스.py"), Some(Language::Python));
        assert_eq!(of("MAIN.CPP"), Some(Language::Cpp));
        assert_eq!(of("a.py.txt"), None);
    }
}
