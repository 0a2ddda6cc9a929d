//! Progress on a terminal, for an input that takes over a second to read and solve.

use std::io::{self, IsTerminal, Read};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{HumanBytes, ProgressBar, ProgressStyle};

use super::words;

/// How far the reading has come.
#[derive(Default)]
struct Gauge {
    bytes: AtomicU64,
    ended: AtomicBool,
}

struct Gauged<'a, R>(R, &'a Gauge);

impl<R: Read> Read for Gauged<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.0.read(buffer)?;
        self.1.bytes.fetch_add(len as u64, Relaxed);
        self.1.ended.store(len == 0, Relaxed);
        Ok(len)
    }
}

/// Lets `work` read `input`, which has `len` bytes if that is known.
pub fn watch<T>(
    mut input: impl Read,
    len: Option<u64>,
    work: impl FnOnce(&mut dyn Read) -> T,
) -> T {
    let is_typed = len.is_none() && io::stdin().is_terminal();
    if is_typed || !io::stderr().is_terminal() {
        return work(&mut input);
    }
    let (gauge, (_working, done)) = (&Gauge::default(), mpsc::channel::<()>());
    std::thread::scope(|scope| {
        let _working = _working;
        scope.spawn(move || {
            let (mut bar, mut wait) = (None, Duration::from_secs(1));
            while done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                show(bar.get_or_insert_with(spinner), gauge, len);
                wait = Duration::from_millis(100);
            }
            bar.inspect(ProgressBar::finish_and_clear);
        });
        work(&mut Gauged(input, gauge))
    })
}

fn spinner() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{spinner} {msg} ({elapsed})").expect("the template is valid");
    ProgressBar::new_spinner().with_style(style).with_elapsed(Duration::from_secs(1))
}

fn show(bar: &ProgressBar, gauge: &Gauge, len: Option<u64>) {
    let read = HumanBytes(gauge.bytes.load(Relaxed));
    let message = match len {
        _ if gauge.ended.load(Relaxed) => words::solving(),
        Some(len) => words::reading(format!("{read} / {}", HumanBytes(len))),
        None => words::reading(read),
    };
    bar.set_message(message.local().to_owned());
    bar.tick();
}
