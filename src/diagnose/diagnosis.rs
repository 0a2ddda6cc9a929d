//! What a closer look at a failure found.

use std::time::Duration;

use super::{Advice, Fit, Growth, Probed};
use crate::judge::Attempt;
use crate::problem::Model;

#[derive(Default)]
pub struct Diagnosis {
    /// None if shrinking was skipped.
    pub shrunk: Option<Shrunk>,
    pub evidence: Vec<Evidence>,
}

pub struct Shrunk {
    pub smallest: Attempt,
    /// The failure that it was shrunk from, if no validator could vouch for `smallest`.
    pub original: Option<Attempt>,
    /// Why the passes ended before they had tried everything.
    pub stopped: Option<Stop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Budget(Duration),
    Cancelled,
}

/// What one pass found out.
pub enum Evidence {
    Advice(Advice),
    /// Another run on the smallest input went like this.
    Unsteady(Box<Attempt>),
    /// It does not hang: it is only slow.
    Slow(Vec<Growth>),
    Probed(Probed),
}

impl Evidence {
    pub(super) fn unsteady(other: Attempt) -> Self {
        Self::Unsteady(Box::new(other))
    }
}

impl Diagnosis {
    pub(super) fn of_advice(advice: Option<Advice>) -> Self {
        Self { shrunk: None, evidence: Vec::from_iter(advice.map(Evidence::Advice)) }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.evidence.iter().find_map(|evidence| match evidence {
            Evidence::Advice(advice) => Some(advice),
            _ => None,
        })
    }

    /// The id of the mistake that the evidence singles out.
    pub fn mistake(&self) -> Option<&'static str> {
        let Fit::Named(model) = self.fit()? else { return None };
        Some(model.mistakes()[0].id)
    }

    /// A model that did as the program did on every input, the smallest included.
    pub fn model(&self) -> Option<&dyn Model> {
        let (Fit::Named(model) | Fit::Exact(model)) = self.fit()? else { return None };
        Some(&**model)
    }

    fn fit(&self) -> Option<&Fit> {
        self.evidence.iter().find_map(|evidence| match evidence {
            Evidence::Probed(probed) => Some(&probed.fit),
            _ => None,
        })
    }
}
