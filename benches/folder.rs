//! What the loop of edit and check costs on a problem folder, from an empty cache.
//!
//! `cargo bench --bench folder -- FOLDER SOLUTION [FOLDER SOLUTION]...`
//!
//! Each folder is in the layout of testcase-ac, and each solution is a right one in C++, Java or Python.
//! An edit adds a comment. Between two checks the machine is left to go idle, as while a learner types.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 3;
/// A stored input of more bytes is a large test.
const SMALL_FILE: u64 = 64 << 10;
/// The kinds of grown test. A problem has some of them.
const KINDS: &str = "largest top bottom least random sorted reversed equal widest-ranges path star \
                     empty full snake inverse-snake wide tall layers deep nested repeated mirrored \
                     many-cases";

/// One problem and one solution, with a cache of their own.
struct Desk<'a> {
    home: tempfile::TempDir,
    folder: &'a Path,
    solution: PathBuf,
}

/// The seconds until a check has printed its verdict, and until it has ended.
struct Check {
    verdict: f64,
    exit: f64,
}

fn main() {
    let paths: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if paths.len() < 2 {
        return println!("the loop was not timed: name a folder and a solution after `--`");
    }
    println!(
        "| problem | solution | unit | first | slowest edit | usual edit | its verdict | unchanged | cache |"
    );
    for pair in paths.chunks_exact(2) {
        let desk = Desk::new(Path::new(&pair[0]), Path::new(&pair[1]));
        let first = desk.check().exit;
        let edits: Vec<_> = (0..ROUNDS).map(|_| desk.edit().check()).collect();
        let megabytes = bytes(&desk.path("cache")) >> 20;
        let times = [
            first,
            edits.iter().map(|it| it.exit).fold(0.0, f64::max),
            median(edits.iter().map(|it| it.exit)),
            median(edits.iter().map(|it| it.verdict)),
            median((0..ROUNDS).map(|_| desk.check().exit)),
        ];
        let (unit, what) = desk.unit();
        let ratios = times.map(|it| format!("{:.1}", it / unit)).join(" | ");
        let (problem, solution) = (name(desk.folder), name(&desk.solution));
        println!("| {problem} | {solution} | {what}, {unit:.2} s | {ratios} | {megabytes} MB |");
    }
}

impl<'a> Desk<'a> {
    fn new(folder: &'a Path, original: &Path) -> Self {
        let home = tempfile::tempdir().unwrap();
        let solution = home.path().join("Main").with_extension(original.extension().unwrap());
        fs::copy(original, &solution).unwrap();
        Self { home, folder, solution }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn is_in(&self, extension: &str) -> bool {
        self.solution.extension().is_some_and(|it| it == extension)
    }

    fn monun(&self, name: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_monun"));
        command.arg(name).arg(self.folder).env("MONUN_CACHE", self.path("cache"));
        command.env("MONUN_CONFIG", self.path("config"));
        command
    }

    fn edit(&self) -> &Self {
        let comment = if self.is_in("py") { "\n# edited\n" } else { "\n// edited\n" };
        fs::write(&self.solution, fs::read_to_string(&self.solution).unwrap() + comment).unwrap();
        self
    }

    fn check(&self) -> Check {
        let start = Instant::now();
        let mut child =
            self.monun("check").arg(&self.solution).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let (headline, verdict) = (lines.next(), start.elapsed().as_secs_f64());
        let rest: Vec<_> = lines.collect();
        assert!(child.wait().unwrap().success(), "{headline:?} {rest:?}");
        let exit = start.elapsed().as_secs_f64();
        // The process that precompiles headers holds this lock.
        if let Ok(lock) = File::open(self.path("cache/monun-records/precompiling")) {
            lock.lock().unwrap();
        }
        Check { verdict, exit }
    }

    /// The seconds of one plain build, or for Python of its slowest test alone.
    fn unit(&self) -> (f64, &'static str) {
        let command = |words: &[&str]| {
            let mut command = Command::new(words[0]);
            command.args(&words[1..]).arg(&self.solution).current_dir(self.home.path());
            command
        };
        if self.is_in("py") {
            let run = |input| seconds(command(&["python3"]).stdin(File::open(input).unwrap()));
            return (self.large_inputs().iter().map(run).fold(0.0, f64::max), "its slowest test");
        }
        let build: &[_] = if self.is_in("java") { &["javac"] } else { &["g++", "-O2"] };
        (median((0..ROUNDS).map(|_| seconds(&mut command(build)))), "a build")
    }

    fn large_inputs(&self) -> Vec<PathBuf> {
        let is_answer = |it: &PathBuf| it.extension().is_some_and(|it| it == "out" || it == "ans");
        let files: Vec<_> = files(self.folder).into_iter().filter(|it| !is_answer(it)).collect();
        let singles = files.iter().filter(|file| name(file).starts_with("singlegen"));
        let singles = singles.map(|file| file.file_stem().unwrap().to_str().unwrap());
        let printed = KINDS.split(' ').chain(singles).filter_map(|kind| {
            let output = self.monun("gen").args(["--kind", kind]).output().unwrap();
            fs::write(self.path(kind), output.stdout).unwrap();
            output.status.success().then(|| self.path(kind))
        });
        printed.chain(files.iter().filter(|file| bytes(file) > SMALL_FILE).cloned()).collect()
    }
}

/// How long `command` takes to succeed.
fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let output = command.stdout(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{command:?}: {output:?}");
    start.elapsed().as_secs_f64()
}

fn median(figures: impl Iterator<Item = f64>) -> f64 {
    let mut figures: Vec<_> = figures.collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn bytes(path: &Path) -> u64 {
    match path.is_dir() {
        true => files(path).iter().map(|it| bytes(it)).sum(),
        false => path.metadata().unwrap().len(),
    }
}

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect()
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
