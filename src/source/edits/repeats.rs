//! The same slip made more than once: out of habit, or in code that was copied.

use std::collections::{BTreeMap, HashMap};

use super::{Candidates, Offer, Slip};
use crate::source::syntax::Node;
use crate::source::{Edit, Part};

/// What is written more often than this is hardly wrong in every place.
const MOST_REPEATS: usize = 8;
/// Code with fewer nodes than this is like other code by chance.
const LEAST_COPIED: usize = 9;

impl Candidates<'_> {
    pub(super) fn repeats(&mut self) {
        let groups = habits(&self.offers, &self.tree.text).into_iter().chain(copies(&self.offers));
        let repeated = groups.filter_map(|(share, offers)| {
            let edits: Vec<_> = offers.iter().map(|it| &it.edit).collect();
            let edit =
                Edit::together(&edits).filter(|_| (2..=MOST_REPEATS).contains(&edits.len()))?;
            Some(Offer { edit: Edit { odds: edit.odds * share, ..edit }, ..*offers[0] })
        });
        self.offers.extend(repeated.collect::<Vec<_>>());
    }
}

/// Offers to be made at once, and their share of the odds of one.
type Group<'o> = (f64, Vec<&'o Offer>);

/// One word changed in one way: all through a statement, as in both sizes of a board, or all over the program.
fn habits<'o>(offers: &'o [Offer], source: &str) -> Vec<Group<'o>> {
    let mut alike: BTreeMap<_, Vec<&Offer>> = BTreeMap::new();
    for offer @ Offer { slip, edit, .. } in offers.iter().filter(|it| it.slip.is_habit()) {
        let [Part { range, text }] = &edit.parts[..] else { continue };
        let everywhere = (*slip != Slip::Variable).then_some(None);
        for scope in [Some(edit.statement)].into_iter().chain(everywhere) {
            let same = alike.entry((scope, slip, &source[range.clone()], text)).or_default();
            if same.len() <= MOST_REPEATS && same.iter().all(|it| it.edit.parts != edit.parts) {
                same.push(offer);
            }
        }
    }
    alike.into_iter().map(|(key, same)| (if key.0.is_some() { 0.5 } else { 0.1 }, same)).collect()
}

/// The same edit at the same place in each copy of a piece of code, as in each of four directions.
fn copies(offers: &[Offer]) -> Vec<Group<'_>> {
    let mut earlier: HashMap<_, usize> = HashMap::new();
    let mut alike: BTreeMap<_, Vec<&Offer>> = BTreeMap::new();
    for offer in offers.iter().filter(|it| it.slip.may_be_copied()) {
        let (Place { shape, start, within }, slip) = (offer.place, offer.slip);
        let turn = earlier.entry((shape, start, within, slip)).or_default();
        alike.entry((shape, within, slip, *turn)).or_default().push(offer);
        *turn += 1;
    }
    alike.into_values().map(|same| (0.5, same)).collect()
}

/// Where a node is in the least piece of code around it that is long enough to know a copy by.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// Copies have the same, whatever their names and constants are.
    shape: u64,
    start: usize,
    within: usize,
}

impl Place {
    pub fn of(node: Node) -> Self {
        let is_piece = |it: &Node| {
            it.size() >= LEAST_COPIED && (it.role() == "condition" || it.statement() == *it)
        };
        let piece = [node].into_iter().chain(node.ancestors()).find(is_piece).unwrap_or(node);
        Self { shape: piece.shape(), start: piece.range().start, within: node.place_in(piece) }
    }
}
