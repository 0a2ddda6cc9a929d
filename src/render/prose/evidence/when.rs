//! When a program fails, in words.

use crate::base::locale::{Text, words};
use crate::base::typeset::{one_line, shortened};
use crate::diagnose::{Bias, Biased, Condition, When};
use crate::judge::Verdict;
use crate::render::prose::{Section, code};
use crate::report::Report;

/// A longer answer is left out of the title.
const ANSWER_WIDTH: usize = 30;

/// The smallest failing input, changed into one that passes.
pub fn nearest(report: &Report) -> Option<Section<'static>> {
    let (passing, failing) = (report.diagnosis.passing()?, &report.counterexample()?.case);
    let answer = passing.expected.trim();
    let is_short =
        !answer.is_empty() && !answer.contains('\n') && shortened(answer, ANSWER_WIDTH) == answer;
    let title = if is_short { nearest_with(one_line(answer)) } else { nearest_input() };
    let [before, after] = [failing, passing].map(|it| format!("{}\n", it.input.trim_end()));
    Some(Section::Change(title, code::difference(&before, &after)))
}

pub fn paragraph(When { tried, failures, condition, bias, .. }: &When, verdict: Verdict) -> Text {
    let mut sentences = match condition {
        Some(Condition { clauses, is_either, holds }) => vec![
            match &clauses[..] {
                [first, second] if *is_either => only_when_either(first, second),
                [first, second] => only_when_both(first, second),
                clauses => only_when(Text::sentences(clauses)),
            },
            counts(failures, holds, tried - holds),
        ],
        None if *failures == 0 => vec![passes_all(tried)],
        None if failures == tried && verdict == Verdict::WrongAnswer && bias.is_none() => {
            vec![fails_all(tried), look_at_io()]
        }
        None if failures == tried => vec![fails_all(tried)],
        None => vec![fails_some(failures, tried)],
    };
    if let Some(Biased { bias, outputs, empty }) = bias.clone() {
        sentences.extend((empty > 0).then(|| some_empty(empty)));
        sentences.push(sentence(bias, outputs));
    }
    Text::sentences(&sentences)
}

fn sentence(bias: Bias, outputs: usize) -> Text {
    match bias {
        Bias::OffBy(more @ 1..) => too_large_by(outputs, more),
        Bias::OffBy(less) => too_small_by(outputs, less.unsigned_abs()),
        Bias::Instead(word) => instead(outputs, one_line(&word)),
        Bias::LastDigits => last_digits(outputs),
        Bias::OffByOne => off_by_one(outputs),
        Bias::NeverTooLarge => never_too_large(outputs),
        Bias::NeverTooSmall => never_too_small(outputs),
        Bias::Reordered => reordered(outputs),
        Bias::Nothing => all_empty(outputs),
        Bias::StopsEarly => stops_early(outputs),
        Bias::GoesOn => goes_on(outputs),
        Bias::TooFew => too_few(outputs),
        Bias::TooMany => too_many(outputs),
        Bias::OnlyValue(place) => only_value(outputs, place),
        Bias::OnlyLast => only_last(outputs),
        Bias::OtherForm => other_form(outputs),
        Bias::OtherText => other_text(outputs),
        Bias::FirstLineRight => first_line_right(outputs),
        Bias::FirstTooSmall => first_too_small(outputs),
        Bias::FirstTooLarge => first_too_large(outputs),
        Bias::EitherOf(one, other) => either_of(outputs, one_line(&one), one_line(&other)),
        Bias::SameOutput => same_output(outputs),
    }
}

words! {
    nearest_input() => "With this change to the input, it passes:", "입력을 이렇게 바꾸면 통과합니다:";
    nearest_with(answer) => "With this change to the input, it passes (the answer is {answer}):", "입력을 이렇게 바꾸면 통과합니다(정답: {answer}):";

    only_when(condition) => "It fails only when {condition}.", "{condition} 때만 실패합니다.";
    only_when_both(first, second) => "It fails only when {first} and {second}.", "두 조건이 겹칠 때만 실패합니다: {first} 때, 그리고 {second} 때.";
    only_when_either(first, second) => "It fails only when {first} or {second}.", "{first} 때나 {second} 때만 실패합니다.";
    counts(failures, holds, others) => "Of the small inputs that were tried, it failed {failures} of {holds} like that, and none of the other {others}.",
        "작은 입력으로 시험해 보니 그런 입력 {holds}개 중 {failures}개에서 실패했고, 나머지 {others}개는 모두 통과했습니다.";
    passes_all(tried) =>
        "It passed all {tried} small inputs that were tried, so the fault may need a size or a shape that they lack.",
        "시험해 본 작은 입력 {tried}개는 모두 통과했습니다. 입력이 크거나 특별한 모양일 때만 드러나는 문제일 수 있습니다.";
    fails_all(tried) => "It failed all {tried} small inputs that were tried.", "시험해 본 작은 입력 {tried}개에서 모두 실패했습니다.";
    look_at_io() => "Look first at how it reads and prints.", "입력과 출력 부분부터 살펴보세요.";
    fails_some(failures, tried) => "It failed {failures} of {tried} small inputs that were tried.",
        "시험해 본 작은 입력 {tried}개 중 {failures}개에서 실패했습니다.";

    too_large_by(outputs, error) => "In all {outputs} wrong outputs, your answer is too large by exactly {error}.",
        "틀린 출력 {outputs}개 모두 정답보다 정확히 {error}만큼 큽니다.";
    too_small_by(outputs, error) => "In all {outputs} wrong outputs, your answer is too small by exactly {error}.",
        "틀린 출력 {outputs}개 모두 정답보다 정확히 {error}만큼 작습니다.";
    instead(outputs, word) => "In all {outputs} wrong outputs, it prints `{word}` where the answer has something else.",
        "틀린 출력 {outputs}개 모두 정답 대신 출력한 값이 `{word}`입니다.";
    last_digits(outputs) => "In all {outputs} wrong outputs, only the last digits are off. Look at precision and rounding.",
        "틀린 출력 {outputs}개 모두 끝자리만 다릅니다. 정밀도와 반올림을 살펴보세요.";
    off_by_one(outputs) => "In all {outputs} wrong outputs, your answer is off by exactly 1, up or down.",
        "틀린 출력 {outputs}개 모두 정답보다 정확히 1만큼 크거나 작습니다.";
    never_too_large(outputs) => "Your answer is never too large: all {outputs} wrong outputs are too small.",
        "정답보다 큰 값은 낸 적이 없습니다. 틀린 출력 {outputs}개 모두 정답보다 작습니다.";
    never_too_small(outputs) => "Your answer is never too small: all {outputs} wrong outputs are too large.",
        "정답보다 작은 값은 낸 적이 없습니다. 틀린 출력 {outputs}개 모두 정답보다 큽니다.";
    reordered(outputs) => "All {outputs} wrong outputs have the right values in another order.", "틀린 출력 {outputs}개 모두 값은 맞고 순서만 다릅니다.";
    all_empty(outputs) => "All {outputs} wrong outputs are empty.", "틀린 출력 {outputs}개가 모두 비어 있습니다.";
    stops_early(outputs) => "All {outputs} wrong outputs start right and stop too soon.", "틀린 출력 {outputs}개 모두 앞부분은 맞고 중간에 끝납니다.";
    too_few(outputs) => "All {outputs} wrong outputs have fewer values than the answer.", "틀린 출력 {outputs}개 모두 정답보다 값의 개수가 적습니다.";
    too_many(outputs) => "All {outputs} wrong outputs have more values than the answer.", "틀린 출력 {outputs}개 모두 정답보다 값의 개수가 많습니다.";
    only_value(outputs, place) => "In all {outputs} wrong outputs, only value {place} is wrong.", "틀린 출력 {outputs}개 모두 {place}번째 값만 틀렸습니다.";
    only_last(outputs) => "In all {outputs} wrong outputs, only the last value is wrong.", "틀린 출력 {outputs}개 모두 마지막 값만 틀렸습니다.";
    other_form(outputs) => "All {outputs} wrong outputs have the right values, with other zeros before or after them, or in other capitals.",
        "틀린 출력 {outputs}개 모두 값은 맞고, 앞뒤에 붙는 0이나 대소문자만 다릅니다.";
    other_text(outputs) => "All {outputs} wrong outputs have the right numbers. What differs is the words or signs around them.",
        "틀린 출력 {outputs}개 모두 수는 맞고, 함께 출력한 글자나 기호가 다릅니다.";
    first_line_right(outputs) => "In all {outputs} wrong outputs the first line is right, so look at what comes after it.",
        "틀린 출력 {outputs}개 모두 첫 줄은 맞습니다. 그 뒤에 출력하는 부분을 살펴보세요.";
    first_too_small(outputs) => "In all {outputs} wrong outputs, the first value that is wrong is too small.",
        "틀린 출력 {outputs}개 모두 처음으로 틀린 값이 정답보다 작습니다.";
    first_too_large(outputs) => "In all {outputs} wrong outputs, the first value that is wrong is too large.",
        "틀린 출력 {outputs}개 모두 처음으로 틀린 값이 정답보다 큽니다.";
    some_empty(count) => "On {count} of the inputs it prints nothing, and the next sentence leaves those out.",
        "입력 {count}개에서는 아무것도 출력하지 않았습니다. 이를 빼고 보면 다음과 같습니다.";
    same_output(outputs) => "All {outputs} wrong outputs are the same: what it prints did not depend on the input.",
        "틀린 출력 {outputs}개가 모두 같습니다. 입력이 달라져도 출력이 바뀌지 않았습니다.";
    either_of(outputs, one, other) => "All {outputs} wrong outputs are `{one}` or `{other}`, though the answers vary.",
        "정답은 여러 가지인데, 틀린 출력 {outputs}개는 모두 `{one}` 아니면 `{other}`입니다.";
    goes_on(outputs) => "All {outputs} wrong outputs have the whole answer and then go on.", "틀린 출력 {outputs}개 모두 정답 뒤에 다른 내용이 더 붙습니다.";
}
