//! What is said of a trace, in the terminal and in the page.

use crate::base::locale::{Text, words};
use crate::base::typeset::{grouped, one_line, shortened};
use crate::trace::{End, Traced};

const TOKEN_WIDTH: usize = 40;

/// How the run ended, where its output goes wrong, and where it parts from the other.
pub fn notes(Traced { trace, beside, .. }: &Traced) -> Vec<Text> {
    let line = |step: usize| trace.steps[step].line;
    let mut notes = Vec::from_iter(match &trace.end {
        End::Finished => None,
        End::Crashed(why) => Some(crashed(line(trace.steps.len() - 1), why)),
        End::Stopped => Some(stopped()),
    });
    notes.extend(trace.wrong.as_ref().map(|wrong| {
        let quoted = |token: &str| shortened(&one_line(token), TOKEN_WIDTH);
        let (step, line) = (wrong.step + 1, line(wrong.step));
        match (&trace.steps[wrong.step].printed[wrong.bytes.0..wrong.bytes.1], &wrong.expected) {
            ("", expected) => ends_early(quoted(expected.as_deref().unwrap_or_default())),
            (token, Some(expected)) => prints_other(step, line, quoted(token), quoted(expected)),
            (token, None) => prints_more(step, line, quoted(token)),
        }
    }));
    notes.extend(beside.as_ref().map(|it| match it.parting {
        Some((own, other)) => part(own + 1, line(own), &it.trace.file, it.trace.steps[other].line),
        None if trace.is_cut() || it.trace.is_cut() => start_alike(),
        None => never_part(),
    }));
    notes
}

pub fn skipped(steps: u64) -> Text {
    if steps == 0 { found_so() } else { left_out(grouped(steps)) }
}

words! {
    step() => "step", "단계";
    line() => "line", "행";
    code() => "code", "코드";
    what_it_did() => "what it did", "한 일";
    prints(text) => "prints {text}", "출력 {text}";
    left_out(steps) => "{steps} steps are left out. These are the values after them.", "{steps}단계를 건너뛰었습니다. 그 뒤의 값은 다음과 같습니다.";
    found_so() => "This call began in the steps that are left out. These are its values now.",
        "건너뛴 구간에서 이어지는 호출입니다. 지금의 값은 다음과 같습니다.";
    crashed(line, why) => "It ends on line {line}: {why}", "{line}행에서 멈췄습니다: {why}";
    stopped() => "It was still running when the trace was cut.", "추적을 끊을 때까지 실행이 끝나지 않았습니다.";
    prints_other(step, line, token, expected) => "Step {step}, on line {line}, prints `{token}` where the answer has `{expected}`.",
        "{step}단계({line}행)의 출력이 정답과 처음 다릅니다. 출력은 `{token}`, 정답은 `{expected}`입니다.";
    prints_more(step, line, token) => "Step {step}, on line {line}, prints `{token}` after the whole answer.",
        "{step}단계({line}행)에서 정답 뒤에 다른 내용을 더 출력합니다: `{token}`";
    ends_early(expected) => "The output ends where the answer goes on with `{expected}`.", "출력이 정답보다 먼저 끝납니다. 정답은 이렇게 이어집니다: `{expected}`";
    part(step, line, other, other_line) => "The two first part at step {step}, on line {line}; {other} is then on line {other_line}.",
        "두 프로그램은 {step}단계({line}행)에서 처음 갈라집니다. 이때 {other}의 위치는 {other_line}행입니다.";
    never_part() => "The two change and print the same throughout.", "두 프로그램은 바꾸는 값과 출력이 끝까지 같습니다.";
    start_alike() => "The two change and print the same, as far as both were recorded without a gap.",
        "빠짐없이 기록된 구간에서는 두 프로그램이 바꾸는 값과 출력이 같습니다.";
    as_a_page() => "With -o trace.html, each step is drawn in a page.", "-o trace.html을 붙이면 각 단계를 그림으로 볼 수 있습니다.";
}

pub fn draw_it() -> Text {
    Text::default().tip("--output", as_a_page())
}
