//! The system calls that a program makes for each line, which cost far more on the original judge.
//!
//! Only those are counted whose cost there has been measured: `write` in C and C++, as after `endl`
//! or before a `cin` that is tied to `cout`, and the `ioctl` that CPython's `input()` makes.

use std::time::Duration;

use super::Language;

/// The least that the judge's own times show for one call. `docs/measurements.md` has the method.
const CALL_TIME: Duration = Duration::from_micros(25);
/// Fewer are lost in the noise, and any program makes some.
const LEAST_CALLS: u64 = 2000;
/// Python with none of these has no other way to read than `input()`.
const OTHER_READERS: [&str; 4] = ["stdin", "open", "read", "fileinput"];

/// What so many take on the original judge, at the least.
pub fn time_of(calls: u64) -> Duration {
    CALL_TIME.saturating_mul(calls.try_into().unwrap_or(u32::MAX))
}

/// `read` is the part of its input that the program has read.
pub(super) fn count(language: Language, source: &str, writes: u64, read: &[u8]) -> u64 {
    let calls = match language {
        Language::C | Language::Cpp => writes,
        Language::Python if !OTHER_READERS.iter().any(|it| source.contains(it)) => {
            read.iter().filter(|&&byte| byte == b'\n').count() as u64
        }
        _ => 0,
    };
    if calls < LEAST_CALLS { 0 } else { calls }
}
