//! The candidates that searches draw on.

use super::*;

/// A ring, and a few more edges.
fn graph_sample(rng: &mut Rng) -> String {
    let (n, more) = (rng.within(2..=9), rng.below(9));
    let edge = |at: usize| {
        let from = if at < n { at } else { rng.below(n) };
        let to = (from + if at < n { 1 } else { rng.within(1..=n - 1) }) % n;
        format!("{} {} {}", from + 1, to + 1, rng.within(1..=9))
    };
    format!("{n} {}\n{}\n", n + more, join(n + more, "\n", edge))
}

fn graph_rules(scanner: &mut Scanner) -> Checked {
    let [n, m] = scanner.row([("N", 2, 200), ("M", 1, 1600)])?;
    (0..m).try_for_each(|_| scanner.row([("u", 1, n), ("v", 1, n), ("w", 1, 9)]).map(drop))
}

#[test]
fn the_smallest_inputs_are_all_of_each_level_in_turn() {
    let [problem, _] = problems(list_sample, list_rules);
    // The plain way: every list of up to four values, each up to three steps above the least.
    let lists = (1..=4_u32).flat_map(|n| (0..4_u32.pow(n)).map(move |code| (n, code)));
    let plain = lists.filter_map(|(n, code)| {
        let steps: Vec<_> = (0..n).map(|at| code / 4_u32.pow(at) % 4).collect();
        let values = join(steps.len(), " ", |at| (i64::from(steps[at]) - 5).to_string());
        (n - 1 + steps.iter().sum::<u32>() <= 3).then(|| format!("{n}\n{values}\n"))
    });
    let plain: BTreeSet<_> = plain.collect();
    assert_eq!(BTreeSet::from_iter(problem.grower.smallest(plain.len())), plain);
}

#[test]
fn small_mixtures_are_legal_and_have_ties_and_both_bounds() {
    let ([problem, _], rng) = (problems(list_sample, list_rules), &mut Rng::new(0));
    let inputs: Vec<_> = (0..200).filter_map(|_| problem.grower.small(rng)).collect();
    assert!(inputs.iter().all(|input| reply(list_rules, true, input) == Reply::Legal));
    for wanted in ["-5 -5 -4", "1000000000 999999999", "-5 1000000000", " 0 "] {
        assert!(inputs.iter().any(|input| input.contains(wanted)), "{wanted}");
    }
}

#[test]
fn an_input_that_the_validator_takes_may_still_break_a_fact() {
    let [problem, _] = problems(graph_sample, graph_rules);
    let keeps = |input| problem.grower.inspect(input).map(|it| it.keeps_facts);
    assert_eq!(keeps("4 5\n1 2 3\n2 3 1\n3 4 1\n4 1 9\n1 3 2\n"), Some(true));
    assert_eq!(keeps("4 5\n1 2 3\n2 1 1\n3 4 1\n4 3 9\n1 2 2\n"), Some(false));
    assert_eq!(keeps("4 5\n1 2 3\n"), None);
}

#[test]
fn in_layers_the_shortest_paths_multiply() {
    let [problem, _] = problems(graph_sample, graph_rules);
    let rows = problem.rows("layers");
    let mut paths = vec![0.0; rows[0][0] as usize + 1];
    paths[1] = 1.0;
    let mut forward: Vec<_> = rows[1..].iter().filter(|edge| edge[0] < edge[1]).collect();
    forward.sort();
    forward.iter().for_each(|edge| paths[edge[1] as usize] += paths[edge[0] as usize]);
    assert!(paths.last() > Some(&1e18) && rows[1..].iter().all(|edge| edge[2] == rows[1][2]));
}

#[test]
fn one_pattern_reads_the_same_backwards() {
    let [problem, _] = problems(list_sample, list_rules);
    let medium = |it: Recipe| problem.grower.medium(&it, &|input| reply(list_rules, true, input));
    let mut lists = problem.grower.patterns().filter_map(medium).map(|it| rows(&it).remove(1));
    assert!(
        lists.any(|list| list.iter().eq(list.iter().rev()) && BTreeSet::from_iter(&list).len() > 9)
    );
}

#[test]
fn one_pattern_is_a_valley_and_one_a_peak() {
    let [problem, _] = problems(list_sample, list_rules);
    let medium = |it: Recipe| problem.grower.medium(&it, &|input| reply(list_rules, true, input));
    let lists = problem.grower.patterns().filter_map(medium).map(|it| rows(&it).remove(1));
    let slopes = |list: Vec<i64>| {
        let mut slopes: Vec<_> = list.windows(2).map(|it| (it[1] - it[0]).signum()).collect();
        slopes.dedup();
        slopes
    };
    let all: Vec<_> = lists.map(slopes).collect();
    assert!(all.contains(&vec![-1, 1]) && all.contains(&vec![1, -1]));
}
