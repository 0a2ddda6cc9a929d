//! What judging costs: small cases a second beside `oj generate-input --hack`, whole suites, and
//! the time added to each launch. It drives the binary as a user would, and needs `g++` and `gcc`.
//!
//! `OJ_PYTHON` names a Python that has the `online-judge-tools` package.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SEARCH: Duration = Duration::from_secs(4);
const LAUNCHES: usize = 1000;
const ROUNDS: usize = 5;

const SOLUTION: &str = r#"#include <algorithm>
#include <iostream>
#include <vector>
int main() {
    int n, l, m, best = 0;
    std::cin >> n >> l >> m;
    std::vector<std::pair<int, int>> fish(m);
    for (auto &[r, c] : fish) std::cin >> r >> c;
    for (int h = 1, w = l / 2 - 1; w >= 1; h++, w--)
        for (auto a : fish)
            for (auto b : fish) {
                int top = a.first, left = b.second, caught = 0;
                if (b.first < top || b.first > top + h) continue;
                for (auto [r, c] : fish) caught += r >= top && r <= top + h && c >= left && c <= left + w;
                best = std::max(best, caught);
            }
    std::cout << best << '\n';
}"#;

/// As cheap as a generator can be, so that `oj` is at its best.
const GENERATOR: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main() {
    srand(getpid());
    puts("6 8 6");
    for (int r = 1; r <= 6; r++) printf("%d %d\n", r, rand() % 6 + 1);
}"#;

/// The `oj` command without its check for updates, which would wait on the network.
const OJ: &str = "import logging, sys
from onlinejudge_command.main import get_parser, run_program
logging.basicConfig(level=logging.INFO, stream=sys.stdout)
parser = get_parser()
run_program(parser.parse_args(), parser=parser)";

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("mine.cpp"), SOLUTION).unwrap();
    fs::write(folder.join("make.c"), GENERATOR).unwrap();
    fs::write(folder.join("case"), "2 4 1\n1 1\n").unwrap();
    small_cases(folder);
    suites(folder);
    launches(folder);
}

/// Builds `mine` and `make` for the rivals. monun links statically, which starts faster.
fn build(folder: &Path, linking: &[&str]) {
    for (file, compiler) in [("mine.cpp", "g++"), ("make.c", "gcc")] {
        let mut build = Command::new(compiler);
        build.args(linking).args(["-O2", file, "-o", &file[..4]]).current_dir(folder);
        assert!(build.status().unwrap().success());
    }
}

/// Runs `monun check` to an acceptance, and gives the tests that it ran and the seconds it took.
fn check(folder: &Path, arguments: &[&str]) -> (u64, f64) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_monun"));
    command.args(["check", "--json"]).args(arguments).current_dir(folder);
    let start = Instant::now();
    let output = command.env("MONUN_CACHE", folder.join("cache")).output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    assert!(output.status.success(), "{output:?}");
    let record: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    (record["tests_run"].as_u64().unwrap(), seconds)
}

fn median(measure: impl FnMut() -> f64) -> f64 {
    let mut figures: Vec<_> = std::iter::repeat_with(measure).take(ROUNDS).collect();
    figures.sort_by(f64::total_cmp);
    figures[ROUNDS / 2]
}

fn small_cases(folder: &Path) {
    let one = ["fishing", "mine.cpp", "--input", "case"];
    check(folder, &one);
    let length = SEARCH.as_secs().to_string();
    let (tests, seconds) = check(folder, &[&one[..], &["--seconds", &length]].concat());
    let ours = tests as f64 / seconds;
    println!("small cases a second, C++\n  monun check --seconds {ours:>8.0}");

    let Some(python) = std::env::var_os("OJ_PYTHON") else {
        return println!("  oj was not run: OJ_PYTHON is not set");
    };
    let cores = std::thread::available_parallelism().unwrap().to_string();
    let (plain, parallel) = (&[][..], &["--jobs", &cores][..]);
    for (linking, jobs) in [(plain, plain), (plain, parallel), (&["-static"], parallel)] {
        build(folder, linking);
        let log = folder.join("oj.log");
        let mut oj = Command::new(&python);
        oj.args([
            "-u",
            "-c",
            OJ,
            "generate-input",
            "--hack",
            "./mine",
            "--hack-expected",
            "./mine",
        ]);
        oj.args(jobs).arg("./make").current_dir(folder).stdout(File::create(&log).unwrap());
        let mut oj = oj.spawn().unwrap();
        let cases_after = |wait| {
            std::thread::sleep(wait);
            fs::read_to_string(&log).unwrap().matches("hack...").count()
        };
        // Python's start is left out of the count.
        let (before, after) = (cases_after(SEARCH / 2), cases_after(SEARCH));
        oj.kill().and_then(|()| oj.wait()).unwrap();
        assert!(after > before, "oj ran no cases");
        let theirs = (after - before) as f64 / SEARCH.as_secs_f64();
        println!(
            "  oj {:<18} {theirs:>8.0}   monun is {:.1}×",
            [jobs, linking].concat().join(" "),
            ours / theirs
        );
    }
}

fn suites(folder: &Path) {
    println!("seconds to accept a right C solution, after its build");
    for problem in ["virus", "bomber", "bomber2", "fishing"] {
        let source = format!("{}/tests/mutation/programs/{problem}.c", env!("CARGO_MANIFEST_DIR"));
        let (tests, _) = check(folder, &[problem, &source]);
        let seconds = median(|| check(folder, &[problem, &source]).1);
        println!("  {problem:<8} {tests} tests {seconds:>6.2}");
    }
}

/// Held to one core, so that launches which overlap cannot hide their cost.
fn launches(folder: &Path) {
    let mut pin = Command::new("taskset");
    pin.args(["--cpu-list", "--pid", "0", &std::process::id().to_string()]).stdout(Stdio::null());
    if !pin.status().is_ok_and(|status| status.success()) {
        return println!("launches were not timed: that needs taskset");
    }
    build(folder, &["-static"]);
    let plain = median(|| {
        let start = Instant::now();
        for _ in 0..LAUNCHES {
            let mut command = Command::new(folder.join("mine"));
            command.stdin(File::open(folder.join("case")).unwrap()).stdout(Stdio::null());
            assert!(command.status().unwrap().success());
        }
        start.elapsed().as_secs_f64()
    });
    let with_inputs = |count| {
        let inputs = ["--input", "case"].repeat(count);
        median(|| check(folder, &[&["fishing", "mine.cpp"], &inputs[..]].concat()).1)
    };
    let judged = with_inputs(1 + LAUNCHES) - with_inputs(1);
    let [plain, judged] = [plain, judged].map(|seconds| 1000.0 * seconds / LAUNCHES as f64);
    println!("milliseconds a launch, on one core");
    println!("  spawn and wait {plain:.2}\n  monun check    {judged:.2}   {:+.2}", judged - plain);
}
