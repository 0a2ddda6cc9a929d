//! Timing, peak memory and tables.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Something to time. It does its own set-up, and gives the time of the part that counts.
pub type Entrant<'a> = &'a mut dyn FnMut() -> Duration;

/// Each entrant's median in milliseconds. They take turns, so that all meet the same noise.
pub fn medians<const N: usize>(mut entrants: [Entrant; N]) -> [f64; N] {
    let (mut times, start) = ([const { Vec::new() }; N], Instant::now());
    while times[0].len() < 3
        || times[0].len() < 301 && start.elapsed() < Duration::from_millis(1500)
    {
        times.iter_mut().zip(&mut entrants).for_each(|(times, entrant)| times.push(entrant()));
    }
    times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e3
    })
}

pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed()
}

/// The time of a whole process whose output is thrown away.
pub fn time_process(command: &mut Command) -> Duration {
    time(|| {
        assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success())
    })
}

/// A process's peak resident bytes. A child inherits its parent's peak, so it is started from a
/// fresh copy of this program.
pub fn peak(command: &Command) -> f64 {
    let mut measurer = Command::new(std::env::current_exe().unwrap());
    let output = measurer
        .arg("--peak")
        .arg(command.get_program())
        .args(command.get_args())
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap().trim().parse().unwrap_or(f64::NAN)
}

/// Runs a command, and prints its peak where the system tells it.
pub fn print_peak(command: &[&str]) {
    time_process(Command::new(command[0]).args(&command[1..]));
    #[cfg(unix)]
    {
        // SAFETY: `rusage` is plain integers, and the call only fills it in.
        let usage = unsafe {
            let mut usage = std::mem::zeroed();
            libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
            usage
        };
        println!("{}", usage.ru_maxrss * if cfg!(target_os = "macos") { 1 } else { 1024 });
    }
}

pub fn header(columns: &[&str]) {
    println!("| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

/// A row of a Markdown table, with about three digits of each figure.
pub fn row(label: &str, figures: &[f64]) {
    let shown = |figure: &f64| {
        format!("{figure:.*}", [100.0, 10.0].iter().filter(|&&step| figure.abs() < step).count())
    };
    println!("| {label} | {} |", figures.iter().map(shown).collect::<Vec<_>>().join(" | "));
}

pub fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}
