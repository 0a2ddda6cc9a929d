//! Formats with a structure that random values break.

use super::*;

fn learn(
    sample: fn(&mut Rng) -> String,
    rules: fn(&mut Scanner) -> Checked,
    stated: &[u64],
) -> Problem {
    let grower = Grower::learn(&samples(sample), true, stated, &|input| reply(rules, true, input));
    Problem { rules, explains: true, grower: grower.unwrap() }
}

fn case_sample(rng: &mut Rng) -> String {
    let cases = rng.within(1..=4);
    format!("{cases}\n{}\n", join(cases, "\n", |_| rng.within(1..=30).to_string()))
}

fn case_rules(scanner: &mut Scanner) -> Checked {
    let [cases] = scanner.row([("T", 1, 500)])?;
    (0..cases).try_for_each(|_| scanner.row([("n", 1, 9000)]).map(drop))
}

#[test]
fn cases_grow_to_a_bound_that_the_statement_and_the_validator_share() {
    for stated in [[1, 500], [501, 9000]] {
        let problem = learn(case_sample, case_rules, &stated);
        let rows = problem.rows(MANY_CASES);
        assert_eq!((problem.grower.cases(), rows[0][0]), (Some(Some(500)), 500));
        assert!(BTreeSet::from_iter(&rows).len() > 400);
    }
    assert_eq!(learn(case_sample, case_rules, &[100, 9000]).grower.cases(), Some(None));
}

#[test]
fn cases_do_not_grow_as_rows_where_the_first_is_always_one_of_a_few() {
    let sample = |rng: &mut Rng| {
        let (cases, first) = (rng.within(1..=5), rng.pick(&["FFRRFF", "FLFRFLBRBLB"]));
        let mut word = || join(rng.within(1..=20), "", |_| rng.pick(&["F", "B", "L", "R"]).into());
        format!(
            "{cases}\n{}\n",
            join(cases, "\n", |at| if at == 0 { first.into() } else { word() })
        )
    };
    let rules = |scanner: &mut Scanner| {
        let [cases] = scanner.row([("T", 1, 9000)])?;
        (0..cases).try_for_each(|_| require((1..=500).contains(&scanner.line()?.len())))
    };
    assert_eq!(learn(sample, rules, &[]).counts("largest"), [(5, false), (500, true)]);
}

#[test]
fn small_cases_are_packed_no_fuller_than_a_sample_or_the_statement() {
    let inputs = ["2\n1\n2\n", "1\n3\n", "3\n4\n5\n6\n"];
    let packed = |stated| learn(case_sample, case_rules, stated).grower.packed(&inputs, 99);
    assert_eq!(packed(&[]), ["4\n1\n2\n3\n4\n", "2\n5\n6\n"]);
    assert_eq!(packed(&[500]), ["6\n1\n2\n3\n4\n5\n6\n"]);
}

#[test]
fn one_list_up_to_a_marker_grows() {
    let sample = |rng: &mut Rng| {
        join(rng.within(1..=6), "", |_| format!("{}\n", rng.within(1..=30))) + "0\n"
    };
    let rules = |scanner: &mut Scanner| {
        for _ in 0..=2000 {
            if scanner.row([("a", 0, 99)])? == [0] {
                return Ok(());
            }
        }
        require(false)
    };
    for problem in problems(sample, rules) {
        assert_eq!(problem.rows("largest").len(), 2001);
    }
}

#[test]
fn balanced_brackets_grow_nested_and_side_by_side() {
    let sample = |rng: &mut Rng| {
        join(rng.within(1..=3), "", |_| rng.pick(&["()", "(())", "(()())"]).to_owned()) + "\n"
    };
    let rules = |scanner: &mut Scanner| {
        let (word, mut depth) = (scanner.line()?, 0);
        for letter in word.chars() {
            depth += if letter == '(' { 1 } else { -1 };
            require(depth >= 0 && "()".contains(letter))?;
        }
        require(depth == 0 && (2..=1000).contains(&word.len()))
    };
    for problem in problems(sample, rules) {
        let nested = problem.make("nested").input;
        assert!(nested.contains(&"(".repeat(490)) && nested.len() > 990, "{nested}");
        assert!(problem.make("largest").input.matches(")(").count() > 150);
    }
}

#[test]
fn one_word_is_nested_within_another() {
    let sample = |rng: &mut Rng| {
        let mut word =
            |most| join(rng.within(1..=most), "", |_| rng.pick(&["a", "b", "c"]).to_owned());
        format!("{}\n{}\n", word(20), word(5))
    };
    let rules = |it: &mut Scanner| {
        require((1..=600).contains(&it.line()?.len()) && (1..=30).contains(&it.line()?.len()))
    };
    let [problem, _] = problems(sample, rules);
    assert_eq!(
        problem.make("nested").input,
        format!("{}{}\nab\n", "a".repeat(300), "b".repeat(300))
    );
}

#[test]
fn a_number_grows_to_the_digits_that_the_validator_allows() {
    let rules = |scanner: &mut Scanner| {
        let word = scanner.line()?;
        require(
            (1..=5000).contains(&word.len())
                && word.bytes().all(|it| it.is_ascii_digit())
                && !word.starts_with('0'),
        )
    };
    let [problem, _] = problems(|rng| format!("{}\n", rng.within(1..=99_999)), rules);
    assert_eq!(problem.make("largest").input.len(), 5001);
}

#[test]
fn a_rank_within_a_range_leaves_the_queries_varied() {
    let sample = |rng: &mut Rng| {
        let n = rng.within(3..=9);
        let query = |_| {
            let from = rng.within(1..=n);
            let to = rng.within(from..=n);
            format!("{from} {to} {}", rng.within(1..=to - from + 1))
        };
        let queries = join(1 + n % 4, "\n", query);
        format!("{n} {}\n{queries}\n", 1 + n % 4)
    };
    let rules = |scanner: &mut Scanner| {
        let [n, m] = scanner.row([("N", 1, 1000), ("M", 1, 300)])?;
        (0..m).try_for_each(|_| {
            let [from, to, rank] = scanner.row([("i", 1, n), ("j", 1, n), ("k", 1, n)])?;
            require(rank <= to - from + 1)
        })
    };
    let [problem, _] = problems(sample, rules);
    let rows = problem.rows("largest");
    assert!(rows[0] == [1000, 300] && BTreeSet::from_iter(&rows).len() > 290, "{rows:?}");
}

#[test]
fn cells_that_every_board_has_twice_stay_where_a_sample_has_them() {
    let sample = |rng: &mut Rng| {
        let (rows, columns) = (rng.within(3..=6), rng.within(2..=6));
        let mut cell = |row, column| if column == 0 && row < 2 { -1 } else { rng.between(0, 40) };
        let lines =
            join(rows, "\n", |row| join(columns, " ", |column| cell(row, column).to_string()));
        format!("{rows} {columns}\n{lines}\n")
    };
    let rules = |scanner: &mut Scanner| {
        let [rows, columns] = scanner.row([("R", 3, 50), ("C", 2, 50)])?;
        (0..rows).try_for_each(|row| {
            let cells = scanner.list(columns, -1, 40)?;
            require((cells[0] == -1) == (row < 2) && !cells[1..].contains(&-1))
        })
    };
    let [problem, _] = problems(sample, rules);
    assert_eq!(problem.counts("largest"), [(50, true), (50, true)]);
}

#[test]
fn commands_fill_a_queue_before_they_drain_it() {
    let sample = |rng: &mut Rng| {
        let n = rng.within(1..=9);
        format!(
            "{n}\n{}\n",
            join(n, "\n", |_| rng.pick(&["pop", "size", "push 1", "push 7"]).to_owned())
        )
    };
    let rules = |scanner: &mut Scanner| {
        let [n] = scanner.row([("N", 1, 800)])?;
        (0..n).try_for_each(|_| {
            require(["pop", "size", "push 1", "push 7"].contains(&scanner.line()?))
        })
    };
    let [problem, _] = problems(sample, rules);
    let input = problem.make("top").input;
    assert!(input.contains(&"push 7\n".repeat(400)) && input.matches("pop").count() > 100);
}

#[test]
fn queries_name_capitalised_entries() {
    let sample = |rng: &mut Rng| {
        let (n, m) = (rng.within(2..=6), rng.within(1..=5));
        let mut name = |at| {
            format!(
                "{}{}",
                ["P", "Q"][at % 2],
                join(2 + at, "", |_| rng.pick(&["a", "b", "c"]).to_owned())
            )
        };
        let names: Vec<_> = (0..n).map(&mut name).collect();
        format!(
            "{n} {m}\n{}\n{}\n",
            names.join("\n"),
            join(m, "\n", |_| names[rng.below(n)].clone())
        )
    };
    let rules = |scanner: &mut Scanner| {
        let [n, m] = scanner.row([("N", 1, 400), ("M", 1, 300)])?;
        let names = (0..n).map(|_| scanner.line()).collect::<Checked<BTreeSet<_>>>()?;
        let is_name =
            |it: &&str| (2..=20).contains(&it.len()) && it.rfind(char::is_uppercase) == Some(0);
        require(names.len() == n as usize && names.iter().all(is_name))?;
        (0..m).try_for_each(|_| require(names.contains(scanner.line()?)))
    };
    let [problem, _] = problems(sample, rules);
    assert!(problem.make("largest").input.starts_with("400 300\n"));
}

#[test]
fn codes_that_never_repeat_are_a_list_and_not_a_board() {
    let sample = |rng: &mut Rng| {
        let (rows, width) = (rng.within(3..=8), rng.within(3..=5));
        let mut codes = Vec::from_iter(0..1 << width);
        rng.shuffle(&mut codes);
        format!("{rows} {width}\n{}\n", join(rows, "\n", |at| format!("{:0width$b}", codes[at])))
    };
    let rules = |scanner: &mut Scanner| {
        let [rows, width] = scanner.row([("n", 3, 5000), ("k", 2, 14)])?;
        let codes = (0..rows).map(|_| scanner.line()).collect::<Checked<BTreeSet<_>>>()?;
        require(codes.len() as i64 == rows && codes.iter().all(|it| it.len() as i64 == width))
    };
    assert_eq!(learn(sample, rules, &[]).counts("largest"), [(5000, true), (14, true)]);
}

#[test]
fn a_start_and_a_goal_lie_at_the_ends_of_a_path() {
    let sample = |rng: &mut Rng| {
        let (n, m) = (rng.within(2..=9), rng.within(1..=12));
        let mut pair = || format!("{} {}", rng.within(1..=n), rng.within(1..=n));
        let edges = join(m, "\n", |at| format!("{} {}", pair(), 20 + at));
        format!("{n}\n{m}\n{edges}\n{}\n", pair())
    };
    let rules = |scanner: &mut Scanner| {
        let ([n], [m]) = (scanner.row([("n", 1, 300)])?, scanner.row([("m", 1, 900)])?);
        for _ in 0..m {
            scanner.row([("u", 1, n), ("v", 1, n), ("w", 0, 999)])?;
        }
        scanner.row([("from", 1, n), ("to", 1, n)]).map(drop)
    };
    let problem = learn(sample, rules, &[]);
    for kind in ["path", "top"] {
        assert_eq!(problem.rows(kind).last().unwrap(), &[1, 300]);
    }
    assert!(problem.rows("top")[2..902].iter().all(|edge| edge[1] <= edge[0] + 1));
}

#[test]
fn values_that_differed_by_chance_are_kept_apart_up_to_the_bound() {
    let sample = |rng: &mut Rng| {
        let n = rng.within(1..=4);
        format!("{n}\n{}\n", join(n, " ", |_| rng.within(1..=1_000_000_000).to_string()))
    };
    let rules = |scanner: &mut Scanner| {
        let [n] = scanner.row([("N", 1, 200_000)])?;
        require(BTreeSet::from_iter(scanner.list(n, 1, 1_000_000_000)?).len() == n as usize)
    };
    let (samples, bytes) = (samples(sample), std::sync::Mutex::new(0));
    let validate = |input: &str| {
        *bytes.lock().unwrap() += input.len();
        reply(rules, true, input)
    };
    let grower = Grower::learn(&samples, false, &[], &validate).unwrap();
    assert_eq!(Problem { rules, explains: true, grower }.counts("largest"), [(200_000, true)]);
    let bytes = bytes.into_inner().unwrap();
    assert!(bytes < 7_000_000, "more than three full inputs: {bytes}");
}

#[test]
fn a_lone_word_is_also_a_long_palindrome() {
    let sample = |rng: &mut Rng| {
        join(rng.within(1..=9), "", |_| rng.pick(&["a", "b", "c"]).to_owned()) + "\n"
    };
    let rules = |scanner: &mut Scanner| require((1..=3000).contains(&scanner.line()?.len()));
    let grower = Grower::learn(&samples(sample), false, &[], &|it| reply(rules, true, it)).unwrap();
    let word = Problem { rules, explains: true, grower }.make("mirrored").input;
    let word = word.trim().as_bytes();
    assert!(word.len() == 3000 && word.iter().eq(word.iter().rev()));
    assert_eq!(BTreeSet::from_iter(word).len(), 3);
}

#[test]
fn two_lists_that_each_rise_strictly_reach_their_bounds() {
    let sample = |rng: &mut Rng| {
        let [n, m] = [0; 2].map(|_| rng.within(1..=4));
        let mut rising = |length| join(length, "\n", |at| (2 * at + rng.within(1..=2)).to_string());
        format!("{n} {m}\n{}\n{}\n", rising(n), rising(m))
    };
    let rules = |scanner: &mut Scanner| {
        scanner.row([("N", 1, 9000), ("M", 1, 9000)])?.into_iter().try_for_each(|length| {
            let values = (0..length).map(|_| scanner.row([("a", 1, 1_000_000)]));
            require(values.collect::<Checked<Vec<_>>>()?.is_sorted_by(|a, b| a < b))
        })
    };
    let grower = Grower::learn(&samples(sample), false, &[], &|it| reply(rules, true, it)).unwrap();
    assert_eq!(Problem { rules, explains: true, grower }.counts("largest"), [(9000, true); 2]);
}

#[test]
fn a_rule_that_holds_while_one_count_dwarfs_another_does_not_stop_them() {
    let sample = |rng: &mut Rng| {
        let [n, k] = [rng.within(12..=19), rng.within(1..=3)];
        let mut list = |length| join(length, " ", |_| rng.within(1..=99).to_string());
        format!("{n} {k}\n{}\n{}\n", list(n), list(k))
    };
    let rules = |scanner: &mut Scanner| {
        let [n, k] = scanner.row([("N", 1, 60_000), ("K", 1, 900)])?;
        require(4 * k <= n)?;
        [n, k].into_iter().try_for_each(|length| scanner.list(length, 1, 99).map(drop))
    };
    assert_eq!(problems(sample, rules)[0].counts("largest"), [(60_000, true), (900, true)]);
}
