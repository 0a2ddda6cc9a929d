//! What the model says of an input that it did not write.

use super::Grower;
use super::domain::Basis;
use crate::shape::format::{Document, FieldId, Notation, Parsed};

/// Any program loops up to this at once.
const LIGHT_NUMBER: i64 = 1000;

pub struct Inspection {
    /// Whether it keeps all that is true of the samples and cannot be chance. One that does not may
    /// break a promise of the statement that the validator leaves out.
    pub keeps_facts: bool,
    /// The numbers that stand at an end of their range, each with whether that is the high end.
    pub at_bounds: Vec<(FieldId, bool)>,
    /// Whether a lone number is far larger than in the samples. A right program may loop up to it.
    pub is_heavy: bool,
}

impl Grower {
    /// None if `input` does not follow the format.
    pub fn inspect(&self, input: &str) -> Option<Inspection> {
        let (model, documents) = (&self.largest.model, [Document::new(input)]);
        let (format, parsed) = (&model.format, Parsed::new(&model.format, &documents));
        parsed.cases.first()?;
        let (mut keeps_facts, mut at_bounds) = (parsed.most_cases <= self.cases_seen, Vec::new());
        for (field, domain) in model.domains.iter().enumerate() {
            let notation = &format.fields[field];
            if !notation.is_number() && *notation != Notation::Length {
                continue;
            }
            for seen in &parsed.occurrences[field] {
                let (mut low, mut high) = domain.range(&seen.scope);
                if domain.is_planned() && domain.basis != Basis::Distrusted {
                    low = domain.floor(&seen.scope).max(self.least[field].min(domain.least_seen));
                    high = self.largest.plan[field].max(domain.most_seen);
                }
                keeps_facts &= (low..=high).contains(&seen.value);
                let ends = [(low, false), (high, true)].into_iter();
                at_bounds.extend(ends.filter(|end| end.0 == seen.value).map(|end| (field, end.1)));
            }
        }
        at_bounds.dedup();
        let mut facts = model.facts.iter().enumerate();
        let mut blocks = model.blocks.iter().enumerate();
        keeps_facts = keeps_facts
            && facts.all(|(field, facts)| facts.hold_in(format, &parsed, field))
            && blocks
                .all(|(part, it)| it.hold_in(format, part, &parsed, &model.domains, &model.facts));
        let is_heavy = model.scalars().into_iter().any(|field| {
            let usual = model.domains[field].most_seen.saturating_mul(2).max(LIGHT_NUMBER);
            parsed.occurrences[field].iter().any(|seen| seen.value > usual)
        });
        Some(Inspection { keeps_facts, at_bounds, is_heavy })
    }

    /// The ends of every number's range.
    pub fn bounds(&self) -> Vec<i64> {
        let model = &self.largest.model;
        let numbers = model.domains.iter().zip(&model.format.fields);
        let sure = numbers
            .filter(|(domain, it)| **it == Notation::INTEGER && domain.sure_bound().is_some());
        sure.flat_map(|(domain, _)| [domain.low, domain.high]).collect()
    }
}
