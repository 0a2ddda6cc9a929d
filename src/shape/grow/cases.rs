//! Inputs with as many cases as the statement allows.
//!
//! Where a statement leaves that number open, a validator guesses a bound. So a bound counts only
//! if the statement has the number, and the validator takes that many cases and no more.

use std::mem::take;

use super::Grower;
use super::kinds::{Extent, MANY_CASES, Recipe};
use super::largest::Largest;
use super::model::CountPlan;
use super::style::Style;
use super::trial::Trial;
use super::validator::Validator;
use crate::shape::format::{Cases, Document, Reader};

/// The cases share the bytes of one largest case, or this many if that is more.
const LEAST_BYTES: f64 = (4 << 20) as f64;
const MOST_CASES: u64 = 2_000_000;
/// How many of the statement's numbers are tried, each also less one, and how many sizes of a case.
const TRIES: usize = 4;

pub fn many(
    Largest { model, style, plan, .. }: &Largest,
    least: &CountPlan,
    stated: &[u64],
    validator: &Validator,
) -> Option<Recipe> {
    let recipe = |cases, plan: &CountPlan, is_strict| Recipe {
        cases: Some(cases),
        ..Recipe::new(MANY_CASES, Extent::Largest, plan.clone(), Style { is_strict, ..*style })
    };
    let is_legal = |it: &Recipe| {
        let trial = Trial { model: &it.model(model), style: it.style, validator };
        trial.run(&it.plan, [0]).legal().is_some()
    };
    let is_bound = |&cases: &usize| {
        let takes = |plan, cases| is_legal(&recipe(cases, plan, true));
        [least, &model.small].into_iter().any(|it| takes(it, cases) && !takes(it, cases + 1))
    };
    let may_be = |&&it: &&u64| model.format.cases != Cases::One && (3..=MOST_CASES).contains(&it);
    let cases = stated
        .iter()
        .rev()
        .filter(may_be)
        .take(TRIES)
        .flat_map(|&it| [it as usize, it as usize - 1])
        .find(is_bound)?;

    let room = model.bytes(plan).max(LEAST_BYTES) / cases as f64;
    let with_counts = |sixteenths| {
        let mut scaled = model.scaled(plan, least, sixteenths);
        model.scalars().into_iter().for_each(|field| scaled[field] = plan[field]);
        scaled
    };
    let fitting = (0..=16).rev().map(with_counts).filter(|it| model.bytes(it) <= room);
    let mut plans: Vec<_> = fitting.step_by(2).take(TRIES).chain([model.small.clone()]).collect();
    plans.dedup();
    let styled = |plan| [style.is_strict, true].map(|is_strict| recipe(cases, plan, is_strict));
    plans.iter().flat_map(styled).find(is_legal)
}

impl Grower {
    /// The cases of `inputs`, in order, in as few inputs as the number of cases allows. That is the
    /// statement's, or else the most in a sample. They may not be legal.
    pub fn packed(&self, inputs: &[&str], most_bytes: usize) -> Vec<String> {
        let (format, Some(stated)) = (&self.largest.model.format, self.cases()) else {
            return Vec::new();
        };
        let most = stated.unwrap_or(self.cases_seen);
        let (mut packs, mut cases, mut body) = (Vec::new(), 0, String::new());
        let finished = |cases: usize, body: String| match &format.cases {
            Cases::Counted(_) => format!("{cases}\n{body}"),
            Cases::Closed(last) => format!("{body}{last}\n"),
            Cases::One | Cases::ToEnd => body,
        };
        for input in inputs.iter().filter(|_| most > 1) {
            let document = Document::new(input);
            for lines in Reader::new(&document, 0).case_lines(format).unwrap_or_default() {
                body.extend(document.rows(lines));
                cases += 1;
                if cases == most || body.len() >= most_bytes {
                    packs.push(finished(take(&mut cases), take(&mut body)));
                }
            }
        }
        packs.extend((cases > 1).then(|| finished(cases, body)));
        packs
    }
}
