//! How one wrong output stands to its answer.

use std::iter::successors;

use super::{Bias, LONGEST_WORD};

/// A `float` has about seven digits, and a `double` about sixteen.
const FLOAT_ERROR: f64 = 1e-5;
const DOUBLE_ERROR: f64 = 1e-15;

/// Those that one output has, the most telling first.
pub fn biases(answer: &str, output: &str) -> Vec<Bias> {
    let [right, printed] = [answer, output].map(|it| Vec::from_iter(it.split_whitespace()));
    if printed.is_empty() {
        return vec![Bias::Nothing];
    }
    let other_text = has_other_text(answer, output).then_some(Bias::OtherText);
    let mut found = Vec::new();
    if right.len() == printed.len() {
        found.extend(word_for_word(&right, &printed).into_iter().chain(other_text));
    } else {
        found.extend(right.starts_with(&printed).then_some(Bias::StopsEarly));
        found.extend(printed.starts_with(&right).then_some(Bias::GoesOn));
        found.extend(other_text);
        found.push(if printed.len() < right.len() { Bias::TooFew } else { Bias::TooMany });
    }
    let first_wrong = right.iter().zip(&printed).find(|(right, printed)| right != printed);
    let error = first_wrong.and_then(|(right, printed)| error(right, printed)).unwrap_or(0.0);
    found.extend((error < 0.0).then_some(Bias::FirstTooSmall));
    found.extend((error > 0.0).then_some(Bias::FirstTooLarge));
    let [one, other] = [answer, output].map(|it| Some(it.trim().split_once('\n')?.0.trim()));
    found.extend((one.is_some() && one == other).then_some(Bias::FirstLineRight));
    found
}

/// Those of an output with as many words as the answer.
fn word_for_word(right: &[&str], printed: &[&str]) -> Vec<Bias> {
    let wrong: Vec<_> = (0..right.len()).filter(|&at| right[at] != printed[at]).collect();
    let is_alike = |&at: &usize| plainest(right[at]) == plainest(printed[at]);
    let mut found = Vec::new();
    found.extend((!wrong.is_empty() && wrong.iter().all(is_alike)).then_some(Bias::OtherForm));
    if let (&[at], 2..) = (&wrong[..], right.len()) {
        found.push(Bias::OnlyValue(at + 1));
        found.extend((at + 1 == right.len()).then_some(Bias::OnlyLast));
    }
    let pairs: Vec<_> = wrong.iter().map(|&at| (right[at], printed[at])).collect();
    found.extend(of_wrong_words(&pairs));
    let [mut right, mut printed] = [right, printed].map(<[_]>::to_vec);
    right.sort_unstable();
    printed.sort_unstable();
    found.extend((right == printed).then_some(Bias::Reordered));
    found
}

/// Each pair is a right word and what was printed in its place.
fn of_wrong_words(pairs: &[(&str, &str)]) -> Vec<Bias> {
    let Some(&(_, first)) = pairs.first() else { return Vec::new() };
    let is_near = |&(right, _): &(&str, &str), error: f64| {
        let size = real(right).unwrap_or(0.0).abs();
        let last_digit = |decimals: &str| 0.1_f64.powi(decimals.len() as i32);
        error.abs()
            <= right.split_once('.').map_or(size * DOUBLE_ERROR, |(_, decimals)| {
                (size * FLOAT_ERROR).max(1.5 * last_digit(decimals))
            })
    };
    let all = |holds: &dyn Fn(&(&str, &str), f64) -> bool| {
        pairs.iter().all(|pair| error(pair.0, pair.1).is_some_and(|error| holds(pair, error)))
    };
    let whole = |pair: &(&str, &str)| whole_error(pair.0, pair.1);
    let step = whole(&pairs[0]).filter(|&step| pairs.iter().all(|it| whole(it) == Some(step)));
    let is_one_word = first.len() <= LONGEST_WORD && pairs.iter().all(|it| it.1 == first);
    let found = [
        step.and_then(|it| it.try_into().ok()).filter(|&it| it != 0).map(Bias::OffBy),
        is_one_word.then(|| Bias::Instead(first.to_owned())),
        all(&is_near).then_some(Bias::LastDigits),
        all(&|_, error| error < 0.0).then_some(Bias::NeverTooLarge),
        all(&|_, error| error > 0.0).then_some(Bias::NeverTooSmall),
        pairs.iter().all(|it| matches!(whole(it), Some(-1 | 1))).then_some(Bias::OffByOne),
    ];
    found.into_iter().flatten().collect()
}

fn whole_error(right: &str, printed: &str) -> Option<i128> {
    printed.parse::<i128>().ok()?.checked_sub(right.parse().ok()?)
}

/// By how much `printed` is too large, if both are numbers.
fn error(right: &str, printed: &str) -> Option<f64> {
    whole_error(right, printed).map(|it| it as f64).or_else(|| Some(real(printed)? - real(right)?))
}

fn real(word: &str) -> Option<f64> {
    word.parse::<f64>().ok().filter(|it| it.is_finite())
}

/// A word in small letters, without the zeros that lead it or end its decimals.
fn plainest(word: &str) -> String {
    let word = match word.contains('.') {
        true => word.trim_end_matches('0').trim_end_matches('.'),
        false => word,
    };
    let is_padded = |it: &&str| it.starts_with(|c: char| c.is_ascii_digit());
    let unpadded = successors(Some(word), |it| it.strip_prefix('0').filter(is_padded));
    unpadded.last().unwrap_or(word).to_lowercase()
}

/// One word for another, as in `#1 YES` for `#1 NO`, is a wrong answer and no mere label.
fn has_other_text(answer: &str, output: &str) -> bool {
    let [right, printed] =
        [answer, output].map(|it| String::from_iter(it.matches(char::is_alphabetic)));
    let (wanted, is_label) =
        (numbers(answer), right == printed || right.is_empty() || printed.is_empty());
    is_label && !wanted.is_empty() && wanted == numbers(output)
}

/// Each number in `text`, with its sign, whatever stands beside it.
fn numbers(text: &str) -> Vec<&str> {
    let pieces = text.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    let is_number = |it: &&str| it.contains(|c: char| c.is_ascii_digit());
    pieces.map(|it| it.trim_end_matches('.')).filter(is_number).collect()
}

#[test]
fn an_output_has_each_bias_that_all_its_wrong_words_share() {
    use Bias::*;
    let instead = |word: &str| Instead(word.into());
    for (answer, output, all) in [
        ("5 7 9", "4 7 8", vec![OffBy(-1), NeverTooLarge, OffByOne, FirstTooSmall]),
        ("5 7", "4 8", vec![OffByOne, FirstTooSmall]),
        ("5 7", "NO NO", vec![instead("NO")]),
        ("0.25 9000000.5", "0.24 9000003.0", vec![LastDigits, FirstTooSmall]),
        ("0.25 7.5", "0.27 8", vec![NeverTooSmall, FirstTooLarge]),
        ("5 7", "7 5", vec![Reordered, FirstTooLarge]),
        ("5 7", "5", vec![StopsEarly, TooFew]),
        ("5", "5 7", vec![GoesOn, TooMany]),
        ("5 7", "7", vec![TooFew, FirstTooLarge]),
        ("5", "4 5", vec![TooMany, FirstTooSmall]),
        ("A B C", "A D C", vec![OnlyValue(2), instead("D")]),
        ("A B", "A D", vec![OnlyValue(2), OnlyLast, instead("D")]),
        ("0.0 1.50 Yes 00:07", "0 1.5 YES 0:07", vec![OtherForm]),
        ("-3 0.5", "[-3, 0.5]", vec![OtherText]),
        ("-3 4", "[3, 4]", vec![]),
        ("Sum: 3.", "3", vec![OtherText, TooFew]),
        ("9\nA B", "9\nC D", vec![FirstLineRight]),
        ("5 NO", "6 YES", vec![FirstTooLarge]),
        ("5 7", "", vec![Nothing]),
    ] {
        assert_eq!(biases(answer, output), all, "{answer} for {output}");
    }
    assert!(!biases("10.0", "1").contains(&OtherForm) && !biases("0", "00x").contains(&OtherForm));
}
