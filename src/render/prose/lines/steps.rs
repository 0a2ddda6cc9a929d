//! What is said of the line where counting found the work.

use crate::base::locale::{Text, words};
use crate::base::typeset::grouped;
use crate::diagnose::{Endless, Steps};
use crate::source::count::{Walk, Work};

pub fn never_ends(Endless { line, turns, needed }: &Endless) -> Text {
    let said = still_turning(line, grouped(*turns));
    Text::sentences(
        &[said].into_iter().chain(needed.map(|it| needs_at_most(grouped(it)))).collect::<Vec<_>>(),
    )
}

pub fn endless(endless: &Endless) -> Text {
    Text::sentences(&[never_ends(endless), what_ends_it()])
}

pub fn costly(steps: &Steps) -> Text {
    let line = steps.site.line;
    match steps.site.work {
        Work::Walk(Walk::Search) => search(line),
        Work::Walk(Walk::Shift) => shift(line),
        Work::Walk(Walk::Copy) => copy(line),
        Work::Walk(Walk::Scan) => scan(line),
        Work::Walk(Walk::Digits) => digits(line),
        _ if steps.is_steep => repeats(line),
        _ if steps.is_excessive => too_many(line),
        _ => most_steps(line),
    }
}

words! {
    still_turning(line, turns) => "The loop on line {line} is endless: on this input it was still going after {turns} turns.",
        "{line}행은 무한 루프입니다. 이 입력에서 {turns}번을 돌고도 끝나지 않았습니다.";
    needs_at_most(turns) => "On other inputs it ended within {turns}.", "다른 입력에서는 {turns}번 안에 끝났습니다.";
    what_ends_it() => "What should end it here, and does that ever happen?", "이 입력에서는 무엇이 반복을 끝내야 하고, 그 일이 실제로 일어나나요?";
    search(line) => "Line {line} searches a list or a string from its start each time. A set or a map finds an item at once.",
        "{line}행은 매번 리스트나 문자열을 처음부터 뒤집니다. 집합이나 맵은 바로 찾습니다.";
    shift(line) => "Line {line} adds or removes an item inside a list, which goes through all the others each time. A deque does that at either end at once.",
        "{line}행은 리스트의 앞이나 중간에서 원소를 넣고 빼느라 매번 나머지 원소를 모두 건드립니다. 덱은 양 끝에서 바로 넣고 뺍니다.";
    copy(line) => "Line {line} builds a whole new string or list each time. Keep one, and change only its end or an index into it.",
        "{line}행은 매번 문자열이나 리스트를 통째로 새로 만듭니다. 하나만 두고 끝부분이나 인덱스만 바꿔 보세요.";
    scan(line) => "Line {line} goes through a whole list or string each time. Work the value out once, or keep it up to date as you go.",
        "{line}행은 매번 리스트나 문자열 전체를 훑습니다. 한 번만 계산하거나, 바뀔 때마다 갱신해 보세요.";
    digits(line) => "Line {line} works out a number with a huge count of digits. If only a remainder is needed, take it at each step.",
        "{line}행은 자릿수가 엄청나게 긴 수를 계산합니다. 나머지만 필요하다면 곱할 때마다 나머지를 구해 보세요.";
    repeats(line) => "The work is on line {line}. It grows like that when every subset or path is tried, or the same thing is worked out again and again.",
        "시간은 {line}행에서 듭니다. 모든 부분집합이나 경로를 시도하거나, 같은 계산을 거듭할 때 이렇게 늘어납니다.";
    too_many(line) => "The work is on line {line}. Look for a method that takes fewer steps.",
        "시간은 {line}행에서 듭니다. 단계 수를 줄일 방법을 찾아보세요.";
    most_steps(line) => "Most steps are taken on line {line}. It needs fewer of them, or quicker ones.",
        "가장 많이 실행되는 곳은 {line}행입니다. 횟수를 줄이거나 한 번에 드는 비용을 줄여야 합니다.";
}
