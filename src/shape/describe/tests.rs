use super::*;
use crate::shape::grow::Reply;

/// It names the number at each place of the first two lines, as testlib does.
fn validator(input: &str) -> Reply {
    let spoiled = input.split_whitespace().position(|it| it.len() > 9);
    let name = spoiled.map(|at| ["N", "M"].get(at).copied().unwrap_or("A"));
    name.map_or(Reply::Legal, |it| Reply::Refused(format!("parameter [name={it}] equals to")))
}

fn said(describer: &Describer, input: &str) -> Vec<String> {
    describer.remarks(input, "", &[]).unwrap().0.into_keys().collect()
}

const LISTS: [&str; 4] = ["3 2\n5 1 5\n", "1 7\n4\n", "4 4\n9 8 7 3\n", "2 9\n0 6\n"];

#[test]
fn remarks_use_the_validators_names_and_only_true_ones_are_made() {
    let said = said(&Describer::learn(&LISTS, false, &validator).unwrap(), LISTS[0]);
    let has = |remark: &str| said.iter().any(|it| it == remark);
    for remark in ["N ≠ M", "N > M", "M = 2", "N is odd", "A has the same value twice"] {
        assert!(has(remark), "{remark} in {said:?}");
    }
    for remark in ["N = M", "N ≤ 2", "A has the same value twice in a row", "A includes 0"] {
        assert!(!has(remark), "{remark}");
    }
}

#[test]
fn an_answer_is_compared_with_the_numbers_of_its_case() {
    let describer = Describer::learn(&LISTS, false, &validator).unwrap();
    let of_answer = |answer| {
        let said = describer.remarks(LISTS[0], answer, &[]).unwrap().0.into_keys();
        Vec::from_iter(
            said.filter_map(|it| Some(it.strip_prefix("the answer equals ")?.to_owned())),
        )
    };
    assert_eq!(of_answer("2\n"), ["M"]);
    assert_eq!([of_answer("5"), of_answer("11")], [["the largest value of A"], ["the sum of A"]]);
    assert_eq!([of_answer("4"), of_answer("2 2")], [[""; 0]; 2]);
}

#[test]
fn a_field_without_a_name_goes_by_its_place() {
    let describer = Describer::learn(&LISTS, false, &|_| Reply::Legal).unwrap();
    let said = said(&describer, LISTS[3]);
    assert!(said.contains(&"the list in line 2 includes 0".to_owned()), "{said:?}");
    assert!(said.contains(&"value 1 of line 1 < value 2 of line 1".to_owned()), "{said:?}");
    assert!(describer.remarks("2 9\n0\n", "", &[]).is_none());
}

#[test]
fn rows_are_a_graph_only_where_they_name_places() {
    let graphs = ["4 3\n1 2\n2 3\n3 1\n", "5 2\n1 2\n4 5\n", "3 2\n1 3\n3 1\n", "6 1\n2 6\n"];
    let signs = ["a cycle", "separate groups", "other way round", "another line's"];
    let shown = |samples: &[&str], input| {
        let said = said(&Describer::learn(samples, false, &|_| Reply::Legal).unwrap(), input);
        signs.map(|sign| said.iter().any(|it| it.contains(sign)))
    };
    assert_eq!(shown(&graphs, graphs[0]), [true, false, false, true]);
    assert_eq!(shown(&graphs, graphs[1]), [false, true, false, false]);
    assert_eq!(shown(&graphs, graphs[2]), [true, false, true, true]);
    let points = [&graphs[..], &["2 1\n70 9\n"]].concat();
    assert_eq!(shown(&points, graphs[0]), [false, false, false, true]);
}

#[test]
fn a_remark_on_any_case_counts_and_cases_come_apart() {
    let samples = ["2\n1 2\n3 3\n", "1\n5 4\n", "3\n7 1\n2 8\n6 9\n"];
    let describer = Describer::learn(&samples, true, &|_| Reply::Legal).unwrap();
    let said = said(&describer, samples[0]);
    for remark in ["the input has more than one case", "value 1 of a case = value 2 of a case"] {
        assert!(said.contains(&remark.to_owned()), "{said:?}");
    }
    assert_eq!(describer.single_cases(samples[0]), ["1\n1 2\n", "1\n3 3\n"]);
    assert!(describer.single_cases(samples[1]).is_empty());
}

#[test]
fn an_answer_is_told_by_its_kind() {
    let said = |answer| {
        let mut remarks = Remarks::default();
        of_answer(answer, &mut remarks);
        Vec::from_iter(remarks.0.into_keys())
    };
    assert_eq!(
        said("-1\n"),
        ["an answer is `-1`", "an answer is negative", "an answer is not `0`"]
    );
    let ordinary = ["an answer is not `-1`", "an answer is not `0`"];
    assert_eq!(said("NO\n17\n"), ["an answer is `NO`", ordinary[0], ordinary[1]]);
    assert_eq!(
        said("2147483648\n"),
        ["an answer does not fit in 32 bits", ordinary[0], ordinary[1]]
    );
    assert_eq!(said("2147483647 00000000000000000000001\n"), ordinary);
}

#[test]
fn lists_are_compared_with_constants_and_two_columns_are_taken_together() {
    let points = ["2\n70 9\n1 -3\n", "1\n0 4\n", "3\n1 2\n3 4\n5 6\n"];
    let describer = Describer::learn(&points, false, &|_| Reply::Legal).unwrap();
    let said = |input, part: &str| {
        let all = describer.remarks(input, "", &[50, 70]).unwrap().0.into_keys();
        let ends = all.filter_map(|it| Some(it.split_once(part)?.1.to_owned()));
        Vec::from_iter(ends)
    };
    let both = " or value 2 of the rows ";
    assert_eq!(said(points[1], both), ["includes 0"]);
    assert!(said(points[0], both).contains(&"has a negative value".to_owned()));
    assert_eq!(said(points[2], both), [""; 0]);
    assert_eq!([said(points[0], "above 5"), said(points[0], "above 7")], [vec!["0"], vec![]]);
    assert_eq!(said(points[0], "includes 7"), ["0"]);
}
