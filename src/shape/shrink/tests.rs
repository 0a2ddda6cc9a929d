use proptest::prelude::*;

use super::Guessing::{Bold, Careful};
use super::*;

/// `/` separates lines.
fn text(lines: &str) -> String {
    lines.replace('/', "\n") + "\n"
}

#[track_caller]
fn assert_offers(guessing: Guessing, input: &str, smaller: &str) {
    let offered = candidates(&text(input), guessing).any(|candidate| candidate == text(smaller));
    assert!(offered, "{input} does not lead to {smaller}");
}

#[track_caller]
fn assert_always_offers(input: &str, smaller: &str) {
    assert_offers(Careful, input, smaller);
    assert_offers(Bold, input, smaller);
}

#[test]
fn items_go_in_step_with_their_count() {
    assert_always_offers("4/50 60 70 80", "3/50 70 80");
    assert_always_offers("4 99/50 60 70 80/11 12 13 14", "2 99/70 80/13 14");
    assert_always_offers("2/3 70 80 90/2 50 60", "2/2 70 90/2 50 60");
    assert_always_offers("4/11 12 21 22 31 32 41 42", "3/11 12 31 32 41 42");
}

#[test]
fn rows_and_columns_go_in_step_with_their_counts() {
    assert_always_offers("2 4/11 12 13 14/21 22 23 24", "2 3/11 13 14/21 23 24");
    assert_always_offers("3 4/#..#/.##./...#", "2 4/#..#/...#");
    assert_always_offers("4 3/#..#/.##./...#", "3 3/#.#/.#./..#");
    assert_always_offers("2 5/10110/00101", "2 4/1010/0001");
    assert_always_offers("3/abc/def/ghi", "2/ac/gi");
    assert_offers(Bold, "3 3/abc/def/ghi", "2 3/abc/ghi");
    assert_offers(Bold, "3 3/abc/def/ghi", "3 2/ac/df/gi");
}

#[test]
fn characters_go_with_a_count_or_without() {
    assert_always_offers("5/hello", "4/helo");
    assert_always_offers("2/3 abc/4 defg", "2/3 abc/2 de");
    assert_always_offers("abracadabra", "abraca");
    assert_offers(Bold, "(()[])", "(())");
    assert_always_offers("2 3/가나다/라마바", "2 2/가다/라바");
}

#[test]
fn whole_cases_go() {
    assert_always_offers("3/2/70 80/4/10 20 30 40/1/90", "2/2/70 80/1/90");
    assert_always_offers("2/2 3/.#./#../1 2/##", "1/1 2/##");
    assert_always_offers("3/70 80 90/4/10 20 30 40/0", "4/10 20 30 40/0");
    assert_always_offers("70 80/10 20/30 40/50 60/0 0", "70 80/30 40/50 60/0 0");
}

#[test]
fn a_case_gets_shorter_inside() {
    assert_always_offers("2/2/70 80/4/10 20 30 40", "2/2/70 80/2/10 20");
}

#[test]
fn rows_of_one_width_are_split_between_their_counts() {
    assert_always_offers(
        "3/10 11/12 13/14 15/4/20 21/22 23/24 25/26 27",
        "3/10 11/12 13/14 15/2/20 21/22 23",
    );
    assert_always_offers("3 4/10/11/12/20/21/22/23", "2 4/10/11/20/21/22/23");
    assert_always_offers("4/push 10/pop/push 20/top", "3/push 10/push 20/top");
}

#[test]
fn labels_follow_what_they_name() {
    assert_offers(Bold, "5/3 5 1 4 2", "4/4 1 3 2");
    assert_offers(Bold, "5/1 2/1 3/3 4/3 5", "4/1 2/2 3/2 4");
    assert_always_offers("6 3/1 2/2 6/5 6", "5 3/1 2/2 5/4 5");
    assert_always_offers("5 1/10 20 30 40 50/3 5", "4 1/20 30 40 50/2 4");
    assert_always_offers("5 5/10 20 30 40 50", "4 4/10 20 30 40");
}

#[test]
fn numbers_get_lower_and_characters_plainer() {
    assert_always_offers("4/500 90 7000 90", "4/2 1 3 1");
    assert_always_offers("-700 35", "700 35");
    assert_always_offers("2 4/#.##/S..#", "2 4/..../S...");
    assert_offers(Bold, "12.375 8.125", "12.3 8.1");
}

#[test]
fn without_a_validator_no_guess_breaks_a_count_or_brings_in_a_zero() {
    let input = text("2/5 7/31 47 59 26 53/4 9/58 97 93 23");
    let mut offered = 0;
    for candidate in candidates(&input, Careful) {
        let numbers = |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect();
        let lines: Vec<Vec<usize>> = candidate.lines().map(numbers).collect();
        assert_eq!(lines.len(), 1 + 2 * lines[0][0], "{candidate}");
        assert!(lines[1..].chunks(2).all(|case| case[1].len() == case[0][0]), "{candidate}");
        assert!(!lines.concat().contains(&0), "{candidate}");
        offered += 1;
    }
    assert!(offered > 50, "{offered}");
}

#[test]
fn a_large_input_is_cut_by_half_or_more_at_first() {
    let rows: String = (0..50_000).map(|row| format!("{} {}\n", row % 7, row % 3)).collect();
    let input = format!("50000\n{rows}");
    let first: Vec<_> = candidates(&input, Bold).take(3).collect();
    assert_eq!(first[0], "1\n0 0\n");
    assert!(first.iter().all(|candidate| candidate.len() <= input.len() / 2 + 6));
}

/// Mostly small numbers, so that counts fit by chance in every way.
fn any_text() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        12 => "[0-4]",
        2 => "[.#가0-1]{1,4}",
        1 => "-?(9223372036854775807|9223372036854775808|4294967295|1\\.5)",
    ];
    let gap = prop_oneof![8 => Just(" "), 8 => Just("\n"), 1 => Just("\n\n"), 1 => Just(" \r\n")];
    let pairs = prop::collection::vec((word, gap), 0..16);
    (pairs, any::<bool>()).prop_map(|(pairs, ends_bare)| {
        let text: String = pairs.into_iter().map(|(word, gap)| word + gap).collect();
        if ends_bare { text.trim_end().to_owned() } else { text }
    })
}

proptest! {
    #![proptest_config(crate::engine::testing::seeded(64))]

    #[test]
    fn without_a_validator_a_list_keeps_to_its_count(list in prop::collection::vec(1..12, 1..14)) {
        let items: Vec<_> = list.iter().map(i32::to_string).collect();
        for candidate in candidates(&format!("{}\n{}\n", items.len(), items.join(" ")), Careful) {
            let (count, items) = candidate.split_once('\n').unwrap();
            prop_assert_eq!(count.parse(), Ok(items.split_whitespace().count()), "{}", candidate);
        }
    }

    #[test]
    fn any_text_gives_only_lighter_and_different_candidates(input in any_text()) {
        for guessing in [Careful, Bold] {
            let all: Vec<_> = candidates(&input, guessing).collect();
            prop_assert!(all.iter().all(|candidate| weight(candidate) < weight(&input)));
            prop_assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
        }
    }
}
