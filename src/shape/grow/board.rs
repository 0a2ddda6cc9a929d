//! Rectangles of cells, such as mazes and matrices: what the samples' have in common, and larger
//! ones like them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::facts::{Facts, symbols};
use super::style::Fill;
use super::values::Chooser;
use crate::base::rng::Rng;
use crate::shape::format::{Amount, FieldId, Format, Occurrence, Parsed, Scope};

/// Larger alphabets are data, not floors and walls.
const MOST_TERRAINS: usize = 10;
/// That a value occurs equally often in boards of this many sizes is not chance.
const SIZES_FOR_ANCHORS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardFacts {
    pub field: FieldId,
    pub width: Amount,
    is_symmetric: bool,
    diagonal: Option<i64>,
    border: Option<i64>,
    /// A value whose cells always form a path between the single marks, or without those between
    /// the first and the last corner.
    passage: Option<i64>,
    /// The row, column and value of each cell in one sample whose value occurs equally often in all,
    /// and more than once, such as the two halves of a machine.
    anchors: Vec<(usize, usize, i64)>,
}

struct Board {
    cells: Vec<i64>,
    width: usize,
    height: usize,
}

impl BoardFacts {
    pub fn learn(
        format: &Format,
        parsed: &Parsed,
        field: FieldId,
        width: Amount,
        facts: &Facts,
    ) -> Self {
        let board = |occurrences: &[Occurrence]| {
            let cells = symbols(&format.fields[field], occurrences);
            let width = width.length(&occurrences[0].scope).filter(|&width| width > 0)?;
            Some(Board { height: cells.len() / width, cells, width })
                .filter(|board| board.height > 0)
        };
        let boards: Vec<_> = parsed.by_case(field).filter_map(board).collect();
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
        let (border, anchors) = (constant(Board::is_border), anchors(&boards));
        Self { field, width, is_symmetric, diagonal, border, passage, anchors }
    }

    /// Whether `other`, learnt from one more input, has these facts too.
    pub fn hold_in(&self, other: &Self) -> bool {
        (!self.is_symmetric || other.is_symmetric)
            && self.diagonal.is_none_or(|value| other.diagonal == Some(value))
            && self.border.is_none_or(|value| other.border == Some(value))
            && (self.passage.is_none() || other.passage.is_some())
    }

    /// Whether the cells are floors and walls rather than data.
    pub fn is_maze(&self, facts: &Facts) -> bool {
        has_terrain(facts) && !self.is_symmetric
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
        let margin = usize::from(self.border.is_some() && width.min(height) > 2);
        let [mut floor, mut wall] = chooser.facts.commonest;
        if let Some(passage) = self.passage.filter(|&passage| passage != floor) {
            (floor, wall) = (passage, floor);
        }
        let route = match chooser.style.fill {
            Fill::Snake => board.wind(floor, wall, margin),
            Fill::InverseSnake if self.passage.is_none() => board.wind(wall, floor, margin),
            Fill::InverseSnake => return None,
            _ => {
                let route = board.staircase(margin, rng);
                for &cell in &route {
                    board.cells[cell] = self.passage.unwrap_or(board.cells[cell]);
                }
                route
            }
        };

        let (start, rest) = route.split_first()?;
        let facts = chooser.facts;
        let is_bare = matches!(chooser.style.fill, Fill::Snake | Fill::InverseSnake | Fill::Common);
        if is_bare
            && self.is_maze(facts)
            && self.passage.is_none()
            && !facts.marks.iter().any(|mark| mark.is_single)
        {
            // A third symbol usually spreads, like fire, and takes the longest from a single cell.
            let third = facts.alphabet.iter().find(|symbol| !facts.commonest.contains(symbol));
            board.cells[*start] = third.copied().unwrap_or(board.cells[*start]);
        }
        // The first two marks stand as far apart as the route allows.
        chooser.mark(&mut board.cells, [*start].into_iter().chain(rest.iter().rev().copied()));
        for cell in 0..board.cells.len() {
            let mirror = board.mirror(cell);
            let diagonal = self.diagonal.filter(|_| mirror == cell);
            let border = self.border.filter(|_| board.is_border(cell));
            let mirrored = (self.is_symmetric && mirror < cell).then(|| board.cells[mirror]);
            board.cells[cell] = diagonal.or(border).or(mirrored).unwrap_or(board.cells[cell]);
        }
        let is_anchor = |cell: &&mut i64| self.anchors.iter().any(|anchor| anchor.2 == **cell);
        board.cells.iter_mut().filter(is_anchor).for_each(|cell| *cell = facts.commonest[0]);
        for &(row, column, value) in &self.anchors {
            *board.cells.get_mut(row * width + column).filter(|_| column < width)? = value;
        }
        Some(board.cells)
    }
}

fn anchors(boards: &[Board]) -> Vec<(usize, usize, i64)> {
    let sizes: BTreeSet<_> = boards.iter().map(|board| board.cells.len()).collect();
    let smallest = boards.iter().min_by_key(|board| board.cells.len());
    let Some(smallest) = smallest.filter(|_| sizes.len() >= SIZES_FOR_ANCHORS) else {
        return Vec::new();
    };
    let times = |board: &Board, value| board.cells.iter().filter(|&&cell| cell == value).count();
    let is_anchor = |&value: &i64| {
        let wanted = times(smallest, value);
        wanted > 1 && boards.iter().all(|board| times(board, value) == wanted)
    };
    let values: BTreeSet<_> = smallest.cells.iter().copied().collect();
    let values: Vec<_> = values.into_iter().filter(is_anchor).collect();
    let cells = smallest.cells.iter().enumerate().filter(|(_, value)| values.contains(value));
    cells.map(|(cell, &value)| (cell / smallest.width, cell % smallest.width, value)).collect()
}

fn has_terrain(facts: &Facts) -> bool {
    (2..=MOST_TERRAINS).contains(&facts.alphabet.len())
}

impl Board {
    /// The cell across the diagonal of a square board.
    fn mirror(&self, cell: usize) -> usize {
        cell % self.width * self.width + cell / self.width
    }

    fn is_border(&self, cell: usize) -> bool {
        [0, self.height - 1].contains(&(cell / self.width))
            || [0, self.width - 1].contains(&(cell % self.width))
    }

    fn is_linked(&self, floor: i64, facts: &Facts) -> bool {
        let size = self.cells.len();
        let mut goals: Vec<_> =
            (0..size).filter(|&cell| facts.is_single(self.cells[cell])).collect();
        if goals.len() < 2 {
            goals = vec![0, size - 1];
        }
        let (mut is_reached, mut front) = (vec![false; size], vec![goals[0]]);
        while let Some(cell) = front.pop() {
            let Some(&value) = self.cells.get(cell) else { continue };
            if (value == floor || facts.is_single(value))
                && !std::mem::replace(&mut is_reached[cell], true)
            {
                let column = cell % self.width;
                front.extend([cell + self.width, cell.wrapping_sub(self.width)]);
                front.extend((column > 0).then(|| cell - 1));
                front.extend((column + 1 < self.width).then_some(cell + 1));
            }
        }
        goals.iter().all(|&goal| is_reached[goal])
    }

    /// A random route down and to the right, between the corners inside `margin`.
    fn staircase(&self, margin: usize, rng: &mut Rng) -> Vec<usize> {
        let mut steps = vec![1; self.width - 1 - 2 * margin];
        steps.resize(steps.len() + self.height - 1 - 2 * margin, self.width);
        rng.shuffle(&mut steps);
        let mut route = vec![margin * self.width + margin];
        for step in steps {
            route.push(route[route.len() - 1] + step);
        }
        route
    }

    /// Leaves one corridor between the corners inside `margin`, and gives its cells.
    fn wind(&mut self, floor: i64, wall: i64, margin: usize) -> Vec<usize> {
        let (left, right, last) = (margin, self.width - 1 - margin, self.height - 1 - margin);
        let mut route = Vec::new();
        for row in margin..=last {
            let columns = match (row - margin) % 4 {
                1 => right..=right,
                3 if row < last => left..=left,
                _ => left..=right,
            };
            route.extend(columns.map(|column| row * self.width + column));
        }
        self.cells.fill(wall);
        for &cell in &route {
            self.cells[cell] = floor;
        }
        route
    }
}
