//! Makes full-size inputs of several kinds from a problem's small legal ones and a yes/no validator.
//!
//! The validator is only ever run, so it may be in any language. Learning goes in four steps:
//!
//! 1. `first_line` asks whether the first line counts cases, and picks formats that fit the samples.
//! 2. `ranges` and `relations` ask for each number's limits. `facts`, `block`, `graph` and `board`
//!    record what else is true of all the samples.
//! 3. `scarce` asks how often each symbol may be on a board. `largest` raises the counts until the
//!    validator refuses, and `bounds` decides whether that was at a real bound.
//! 4. `kinds` finds which kinds of input, such as sorted lists or paths, are legal. `pumps` finds how
//!    a word with a structure gets longer, and `cases` how many cases there may be.
//!
//! `write` then turns a plan (the counts) and a style (how values are chosen) into text. The same
//! samples, validator and seed always give the same input.
//!
//! Searches for rare or costly inputs take their candidates from `smallest` and `mixtures`, and ask
//! `inspect` whether one keeps to the facts.
//!
//! Where all this falls short, `stretch` has the problem's own generator make large inputs.

mod block;
mod board;
mod borrowed;
mod bounds;
mod cases;
mod cells;
mod counts;
mod digits;
mod domain;
mod facts;
mod first_line;
mod graph;
mod inspect;
mod kinds;
mod largest;
mod mixtures;
mod model;
mod naming;
mod neighbours;
mod pumps;
mod ranges;
mod relations;
mod scarce;
mod search;
mod size;
mod smallest;
mod stretch;
mod style;
mod testlib;
#[cfg(test)]
mod tests;
mod trial;
mod validator;
mod values;
mod write;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use self::counts::Ungrown;
pub use self::counts::{Count, Label};
use self::first_line::FirstLine;
pub use self::inspect::Inspection;
pub use self::kinds::{AIMED, LEAST, MANY_CASES, Recipe, STRETCHED};
use self::kinds::{Extent, KINDS};
use self::largest::Largest;
use self::model::{CountPlan, InputModel};
pub(super) use self::naming::named_format;
pub use self::size::Size;
pub use self::stretch::stretch;
use self::style::Style;
use self::trial::{TRIAL_SEEDS, Trial};
use self::validator::Validator;
pub use self::validator::{Reply, Validate};
use self::write::Written;
use crate::base::rng::{Rng, branch};
use crate::shape::format::{Cases, Document, Parsed};

/// Samples beyond this many bytes in all add time and little evidence.
const MOST_SAMPLE_BYTES: usize = 100_000;
/// The next simplest formats are tried when the simplest does not reach its bounds.
const MOST_FORMATS: usize = 3;
/// How many fresh seeds a small input is tried with, before those that worked while learning.
const DRAWS: u64 = 12;

/// Why nothing can be grown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Obstacle {
    NoSamples,
    UnknownFormat,
    /// The validator refused even small inputs in the samples' format.
    NothingLegal,
    /// The validator could not be run.
    Stopped,
}

/// An input that the validator accepted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GrownInput {
    pub input: String,
    pub counts: Vec<Count>,
}

/// A problem's format, facts and bounds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grower {
    largest: Largest,
    least: CountPlan,
    recipes: Vec<Recipe>,
    ungrown: Ungrown,
    /// The most cases in a sample.
    cases_seen: usize,
}

/// The name of every kind that some problem may get.
pub fn kinds() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.0).chain([MANY_CASES, AIMED]).chain(STRETCHED)
}

impl Grower {
    /// Learns from legal `samples`.
    ///
    /// `may_answer_each_line` is false if the reference does not print a line for each line after
    /// the first. Those lines are then not cases, which a silent validator would not reveal.
    /// `stated_cases` are the numbers in the statement that may be its bound on the cases.
    pub fn learn(
        samples: &[String],
        may_answer_each_line: bool,
        stated_cases: &[u64],
        validate: Validate,
    ) -> Result<Self, Obstacle> {
        let (mut samples, validator) = (choose_samples(samples), Validator::new(validate));
        let shortest = samples.first().ok_or(Obstacle::NoSamples)?;
        let long = digits::with_long_numbers(shortest, &validator);
        samples.extend(long.iter().map(|text| Document::new(text)));
        let first_line = FirstLine::ask(&samples, &validator);
        let mut obstacle = Obstacle::UnknownFormat;
        let mut best: Option<(Largest, Ungrown, usize)> = None;
        for format in first_line.formats(&samples, may_answer_each_line).take(MOST_FORMATS) {
            obstacle = Obstacle::NothingLegal;
            let parsed = Parsed::new(&format, &samples);
            let doubts_cases =
                first_line.doubts(&format, &samples, may_answer_each_line, &validator);
            let ungrown = Ungrown::find(&format, &parsed, doubts_cases, &validator);
            let mut model = InputModel::learn(format, &parsed, &validator);
            if first_line.counts_rows_as_cases(&model.format, may_answer_each_line) {
                model.domains[0].distrust();
            }
            let Some(largest) = Largest::find(model, &parsed, &validator) else { continue };
            let is_complete = largest.is_complete();
            if best.is_none() || is_complete && !doubts_cases {
                best = Some((largest, ungrown, parsed.most_cases));
            }
            if is_complete && !doubts_cases || validator.is_spent() {
                break;
            }
        }
        let (mut largest, ungrown, cases_seen) =
            best.ok_or(if validator.was_stopped() { Obstacle::Stopped } else { obstacle })?;
        let least = validator.with_own_budget(|| kinds::least(&largest, &validator));
        let mut recipes =
            validator.with_own_budget(|| kinds::legal_kinds(&largest, &least, &validator));
        let many = || cases::many(&largest, &least, stated_cases, &validator);
        recipes.splice(1..1, validator.with_own_budget(many));
        let model = &mut largest.model;
        validator.with_own_budget(|| counts::name_word_lengths(model, &samples, &validator));
        Ok(Self { largest, least, recipes, ungrown, cases_seen })
    }

    /// The kinds that make sense for the problem, the most valuable first.
    pub fn recipes(&self) -> &[Recipe] {
        &self.recipes
    }

    /// Whether what was read as the number of cases may count the rows of one.
    pub fn may_count_rows(&self) -> bool {
        self.largest.model.format.cases.is_counted() && self.ungrown.has_rows
    }

    /// Whether an input has several cases, and their bound if the statement gives it.
    pub fn cases(&self) -> Option<Option<usize>> {
        let has_cases = self.largest.model.format.cases != Cases::One && !self.ungrown.has_rows;
        has_cases.then(|| self.recipes.iter().find_map(|recipe| recipe.cases))
    }

    /// Whether the validator took only large inputs that repeat a few values.
    pub fn is_monotonous(&self) -> bool {
        self.largest.style.is_monotonous() && self.largest.model.has_lengths()
    }

    /// An input of `kind`, or `None` if the validator takes none at this size.
    pub fn make(
        &self,
        kind: &Recipe,
        size: Size,
        seed: u64,
        validate: Validate,
    ) -> Option<GrownInput> {
        let written = self.write(kind, size, seed, validate, |_| {})?;
        let counts = counts::counts(&self.largest, &self.least, &self.ungrown, &written);
        Some(GrownInput { input: written.text, counts })
    }

    /// Like [`Self::make`], with some entries of [`GrownInput::counts`] at other values. The rest move
    /// only if they depend on those. `None` if one cannot be set or cannot take its value.
    pub fn with_counts(
        &self,
        kind: &Recipe,
        size: Size,
        seed: u64,
        values: &[(usize, u64)],
        validate: Validate,
    ) -> Option<String> {
        let adjustable = counts::adjustable(&self.largest, &self.least);
        let setting = |&(count, value): &(usize, u64)| {
            let field = *adjustable.get(count)?;
            Some((field, self.largest.model.domains[field].round_down(value.try_into().ok()?)))
        };
        let settings: Vec<_> = values.iter().map(setting).collect::<Option<_>>()?;
        let adjust =
            |plan: &mut CountPlan| settings.iter().for_each(|&(field, value)| plan[field] = value);
        let written = self.write(kind, size, seed, validate, adjust)?;
        settings
            .iter()
            .all(|&(field, value)| written.scope.values[field] == value)
            .then_some(written.text)
    }

    fn write(
        &self,
        kind: &Recipe,
        size: Size,
        seed: u64,
        validate: Validate,
        adjust: impl Fn(&mut CountPlan),
    ) -> Option<Written> {
        let validator = Validator::new(validate);
        let mut styles = vec![kind.style, Style { is_strict: true, ..kind.style }];
        styles.dedup();
        let mut rng = Rng::new(seed);
        // Lone numbers drawn one by one often break a rule between them, and cost little to redraw.
        let is_drawn = kind.extent == Extent::AnyScalars && !self.largest.model.has_lengths();
        let draws = if is_drawn { DRAWS } else { 1 };
        for style in (0..draws).flat_map(|_| &styles).copied() {
            let (mut model, mut plan) = (kind.model(&self.largest.model), kind.plan.clone());
            if kind.extent == Extent::AnyScalars {
                for field in model.scalars() {
                    // Beside lists there is one draw, and "choose K of them" is hardest in the middle.
                    let (low, high) = (self.least[field], plan[field]);
                    let margin = if is_drawn { 0 } else { (high / 5 - low / 5) * 2 };
                    plan[field] = rng.between(low + margin, high - margin);
                }
            }
            size.apply(&mut model, &mut plan, &self.least);
            adjust(&mut plan);
            let trial = Trial { model: &model, style, validator: &validator };
            let fresh = (0..DRAWS).map(|draw| branch(seed, draw));
            let written = trial.run(&plan, fresh).legal();
            if let Some(written) = written.or_else(|| trial.run(&plan, TRIAL_SEEDS).legal()) {
                return Some(written);
            }
        }
        None
    }
}

/// The different samples, shortest first, up to [`MOST_SAMPLE_BYTES`].
fn choose_samples(samples: &[String]) -> Vec<Document<'_>> {
    let texts: BTreeSet<_> = samples
        .iter()
        .filter(|text| !text.trim().is_empty())
        .map(|text| (text.len(), text))
        .collect();
    let mut bytes = 0;
    let is_within = |&(length, _): &(usize, &String)| {
        bytes += length;
        bytes <= MOST_SAMPLE_BYTES.max(length)
    };
    texts.into_iter().take_while(is_within).map(|(_, text)| Document::new(text)).collect()
}
