//! Cutting a town down. Both viruses outlive every cut: they move to the nearest cell that is left.

use super::format::{Cell, SIDES, Town};
use crate::builtin::shared::generate::Generate;
use crate::builtin::shared::shrink::cuts::Cut;
use crate::builtin::shared::shrink::{Shrink, words};
use crate::problem::Dimension;

impl Shrink for super::Virus {
    fn weight(&self, input: &str) -> Vec<u64> {
        let Ok(Town { cells }) = Town::parse(input) else { return vec![u64::MAX] };
        let count = |kind| cells.cells().iter().filter(|&&cell| cell == kind).count();
        let place = |kind| cells.cells().iter().position(|&cell| cell == kind).unwrap_or(0);
        [cells.cells().len(), count(Cell::Cure), cells.rows(), place(Cell::One), place(Cell::Two)]
            .map(|number| number as u64)
            .into()
    }

    fn smaller(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_> {
        let Ok(town) = Town::parse(input) else { return Box::new(std::iter::empty()) };
        let (cuts, nudged) = (Cut::all(&town.cells, *SIDES.start()), town.clone());
        let nudges = std::iter::once(()).flat_map(move |()| nudges(&nudged));
        Box::new(cuts.map(move |cut| apply(&cut, &town)).chain(nudges).map(|town| town.to_string()))
    }

    fn thinner(&self, input: &str) -> Vec<String> {
        let Ok(town) = Town::parse(input) else { return Vec::new() };
        Cut::strips(&town.cells, *SIDES.start()).map(|cut| apply(&cut, &town).to_string()).into()
    }

    fn dimensions(&self, input: &str, kind: Option<&'static str>) -> Vec<Dimension<'_>> {
        let Ok(town) = Town::parse(input) else { return Vec::new() };
        // Making the same kind at another size keeps a maze whole, where a cut would break it.
        let kind = kind.filter(|_| town.cells.rows() == town.cells.columns());
        vec![Dimension {
            name: words::side(),
            least: *SIDES.start() as u64,
            value: town.cells.rows().max(town.cells.columns()) as u64,
            fair_power: Some(2),
            lowered: Box::new(move |side| {
                let made = kind.and_then(|kind| self.generate(Some(kind), 0, Some(side)).ok());
                made.or_else(|| {
                    Some(apply(&Cut::middle(&town.cells, side as usize), &town).to_string())
                })
            }),
        }]
    }
}

fn apply(cut: &Cut, town: &Town) -> Town {
    let without_viruses = town.cells.map(|&cell| if is_virus(cell) { Cell::Clean } else { cell });
    let mut cells = cut.apply(&without_viruses, Cell::Clean);
    for from in town.cells.positions().filter(|&at| is_virus(town.cells[at])) {
        let to = cut.follow(from, &cells);
        let free = std::iter::once(to).chain(cells.neighbours(to)).find(|&at| !is_virus(cells[at]));
        cells[free.unwrap_or(to)] = town.cells[from];
    }
    Town { cells }
}

/// The town with its viruses exchanged, and with one of them a step away.
fn nudges(town: &Town) -> Vec<Town> {
    let viruses: Vec<_> =
        town.cells.positions().filter(|&at| is_virus(town.cells[at])).take(2).collect();
    let steps = viruses.iter().flat_map(|&at| town.cells.neighbours(at).map(move |to| (at, to)));
    let exchange = viruses.first().copied().zip(viruses.last().copied());
    let swapped = |(first, second)| {
        let mut cells = town.cells.clone();
        (cells[first], cells[second]) = (town.cells[second], town.cells[first]);
        Town { cells }
    };
    exchange.into_iter().chain(steps).map(swapped).collect()
}

fn is_virus(cell: Cell) -> bool {
    matches!(cell, Cell::One | Cell::Two)
}
