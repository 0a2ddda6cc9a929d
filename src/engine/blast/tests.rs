use proptest::prelude::*;

use super::{after, literal};
use crate::Grid;
use crate::engine::testing::{EDGES, grids, scattered, seeded, shapes};

#[test]
fn agrees_with_the_rules_on_every_tiny_field() {
    for (rows, columns) in shapes(10) {
        for bits in 0..1u32 << (rows * columns) {
            let bombs = Grid::from_fn(rows, columns, |(row, column)| {
                bits >> (row * columns + column) & 1 == 1
            })
            .unwrap();
            for seconds in 0..=9 {
                assert_eq!(
                    after(&bombs, seconds).unwrap(),
                    literal::after(&bombs, seconds),
                    "{bombs:?} {seconds}"
                );
            }
        }
    }
}

#[test]
fn agrees_with_the_rules_across_word_edges() {
    for rows in [1, 2, 3, 5, 64, 65] {
        for columns in EDGES {
            let bombs = scattered(rows, columns, 15, (rows * columns) as u64);
            for seconds in [1, 2, 3, 5] {
                assert_eq!(
                    after(&bombs, seconds).unwrap(),
                    literal::after(&bombs, seconds),
                    "{rows} x {columns}"
                );
            }
        }
    }
}

#[test]
fn agrees_with_the_rules_across_blocks() {
    for (rows, columns) in
        [(30_000, 7), (500, 1001), (1, 140_000), (4, 65_535), (4, 65_536), (3, 100_001)]
    {
        let bombs = scattered(rows, columns, 15, 2);
        assert!(after(&bombs, 5).unwrap() == literal::after(&bombs, 5), "{rows} x {columns}");
    }
}

#[test]
fn the_last_seconds_keep_the_cycle() {
    let bombs = scattered(9, 9, 20, 1);
    for back in 0..4 {
        assert_eq!(after(&bombs, u64::MAX - back).unwrap(), literal::after(&bombs, 11 - back));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn agrees_with_the_rules_on_random_fields(bombs in grids(90, 0..=50), seconds in 0..14u64) {
        prop_assert_eq!(after(&bombs, seconds).unwrap(), literal::after(&bombs, seconds));
    }
}
