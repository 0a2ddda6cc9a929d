//! Graphs of the shapes that break a usual mistake.

use super::*;

fn tree_rules(scanner: &mut Scanner) -> Checked {
    let [n] = scanner.row([("N", 2, 2000)])?;
    (1..n).try_for_each(|_| scanner.row([("u", 1, n), ("v", 1, n)]).map(drop))
}

#[test]
fn a_deep_tree_has_parents_above_their_children() {
    let sample = |rng: &mut Rng| {
        let n = rng.within(2..=9);
        format!(
            "{n}\n{}\n",
            join(n - 1, "\n", |at| format!("{} {}", 1 + rng.below(at + 1), at + 2))
        )
    };
    let edges = problems(sample, tree_rules)[0].rows("deep").split_off(1);
    let parent = |child: &i64| edges.iter().find(|it| it[1] == *child).map(|it| it[0]);
    let line = |from| Vec::from_iter(std::iter::successors(Some(from), parent));
    assert!((1990..=2000).all(|it| line(it).last() == Some(&1)));
    assert!((1990..=2000).any(|it| line(it).len() > 400));
    assert!(edges.iter().filter(|it| it[0] > it[1]).count() > 900);
}

#[test]
fn a_tree_that_is_listed_by_its_parents_is_not_shuffled() {
    let sample = |rng: &mut Rng| {
        let (n, width) = (rng.within(2..=19), rng.within(1..=3));
        format!("{n}\n{}\n", join(n - 1, "\n", |at| format!("{} {}", 1 + at / width, at + 2)))
    };
    let [problem, _] = problems(sample, tree_rules);
    let has = |kind| problem.grower.recipes().iter().any(|it| it.name == kind);
    assert!(has("star") && !has("deep"));
}

#[test]
fn one_pattern_shortens_the_way_from_the_start_again_and_again() {
    let sample = |rng: &mut Rng| {
        let (n, m) = (rng.within(2..=6), rng.within(1..=12));
        let edge =
            |_| format!("{} {} {}", rng.within(1..=n), rng.within(1..=n), rng.within(20..=29));
        let edges = join(m, "\n", edge);
        format!("{n} {m}\n{}\n{edges}\n", rng.within(1..=n))
    };
    let rules = |scanner: &mut Scanner| {
        let [n, m] = scanner.row([("n", 1, 100), ("m", 1, 2100)])?;
        scanner.row([("start", 1, n)])?;
        (0..m).try_for_each(|_| scanner.row([("u", 1, n), ("v", 1, n), ("w", 0, 99_999)]).map(drop))
    };
    let [Problem { grower, .. }, _] = problems(sample, rules);
    let pattern = grower.patterns().next().unwrap();
    let made = grower.make(&pattern, Size::default(), 0, &|it| reply(rules, true, it)).unwrap();
    let rows = rows(&made.input);
    let weights =
        |ends| Vec::from_iter(rows[2..].iter().filter(|it| it[..2] == ends).map(|it| it[2]));
    assert!(rows[1] == [1] && weights([1, 2]).iter().rev().is_sorted());
    assert_eq!([weights([1, 2]).len(), weights([2, 3]).len()].map(|it| it / 10), [100; 2]);
}
