//! How often a search has seen each trait of its inputs.

use std::collections::HashMap;
use std::hash::Hash;

pub struct Novelty<Trait>(HashMap<Trait, usize>);

impl<Trait> Default for Novelty<Trait> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Trait: Eq + Hash> Novelty<Trait> {
    /// Counts one more input. Gives how often the rarest of its traits had been seen before it.
    pub fn add(&mut self, traits: impl IntoIterator<Item = Trait>) -> usize {
        let before = |one| {
            let seen = self.0.entry(one).or_default();
            *seen += 1;
            *seen - 1
        };
        traits.into_iter().map(before).min().unwrap_or(usize::MAX)
    }

    pub fn has_seen(&self, one: &Trait) -> bool {
        self.0.contains_key(one)
    }
}
