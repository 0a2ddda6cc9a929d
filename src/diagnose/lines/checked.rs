//! A solution rebuilt with checks, and the faults that they find in its runs.

use std::time::Duration;

use crate::base::cache::CacheEntry;
use crate::base::cancel::Cancel;
use crate::judge::Solution;
use crate::run::{
    self, BuildOptions, Built, Fault, Language, Launch, Limits, Profile, Program, Runner,
};
use crate::source::Source;

/// Checks surround each array with guards and hold freed memory back, up to 256 MB of it.
const MEMORY_TIMES: u64 = 2;
const MEMORY_PLUS_MB: u64 = 384;

/// C and C++ that overflows on its second line.
const FAULTY: &str = "int main(void) {\n volatile int most = 2147483647; return most + most;\n}\n";
const FAULTY_LIMITS: Limits = Limits::new(5, 512);

pub struct Checked(Program);

impl Checked {
    /// None if its language has no checks, or this machine lacks them.
    pub fn build(solution: &Solution, profile: Profile, cancel: &Cancel) -> Option<Self> {
        let Solution { source, options, .. } = solution;
        options.language(&source.path).filter(|&language| have_worked(language, cancel))?;
        rebuilt(source, &options.clone().profile(profile), cancel).map(Self)
    }

    pub fn faults(&self, input: &str, limits: Limits) -> Vec<Fault> {
        self.run(input, limits).unwrap_or_default().0
    }

    /// The faults of a run, and its CPU time.
    pub fn run(&self, input: &str, limits: Limits) -> Option<(Vec<Fault>, Duration)> {
        let run = self.0.run(Launch::new(input.as_bytes(), limits)).ok()?;
        Some((run.crash.map(|crash| crash.faults).unwrap_or_default(), run.cpu))
    }
}

/// The memory that a checked build needs where the usual one has `memory_mb`.
pub fn with_room(memory_mb: u64) -> u64 {
    memory_mb * MEMORY_TIMES + MEMORY_PLUS_MB
}

/// Whether a known fault is found here. That is quick to learn, whereas a solution would be
/// compiled in full before its linker missed the libraries.
pub fn sanitizers_work(language: Language, cancel: &Cancel) -> bool {
    if !matches!(language, Language::C | Language::Cpp) {
        return language.has_checks();
    }
    let (source, options) = faulty(language);
    let program = rebuilt(&source, &options, cancel);
    program.is_some_and(|it| !Checked(it).faults("", FAULTY_LIMITS).is_empty())
}

/// The same, but a yes is remembered, since reading a report takes a tenth of a second.
fn have_worked(language: Language, cancel: &Cancel) -> bool {
    let (source, options) = faulty(language);
    let build = language.has_checks().then(|| run::fingerprint(&source, &options, cancel).ok());
    let memory =
        build.flatten().and_then(|it| CacheEntry::new([&it.bytes()[..], b"works"], "works"));
    if memory.as_ref().is_some_and(|it| it.find().is_some()) {
        return true;
    }
    let works = sanitizers_work(language, cancel);
    memory.iter().filter(|_| works).for_each(|it| it.save(&()));
    works
}

fn faulty(language: Language) -> (Source, BuildOptions) {
    let source = Source::new("faulty".as_ref(), FAULTY.to_owned());
    (source, BuildOptions::of(language).profile(Profile::Checked))
}

/// The verdict stands whatever becomes of another build, so one that fails is only passed over.
pub fn rebuilt(source: &Source, options: &BuildOptions, cancel: &Cancel) -> Option<Program> {
    match run::build(source, options, cancel) {
        Ok(Built::Program(program)) => Some(program),
        Ok(Built::Refused(_)) | Err(_) => None,
    }
}
