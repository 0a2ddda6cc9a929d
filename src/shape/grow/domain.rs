//! The values that one field may take.

use serde::{Deserialize, Serialize};

use crate::shape::format::{Amount, FieldId, Scope};

/// Stands for "no constant limit". It is short of the type's end to leave room for one step more.
pub const UNLIMITED: i64 = i64::MAX - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Role {
    /// Filled in by an input's style.
    #[default]
    Value,
    /// A number that occurs once in a case and limits nothing.
    Scalar,
    /// A length, or a number that labels go up to.
    Count,
}

/// Where a field's `high` comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Basis {
    /// The samples alone.
    #[default]
    Seen,
    /// The validator accepted it and refused the next.
    Probed,
    /// The validator named it.
    Stated,
    /// The samples alone, since the validator takes whatever fits a machine type.
    Distrusted,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Domain {
    pub name: Option<String>,
    pub role: Role,
    pub low: i64,
    pub high: i64,
    pub basis: Basis,
    pub floors: Vec<Amount>,
    pub ceilings: Vec<Amount>,
    /// Values are `residue` more than a multiple of `stride`.
    pub stride: i64,
    pub residue: i64,
    /// The number that all values are powers of, as the side of a board that is halved again and again.
    pub base: Option<i64>,
    /// Whether a later number on its line is never below it, as in "l ≤ r".
    pub starts_range: bool,
    pub least_seen: i64,
    pub most_seen: i64,
}

impl Domain {
    /// Whether a plan sets the field, rather than a style.
    pub fn is_planned(&self) -> bool {
        self.role != Role::Value
    }

    /// `high`, if the validator showed it to be the bound.
    pub fn sure_bound(&self) -> Option<i64> {
        matches!(self.basis, Basis::Stated | Basis::Probed).then_some(self.high)
    }

    /// Keeps it within the samples, whatever the validator allows.
    pub fn distrust(&mut self) {
        (self.basis, self.high) = (Basis::Distrusted, self.most_seen);
    }

    /// The fields that its ceilings depend on.
    pub fn capped_by(&self) -> impl Iterator<Item = FieldId> {
        self.ceilings.iter().flat_map(|ceiling| ceiling.fields())
    }

    /// Whether a value's place in its list limits it, as with the parent of each vertex.
    pub fn is_below_index(&self) -> bool {
        self.ceilings.iter().any(|ceiling| ceiling.uses_index())
    }

    pub fn floor(&self, scope: &Scope) -> i64 {
        self.floors.iter().map(|floor| floor.value(scope)).fold(-UNLIMITED, i64::max)
    }

    pub fn ceiling(&self, scope: &Scope) -> i64 {
        self.ceilings.iter().map(|ceiling| ceiling.value(scope)).fold(UNLIMITED, i64::min)
    }

    /// The least and the greatest value in `scope`. Where the limits cross, the lower one holds.
    pub fn range(&self, scope: &Scope) -> (i64, i64) {
        let low = self.round_up(self.floor(scope).max(self.low));
        (low, self.round_down(self.ceiling(scope).min(self.high)).max(low))
    }

    pub fn round_down(&self, value: i64) -> i64 {
        match (self.base, self.stride) {
            (Some(base), _) => base.pow(value.max(1).ilog(base)),
            (None, 1) => value,
            (None, stride) => {
                value.saturating_sub(value.saturating_sub(self.residue).rem_euclid(stride))
            }
        }
    }

    pub fn round_up(&self, value: i64) -> i64 {
        self.round_down(match self.base {
            Some(base) => value.saturating_sub(1).saturating_mul(base),
            None => value.saturating_add(self.stride - 1),
        })
    }

    /// The least value above `value`.
    pub fn after(&self, value: i64) -> i64 {
        self.round_up(value.saturating_add(1))
    }

    pub fn limits(&self) -> impl Iterator<Item = Amount> {
        self.floors.iter().chain(&self.ceilings).copied()
    }
}
