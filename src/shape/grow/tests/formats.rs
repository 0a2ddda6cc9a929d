//! The usual formats, and the kinds of input that each gets.

use std::sync::Mutex;

use proptest::prelude::*;

use super::*;
use crate::base::rng::Rng;
use crate::engine::testing::seeded;

#[test]
fn a_list_reaches_its_bounds_in_every_order() {
    for problem in problems(list_sample, list_rules) {
        assert_eq!(problem.counts("largest"), [(3000, true)]);
        assert_eq!(problem.rows("top")[1], [1_000_000_000; 3000]);
        assert_eq!(problem.rows("bottom")[1], [-5; 3000]);
        assert_eq!(problem.make("least").input, "1\n-5\n");
        let [sorted, reversed, equal] =
            ["sorted", "reversed", "equal"].map(|kind| problem.rows(kind).remove(1));
        assert!(sorted.is_sorted() && sorted[0] < sorted[2999]);
        assert!(reversed.iter().rev().is_sorted() && reversed[0] > reversed[2999]);
        assert_eq!(equal, [equal[0]; 3000]);
    }
}

#[test]
fn a_count_has_the_validators_name_or_else_its_place() {
    let labels = problems(list_sample, list_rules)
        .map(|problem| problem.make("largest").counts.remove(0).label);
    assert_eq!(labels, [Label::Name("N".to_owned()), Label::Place { line: 1, position: 1 }]);
}

#[test]
fn steps_shrink_the_counts_and_narrowing_the_values() {
    let [problem, _] = problems(list_sample, list_rules);
    let stepped = problem.sized("top", Size { step: 1, narrow: 0, is_trimmed: false });
    assert_eq!(rows(&stepped.input)[1], [1_000_000_000; 1000]);
    assert!(!stepped.counts[0].is_at_bound);
    let narrowed =
        rows(&problem.sized("top", Size { step: 0, narrow: 1, is_trimmed: false }).input);
    assert!(narrowed[0] == [3000] && (100_000..1_000_000).contains(&narrowed[1][0]));
    assert_eq!(
        rows(
            &problem
                .sized("top", Size { step: u32::MAX, narrow: u32::MAX, is_trimmed: false })
                .input
        )[0],
        [1]
    );
}

#[test]
fn a_count_can_be_set_within_its_bound() {
    let [problem, _] = problems(list_sample, list_rules);
    let with = |value| {
        problem.grower.with_counts(
            problem.recipe("top"),
            Size::default(),
            0,
            &[(0, value)],
            &|input| reply(list_rules, true, input),
        )
    };
    assert_eq!(with(2).as_deref(), Some("2\n1000000000 1000000000\n"));
    assert_eq!(with(3001), None);
}

#[test]
fn a_cached_grower_makes_the_same_inputs() {
    let [problem, _] = problems(list_sample, list_rules);
    let grower = serde_json::from_str(&serde_json::to_string(&problem.grower).unwrap()).unwrap();
    assert_eq!(Problem { grower, ..problem }.make("largest"), problem.make("largest"));
}

#[test]
fn trees_stay_trees_though_the_validator_does_not_check() {
    let sample = |rng: &mut Rng| {
        let n = rng.within(2..=9);
        let edge = |child: usize| {
            let mut ends = [rng.within(1..=child + 1), child + 2];
            rng.shuffle(&mut ends);
            format!("{} {}", ends[0], ends[1])
        };
        format!("{n}\n{}\n", join(n - 1, "\n", edge))
    };
    let rules = |scanner: &mut Scanner| {
        let [n] = scanner.row([("N", 2, 500)])?;
        (1..n).try_for_each(|_| scanner.row([("u", 1, n), ("v", 1, n)]).map(drop))
    };
    for problem in problems(sample, rules) {
        let depths = ["path", "largest", "star"].map(|kind| {
            let (edges, mut reached, mut depth) =
                (problem.rows(kind).split_off(1), BTreeSet::from([1]), 0);
            while reached.len() < 500 {
                let touching =
                    edges.iter().filter(|edge| edge.iter().any(|end| reached.contains(end)));
                reached.extend(touching.flatten().copied().collect::<Vec<_>>());
                depth += 1;
                assert!(depth < 500, "{kind} is not connected");
            }
            depth
        });
        assert!(matches!(depths, [499, 2..50, 1]), "{depths:?}");
    }
}

#[test]
fn distinct_values_stay_distinct_though_the_validator_does_not_check() {
    let sample = |rng: &mut Rng| {
        let (n, mut values) = (rng.within(1..=9), Vec::from_iter(1..=20));
        rng.shuffle(&mut values);
        format!("{n}\n{}\n", join(n, " ", |place| values[place].to_string()))
    };
    for problem in problems(sample, list_rules) {
        for Recipe { name: kind, .. } in problem.grower.recipes() {
            let values = problem.rows(kind).remove(1);
            assert_eq!(BTreeSet::from_iter(&values).len(), values.len(), "{kind}");
        }
    }
}

#[test]
fn mazes_keep_their_marks_and_a_limit_on_their_area() {
    let sample = |rng: &mut Rng| {
        let (height, width) = (rng.within(1..=6), rng.within(2..=6));
        let mut cells: Vec<_> = (0..height * width).map(|_| rng.pick(&['.', '.', '#'])).collect();
        cells[..2].copy_from_slice(&['S', 'E']);
        rng.shuffle(&mut cells);
        format!(
            "{height} {width}\n{}\n",
            join(height, "\n", |row| cells[row * width..][..width].iter().collect())
        )
    };
    let rules = |scanner: &mut Scanner| {
        let [height, width] = scanner.row([("R", 1, 1000), ("C", 2, 1000)])?;
        let lines = (0..height).map(|_| scanner.line()).collect::<Checked<Vec<_>>>()?;
        require(height * width <= 2500 && lines.iter().all(|line| line.len() as i64 == width))?;
        require(['S', 'E'].iter().all(|&mark| lines.concat().matches(mark).count() == 1))
    };
    for problem in problems(sample, rules) {
        assert_eq!(problem.counts("largest"), [(50, true), (50, true)]);
        assert!(problem.make("wide").input.starts_with("1 1000\n"));
        assert!(problem.make("tall").input.starts_with("1000 2\n"));
        assert!(!problem.make("empty").input.contains('#'));
        assert!(problem.make("full").input.matches('#').count() > 2490);
        let snake = problem.make("snake").input;
        let lines: Vec<_> = snake.lines().skip(2).take(3).collect();
        assert_eq!(lines, ["#".repeat(49) + ".", ".".repeat(50), ".".to_owned() + &"#".repeat(49)]);
    }
}

#[test]
fn queries_keep_their_keywords_and_span_the_list() {
    let sample = |rng: &mut Rng| {
        let (n, queries) = (rng.within(1..=9), rng.within(1..=9));
        let query = |_| match rng.within(1..=n) {
            left if rng.percent(50) => format!("sum {left} {}", rng.within(left..=n)),
            _ => "clear".to_owned(),
        };
        format!("{n} {queries}\n{}\n", join(queries, "\n", query))
    };
    let rules = |scanner: &mut Scanner| {
        let [n, queries] = scanner.row([("N", 1, 100_000), ("Q", 1, 200)])?;
        (0..queries).try_for_each(|_| match scanner.line()? {
            "clear" => Ok(()),
            line => {
                let ends = line.strip_prefix("sum ").unwrap_or_default();
                let [left, right] = Scanner(ends.lines()).row([("l", 1, n), ("r", 1, n)])?;
                require(left <= right)
            }
        })
    };
    for problem in problems(sample, rules) {
        assert_eq!(problem.counts("widest-ranges"), [(100_000, true), (200, true)]);
        let input = problem.make("widest-ranges").input;
        let sums: Vec<_> =
            input.lines().filter_map(|line| line.strip_prefix("sum ")).flat_map(rows).collect();
        assert!(
            (50..150).contains(&sums.len()) && sums.iter().all(|ends| ends[1] - ends[0] > 90_000)
        );
    }
}

#[test]
fn a_free_words_length_is_a_count() {
    let sample = |rng: &mut Rng| {
        join(rng.within(1..=9), "", |_| rng.pick(&["a", "b", "c"]).to_owned()) + "\n"
    };
    for problem in problems(sample, |scanner| require((1..=2500).contains(&scanner.line()?.len())))
    {
        let label = Label::WordLength { line: 1, position: 1 };
        assert_eq!(
            problem.make("largest").counts,
            [Count { label, value: 2500, bound: Some(2500), is_at_bound: true }]
        );
    }
}

#[test]
fn the_lengths_of_two_long_numbers_on_a_line_have_their_own_names() {
    let sample = |rng: &mut Rng| {
        let number = |_| join(rng.within(20..=60), "", |_| rng.within(1..=9).to_string());
        join(2, " ", number) + "\n"
    };
    let rules = |scanner: &mut Scanner| {
        let (a, b) = scanner.line()?.split_once(' ').unwrap_or_default();
        for (name, digits) in [("A", a), ("B", b)] {
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(format!("Token parameter [name={name}] equals to \"{digits}\""));
            }
        }
        require(a.len() <= 3000 && b.len() <= 500)
    };
    let [problem, _] = problems(sample, rules);
    let counts = [("len(A)", 3000), ("len(B)", 500)].map(|(name, value)| Count {
        label: Label::Name(name.to_owned()),
        value,
        bound: Some(value),
        is_at_bound: true,
    });
    assert_eq!(problem.make("largest").counts, counts);
}

#[test]
fn lone_numbers_go_to_both_ends() {
    let sample = |rng: &mut Rng| format!("{} {}\n", rng.within(1..=20), rng.within(0..=50));
    for problem in problems(sample, |scanner| {
        scanner.row([("A", 1, 1234), ("B", -7, 1_000_000_000_000)]).map(drop)
    }) {
        assert_eq!(problem.make("largest").input, "1234 1000000000000\n");
        assert_eq!(problem.make("least").input, "1 -7\n");
    }
}

#[test]
fn the_number_of_cases_is_not_grown_on_a_validators_word() {
    let samples = samples(|rng| list_sample(rng).replace(' ', "\n"));
    let rules = |scanner: &mut Scanner| {
        let [cases] = scanner.row([("T", 1, 100_000)])?;
        (0..cases).try_for_each(|_| scanner.row([("n", 1, 90)]).map(drop))
    };
    for explains in [true, false] {
        let grower =
            Grower::learn(&samples, true, &[], &|input| reply(rules, explains, input)).unwrap();
        let grown = Problem { rules, explains, grower }.make("largest");
        assert_eq!(grown.input, "1\n90\n");
        // Without a name the lines may be one case's rows, so full size is not promised.
        assert_eq!(grown.counts.iter().all(|count| count.is_at_bound), explains);
    }
}

#[test]
fn cases_up_to_a_closing_line_become_one_large_case() {
    let sample = |rng: &mut Rng| join(rng.within(1..=3), "", |_| list_sample(rng)) + "0\n";
    let rules = |scanner: &mut Scanner| loop {
        match scanner.row([("N", 0, 400)])? {
            [0] => return Ok(()),
            [n] => scanner.list(n, 1, 50)?,
        };
    };
    for problem in problems(sample, rules) {
        assert_eq!(problem.rows("top"), [vec![400], vec![50; 400], vec![0]]);
    }
}

#[test]
fn groups_of_lines_repeat_up_to_their_count() {
    let sample = |rng: &mut Rng| {
        let people = rng.within(1..=5);
        format!("{people} {}\n{}", rng.within(1..=50), join(people, "", |_| list_sample(rng)))
    };
    let rules = |scanner: &mut Scanner| {
        let [people, _] = scanner.row([("N", 1, 20), ("D", 1, 99)])?;
        (0..people).try_for_each(|_| list_rules(scanner))
    };
    let [talking, silent] = problems(sample, rules);
    assert_eq!(talking.counts("largest"), [(20, true), (99, true), (3000, true)]);
    // Without a name the groups may be cases.
    assert_eq!(silent.counts("largest"), [(1, false), (99, true), (3000, true)]);
}

#[test]
fn a_range_that_is_only_the_machine_types_is_distrusted() {
    let rules = |scanner: &mut Scanner| {
        let [n] = scanner.row([("N", 1, i32::MAX.into())])?;
        require(scanner.0.clone().next().is_some_and(|line| line.split(' ').count() as i64 == n))?;
        scanner.list(n, i32::MIN.into(), i32::MAX.into()).map(drop)
    };
    let samples = samples(list_sample);
    let grower = Grower::learn(&samples, true, &[], &|input| reply(rules, true, input)).unwrap();
    let grown = Problem { rules, explains: true, grower }.make("top");
    assert_eq!(rows(&grown.input)[1], [30; 9]);
    assert_eq!((grown.counts[0].bound, grown.counts[0].is_at_bound), (None, false));
}

#[test]
fn a_stop_that_the_values_cause_is_not_a_bound() {
    let rules = |scanner: &mut Scanner| {
        let [n] = scanner.row([("N", 1, 3000)])?;
        let values = scanner.list(n, 1, 30)?;
        require(n <= 437 || values.iter().zip(0..).all(|(&value, place)| value == place % 29 + 1))
    };
    for problem in problems(list_sample, rules) {
        assert_eq!(problem.counts("largest"), [(437, false)]);
    }
}

#[test]
fn each_obstacle_is_named() {
    let obstacle = |samples: &[String], reply: Reply| {
        Grower::learn(samples, true, &[], &|_| reply.clone()).err()
    };
    let lists = samples(list_sample);
    assert_eq!(obstacle(&[], Reply::Legal), Some(Obstacle::NoSamples));
    assert_eq!(obstacle(&lists, Reply::Refused(String::new())), Some(Obstacle::NothingLegal));
    assert_eq!(obstacle(&lists, Reply::Stop), Some(Obstacle::Stopped));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_samples_and_validator_give_only_accepted_inputs(
        samples in prop::collection::vec("((([0-4]|-?9223372036854775807|-1|1\\.5|0[0-9]|[a가#]{1,3}) ?){0,4}\n){1,5}", 0..5),
        message in "(\\[name=[NT]\\] equals to -2147483647, violates the range \\[-?[0-9]{1,19}, [0-9]{1,3}\\])?",
        (salt, acceptance, patience) in (any::<u64>(), 0..=100_u64, 0..600_usize),
    ) {
        let state = Mutex::new((0, BTreeSet::new()));
        let validate = |input: &str| {
            let (asked, accepted) = &mut *state.lock().unwrap();
            *asked += 1;
            if *asked == patience {
                return Reply::Stop;
            }
            if input.len() > 200 || input.bytes().fold(salt, |hash, byte| branch(hash, byte.into())) % 100 >= acceptance {
                return Reply::Refused(message.clone());
            }
            accepted.insert(input.to_owned());
            Reply::Legal
        };
        let Ok(grower) = Grower::learn(&samples, true, &[], &validate) else { return Ok(()) };
        for (kind, step) in grower.recipes().iter().zip([0, 1, 2].into_iter().cycle()) {
            let size = Size { step, narrow: step, is_trimmed: false };
            let grown = grower.make(kind, size, salt, &validate).map(|grown| grown.input);
            for input in grown.into_iter().chain(grower.with_counts(kind, size, salt, &[(0, 3)], &validate)) {
                prop_assert!(state.lock().unwrap().1.contains(&input));
            }
        }
        let rng = &mut Rng::new(salt);
        let inputs: Vec<_> = grower.smallest(20).into_iter().chain(grower.small(rng)).chain(samples).collect();
        inputs.iter().for_each(|input| _ = grower.inspect(input));
        grower.packed(&Vec::from_iter(inputs.iter().map(String::as_str)), 50);
        if let Some(input) = grower.medium(&grower.nearby(&grower.mixture(rng), rng), &validate) {
            prop_assert!(state.lock().unwrap().1.contains(&input));
        }
    }
}
