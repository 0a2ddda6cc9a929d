//! What judging costs: small cases a second beside `oj generate-input --hack`, whole suites and
//! named mistakes, and the time added to each launch. It drives the binary as
//! a user would, and needs `g++`, `gcc`, `python3`, a JDK and `node`.
//!
//! `OJ_PYTHON` names a Python that has the `online-judge-tools` package.
//! Arguments pick among `cases`, `accept`, `mistakes`, `suites` and `launches`.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SEARCH: Duration = Duration::from_secs(4);
const LAUNCHES: usize = 1000;
const ROUNDS: usize = 5;
/// A measure gets no further round once it has taken this long.
const ENOUGH: Duration = Duration::from_secs(3);
const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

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
    fs::write(folder.join("bomber.case"), "1 1 1\nO\n").unwrap();
    fs::write(folder.join("virus.case"), "2 2\n1 2\n0 0\n").unwrap();
    let wanted: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    // The last one holds this process to one core for good.
    let names = ["cases", "accept", "mistakes", "suites", "launches"];
    for (name, measure) in names.into_iter().zip([small_cases, accept, mistakes, suites, launches])
    {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            measure(folder);
        }
    }
}

/// Builds `mine` and `make` for the rivals. monun links statically, which starts faster.
fn build(folder: &Path, linking: &[&str]) {
    for (file, compiler) in [("mine.cpp", "g++"), ("make.c", "gcc")] {
        let mut build = Command::new(compiler);
        build.args(linking).args(["-O2", file, "-o", &file[..4]]).current_dir(folder);
        assert!(build.status().unwrap().success());
    }
}

/// Runs `monun check`, and gives its record and the seconds that it took.
fn record(folder: &Path, arguments: &[&str]) -> (serde_json::Value, f64) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_monun"));
    command.args(["check", "--json"]).args(arguments).current_dir(folder);
    command.env("MONUN_CONFIG", folder.join("config"));
    let start = Instant::now();
    let output = command.env("MONUN_CACHE", folder.join("cache")).output().unwrap();
    let seconds = start.elapsed().as_secs_f64();
    (serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}")), seconds)
}

/// The tests that it runs to an acceptance, and the seconds that it takes.
fn check(folder: &Path, arguments: &[&str]) -> (u64, f64) {
    let (record, seconds) = record(folder, arguments);
    assert_eq!(record["verdict"], "accepted", "{record}");
    (record["tests_run"].as_u64().unwrap(), seconds)
}

fn median(mut measure: impl FnMut() -> f64) -> f64 {
    let start = Instant::now();
    let rounds = (0..ROUNDS).take_while(|&round| round == 0 || start.elapsed() < ENOUGH);
    let mut figures: Vec<_> = rounds.map(|_| measure()).collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// Builds the source, and also a resident, since there are more tests than cores.
fn fill_cache(folder: &Path, problem: &str, source: &str) {
    let case = match problem {
        "fishing" => "case".to_owned(),
        _ => format!("{}.case", problem.trim_end_matches('2')),
    };
    let inputs = ["--input", &*case].repeat(2 * cores());
    record(folder, &[&[problem, source, "--no-shrink"], &inputs[..]].concat());
}

fn cores() -> usize {
    std::thread::available_parallelism().unwrap().get()
}

/// Builds a Python, Java or Node source if it needs that, and gives the command that runs it.
fn plain_command(folder: &Path, source: &Path) -> Vec<OsString> {
    let said = |command: &mut Command| {
        let output = command.current_dir(folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    };
    match source.extension().unwrap().to_str().unwrap() {
        // A version manager's shim would count against the rival.
        "py" => vec![
            said(Command::new("python3").args(["-c", "import sys; print(sys.executable)"])).into(),
            source.into(),
        ],
        "js" => vec!["node".into(), source.into()],
        _ => {
            let text = fs::read_to_string(source).unwrap();
            let public =
                text.split("public class ").nth(1).unwrap_or("Main").split(' ').next().unwrap();
            // A package, or a name in Hangul, would need more of the rival's command line.
            let (class, lines) = ("Main", text.lines().filter(|it| !it.starts_with("package ")));
            let text = lines.collect::<Vec<_>>().join("\n").replace(public, class);
            fs::write(folder.join("Main.java"), text).unwrap();
            said(Command::new("javac").args(["-encoding", "UTF-8", "Main.java"]));
            ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", ".", class]
                .map(OsString::from)
                .into()
        }
    }
}

fn in_repository(path: &str) -> PathBuf {
    Path::new(REPOSITORY).join(path)
}

fn small_cases(folder: &Path) {
    let jobs = cores().to_string();
    let (plain, parallel) = (&[][..], &["--jobs", &jobs][..]);
    let ours = our_cases(folder, "C++", "mine.cpp");
    for (linking, jobs) in [(plain, plain), (plain, parallel), (&["-static"], parallel)] {
        build(folder, linking);
        beside_oj(folder, ours, "./mine", jobs, linking);
    }
    // The generator and the right program stay native for `oj`, as monun's are.
    for (language, extension) in [("Python", "py"), ("Java", "java")] {
        let source = in_repository("tests/run/programs/fishing").with_extension(extension);
        let ours = our_cases(folder, language, source.to_str().unwrap());
        let command = plain_command(folder, &source);
        let words: Vec<_> = command.iter().map(|word| format!("'{}'", word.display())).collect();
        beside_oj(folder, ours, &words.join(" "), parallel, plain);
    }
}

/// Cases a second in a search for a failure.
fn our_cases(folder: &Path, language: &str, source: &str) -> f64 {
    let few = [&["fishing", source], &["--input", "case"].repeat(2 * cores())[..]].concat();
    check(folder, &few);
    let length = SEARCH.as_secs().to_string();
    let (tests, seconds) = check(folder, &[&few[..], &["--seconds", &length]].concat());
    let ours = tests as f64 / seconds;
    println!("small cases a second, {language}\n  monun check --seconds {ours:>8.0}");
    ours
}

fn beside_oj(folder: &Path, ours: f64, solution: &str, jobs: &[&str], linking: &[&str]) {
    let Some(python) = std::env::var_os("OJ_PYTHON") else {
        return println!("  oj was not run: OJ_PYTHON is not set");
    };
    let log = folder.join("oj.log");
    let mut oj = Command::new(&python);
    oj.args(["-u", "-c", OJ, "generate-input", "--hack", solution, "--hack-expected", "./mine"]);
    oj.args(jobs).arg("./make").current_dir(folder).stdout(File::create(&log).unwrap());
    // The runs that are under way when it is killed complain of a broken pipe.
    oj.stderr(Stdio::null());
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
    let flags = [jobs, linking].concat().join(" ");
    println!("  oj {flags:<18} {theirs:>8.0}   monun is {:.1}×", ours / theirs);
}

/// The programs for `bomber` are cheap. Those for `fishing` work hard on its larger tests.
fn accept(folder: &Path) {
    println!(
        "seconds to accept a right solution, and their share of one cold launch for each test"
    );
    for (problem, stem, case) in [
        ("bomber", "benches/programs/bomber", "bomber.case"),
        ("fishing", "tests/run/programs/fishing", "case"),
    ] {
        for extension in ["py", "java", "js"] {
            let source = in_repository(stem).with_extension(extension);
            let command = plain_command(folder, &source);
            let launch = median(|| {
                let (mut plain, start) = (Command::new(&command[0]), Instant::now());
                plain.args(&command[1..]).current_dir(folder).stdout(Stdio::null());
                assert!(
                    plain.stdin(File::open(folder.join(case)).unwrap()).status().unwrap().success()
                );
                start.elapsed().as_secs_f64()
            });
            let arguments = [problem, source.to_str().unwrap()];
            fill_cache(folder, problem, arguments[1]);
            let seconds = median(|| check(folder, &arguments).1);
            let tests = check(folder, &arguments).0;
            let share = 100.0 * seconds / (tests as f64 * launch);
            let milliseconds = 1000.0 * launch;
            println!(
                "  {problem:<8} {extension:<5} {seconds:>5.2}  {share:>3.0}% of {tests} × {milliseconds:>3.0} ms"
            );
        }
    }
}

fn mistakes(folder: &Path) {
    println!("seconds to find, shrink and name a sample mistake, without the search for its line");
    for sample in [
        "virus/tie-spreads.py",
        "bomber/explode-in-place.py",
        "fishing/fish-on-corner.py",
        "virus/first-come-wins.java",
        "fishing/one-orientation.java",
    ] {
        let (problem, file) = sample.split_once('/').unwrap();
        let source = in_repository("samples/mistakes").join(sample);
        fs::copy(&source, folder.join(file)).unwrap();
        fill_cache(folder, problem, file);
        let seconds = median(|| {
            // A check saves its counterexample beside the source, and the next one would try it first.
            let desk = tempfile::tempdir().unwrap();
            let copy = desk.path().join(file);
            fs::copy(&source, &copy).unwrap();
            let arguments = [problem, copy.to_str().unwrap(), "--lines-seconds", "0.001"];
            let (record, seconds) = record(folder, &arguments);
            if record["mistake"].as_str() != file.split('.').next() {
                println!("  {file} was not named");
            }
            seconds
        });
        println!("  {sample:<30} {seconds:>5.2}");
    }
}

fn suites(folder: &Path) {
    println!("seconds to accept a right C solution, after its build");
    for problem in ["virus", "bomber", "bomber2", "fishing"] {
        let source = format!("{REPOSITORY}/tests/mutation/programs/{problem}.c");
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
