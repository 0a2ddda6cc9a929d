//! Which numbers of a queue's items are coordinates in which array.
//!
//! The source says that an item is made of a cell's indices. Where in the item they stand is seen
//! from the run, since a constructor may store its arguments in any order.

use serde::{Deserialize, Serialize};

use super::Value;

/// Coordinates are among this many first numbers of an item.
const PLACES: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub list: String,
    pub array: String,
    /// For each index, its place among the words of an item.
    pub places: Vec<usize>,
}

/// For each list and array, the places that have fitted every item so far.
#[derive(Default)]
pub struct Links(Vec<(String, String, Vec<Vec<usize>>)>);

impl Links {
    /// `items` is the list just after an item with `indices` was added to it.
    pub fn note(&mut self, list: &str, array: &str, indices: &[Value], items: &Value) {
        let Value::Items(_, items) = items else { return };
        let known = self.0.iter().position(|it| (&*it.0, &*it.1) == (list, array));
        let at = known.unwrap_or_else(|| {
            let pairs = (0..PLACES)
                .flat_map(|a| (0..PLACES).filter(move |&b| a != b).map(move |b| vec![a, b]));
            let all = if indices.len() == 1 {
                (0..PLACES).map(|it| vec![it]).collect()
            } else {
                pairs.collect()
            };
            self.0.push((list.to_owned(), array.to_owned(), all));
            self.0.len() - 1
        });
        let items: Vec<_> = items.iter().map(|it| words(&it.0)).collect();
        self.0[at].2.retain(|places| {
            let fits = |item: &Vec<&Value>| {
                places.iter().map(|&it| item.get(it).copied()).eq(indices.iter().map(Some))
            };
            items.iter().any(fits)
        });
    }

    pub fn finish(self) -> Vec<Link> {
        let link = |(list, array, places): (_, _, Vec<_>)| {
            Some(Link { list, array, places: places.into_iter().next()? })
        };
        self.0.into_iter().filter_map(link).collect()
    }
}

fn words(item: &Value) -> Vec<&Value> {
    match item {
        Value::Items(_, runs) => {
            runs.iter().flat_map(|(it, count)| words(it).repeat(PLACES.min(*count))).collect()
        }
        Value::Map(fields) => fields.iter().flat_map(|it| words(&it.1)).collect(),
        _ => vec![item],
    }
}
