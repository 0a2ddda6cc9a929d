//! Remarks on the numbers of one case.

use std::collections::BTreeSet;

use super::fields::Field;
use super::{Remarks, Topic, links, words};
use crate::shape::format::Occurrence;

/// The values at which programs often go wrong, whatever their source says.
const EDGES: [i64; 4] = [-1, 0, 1, 2];
/// "At most" is said up to this.
const SMALL: i64 = 5;
/// In a small input, only 0 is a multiple of a larger constant.
const LARGEST_DIVISOR: i64 = 1000;
/// A list with no more different values than this is a map or a code.
const FEW_VALUES: i64 = 9;

pub fn alone(field: &Field, found: &[Occurrence], constants: &[i64], remarks: &mut Remarks) {
    let values: Vec<_> = found.iter().map(|it| it.value).collect();
    match values[..] {
        [] => {}
        [value] if !field.is_list => single(field, value, constants, remarks),
        _ => list(field, &values, constants, remarks),
    }
}

fn single(field: &Field, value: i64, constants: &[i64], remarks: &mut Remarks) {
    let name = &field.name;
    remarks.add(value < 0, 1, || words::is_negative(name));
    if !field.is_whole_number {
        return;
    }
    remarks.add(i32::try_from(value).is_err(), 1, || words::outgrows(name));
    remarks.add(EDGES.contains(&value), 1, || words::compared(name, "=", value));
    remarks.add(value != 0 && !field.is_length, 2, || words::compared(name, "≠", 0));
    for most in value.max(2)..=SMALL {
        remarks.put(Topic::Smallness, 2, words::compared(name, "≤", most));
    }
    remarks.add(has_zero_digit(value), 4, || words::has_zero_digit(name));
    remarks.add(value % 2 == 0, 2, || words::is_even(name));
    remarks.add(value % 2 != 0, 2, || words::is_odd(name));
    remarks.add(value >= 0 && value.isqrt().pow(2) == value, 3, || words::is_square(name));
    remarks.add(value > 0 && value.count_ones() == 1, 4, || words::is_power_of_two(name));
    for &constant in constants.iter().filter(|&&it| it > 2) {
        remarks.add(value == constant, 2, || words::compared(name, "=", constant));
        if constant <= LARGEST_DIVISOR {
            remarks.add(value % constant == 0, 3, || words::is_multiple(name, constant));
            remarks.add(value % constant != 0, 4, || words::is_no_multiple(name, constant));
        }
        if !field.is_length {
            remarks.add(value < constant, 3, || words::compared(name, "<", constant));
            // Being at least a small constant is only being larger.
            remarks.add(value >= constant && constant > FEW_VALUES, 4, || {
                words::compared(name, "≥", constant)
            });
            remarks.add(value != constant, 4, || words::compared(name, "≠", constant));
        }
    }
}

fn has_zero_digit(value: i64) -> bool {
    value != 0 && value.to_string().contains('0')
}

fn list(field: &Field, values: &[i64], constants: &[i64], remarks: &mut Remarks) {
    let (name, different) = (&field.name, BTreeSet::from_iter(values.iter().copied()));
    let (Some(&least), Some(&most)) = (different.first(), different.last()) else { return };
    let is_several = values.len() > 1;
    remarks.add(least < 0, 1, || words::has_negative(name));
    remarks.add(most < 0, 1, || words::all_negative(name));
    remarks.add(most <= 0, 2, || words::none_positive(name));
    remarks.add(different.len() < values.len(), 1, || words::repeats(name));
    remarks.add(values.windows(2).any(|it| it[0] == it[1]), 2, || words::repeats_at_once(name));
    remarks.add(different.len() == values.len(), 3, || words::all_differ(name));
    remarks.add(least == most, 2, || words::all_equal(name));
    remarks.add(!values.is_sorted(), 2, || words::unsorted(name));
    remarks.add(values.is_sorted(), 3, || words::ascending(name));
    remarks.add(values.iter().rev().is_sorted(), 3, || words::descending(name));
    let turns = !values.is_sorted() && !values.iter().rev().is_sorted();
    remarks.add(turns, 4, || words::rises_and_falls(name));
    for (end, value) in [(words::first(), values[0]), (words::last(), values[values.len() - 1])] {
        remarks.add(is_several && value == most, 4, || words::is_largest(name, &end));
        remarks.add(is_several && value == least, 4, || words::is_smallest(name, &end));
    }
    if !field.is_whole_number {
        return;
    }
    let digits = |value: &i64| value.unsigned_abs().checked_ilog10().unwrap_or(0);
    let is_ragged = values.iter().any(|it| digits(it) != digits(&values[0]));
    remarks.add(values.iter().any(|&it| has_zero_digit(it)), 3, || words::has_zero_digit(name));
    remarks.add(values.iter().any(|&it| i32::try_from(it).is_err()), 1, || words::outgrows(name));
    remarks.add(most >= 10, 4, || words::has_several_digits(name));
    remarks.add(is_ragged, 3, || words::lengths_differ(name));
    let odds = values.iter().filter(|&it| it % 2 != 0).count();
    remarks.add(odds > 0, 4, || words::has_odd(name));
    remarks.add(odds < values.len(), 4, || words::has_even(name));
    remarks.add(odds % 2 == 1, 3, || words::is_odd(words::sum_of(name)));
    remarks.add(odds % 2 == 0, 3, || words::is_even(words::sum_of(name)));
    for &value in different.range(-1..=FEW_VALUES) {
        remarks.add(true, if value <= 0 { 1 } else { 3 }, || {
            words::includes(name, words::a_value(value))
        });
    }
    for &constant in constants.iter().filter(|&&it| it > FEW_VALUES && !field.is_length) {
        remarks.add(different.contains(&constant), 2, || {
            words::includes(name, words::a_value(constant))
        });
        remarks.add(most > constant, 4, || words::has_greater(name, constant));
    }
    for value in [0, 1] {
        remarks.add(!different.contains(&value), 3, || words::lacks(name, words::a_value(value)));
        remarks.add([least, most] == [value; 2], 1, || words::all_are(name, value));
    }
}

/// How a case's `answer` stands to a number, or to the ends and the sum of a list.
pub fn beside_answer(field: &Field, found: &[Occurrence], answer: i64, remarks: &mut Remarks) {
    let (name, values) = (&field.name, found.iter().map(|it| it.value));
    let marks = match field.is_list {
        false => vec![(name.clone(), values.max())],
        true => vec![
            (words::least_of(name), values.clone().min()),
            (words::most_of(name), values.clone().max()),
            (words::sum_of(name), values.map(Some).reduce(|a, b| a?.checked_add(b?)).flatten()),
        ],
    };
    for (mark, value) in marks.into_iter().filter(|_| field.is_whole_number) {
        let Some(value) = value else { continue };
        remarks.add(answer == value, 3, || words::answer_equals(&mark));
        remarks.add(answer != value, 5, || words::answer_differs(&mark));
    }
}

/// An earlier number and a later one. Two lists are compared line by line.
pub fn pair(fields: [(&Field, &[Occurrence]); 2], remarks: &mut Remarks) {
    let [(earlier, firsts), (later, seconds)] = fields;
    let (a, b) = (&earlier.name, &later.name);
    if a.is_empty() {
        return;
    }
    let on_line = |second: &Occurrence| match earlier.is_list {
        true => firsts.binary_search_by_key(&second.line, |it| it.line).ok(),
        false => Some(0),
    };
    let with_first = |it: &Occurrence| Some((firsts.get(on_line(it)?)?.value, it.value));
    let pairs: Vec<_> = seconds.iter().filter_map(with_first).collect();
    let mut compare = |sign, oddness, holds: fn(&i64, &i64) -> bool| {
        remarks.add(pairs.iter().any(|(x, y)| holds(x, y)), oddness, || {
            match (earlier.is_list, later.is_list) {
                (true, _) => words::on_some_line(a, sign, b),
                (false, true) if sign == "=" => words::has_equal(b, a),
                (false, true) if sign == ">" => words::has_less(b, a),
                (false, true) => words::has_greater(b, a),
                (false, false) => words::compared(a, sign, b),
            }
        });
    };
    let lists = u32::from(later.is_list);
    compare("=", 1 + lists, i64::eq);
    compare(">", 2 + lists, i64::gt);
    compare("<", 2 + lists, i64::lt);
    match (earlier.is_list, later.is_list) {
        (true, true) => {
            either_column([earlier, later], &pairs, remarks);
            return links::of_rows([earlier, later], &pairs, remarks);
        }
        (false, true) => return,
        (_, false) => {}
    }
    compare("≠", 1, i64::ne);
    compare("≥", 3, i64::ge);
    compare("≤", 3, i64::le);
    if let (&[(x, y)], true) = (&pairs[..], later.is_whole_number) {
        for ((x, a), (y, b)) in [((x, a), (y, b)), ((y, b), (x, a))] {
            let divides = x.checked_rem(y) == Some(0);
            remarks.add(divides, 3, || words::is_multiple(a, b));
            remarks.add(!divides, 3, || words::is_no_multiple(a, b));
        }
    }
}

/// What one of two columns has. Alone each says less, where a program treats both alike.
fn either_column(columns: [&Field; 2], rows: &[(i64, i64)], remarks: &mut Remarks) {
    let name = words::either(&columns[0].name, &columns[1].name);
    let has = |holds: &dyn Fn(i64) -> bool| rows.iter().any(|&(x, y)| holds(x) || holds(y));
    remarks.add(has(&|it| it < 0), 2, || words::has_negative(&name));
    if columns.iter().all(|it| it.is_whole_number) {
        remarks.add(has(&|it| it == 0), 2, || words::includes(&name, words::a_value(0)));
        remarks.add(has(&has_zero_digit), 4, || words::has_zero_digit(&name));
        remarks.add(has(&|it| it >= 10), 4, || words::has_several_digits(&name));
    }
}
