//! The rules, hour by hour.

use std::collections::{BTreeMap, BTreeSet};

use super::{Claim, Owner, Tie};
use crate::engine::{Grid, Position, neighbours};

pub fn claims(open: &Grid, sources: &[(Position, usize)], tie: Tie) -> BTreeMap<Position, Claim> {
    let mut claims = BTreeMap::new();
    let mut reached: BTreeMap<Position, BTreeSet<usize>> = BTreeMap::new();
    for &(at, label) in sources {
        reached.entry(at).or_default().insert(label);
    }
    let mut hour = 0;
    while !reached.is_empty() {
        let mut front = Vec::new();
        for (at, labels) in std::mem::take(&mut reached) {
            let lowest = *labels.first().unwrap();
            if labels.len() > 1 && tie == Tie::Deadlock {
                claims.insert(at, Claim { owner: Owner::Tie, hour });
            } else {
                claims.insert(at, Claim { owner: Owner::Label(lowest), hour });
                front.push((at, lowest));
            }
        }
        for (from, label) in front {
            for at in neighbours(from, open.rows(), open.columns()) {
                if open.get(at) == Some(true) && !claims.contains_key(&at) {
                    reached.entry(at).or_default().insert(label);
                }
            }
        }
        hour += 1;
    }
    claims
}
