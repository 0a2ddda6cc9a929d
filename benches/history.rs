//! What a history of 50,000 attempts costs, beside one of a single attempt.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const ATTEMPTS: u32 = 50_000;
const PROBLEMS: u32 = 2_000;
const RUNS: usize = 9;
const SOLUTION: &str = include_str!("../samples/mistakes/bomber/cycle-to-start.rs");

fn seconds(home: &Path, settings: &str, line: &str) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_monun"));
    command.args(line.split(' ')).current_dir(home).stdout(Stdio::null()).stderr(Stdio::null());
    command.env("MONUN_CONFIG", home.join(settings)).env("MONUN_CACHE", home.join("cache"));
    let start = Instant::now();
    assert!(matches!(command.status().unwrap().code(), Some(0 | 1)), "{line}");
    start.elapsed().as_secs_f64()
}

/// Copies the one attempt, over many problems.
fn multiply(file: &Path) {
    let copy = "
        WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ?1)
        INSERT INTO attempts SELECT NULL, CAST(16000 + n % ?2 AS TEXT), randomblob(32), at + n,
            iif(n % 7, verdict, 'accepted'), cause, lines, file, language, cpu_ms, peak_kib, input,
            expected, actual, is_cut, reason_en, reason_ko, message, source || n
        FROM copies, (SELECT * FROM attempts LIMIT 1)";
    rusqlite::Connection::open(file).unwrap().execute(copy, [ATTEMPTS, PROBLEMS]).unwrap();
}

fn main() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    std::fs::write(home.join("16918.rs"), SOLUTION).unwrap();
    for settings in ["one", "many"] {
        seconds(home, settings, "check 16918.rs --lines-seconds 0.001");
    }
    let file = home.join("many/history.sqlite");
    multiply(&file);
    println!(
        "{ATTEMPTS} attempts at {PROBLEMS} problems: {} MB",
        file.metadata().unwrap().len() >> 20
    );
    println!("{:30} {:>9} {:>9} {:>7}", "median of runs", "one", "many", "ratio");
    for line in [
        "check 16918.rs --no-shrink",
        "history",
        "history 16918",
        "history 16918 -o note.md",
        "list",
        "history --json",
    ] {
        let [one, many] = ["one", "many"].map(|settings| {
            let mut times = [0; RUNS].map(|_| seconds(home, settings, line));
            times.sort_by(f64::total_cmp);
            times[RUNS / 2] * 1000.0
        });
        println!("{line:30} {one:6.0} ms {many:6.0} ms {:6.1}×", many / one);
    }
}
