//! Runs the `monun` binary as a user would.
#![allow(dead_code, reason = "each test binary uses its own part of this")]

pub mod server;
pub mod terminal;

use std::fmt::Debug;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The row of a misdeed in `run/programs/fishing.*`, the flags that make it quick, and what it earns.
pub const MISDEEDS: [(u32, &[&str], &str); 7] = [
    (1, &[], "wrong_answer"),
    (2, &[], "presentation_error"),
    (3, &["--time-limit", "0.5"], "time_limit"),
    (4, &["--memory-limit", "128", "--time-limit", "30"], "memory_limit"),
    (5, &["--time-limit", "30"], "output_limit"),
    (6, &[], "runtime_error"),
    (7, &["--time-limit", "30"], "accepted"),
];

/// The built-in problems, as the command itself lists them.
pub fn problems() -> Vec<&'static str> {
    static LIST: LazyLock<String> = LazyLock::new(|| run(&mut monun(&["list"])).stdout);
    let rows = LIST.lines().skip(1).take_while(|line| !line.is_empty());
    let names: Vec<_> = rows.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(!names.is_empty(), "{LIST:?}");
    names
}

/// Each built-in problem with its row. A problem without one fails the test.
#[track_caller]
pub fn each_problem<T, const N: usize>(rows: [T; N]) -> impl Iterator<Item = (&'static str, T)> {
    assert_eq!(problems().len(), N);
    problems().into_iter().zip(rows)
}

/// What a finished command left behind.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Ran {
    /// Standard output as one JSON value.
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

/// `monun` with these arguments, in English, with a build cache of the tests' own, no sources and no history.
pub fn monun(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_monun"));
    command.args(arguments).env("LC_ALL", "C").env_remove("MONUN_PROBLEMS");
    command.env("MONUN_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
    static SETTINGS: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("settings");
        // Test binaries may run at once, so the file appears whole.
        let draft = folder.join(std::process::id().to_string());
        write(draft.clone(), "version = 1\nhistory = false\n");
        std::fs::rename(draft, folder.join("settings.toml")).unwrap();
        folder
    });
    command.env("MONUN_CONFIG", &*SETTINGS);
    command
}

/// Runs a command to its end with nothing on standard input.
pub fn run(command: &mut Command) -> Ran {
    command.output().expect("the command starts").into()
}

/// Runs a command to its end with `input` on standard input.
pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("the command starts");
    let (mut stdin, input) = (child.stdin.take().expect("it is piped"), input.as_ref());
    std::thread::scope(|scope| {
        // The command may refuse the input before it has read all of it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().expect("the command ends").into()
    })
}

/// A path inside the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Writes a file, and the folders above it.
pub fn write(path: PathBuf, contents: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, contents).unwrap();
}

/// Commits all that is in a folder, and gives its URL.
pub fn commit(folder: &Path) -> String {
    let identity = "-c user.name=t -c user.email=t@example.test";
    for line in ["init -q", "add -A", &format!("{identity} commit -qm next")] {
        let mut git = Command::new("git");
        git.args(line.split(' ')).current_dir(folder).env("GIT_CONFIG_GLOBAL", "/dev/null");
        let ran = run(git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE"));
        assert_eq!(ran.code, Some(0), "{ran:?}");
    }
    format!("file://{}", folder.display())
}

/// What `look` sees once `is_ready` holds of it. The wait is long, for a busy machine's sake.
#[track_caller]
pub fn eventually<T: Debug>(mut look: impl FnMut() -> T, is_ready: impl Fn(&T) -> bool) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        let seen = look();
        if is_ready(&seen) {
            return seen;
        }
        assert!(Instant::now() < deadline, "still {seen:#?}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
