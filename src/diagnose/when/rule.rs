//! The remark that holds of every failure and of the fewest passes. It may be two that both hold, or
//! two of which one does.
//!
//! No rule says that a program fails *whenever* a remark holds. New inputs that meet a remark are mostly
//! like the failures that they were made from, so a rule that is far too wide would not be refuted.

use std::collections::BTreeMap;

use super::survey::{Outcome, Sample};
use crate::base::locale::Text;
use crate::shape::describe::{Remark, Remarks, Topic};

/// A condition is told only if chance would put every failure under it less often than this.
const BY_CHANCE: f64 = 0.001;
/// A few failures tell only where they are all of this few tokens, so that little else is true of them.
const FEW_FAILURES: usize = 4;
const FEW_TOKENS: usize = 3;
/// Of the inputs that it holds of, at least this share fail, and it rules out this share of the passes.
const LEAST_FAILING: f64 = 0.25;
const LEAST_RULED_OUT: f64 = 0.3;
const PLAINEST_RULED_OUT: f64 = 0.15;
/// Where this share fail, the passes that are left are mostly luck, and the plainest rules may rule out
/// fewer still. A rule that easily fits by chance needs this share: one with an "or", one on a number
/// being small, and one that joins a far-fetched clause to another.
const MOSTLY_FAILING: f64 = 0.7;
/// Each step of oddness must rule out this share of the passes more, and so must a second clause.
const ODDNESS_COST: f64 = 0.02;
const CLAUSE_COST: f64 = 0.08;
/// The fewest passes that a second clause rules out.
const LEAST_GAIN: usize = 10;
/// It must rule out this many passes that are as long as some failure, or it says only that size matters.
const LEAST_AS_LONG: usize = 5;

/// The fewest new inputs without a condition that must pass. A far-fetched one is likelier to fit by
/// chance, so it needs this many for each step of oddness past the plain ones.
const LEAST_REFUTERS: usize = 8;
const PLAIN_ODDNESS: u32 = 2;

/// Two clauses with an "or" fit more by chance. So each must be plain, and alone in this many failures.
const LEAST_EACH: usize = 4;

pub struct Rule {
    clauses: Vec<(String, Remark)>,
    /// Whether one clause is enough.
    pub is_either: bool,
}

impl Rule {
    pub fn holds(&self, remarks: &Remarks) -> bool {
        let mut holding = self.clauses.iter().map(|(key, _)| remarks.0.contains_key(key));
        if self.is_either { holding.any(|it| it) } else { holding.all(|it| it) }
    }

    fn oddness(&self) -> u32 {
        self.clauses.iter().map(|(_, it)| it.oddness).max().unwrap_or(0)
    }

    pub fn least_refuters(&self) -> usize {
        LEAST_REFUTERS * (1 + self.oddness().saturating_sub(PLAIN_ODDNESS) as usize)
    }

    fn is_plainest(&self) -> bool {
        matches!(&self.clauses[..], [(_, remark)] if remark.oddness == 1)
    }

    fn is_about(&self, topic: Topic) -> bool {
        self.clauses.iter().all(|(_, remark)| remark.topic == topic)
    }

    pub fn clauses(self) -> Vec<Text> {
        self.clauses.into_iter().map(|(_, remark)| remark.says).collect()
    }

    pub fn learn(samples: &[Sample]) -> Option<Self> {
        let (passes, failures): (Vec<_>, Vec<_>) =
            samples.iter().partition(|it| it.outcome == Outcome::Passed);
        let tokens = |sample: &Sample| sample.attempt.case.input.split_whitespace().count();
        let shortest = failures.iter().map(|it| tokens(it)).min()?;
        let is_few = failures.len() < FEW_FAILURES;
        if is_few && failures.iter().any(|it| tokens(it) > FEW_TOKENS) {
            return None;
        }
        let shared = shared_by(&failures);
        let rule = |clauses: &[Clause]| Self {
            clauses: clauses.iter().map(|&(key, it)| (key.clone(), it.clone())).collect(),
            is_either: false,
        };
        let spared = |rule: &Self| passes.iter().filter(|it| rule.holds(&it.remarks)).count();
        // A far-fetched rule that a plain clause beats on nearly all failures merely stands in for that.
        let by_plain = nearly_shared(&failures).map(|it| spared(&rule(&[it]))).min();
        let stands_in = |rule: &Self| {
            rule.oddness() > PLAIN_ODDNESS && by_plain.is_some_and(|least| least < spared(rule))
        };
        let is_telling = |rule: &Self| {
            let (spared, fails) = (spared(rule) as f64, failures.len() as f64);
            let as_long =
                passes.iter().filter(|it| tokens(it) >= shortest && !rule.holds(&it.remarks));
            let is_far_fetched = rule.clauses.len() > 1 && rule.oddness() > PLAIN_ODDNESS;
            let is_cheap = rule.is_either || is_far_fetched || rule.is_about(Topic::Smallness);
            let least_failing = if is_cheap { MOSTLY_FAILING } else { LEAST_FAILING };
            let least_ruled_out =
                if rule.is_plainest() { PLAINEST_RULED_OUT } else { LEAST_RULED_OUT };
            let by_chance = ((spared + fails) / samples.len() as f64).powf(fails);
            (if is_few { spared == 0.0 && rule.clauses.len() == 1 } else { by_chance < BY_CHANCE })
                && fails >= least_failing * (spared + fails)
                && (spared <= (1.0 - least_ruled_out) * passes.len() as f64
                    || rule.is_plainest() && fails >= MOSTLY_FAILING * (spared + fails))
                && (as_long.count() >= LEAST_AS_LONG || rule.is_about(Topic::Cases))
        };
        let singles: Vec<_> = shared.iter().map(|&it| (it, spared(&rule(&[it])))).collect();
        let mut rules: Vec<_> = shared.iter().map(|&it| rule(&[it])).collect();
        for (at, &(one, by_one)) in singles.iter().enumerate() {
            for &(other, by_other) in &singles[at + 1..] {
                let both = rule(&[one, other]);
                let (alone, together) = (by_one.min(by_other), spared(&both));
                rules.extend(
                    (2 * together <= alone && together + LEAST_GAIN <= alone).then_some(both),
                );
            }
        }
        rules.extend(alternatives(&failures).map(|it| Self { is_either: true, ..rule(&it) }));
        let cost = |rule: &Self| {
            let clauses = rule
                .clauses
                .iter()
                .map(|(_, it)| CLAUSE_COST + ODDNESS_COST * f64::from(it.oddness));
            spared(rule) as f64 / passes.len() as f64 + clauses.sum::<f64>()
        };
        rules
            .into_iter()
            .filter(|it| is_telling(it) && !stands_in(it))
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }
}

type Clause<'a> = (&'a String, &'a Remark);

fn shared_by<'a>(samples: &[&'a Sample]) -> Vec<Clause<'a>> {
    let first = samples.first().into_iter().flat_map(|it| &it.remarks.0);
    first.filter(|(key, _)| samples.iter().all(|it| it.remarks.0.contains_key(*key))).collect()
}

/// The plain remarks that nine failures in ten have.
fn nearly_shared<'a>(failures: &[&'a Sample]) -> impl Iterator<Item = Clause<'a>> {
    let plain =
        failures.iter().flat_map(|it| &it.remarks.0).filter(|it| it.1.oddness <= PLAIN_ODDNESS);
    let holders = |key| failures.iter().filter(|it| it.remarks.0.contains_key(key)).count();
    BTreeMap::from_iter(plain)
        .into_iter()
        .filter(move |it| 10 * holders(it.0) >= 9 * failures.len())
}

/// The pairs of remarks of which every failure has one.
fn alternatives<'a>(failures: &[&'a Sample]) -> impl Iterator<Item = [Clause<'a>; 2]> {
    let lacking = |(key, _): Clause| -> Vec<_> {
        failures.iter().copied().filter(|it| !it.remarks.0.contains_key(key)).collect()
    };
    let pairs =
        failures[0].remarks.0.iter().flat_map(move |one| {
            shared_by(&lacking(one)).into_iter().map(move |other| [one, other])
        });
    let counts =
        move |it: Clause<'a>| it.1.oddness <= PLAIN_ODDNESS && lacking(it).len() >= LEAST_EACH;
    pairs.filter(move |pair| pair.iter().copied().all(counts))
}
