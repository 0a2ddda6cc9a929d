//! A folder's answers. Every decision on whether to trust one is made here:
//!
//! | file | decides |
//! |---|---|
//! | `references` | which reference answers, and whether a stored answer stands |
//! | `archived` | the same for archived solutions, where there is no reference |
//! | `own` | whether the user's own answer stands |
//! | `vet` | whether a grown input has a sure answer |
//! | `doubt`, `calendar` | whether anybody may be rejected on an answer |

mod archived;
mod calendar;
mod doubt;
mod own;
mod references;
mod vet;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

pub use archived::is_copy;
pub use vet::{Interruptions, NoTests, Unfit, Vetting};

use super::tools::{Input, TOOL_LIMITS, Tools};
use super::{text, words};
use crate::base::failure::{Kind, Result};
use crate::base::locale::Text;
use crate::problem::{ArchivedReferences, Case, Comparison, Facts, Oracle, Origin};
use crate::run::{Language, Limits};

/// The limits of a problem that states none.
const USUAL_LIMITS: Limits = Limits::new(2, 256);

pub struct FolderOracle {
    pub tools: Tools,
    /// Set if the references in `tools` are archived solutions.
    archived: Option<archived::Tried>,
    /// Whether archived solutions are to be the references, once the solution to judge is known.
    pub awaits_archive: bool,
    /// The place of the reference that answers new inputs.
    chosen: OnceLock<Result<usize>>,
    slowest_ms: AtomicU64,
    time_limit: OnceLock<Duration>,
    /// The stored answers that no reference disputes.
    confirmed: Mutex<HashSet<PathBuf>>,
    doubts: doubt::Doubts,
}

impl FolderOracle {
    pub fn new(tools: Tools, awaits_archive: bool) -> Self {
        let (archived, chosen, slowest_ms, time_limit, confirmed, doubts) = Default::default();
        Self { tools, archived, awaits_archive, chosen, slowest_ms, time_limit, confirmed, doubts }
    }

    pub fn has_reference(&self) -> bool {
        self.awaits_archive || self.tools.runnable_references().next().is_some()
    }

    pub fn takes_new_inputs(&self) -> bool {
        self.has_reference() && !self.tools.has_groups()
    }

    /// The factor on the reference's time that gives the limit, if the problem states no other.
    pub fn time_multiplier(&self) -> Option<f64> {
        let settings = &self.tools.settings;
        settings.time_multiplier.filter(|_| settings.time.is_none() && self.has_reference())
    }

    pub fn limits(&self, language: Option<Language>) -> Limits {
        let settings = &self.tools.settings;
        let time = *self.time_limit.get_or_init(|| {
            let measured =
                self.time_multiplier().and_then(|times| Some(self.longest_run()?.mul_f64(times)));
            let whole = measured.map(|time| Duration::from_secs(time.as_secs() + 1));
            settings.time.or(whole).unwrap_or(USUAL_LIMITS.time)
        });
        let base = Limits { time, memory_mb: settings.memory_mb.unwrap_or(USUAL_LIMITS.memory_mb) };
        language.map_or(base, |language| settings.allowances.apply(base, language))
    }

    /// The case for one of the folder's own inputs.
    pub fn case_of(&self, input: Input) -> Result<Case> {
        let Self { tools, .. } = self;
        if let Some(case) = input.stored_case().transpose()? {
            if tools.places.is_published() {
                calendar::refuse_if_stale(&tools.name, &case)?;
            }
            // A large one is confirmed only before a solution is rejected on it.
            return if input.is_small() { self.confirm(&case).map(|()| case) } else { Ok(case) };
        }
        let text = tools.legal_text(input)?;
        let facts = Facts::of(if input.lasts() { Origin::Suite } else { Origin::Fresh });
        let case = match self.solve(&text, &facts, &words::test(input.name()), TOOL_LIMITS) {
            // It has most likely taken the next line for the empty one.
            Err(failure)
                if failure.is_problems_fault() && self.around_an_empty_word(&text).is_some() =>
            {
                return Err(failure.of_kind(Kind::OneTest));
            }
            expected => Case { expected: expected?, input: text, facts },
        };
        calendar::refuse_if_stale(&tools.name, &case).map(|()| case)
    }

    /// The small cases of the default suite.
    pub fn small_cases(&self) -> impl Iterator<Item = Result<Case>> {
        let small = self.tools.inputs(0).into_iter().filter(|input| input.is_small());
        small.map(|input| self.case_of(input))
    }

    /// The stored case with this input, if only that can give its answer or its rule of comparison.
    fn stored_twin(&self, input: &str) -> Option<Result<Case>> {
        if self.takes_new_inputs() {
            return None;
        }
        let (has_reference, trimmed) = (self.has_reference(), text::trimmed(input));
        let is_needed =
            |it: &Input| !has_reference || matches!(it, Input::File(file) if file.rule.is_some());
        let is_twin = |it: &Input| it.text().is_ok_and(|text| text::trimmed(&text) == trimmed);
        let mut answered = self.tools.inputs(0).into_iter().filter(|it| it.answer().is_some());
        answered.find(|it| is_needed(it) && is_twin(it))?.stored_case()
    }

    /// The case for any input.
    fn case_for(&self, input: String, facts: Facts) -> Result<Case> {
        if let Some(stored) = self.stored_twin(&input).transpose()? {
            return Ok(Case { input, ..stored });
        }
        let is_guess = facts.origin == Origin::Shrunk;
        let limits = if is_guess { self.limits_for_a_guess() } else { TOOL_LIMITS };
        let expected = self.solve(&input, &facts, &words::an_input(), limits)?;
        let case = Case { input, expected, facts };
        calendar::refuse_if_stale(&self.tools.name, &case).map(|()| case)
    }
}

impl Oracle for FolderOracle {
    fn case(&self, input: String, facts: Facts) -> Result<Case> {
        self.tools.refuse_if_interactive()?;
        match facts.origin {
            Origin::Own(file) => self.own_case(input, &file),
            _ => self.case_for(input, facts),
        }
    }

    fn compare(&self, case: &Case, output: &[u8]) -> Result<Comparison> {
        let comparison = self.tools.compare(case, output)?;
        if comparison != Comparison::Right {
            self.confirm(case)?;
        }
        Ok(comparison)
    }

    fn has_checker(&self) -> bool {
        !self.tools.checkers.is_empty()
    }

    fn doubt(&self, case: &Case) -> Result<Option<Text>> {
        self.doubt_about(case)
    }

    fn remark(&self, case: &Case, output: &[u8]) -> Option<Text> {
        self.tools.remark(case, output)
    }

    fn archived(&self) -> Option<&ArchivedReferences> {
        self.archived.as_ref().map(|tried| &tried.references)
    }
}
