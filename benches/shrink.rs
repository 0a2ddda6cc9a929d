//! What shrinking costs on inputs of 10 MB: monun's time and peak memory, and how far it gets.
//! It drives the binary as a user would, and needs `gcc` and Linux. An argument picks shapes by name.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const BYTES: usize = 10_000_000;
const BUDGET_SECONDS: &str = "1";
const POLL: Duration = Duration::from_millis(2);

/// Prints `ANSWER`, which may ask whether the input has an `@`, and how long it is.
const PROGRAM: &str = r#"#include <stdio.h>
#include <string.h>
int main() {
    static char block[1 << 16];
    size_t got, bytes = 0, marked = 0;
    while ((got = fread(block, 1, sizeof block, stdin))) bytes += got, marked |= !!memchr(block, '@', got);
    printf("%d\n", (int)(ANSWER));
}"#;

/// Each program's name and answer. The last fault needs most of the input, so little can go.
const PROGRAMS: [(&str, &str); 3] =
    [("right", "0"), ("item", "marked"), ("size", "bytes > 7000000")];

/// A number of items, the first line for that many, and each item given its index and its last token.
type Shape = (&'static str, usize, fn(usize) -> String, fn(usize, char) -> String);

const SHAPES: [Shape; 9] = [
    ("row", BYTES / 7, count, |at, last| format!("{}{last} ", 10_000 + at % 90_000)),
    ("digits", BYTES / 2, count, |_, last| format!("{last} ")),
    ("lines", BYTES / 2, count, |_, last| format!("{last}\n")),
    ("cases", BYTES / 6, count, |_, last| format!("2\n1 {last}\n")),
    ("blocks", BYTES / 8, count, |at, last| format!("{}{last} 1\n", ["1\n", "2\n1 1\n"][at % 2])),
    (
        "grid",
        2236 * 2236,
        |_| "2236 2236\n".to_owned(),
        |at, last| format!("{last}{}", if at % 2236 == 2235 { '\n' } else { ' ' }),
    ),
    ("word", BYTES, |_| String::new(), |_, last| if last == '@' { "@" } else { "a" }.to_owned()),
    (
        "tree",
        BYTES / 16,
        |edges| count(edges + 1),
        |at, last| format!("{} {} {last}\n", 1 + scattered(at, at + 1), at + 2),
    ),
    (
        "graph",
        BYTES / 16,
        |edges| format!("900000 {edges}\n"),
        |at, last| {
            format!("{} {} {last}\n", 1 + scattered(at, 900_000), 1 + scattered(at + 1, 900_000))
        },
    ),
];

fn count(items: usize) -> String {
    format!("{items}\n")
}

fn scattered(index: usize, below: usize) -> usize {
    (index.wrapping_mul(0x9e37_79b9) >> 7) % below
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for (name, answer) in PROGRAMS {
        fs::write(folder.join(format!("{name}.c")), PROGRAM.replace("ANSWER", answer)).unwrap();
    }
    // As a validator, `right.c` takes anything, so the boldest guesses all get their runs.
    let validators = [("no", &[][..]), ("yes", &["--validator", "right.c"])];
    fs::write(folder.join("input"), "1\n").unwrap();
    for (fault, _) in &PROGRAMS[1..] {
        check(folder, fault, validators[1].1);
    }

    let wanted: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    println!("shape   fault  validator  seconds  peak MB  × input  bytes left");
    for (name, items, head, item) in SHAPES {
        if !wanted.is_empty() && !wanted.iter().any(|it| it == name) {
            continue;
        }
        let mut input = head(items);
        input.extend((0..items).map(|at| item(at, if at == items / 3 { '@' } else { '1' })));
        fs::write(folder.join("input"), input.trim_end().to_owned() + "\n").unwrap();
        for (fault, _) in &PROGRAMS[1..] {
            for (validated, arguments) in validators {
                let (seconds, peak, left) = check(folder, fault, arguments);
                let (megabytes, times) = (peak as f64 / 1e6, peak as f64 / input.len() as f64);
                println!(
                    "{name:<7} {fault:<6} {validated:<9} {seconds:>8.2} {megabytes:>8.0} {times:>8.1} {left:>11}"
                );
            }
        }
    }
}

/// The seconds that a check takes, monun's peak memory in bytes, and the counterexample's length.
fn check(folder: &Path, fault: &str, arguments: &[&str]) -> (f64, usize, usize) {
    let (mut command, report) = (Command::new(env!("CARGO_BIN_EXE_monun")), folder.join("report"));
    command.args(["check", "custom", &format!("{fault}.c"), "--reference", "right.c", "--json"]);
    command.args(["--input", "input", "--shrink-seconds", BUDGET_SECONDS]).args(arguments);
    command.current_dir(folder).env("MONUN_CACHE", folder.join("cache"));
    command.env("MONUN_CONFIG", folder.join("config"));
    command.stdout(fs::File::create(&report).unwrap()).stderr(Stdio::null());
    let (start, mut peak) = (Instant::now(), 0);
    let mut monun = command.spawn().unwrap();
    // The peak that `wait4` gives would be this process's own, which a child inherits.
    while monun.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", monun.id())).unwrap_or_default();
        let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak = kib.map_or(peak, |kib| 1024 * kib.trim().parse::<usize>().unwrap());
        std::thread::sleep(POLL);
    }
    let seconds = start.elapsed().as_secs_f64();
    let record: serde_json::Value = serde_json::from_slice(&fs::read(report).unwrap()).unwrap();
    (seconds, peak, record["counterexample"]["input"].as_str().map_or(0, str::len))
}
