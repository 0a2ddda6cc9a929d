//! How a slow program's steps grow, in words and figures.

use super::words::{fair_factor, fair_is_flat};
use crate::base::locale::{Text, words};
use crate::base::typeset::{grouped, one_line};
use crate::diagnose::Steps;
use crate::source::count::{Walk, Work};

/// A projection past this is told only as more than it.
const MOST_TOLD: f64 = 1e15;

pub fn table(steps: &Steps) -> Text {
    let Steps { site, dimension, counts, goal, projected, power, .. } = steps;
    let what = match &site.work {
        Work::Loop { .. } => turns(site.line),
        Work::Calls(name) => calls(one_line(name)),
        Work::Walk(Walk::Digits) => digits(site.line),
        Work::Walk(_) => items(site.line),
    };
    let factor = power.exp2();
    let factor = if factor < 3.0 { format!("{factor:.1}") } else { format!("{factor:.0}") };
    let mut sentences =
        Vec::from_iter(steps.other_test.as_ref().map(|test| other_test(one_line(test))));
    sentences.push(if steps.is_steep {
        soars(dimension, what)
    } else {
        grows(dimension, what, factor)
    });
    if let Some(fair) = steps.fair_power.filter(|&fair| *power > f64::from(fair) + 0.6) {
        sentences.push(if fair == 0 { fair_is_flat() } else { fair_factor(1 << fair) });
    }
    // Two digits are all that a projection is good for.
    let unit = 10_f64.powf((projected.min(MOST_TOLD).log10().floor() - 1.0).max(0.0));
    let rounded = grouped(((projected.min(MOST_TOLD) / unit).round() * unit) as u64);
    let last =
        if steps.is_steep || *projected > MOST_TOLD { over(rounded) } else { about(rounded) };
    let rows = counts.iter().map(|&(value, count)| (value, Text::from_fn(|_| grouped(count))));
    let width = grouped(*goal).len();
    rows.chain([(*goal, last)]).fold(Text::sentences(&sentences), |text, (value, count)| {
        Text::from_fn(|locale| {
            format!("{}\n  {:>width$}   {}", text.get(locale), grouped(value), count.get(locale))
        })
    })
}

words! {
    turns(line) => "the turns of the loop on line {line}", "{line}행 반복문이 도는 횟수";
    calls(name) => "the calls of `{name}`", "`{name}` 함수의 호출 횟수";
    items(line) => "the items that line {line} goes through", "{line}행이 훑는 원소의 수";
    digits(line) => "the steps of long multiplication on line {line}", "{line}행의 큰 수 곱셈에 드는 단계 수";
    other_test(test) => "It is also too slow on the test `{test}`, which shows why.", "`{test}` 테스트에서도 시간 초과가 나며, 이유는 거기서 드러납니다.";
    grows(dimension, what, factor) => "Its work grows with {dimension}: each doubling multiplies {what} by about {factor}.",
        "{dimension} 값이 두 배가 될 때마다 {what}가 약 {factor}배로 늘어납니다.";
    soars(dimension, what) => "Its work soars with {dimension}: a small rise multiplies {what}.",
        "{dimension} 값이 조금만 커져도 {what}가 몇 배로 늘어납니다.";
    about(count) => "about {count}, at this rate", "이대로라면 약 {count}";
    over(count) => "over {count}, at this rate", "이대로라면 {count} 이상";
}
