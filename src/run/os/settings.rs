//! The caller's variables that must not reach a compiler or a program.
//!
//! They are named one by one, since the variables that a version manager or a command of the
//! user's needs cannot be known.

use std::env;
use std::process::Command;

/// Settings that change what is built, how it runs or what it prints. A `*` stands for any ending.
const SETTINGS: &str = "PYTHON* PYPY* _PYTHON* \
    NODE_* UV_THREADPOOL_SIZE UV_USE_IO_URING FORCE_COLOR \
    JAVA_OPTS JAVA_OPTIONS JAVA_TOOL_OPTIONS JDK_JAVA* _JAVA_* CLASSPATH \
    KOTLIN_OPTS KOTLIN_COMPILER KOTLIN_RUNNER KOTLIN_TOOL \
    GO111MODULE GO386 GOAMD64 GOARCH GOARM* GOCACHE* GODEBUG GOEXPERIMENT GOFIPS140 GOFLAGS GOGC \
    GOMAXPROCS GOMEMLIMIT GOOS GOPATH GOTMPDIR GOTRACEBACK GOWORK CGO_* \
    RUST_* RUSTC_* \
    CCC_OVERRIDE_OPTIONS DEPENDENCIES_OUTPUT SUNPRO_DEPENDENCIES GCC_COMPARE_DEBUG SOURCE_DATE_EPOCH \
    ASAN_* LSAN_* UBSAN_* GLIBC_TUNABLES GLIBCXX_* MALLOC_* Malloc* LD_DEBUG* LD_PRELOAD \
    LD_SHOW_AUXV DYLD_INSERT_LIBRARIES LANGUAGE MONUN_RESIDENT";

/// The judge takes programs with numbers of any length, where Python stops at 4,300 digits.
pub(super) const ANY_DIGITS: (&str, &str) = ("PYTHONINTMAXSTRDIGITS", "0");

pub(super) fn is_setting(name: &str) -> bool {
    let matches = |pattern: &str| match pattern.strip_suffix('*') {
        Some(start) => name.starts_with(start),
        None => name == pattern,
    };
    // A name such as NODE_VERSION is a version manager's.
    !name.ends_with("_VERSION") && SETTINGS.split(' ').any(matches)
}

/// Keeps the caller's settings from `command`.
pub fn clear_settings(command: &mut Command) -> &mut Command {
    for (name, _) in env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_setting)) {
        command.env_remove(name);
    }
    command
}

#[test]
fn settings_go_and_what_finds_a_toolchain_stays() {
    for name in ["PYTHONHASHSEED", "JDK_JAVAC_OPTIONS", "GOOS", "RUST_MIN_STACK", "NODE_OPTIONS"] {
        assert!(is_setting(name), "{name}");
    }
    for name in ["PATH", "PYENV_ROOT", "NODE_VERSION", "RUSTUP_TOOLCHAIN", "JAVA_HOME", "GOROOT"] {
        assert!(!is_setting(name), "{name}");
    }
}
