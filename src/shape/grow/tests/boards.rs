//! Boards with rules that random cells break.

use super::*;

fn board(header: String, side: usize, mut cell: impl FnMut(usize, usize) -> usize) -> String {
    let row = |row| join(side, " ", |column| cell(row, column).to_string());
    format!("{header}\n{}\n", join(side, "\n", row))
}

fn cells(scanner: &mut Scanner, side: i64, high: i64) -> Checked<Vec<i64>> {
    Ok((0..side).map(|_| scanner.list(side, 0, high)).collect::<Checked<Vec<_>>>()?.concat())
}

fn times(cells: &[i64], symbol: i64) -> i64 {
    cells.iter().filter(|&&it| it == symbol).count() as i64
}

#[test]
fn a_side_that_is_a_power_of_three_reaches_its_bound() {
    let sample = |rng: &mut Rng| {
        let side = rng.pick(&[1, 3, 9]);
        board(side.to_string(), side, |_, _| rng.below(3))
    };
    let rules = |scanner: &mut Scanner| {
        let [side] = scanner.row([("N", 1, 243)])?;
        require(243 % side == 0)?;
        cells(scanner, side, 2).map(drop)
    };
    let [problem, _] = problems(sample, rules);
    assert_eq!(problem.counts("largest"), [(243, true)]);
    assert_eq!(problem.sized("largest", Size { step: 1, ..Size::default() }).counts[0].value, 81);
}

#[test]
fn a_scarce_symbol_is_strewn_as_often_as_it_may_be() {
    let sample = |rng: &mut Rng| {
        let (side, shops) = (rng.within(4..=7), rng.within(1..=4));
        let header = format!("{side} {}", rng.within(1..=shops));
        board(header, side, |row, at| if row == 1 && at < shops { 2 } else { rng.below(3) / 2 })
    };
    let rules = |scanner: &mut Scanner| {
        let [side, kept] = scanner.row([("N", 4, 40), ("M", 1, 13)])?;
        require((kept..=13).contains(&times(&cells(scanner, side, 2)?, 2)))
    };
    let [problem, _] = problems(sample, rules);
    assert_eq!(problem.counts("largest"), [(40, true), (13, true)]);
    let (random, empty) = (problem.rows("random"), problem.rows("empty")[1..].concat());
    assert!((5..=9).contains(&random[0][1]) && times(&random[1..].concat(), 1) > 400);
    assert_eq!([times(&empty, 2), times(&empty, 1) / 2], [13, 0]);
}

#[test]
fn cells_that_name_their_walls_are_never_made_to_disagree() {
    // The bits are the walls on the left and on the right.
    let sample = |rng: &mut Rng| {
        let (side, mut left) = (rng.within(3..=8), 1);
        board(side.to_string(), side, |_, column| {
            let right = usize::from(column == side - 1 || rng.percent(50));
            std::mem::replace(&mut left, right) + 2 * right
        })
    };
    let rules = |scanner: &mut Scanner| {
        let [side] = scanner.row([("N", 1, 30)])?;
        cells(scanner, side, 3).map(drop)
    };
    let [problem, _] = problems(sample, rules);
    let keeps = |input| problem.grower.inspect(input).unwrap().keeps_facts;
    assert_eq!(
        ["2\n1 2\n3 3\n", "2\n1 3\n3 3\n", "2\n0 2\n3 3\n"].map(keeps),
        [true, false, false]
    );
    let agrees = |row: &Vec<i64>| row.windows(2).all(|it| it[0] / 2 == it[1] % 2);
    let rows = problem.rows("largest").split_off(1);
    assert!(rows.iter().all(agrees) && BTreeSet::from_iter(rows).len() == 30);
}

#[test]
fn varied_mazes_are_open_dense_or_all_corridors() {
    let sample = |rng: &mut Rng| {
        let side = rng.within(2..=6);
        board(side.to_string(), side, |_, _| rng.below(3) / 2)
    };
    let rules = |scanner: &mut Scanner| {
        let [side] = scanner.row([("N", 2, 300)])?;
        cells(scanner, side, 1).map(drop)
    };
    let ([problem, _], rng) = (problems(sample, rules), &mut Rng::new(0));
    let mut mazes: Vec<_> = (0..200).filter_map(|_| problem.grower.varied(rng)).collect();
    assert!(mazes.iter().all(|it| reply(rules, true, it) == Reply::Legal));
    mazes.retain(|it| it.lines().count() > 12);
    let mazes: Vec<_> = mazes.iter().map(|it| rows(it).split_off(1)).collect();
    let fifths = |maze: &Vec<Vec<i64>>| 5 * times(&maze.concat(), 1) as usize / maze.len().pow(2);
    assert!(BTreeSet::from_iter(mazes.iter().map(fifths)).is_superset(&[0, 2, 4].into()));
    // Corridors that never meet again have one link fewer than cells.
    let is_tree = |maze: &Vec<Vec<i64>>| {
        let across = maze.iter().flat_map(|it| it.windows(2)).filter(|it| *it == [0, 0]);
        let down = maze.windows(2).flat_map(|it| it[0].iter().zip(&it[1]));
        let links = across.count() + down.filter(|it| *it == (&0, &0)).count();
        links as i64 + 1 == times(&maze.concat(), 0)
    };
    assert!(mazes.iter().filter(|it| is_tree(it)).count() > 5);
}
