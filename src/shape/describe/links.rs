//! Remarks on rows of two numbers, such as ranges or the edges of a graph.

use std::collections::{BTreeMap, BTreeSet};

use super::fields::Field;
use super::{Remarks, words};

pub fn of_rows([first, second]: [&Field; 2], rows: &[(i64, i64)], remarks: &mut Remarks) {
    let (a, b, different) = (&first.name, &second.name, BTreeSet::from_iter(rows));
    remarks.add(different.len() < rows.len(), 2, || words::pair_repeats(a, b));
    let mut links = rows.iter().filter(|(from, to)| from != to);
    let starts = BTreeSet::from_iter(links.clone().map(|it| it.0));
    remarks.add(links.clone().any(|it| starts.contains(&it.1)), 3, || words::lines_touch(a, b));
    if !first.is_place || !second.is_place {
        return;
    }
    let is_mutual = links.any(|&(from, to)| different.contains(&(to, from)));
    remarks.add(is_mutual, 3, || words::pair_reverses(a, b));
    let mut parents = BTreeMap::new();
    let joins = |&&(from, to): &&(i64, i64)| {
        let (one, other) = (root(&mut parents, from), root(&mut parents, to));
        parents.insert(one, other);
        one != other
    };
    let joined = rows.iter().filter(joins).count();
    remarks.add(joined < rows.len(), 3, || words::has_cycle(a, b));
    remarks.add(joined + 1 < parents.len(), 3, || words::falls_apart(a, b));
}

/// The place that stands for the group of `place`.
fn root(parents: &mut BTreeMap<i64, i64>, mut place: i64) -> i64 {
    while *parents.entry(place).or_insert(place) != place {
        let above = parents[&parents[&place]];
        parents.insert(place, above);
        place = above;
    }
    place
}
