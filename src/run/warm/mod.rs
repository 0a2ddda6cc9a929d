//! Warm launches: a *resident* runtime waits in a launcher of its own, and runs the program from
//! fresh state on each request. A run that might differ from a cold launch is repeated cold.
//!
//! A resident is started like the program itself, under the same guards and with the same three
//! streams. Its last two arguments are the descriptors of two pipes. A native program is its own
//! resident, and finds them in a variable. They carry lines:
//!
//! | from | line |
//! |---|---|
//! | the resident, once | `ready` |
//! | the launcher | the time limit in milliseconds, then the program's arguments, with tabs between |
//! | the resident | an exit code, minus a signal, `late` or `cold`; `fit`, or `spent` if it can take no more; the microseconds and the `ru_maxrss` of the process that it forked, or `0 0` |
//!
//! A resident that ends has asked for a cold launch.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use super::compile::{Product, compile};
use super::os::{Launcher, Order, PIPES, WarmRequest};
use super::start::hash_seed::SEEDS;
use super::start::{Runtime, Start};
use super::{BuildOptions, Language, Launch};
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::source::Source;

/// Any value of this variable but an empty one turns warm launches off.
const OFF_SWITCH: &str = "MONUN_COLD";
/// More CPU time than a runtime takes to start, which a limit meant for a warm run leaves out.
pub const START_TIME: Duration = Duration::from_millis(300);
/// The time past its limit that a resident gets to stop a run by itself, before it is killed.
const STOP_TIME: Duration = Duration::from_secs(1);
/// A pipe delivers this much in one piece on every system.
const REQUEST_BYTES: usize = 512;
/// However often warm runs have failed, no more than 2 to this power runs skip them in a row.
const MOST_DOUBLINGS: u32 = 8;

/// One program's residents.
#[derive(Default)]
pub(super) struct Residents {
    pool: Mutex<Pool>,
    /// The resident for the JVM, built when it is first needed.
    classes: OnceLock<Option<Product>>,
}

/// What a resident is started with, and cannot change from run to run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Setting {
    pub memory_mb: u64,
    /// Python's hash seed.
    pub seed: u32,
}

#[derive(Default)]
struct Pool {
    /// The one that has waited longest comes first.
    idle: Vec<(Setting, Launcher)>,
    /// The runs in a row that had to be repeated cold.
    failures: u32,
    /// How many of the next runs go cold without a warm try, because of those.
    to_skip: u32,
}

/// Whether a program that starts in this way has a resident.
pub(super) fn applies(start: &Start, product: &Path) -> bool {
    let has_one = match start.runtime {
        Runtime::Node(_) => product.extension() == Some("cjs".as_ref()),
        _ => matches!(start.runtime, Runtime::Python(_) | Runtime::Jvm(..) | Runtime::Forking),
    };
    has_one && start.is_plain() && has_residents()
}

/// Whether warm launches are in force. Residents need `fork` and `/dev/fd`, which Windows lacks.
pub fn has_residents() -> bool {
    cfg!(unix) && env::var_os(OFF_SWITCH).is_none_or(|value| value.is_empty())
}

/// The request for a launch, unless its arguments do not fit in one.
pub(super) fn request(
    start: &Start,
    Launch { limits, arguments, .. }: Launch,
) -> Option<WarmRequest> {
    let milliseconds = limits.time.as_millis().clamp(1, u32::MAX.into()).to_string();
    let line = [&[&*milliseconds], arguments].concat().join("\t") + "\n";
    let fits = match start.runtime {
        Runtime::Forking => arguments.is_empty(),
        _ => {
            line.len() <= REQUEST_BYTES && !arguments.iter().any(|it| it.contains(char::is_control))
        }
    };
    // Node cannot interrupt its own callbacks.
    let stop_time =
        if matches!(start.runtime, Runtime::Node(_)) { Duration::ZERO } else { STOP_TIME };
    fits.then_some(WarmRequest { line, time: limits.time, stop_time })
}

impl Residents {
    /// The order for the resident that replaces the `cold` one.
    pub fn order(&self, start: &Start, mut cold: Order, cancel: &Cancel) -> Option<Order> {
        match start.runtime {
            Runtime::Forking => cold.environment.push((PIPES.to_owned(), OsString::new())),
            _ => cold.arguments = self.command(start, cold.arguments, cancel)?,
        }
        Some(cold)
    }

    fn command(
        &self,
        start: &Start,
        mut cold: Vec<OsString>,
        cancel: &Cancel,
    ) -> Option<Vec<OsString>> {
        let before_product = match &start.runtime {
            Runtime::Python(_) => vec!["-c".into(), include_str!("resident.py").into()],
            Runtime::Node(_) => vec!["-e".into(), include_str!("resident.cjs").into()],
            Runtime::Jvm(_, main) => {
                let classes = self.classes.get_or_init(|| build_for_jvm(cancel)).as_ref()?;
                let main = main.as_ref().and_then(|_| cold.pop()).unwrap_or_default();
                let (product, _how) = (cold.pop()?, cold.pop()?);
                // Code that is loaded for one short run never repays the optimising compiler.
                cold.extend(["-XX:TieredStopAtLevel=1", "-cp"].map(OsString::from));
                cold.extend([classes.path.clone().into(), "monun.Resident".into(), product, main]);
                return Some(cold);
            }
            _ => return None,
        };
        let product = cold.pop()?;
        Some([cold, before_product, vec![product]].concat())
    }

    /// Calls `run` with a launcher for this setting. Each time in a row that it gives nothing, twice
    /// as many later calls are skipped, so a program that cannot run warm costs little more than cold.
    pub fn with_launcher<T>(
        &self,
        setting: Setting,
        run: impl FnOnce(&mut Launcher) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let waiting = {
            let mut pool = self.pool();
            if pool.to_skip > 0 {
                pool.to_skip -= 1;
                return Ok(None);
            }
            let place = pool.idle.iter().rposition(|(own, _)| *own == setting);
            place.map(|place| pool.idle.remove(place).1)
        };
        let mut launcher = waiting.map_or_else(Launcher::take, Ok)?;
        let outcome = run(&mut launcher)?;
        let kept = launcher.tidy().then_some((setting, launcher));
        let mut pool = self.pool();
        pool.idle.extend(kept);
        // Each holds several descriptors, and in time every core would leave one for every seed.
        if pool.idle.len() > SEEDS as usize + rayon::current_num_threads() {
            let is_spare =
                |at: &usize| pool.idle[at + 1..].iter().any(|it| it.0 == pool.idle[*at].0);
            let spare = (0..pool.idle.len()).find(is_spare).unwrap_or(0);
            pool.idle.remove(spare);
        }
        pool.failures = if outcome.is_some() { 0 } else { pool.failures + 1 };
        pool.to_skip = (1 << pool.failures.saturating_sub(1).min(MOST_DOUBLINGS)) - 1;
        Ok(outcome)
    }

    fn pool(&self) -> MutexGuard<'_, Pool> {
        self.pool.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// None without a JDK, which Kotlin does not need.
fn build_for_jvm(cancel: &Cancel) -> Option<Product> {
    let source = Source::new("Resident.java".as_ref(), include_str!("Resident.java").to_owned());
    let (compiled, _) = compile(&source, &BuildOptions::of(Language::Java), cancel).ok()?.ok()?;
    Some(compiled.product)
}

#[cfg(all(test, unix))]
mod tests;
