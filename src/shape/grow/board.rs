//! Rectangles of cells, such as mazes and matrices: what the samples' have in common, and larger
//! ones like them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::cells::Board;
use super::facts::{Facts, symbols};
use super::neighbours::Neighbours;
use super::style::Fill;
use super::values::Chooser;
use crate::base::rng::Rng;
use crate::shape::format::{Amount, FieldId, Format, Occurrence, Parsed, Scope};

/// Larger alphabets are data, not floors and walls.
const MOST_TERRAINS: usize = 10;
/// That a value occurs equally often in boards of this many sizes is not chance.
const SIZES_FOR_ANCHORS: usize = 3;
/// A board gets all of a quota if it has this many cells for each.
const CELLS_FOR_EACH: usize = 6;
/// With more symbols than this, the samples cannot show which may be neighbours.
const MOST_SYMBOLS: usize = 32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardFacts {
    pub field: FieldId,
    pub width: Amount,
    layout: Layout,
    /// The row, column and value of each cell in one sample whose value occurs equally often in all,
    /// and more than once, such as the two halves of a machine.
    anchors: Vec<(usize, usize, i64)>,
    neighbours: Option<Neighbours>,
    /// Each symbol of a maze but the commonest, and the most cells that it has in a sample.
    pub most_seen: Vec<(i64, usize)>,
    /// The same for those that the validator limits, with their limits.
    pub quotas: Vec<(i64, usize)>,
}

/// What is true of where the values lie in some boards.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Layout {
    is_symmetric: bool,
    diagonal: Option<i64>,
    border: Option<i64>,
    /// A value whose cells always form a path between the single marks, or without those between
    /// the first and the last corner.
    passage: Option<i64>,
}

impl Layout {
    fn of(boards: &[Board], facts: &Facts) -> Self {
        let constant = |is_chosen: fn(&Board, usize) -> bool| {
            let chosen = boards.iter().flat_map(|board| {
                (0..board.cells.len())
                    .filter(move |&cell| is_chosen(board, cell))
                    .map(|cell| board.cells[cell])
            });
            let values: BTreeSet<_> = chosen.collect();
            values.first().copied().filter(|_| values.len() == 1)
        };
        let are_square = boards.iter().all(|board| board.width == board.height);
        let is_symmetric = |board: &Board| {
            (0..board.cells.len()).all(|cell| board.cells[cell] == board.cells[board.mirror(cell)])
        };
        let is_symmetric = are_square && boards.iter().all(is_symmetric);
        let diagonal = constant(|board, cell| board.mirror(cell) == cell).filter(|_| are_square);
        let mut floors =
            facts.alphabet.iter().copied().filter(|_| has_terrain(facts) && !is_symmetric);
        let passage =
            floors.find(|&floor| boards.iter().all(|board| board.is_linked(floor, facts)));
        Self { is_symmetric, diagonal, border: constant(Board::is_border), passage }
    }
}

impl BoardFacts {
    pub fn learn(
        format: &Format,
        parsed: &Parsed,
        field: FieldId,
        width: Amount,
        facts: &Facts,
    ) -> Self {
        let boards = boards(format, parsed, field, width);
        let layout = Layout::of(&boards, facts);
        let has_symbols = (1..=MOST_SYMBOLS).contains(&facts.alphabet.len())
            && !layout.is_symmetric
            && layout.diagonal.is_none();
        let neighbours = has_symbols
            .then(|| Neighbours::learn(boards.iter().map(|it| (&it.cells[..], it.width))))
            .flatten();
        let most = |&symbol: &i64| Some((symbol, boards.iter().map(|it| it.times(symbol)).max()?));
        let others =
            facts.alphabet.iter().filter(|&&it| has_terrain(facts) && it != facts.commonest[0]);
        let (most_seen, quotas) = (others.filter_map(most).collect(), Vec::new());
        Self { field, width, layout, anchors: anchors(&boards), neighbours, most_seen, quotas }
    }

    /// Whether the boards of one more input have these facts too.
    pub fn hold_in(&self, format: &Format, parsed: &Parsed, facts: &Facts) -> bool {
        let boards = boards(format, parsed, self.field, self.width);
        let (own, other) = (&self.layout, Layout::of(&boards, facts));
        let allows_all =
            |it: &Neighbours| boards.iter().all(|board| it.allow(&board.cells, board.width));
        (!own.is_symmetric || other.is_symmetric)
            && own.diagonal.is_none_or(|value| other.diagonal == Some(value))
            && own.border.is_none_or(|value| other.border == Some(value))
            && (own.passage.is_none() || other.passage.is_some())
            && self.neighbours.as_ref().is_none_or(allows_all)
    }

    /// Whether the cells are floors and walls rather than data.
    pub fn is_maze(&self, facts: &Facts) -> bool {
        has_terrain(facts) && !self.layout.is_symmetric
    }

    pub fn cells(
        &self,
        height: usize,
        chooser: &Chooser,
        scope: &Scope,
        rng: &mut Rng,
    ) -> Option<Vec<i64>> {
        let width = self.width.length(scope)?;
        let cells = chooser.sequence(width.checked_mul(height)?, scope, rng)?;
        if cells.is_empty() {
            return Some(cells);
        }
        let mut board = Board { cells, width, height };
        let margin = usize::from(self.layout.border.is_some() && width.min(height) > 2);
        let [mut floor, mut wall] = chooser.facts.commonest;
        if let Some(passage) = self.layout.passage.filter(|&passage| passage != floor) {
            (floor, wall) = (passage, floor);
        }
        let route = match chooser.style.fill {
            Fill::Snake => board.wind(floor, wall, margin),
            Fill::InverseSnake if self.layout.passage.is_none() => board.wind(wall, floor, margin),
            Fill::InverseSnake => return None,
            Fill::Labyrinth if self.is_maze(chooser.facts) => {
                let is_inverse = self.layout.passage.is_none() && rng.percent(30);
                board.carve(if is_inverse { [wall, floor] } else { [floor, wall] }, margin, rng)
            }
            _ => {
                let route = board.staircase(margin, rng);
                for &cell in &route {
                    board.cells[cell] = self.layout.passage.unwrap_or(board.cells[cell]);
                }
                route
            }
        };

        let (start, rest) = route.split_first()?;
        let facts = chooser.facts;
        let is_bare = matches!(chooser.style.fill, Fill::Snake | Fill::InverseSnake | Fill::Common);
        if is_bare
            && self.is_maze(facts)
            && self.layout.passage.is_none()
            && !facts.marks.iter().any(|mark| mark.is_single)
        {
            // A third symbol usually spreads, like fire, and takes the longest from a single cell.
            let third = facts.alphabet.iter().find(|symbol| !facts.commonest.contains(symbol));
            board.cells[*start] = third.copied().unwrap_or(board.cells[*start]);
        }
        if !self.quotas.is_empty() {
            self.ration(&mut board, facts.commonest[0], &route, rng);
        }
        // The first two marks stand as far apart as the route allows.
        chooser.mark(&mut board.cells, [*start].into_iter().chain(rest.iter().rev().copied()));
        for cell in 0..board.cells.len() {
            let mirror = board.mirror(cell);
            let diagonal = self.layout.diagonal.filter(|_| mirror == cell);
            let border = self.layout.border.filter(|_| board.is_border(cell));
            let mirrored = (self.layout.is_symmetric && mirror < cell).then(|| board.cells[mirror]);
            board.cells[cell] = diagonal.or(border).or(mirrored).unwrap_or(board.cells[cell]);
        }
        let is_anchor = |cell: &&mut i64| self.anchors.iter().any(|anchor| anchor.2 == **cell);
        board.cells.iter_mut().filter(is_anchor).for_each(|cell| *cell = facts.commonest[0]);
        for &(row, column, value) in &self.anchors {
            *board.cells.get_mut(row * width + column).filter(|_| column < width)? = value;
        }
        if let Some(neighbours) = &self.neighbours {
            neighbours.mend(&mut board.cells, width, &facts.alphabet, rng)?;
        }
        Some(board.cells)
    }

    /// Strews each symbol that has a quota anew: all of them on a large board, and some on a small one.
    fn ration(&self, board: &mut Board, floor: i64, route: &[usize], rng: &mut Rng) {
        let is_rationed = |cell: &&mut i64| self.quotas.iter().any(|it| it.0 == **cell);
        board.cells.iter_mut().filter(is_rationed).for_each(|cell| *cell = floor);
        let route: BTreeSet<_> = route.iter().filter(|_| self.layout.passage.is_some()).collect();
        let is_free = |cell: &usize| {
            !(route.contains(cell) || self.layout.border.is_some() && board.is_border(*cell))
        };
        let mut free: Vec<_> = (0..board.cells.len()).filter(is_free).collect();
        rng.shuffle(&mut free);
        free.sort_by_key(|&cell| board.cells[cell] != floor);
        for &(symbol, quota) in &self.quotas {
            let room = free.len() / CELLS_FOR_EACH;
            let times = if room >= quota { quota } else { rng.within(1..=quota.min(2 * room + 1)) };
            free.drain(..times.min(free.len())).for_each(|cell| board.cells[cell] = symbol);
        }
    }
}

fn boards(format: &Format, parsed: &Parsed, field: FieldId, width: Amount) -> Vec<Board> {
    let board = |occurrences: &[Occurrence]| {
        let cells = symbols(&format.fields[field], occurrences);
        let width = width.length(&occurrences[0].scope).filter(|&width| width > 0)?;
        Some(Board { height: cells.len() / width, cells, width }).filter(|board| board.height > 0)
    };
    parsed.by_case(field).filter_map(board).collect()
}

fn anchors(boards: &[Board]) -> Vec<(usize, usize, i64)> {
    let sizes: BTreeSet<_> = boards.iter().map(|board| board.cells.len()).collect();
    let smallest = boards.iter().min_by_key(|board| board.cells.len());
    let Some(smallest) = smallest.filter(|_| sizes.len() >= SIZES_FOR_ANCHORS) else {
        return Vec::new();
    };
    let is_anchor = |&value: &i64| {
        let wanted = smallest.times(value);
        wanted > 1 && boards.iter().all(|board| board.times(value) == wanted)
    };
    let values: BTreeSet<_> = smallest.cells.iter().copied().collect();
    let values: Vec<_> = values.into_iter().filter(is_anchor).collect();
    let cells = smallest.cells.iter().enumerate().filter(|(_, value)| values.contains(value));
    cells.map(|(cell, &value)| (cell / smallest.width, cell % smallest.width, value)).collect()
}

fn has_terrain(facts: &Facts) -> bool {
    (2..=MOST_TERRAINS).contains(&facts.alphabet.len())
}
