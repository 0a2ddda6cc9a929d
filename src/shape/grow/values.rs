//! Chooses one field's values in a style, keeping to its domain and its facts.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::domain::Domain;
use super::facts::Facts;
use super::style::{Fill, Style};
use crate::base::rng::Rng;
use crate::shape::format::Scope;

/// With [`Fill::Wide`], values lie within their range divided by this of a limit, so they can differ.
const WIDE_MARGIN: i64 = 50;

pub struct Chooser<'a> {
    pub domain: &'a Domain,
    pub facts: &'a Facts,
    pub style: Style,
}

impl Chooser<'_> {
    /// One value, whatever the rest of its sequence is.
    pub fn one(&self, scope: &Scope, rng: &mut Rng) -> i64 {
        let (facts, window) = (self.facts, self.style.window);
        let (low, high) = window.of(self.range(scope), self.domain.stride);
        let place = scope.index as usize;
        let known = match self.style.fill {
            Fill::Common => Some(facts.commonest[0]),
            Fill::Uncommon => Some(facts.commonest[1]),
            Fill::Replay if !facts.excerpt.is_empty() => {
                Some(facts.excerpt[place % facts.excerpt.len()])
            }
            _ => None,
        };
        if !facts.alphabet.is_empty() {
            let (first, last) = window.of((0, facts.alphabet.len() as i64 - 1), 1);
            return known.unwrap_or_else(|| facts.alphabet[self.aim(first, last, rng) as usize]);
        }
        let value = known.unwrap_or_else(|| self.aim(low, high, rng));
        match self.domain.round_down(value) {
            0 if facts.avoids_zero => self.domain.stride.clamp(low, high),
            value => value.clamp(low, high),
        }
    }

    /// `None` if the facts allow no sequence of that length.
    pub fn sequence(&self, length: usize, scope: &Scope, rng: &mut Rng) -> Option<Vec<i64>> {
        let (facts, Style { fill, is_strict, .. }) = (self.facts, self.style);
        let mut scope = scope.clone();
        let is_indexed = self.domain.limits().any(|limit| limit.uses_index());
        let is_distinct = facts.distinct.binds(is_strict) && !is_indexed && length > 1;
        // Two lists that each rise strictly may have been read as one, in which values repeat.
        let rises = fill == Fill::Ascending && is_strict && !is_indexed;
        let mut values = if is_distinct {
            self.distinct(length, &scope, rng)?
        } else if let Some(values) = rises.then(|| self.distinct(length, &scope, rng)).flatten() {
            values
        } else if fill == Fill::Equal && !is_indexed {
            vec![self.one(&scope, rng); length]
        } else if fill == Fill::Periodic && !is_indexed {
            let period: Vec<_> = (0..rng.within(2..=4)).map(|_| self.one(&scope, rng)).collect();
            period.into_iter().cycle().take(length).collect()
        } else if fill == Fill::Uneven && !is_indexed {
            let (usual, share) = (self.one(&scope, rng), rng.within(20..=80));
            let draw = |_| if rng.percent(share) { usual } else { self.one(&scope, rng) };
            (0..length).map(draw).collect()
        } else if fill == Fill::OneOdd && !is_indexed {
            let [usual, odd] = [Fill::Bottom, Fill::Top]
                .map(|fill| Self { style: Style { fill, ..self.style }, ..*self }.one(&scope, rng));
            (1..=length).map(|place| if place < length { usual } else { odd }).collect()
        } else {
            let at = |index| {
                scope.index = index as i64;
                self.one(&scope, rng)
            };
            (0..length).map(at).collect()
        };
        if fill == Fill::Mirrored && !is_distinct && !is_indexed {
            (0..length / 2).for_each(|at| values[length - 1 - at] = values[at]);
        }
        let (ascends, descends) =
            (facts.ascending.binds(is_strict), facts.descending.binds(is_strict));
        if ascends || !descends && !is_indexed && fill == Fill::Ascending {
            values.sort_unstable();
        } else if descends || !is_indexed && fill == Fill::Descending {
            values.sort_unstable_by_key(|&value| Reverse(value));
        } else if !is_indexed && matches!(fill, Fill::Valley | Fill::Peak) {
            values.sort_unstable();
            if fill == Fill::Peak {
                values.reverse();
            }
            let every_other = |from| values.iter().copied().skip(from).step_by(2);
            values = every_other(1).rev().chain(every_other(0)).collect();
        }
        Some(values)
    }

    /// Makes `values` start and end as the samples do, and puts each missing mark at the next of `spots`.
    pub fn mark(&self, values: &mut [i64], spots: impl IntoIterator<Item = usize>) {
        let facts = self.facts;
        let Some(last) = values.len().checked_sub(1) else { return };
        for value in values.iter_mut().filter(|value| facts.is_single(**value)) {
            *value = facts.commonest[0];
        }
        let ends = [(0, &facts.openers), (last, &facts.closers)];
        for (end, allowed) in ends {
            let Some(&wanted) = allowed.first().filter(|_| !allowed.contains(&values[end])) else {
                continue;
            };
            match values.iter().position(|&value| value == wanted) {
                Some(place) if facts.distinct.binds(self.style.is_strict) => {
                    values.swap(end, place)
                }
                _ => values[end] = wanted,
            }
        }
        let is_fixed =
            |spot: &usize| ends.iter().any(|(end, allowed)| end == spot && !allowed.is_empty());
        let mut spots = spots.into_iter().filter(|spot| !is_fixed(spot));
        for mark in &facts.marks {
            if !values.contains(&mark.value)
                && let Some(spot) = spots.next()
            {
                values[spot] = mark.value;
            }
        }
    }

    /// `value`, or the nearest one that differs from its neighbours on the line as it must.
    pub fn apart(&self, value: i64, scope: &Scope) -> i64 {
        let is_free =
            |value: &i64| self.facts.differs_from.iter().all(|&mate| scope.values[mate] != *value);
        if is_free(&value) {
            return value;
        }
        let (low, high) = self.domain.range(scope);
        let steps = (1..=self.facts.differs_from.len() as i64).flat_map(|step| [step, -step]);
        let near = steps.map(|step| value.saturating_add(step.saturating_mul(self.domain.stride)));
        near.filter(|value| (low..=high).contains(value)).find(is_free).unwrap_or(value)
    }

    fn range(&self, scope: &Scope) -> (i64, i64) {
        let domain = self.domain;
        let (mut low, mut high) = domain.range(scope);
        if self.facts.is_single(domain.least_seen) {
            low = self.facts.least_plain.clamp(low, high);
        }
        if self.style.fill == Fill::Modest && domain.ceilings.is_empty() {
            (low, high) = (domain.least_seen.clamp(low, high), domain.most_seen.clamp(low, high));
        }
        (low, high)
    }

    fn aim(&self, low: i64, high: i64, rng: &mut Rng) -> i64 {
        let margin = high.saturating_sub(low) / WIDE_MARGIN;
        match self.style.fill {
            Fill::Top => high,
            Fill::Bottom => low,
            Fill::Extremes => rng.pick(&[low, high]),
            Fill::Wide if self.domain.starts_range => rng.between(low, low + margin),
            Fill::Wide => rng.between(high - margin, high),
            _ => rng.between(low, high),
        }
    }

    pub fn distinct(&self, length: usize, scope: &Scope, rng: &mut Rng) -> Option<Vec<i64>> {
        let (domain, alphabet) = (self.domain, &self.facts.alphabet);
        let (low, high) = self.range(scope);
        let needed = length as u64;
        let mut choices = (high.abs_diff(low) / domain.stride as u64).saturating_add(1);
        if !alphabet.is_empty() {
            choices = alphabet.len() as u64;
        } else if domain.ceilings.is_empty()
            && (self.style.fill == Fill::Modest || domain.sure_bound().is_none())
        {
            // The range is only that of the samples, so it widens to hold the sequence.
            choices = choices.max(needed);
        }
        let spare = choices.checked_sub(needed)?;
        let mut places: Vec<u64> = match self.style.fill {
            Fill::Top => (spare..choices).collect(),
            Fill::Bottom | Fill::Common | Fill::Equal => (0..needed).collect(),
            _ => {
                // Floyd's sampling: one roll for each value, however few there are to spare.
                let mut taken = HashSet::with_capacity(length);
                let draw = |newest: u64| {
                    let roll = rng
                        .between(i64::MIN, i64::MIN.wrapping_add_unsigned(newest))
                        .abs_diff(i64::MIN);
                    let place = if taken.contains(&roll) { newest } else { roll };
                    taken.insert(place);
                    place
                };
                (spare..choices).map(draw).collect()
            }
        };
        rng.shuffle(&mut places);
        let value = |place: u64| match alphabet.get(place as usize) {
            Some(&symbol) => symbol,
            None => low.saturating_add_unsigned(place.saturating_mul(domain.stride as u64)),
        };
        Some(places.into_iter().map(value).collect())
    }
}
