//! Asks the validator for each number's range, by changing one token of a sample at a time.

use std::collections::BTreeSet;

use super::domain::{Basis, Domain, UNLIMITED};
use super::search::{BoundSearch, is_round};
use super::testlib;
use super::validator::Validator;
use crate::shape::format::{Amount, FieldId, Format, Notation, Occurrence};

/// Enough places to tell a constant limit from one that follows another field.
const PLACES: usize = 6;
/// One of these is outside nearly any range, yet fits the type that the validator reads.
pub const OUTLIERS: [i64; 3] = [-2_147_483_647, 2_147_483_647, -9_000_000_000_000_000_000];
/// A limit this near to the end of a 32-bit or 64-bit type is that type's.
const TYPE_ENDS: [u64; 3] = [1 << 31, 1 << 32, 1 << 63];
const TYPE_END_MARGIN: u64 = 2;
/// A type's limit is trusted as the bound if the samples come within this factor of it.
const SUPPORT_FACTOR: u64 = 1000;
/// How far past the samples a list of unbounded 64-bit numbers goes.
const WIDE_LIST_FACTOR: i64 = 10;
/// It is not chance if this many different values are all a multiple of some stride apart.
const VALUES_FOR_STRIDE: usize = 10;
/// Fewer values are enough if the field occurs this often.
const OCCURRENCES_FOR_STRIDE: usize = 30;
/// What a size is at times a power of, and how often it must occur for that not to be chance.
const BASES: [i64; 2] = [2, 3];
const OCCURRENCES_FOR_BASE: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Low,
    High,
}

impl End {
    /// The direction away from the range.
    pub fn sign(self) -> i64 {
        if self == Self::High { 1 } else { -1 }
    }
}

/// Tries other values for one field in the samples.
pub struct Prober<'a> {
    pub format: &'a Format,
    pub field: FieldId,
    pub occurrences: &'a [Occurrence<'a>],
    pub validator: &'a Validator<'a>,
}

impl<'a> Prober<'a> {
    pub fn domain(&self) -> Domain {
        let values: BTreeSet<_> = self.occurrences.iter().map(|seen| seen.value).collect();
        let (low, high) = (*values.first().unwrap_or(&0), *values.last().unwrap_or(&0));
        let mut domain =
            Domain { low, high, least_seen: low, most_seen: high, stride: 1, ..Domain::default() };
        let notation = &self.format.fields[self.field];
        if !notation.is_number() && *notation != Notation::Length || values.is_empty() {
            return domain;
        }
        let are_many = values.len() >= VALUES_FOR_STRIDE
            || values.len() > 2 && self.occurrences.len() >= OCCURRENCES_FOR_STRIDE;
        domain.base = self.base(&values);
        if are_many && domain.base.is_none() {
            let stride = values.iter().fold(0, |stride, value| gcd(stride, value.abs_diff(low)));
            domain.stride = i64::try_from(stride).unwrap_or(1);
            domain.residue = low.rem_euclid(domain.stride);
        }
        if *notation == Notation::Length {
            return domain;
        }
        let places = self.places();
        let stated: Option<Vec<_>> =
            places.iter().map(|place| self.stated_range(place, &mut domain.name)).collect();
        for end in [End::Low, End::High] {
            if let Some(stated) = &stated {
                let at_end = |&(low, high): &(i64, i64)| if end == End::Low { low } else { high };
                let limits: Vec<_> = stated.iter().map(at_end).collect();
                self.adopt(&mut domain, end, &places, &limits, Basis::Stated);
            } else if !self.format.is_length(self.field) {
                let limits = self.probed_limits(&places, end, domain.stride);
                self.adopt(&mut domain, end, &places, &limits, Basis::Probed);
            }
        }
        domain
    }

    /// The number that a header's `values` are all powers of.
    fn base(&self, values: &BTreeSet<i64>) -> Option<i64> {
        let fits = |base: &i64| values.iter().all(|&it| it > 0 && base.pow(it.ilog(*base)) == it);
        let are_enough = values.len() > 2 && self.occurrences.len() >= OCCURRENCES_FOR_BASE;
        BASES
            .into_iter()
            .find(fits)
            .filter(|_| are_enough && self.format.headers().contains(&self.field))
    }

    pub fn accepts(&self, place: &Occurrence, value: i64) -> bool {
        self.validator.accepts(&self.changed(place, value))
    }

    /// A few occurrences from all over the samples. The extremes are among them, because in a sorted
    /// list only those are free to move.
    pub fn places(&self) -> Vec<&'a Occurrence<'a>> {
        let all = self.occurrences;
        let spread = all.iter().step_by(all.len().div_ceil(PLACES).max(1));
        let extremes =
            [all.iter().max_by_key(|seen| seen.value), all.iter().min_by_key(|seen| seen.value)];
        extremes.into_iter().flatten().chain(spread).collect()
    }

    fn changed(&self, place: &Occurrence, value: i64) -> String {
        let mut token = String::new();
        self.format.fields[self.field].print(value, &mut token);
        place.replaced(&token)
    }

    fn stated_range(&self, place: &Occurrence, name: &mut Option<String>) -> Option<(i64, i64)> {
        if self.format.fields[self.field] != Notation::INTEGER {
            return None;
        }
        OUTLIERS.into_iter().find_map(|outlier| {
            let message = self.validator.complaint(&self.changed(place, outlier))?;
            let (low, high) =
                testlib::range(&message).filter(|_| message.contains(&outlier.to_string()))?;
            *name = name.take().or(testlib::name(&message).map(str::to_owned));
            (low..=high)
                .contains(&place.value)
                .then_some((low.max(-UNLIMITED), high.min(UNLIMITED)))
        })
    }

    /// How far the value at each place can move towards `end`.
    fn probed_limits(&self, places: &[&Occurrence], end: End, stride: i64) -> Vec<i64> {
        let sign = end.sign();
        let mut last = UNLIMITED;
        let limit = |place: &&Occurrence| {
            let from = place.value * sign;
            let search =
                BoundSearch { from, limit: UNLIMITED, stride, guesses: &[last], likely: &[] };
            let snap = |value: i64| value - (value.abs_diff(from) % stride as u64) as i64;
            let accepts = |value| self.accepts(place, snap(value) * sign);
            last = snap(search.run(|value| accepts(value).into()));
            last * sign
        };
        places.iter().map(limit).collect()
    }

    /// The limit to use instead of a machine type's `end`. A validator that reads a list in 64 bits
    /// expects sums beyond 32, which values the size of the samples' would seldom give.
    fn near(&self, seen: i64, end: i64) -> i64 {
        let is_wide_list =
            end.unsigned_abs() > 2 * TYPE_ENDS[1] && !self.format.headers().contains(&self.field);
        if is_wide_list && seen.signum() == end.signum() {
            seen.saturating_mul(WIDE_LIST_FACTOR)
        } else {
            seen
        }
    }

    /// Sets one end of `domain` from its `limits` at `places`.
    fn adopt(
        &self,
        domain: &mut Domain,
        end: End,
        places: &[&Occurrence],
        limits: &[i64],
        basis: Basis,
    ) {
        let sign = end.sign();
        let seen = if end == End::Low { domain.least_seen } else { domain.most_seen };
        let widest =
            limits.iter().fold(seen * sign, |widest, limit| widest.max(limit * sign)) * sign;
        let is_constant = limits.iter().all(|&limit| limit == widest);
        let follows = |amount: &Amount| {
            // With hardly any samples, a count that labels go up to looks like a constant.
            let is_plausible =
                !is_constant || end == End::High && widest > 1 && amount.oddness() == 0;
            let mut found = places.iter().zip(limits);
            is_plausible && found.all(|(place, &limit)| amount.value(&place.scope) == limit)
        };
        let amount = Amount::candidates(&self.format.peers(self.field)).into_iter().find(follows);
        let reach = domain.least_seen.unsigned_abs().max(domain.most_seen.unsigned_abs());
        let (limit, basis) = match amount {
            Some(_) => (UNLIMITED * sign, Basis::Seen),
            None if is_type_end(widest) && reach < widest.unsigned_abs() / SUPPORT_FACTOR => {
                (self.near(seen, widest), Basis::Distrusted)
            }
            None if is_constant && (basis == Basis::Stated || is_round(widest)) => (widest, basis),
            None if is_type_end(widest) => (seen, Basis::Distrusted),
            None => (widest, Basis::Seen),
        };
        if end == End::Low {
            domain.low = limit;
            domain.floors.extend(amount);
        } else {
            (domain.high, domain.basis) = (limit, basis);
            domain.ceilings.extend(amount);
        }
    }
}

pub fn is_type_end(limit: i64) -> bool {
    TYPE_ENDS.iter().any(|end| end.abs_diff(limit.unsigned_abs()) <= TYPE_END_MARGIN)
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
