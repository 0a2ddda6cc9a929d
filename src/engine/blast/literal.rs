//! The rules, second by second.

use crate::Grid;
use crate::engine::neighbours;

pub fn after(bombs: &Grid, seconds: u64) -> Grid {
    let (rows, columns) = (bombs.rows(), bombs.columns());
    let cells: Vec<_> =
        (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).collect();
    let mut planted = vec![vec![None; columns]; rows];
    for &(row, column) in &cells {
        planted[row][column] = (bombs.get((row, column)) == Some(true)).then_some(0);
    }
    for second in 1..=seconds {
        if second % 2 == 0 {
            for cell in planted.iter_mut().flatten() {
                cell.get_or_insert(second);
            }
        }
        let is_due = |&&(row, column): &&(usize, usize)| {
            planted[row][column].is_some_and(|at| at + 3 == second)
        };
        let due: Vec<_> = cells.iter().filter(is_due).collect();
        for &bomb in due {
            for (row, column) in neighbours(bomb, rows, columns).chain([bomb]) {
                planted[row][column] = None;
            }
        }
    }
    Grid::from_fn(rows, columns, |(row, column)| planted[row][column].is_some()).unwrap()
}
