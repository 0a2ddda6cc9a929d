//! A report's finding as the history keeps it, and a short name for each cause.

use super::{Section, advice, evidence, lines};
use crate::base::locale::{Locale, Text, words};
use crate::diagnose::lines::Clue;
use crate::report::Report;

/// Each cause's id, and its name in English and in Korean.
const NAMES: [(&str, &str, &str); 61] = [
    ("small-change", "a small slip", "작은 실수 하나"),
    ("two-changes", "two small slips", "작은 실수 둘"),
    ("overflow", "a number too large for its type", "자료형 범위 초과(오버플로)"),
    ("short-array", "an array that is too short", "배열 크기 부족"),
    ("unset-variable", "a variable without a first value", "초기화하지 않은 변수"),
    ("hidden-variable", "a variable hidden by another", "같은 이름에 가려진 변수"),
    ("no-mark", "no mark on visited places", "방문 표시 누락"),
    ("late-mark", "visited places marked too late", "늦은 방문 표시"),
    ("stale-entry", "outdated heap entries not skipped", "힙의 낡은 항목을 거르지 않음"),
    ("no-undo", "a choice not undone", "선택을 되돌리지 않음"),
    ("state-kept", "state kept between cases", "케이스 사이의 초기화 누락"),
    ("in-place", "an array updated in place", "배열을 제자리에서 갱신"),
    ("no-tie-break", "ties left open", "기준이 같을 때의 순서 누락"),
    ("loop-order", "loops nested the wrong way", "반복문의 안팎 순서"),
    ("loop-direction", "a loop run from the wrong end", "반복문의 방향"),
    ("duplicates-lost", "equal values lost in a set", "집합에서 사라진 중복 값"),
    ("if-for-while", "`if` where `while` is needed", "`while` 자리에 쓴 `if`"),
    ("missing-braces", "missing braces", "중괄호 누락"),
    ("rows-for-columns", "rows and columns mixed up", "행과 열 혼동"),
    ("reads-one-case", "only the first case read", "첫 케이스만 처리"),
    ("missing-read", "a part of the input not read", "입력 일부를 읽지 않음"),
    ("text-for-numbers", "numbers handled as text", "수를 문자열로 처리"),
    ("missing-base-case", "a missing base case", "초깃값 누락"),
    ("debug-prints", "debug prints left in", "디버깅 출력"),
    ("missed-case", "a special case not handled", "예외 처리 누락"),
    ("one-way-edge", "an edge stored one way only", "한 방향으로만 저장한 간선"),
    ("shared-rows", "rows that are one list", "모든 행이 같은 리스트"),
    ("negative-remainder", "a negative remainder", "음수 나머지"),
    ("opens-file", "input read from a file", "파일에서 입력을 읽음"),
    ("waits-for-count", "a number of cases that is not there", "입력에 없는 케이스 수를 읽음"),
    ("exit-code", "an exit code other than 0", "0이 아닌 종료 코드"),
    ("mixes-streams", "C and C++ streams mixed", "C와 C++ 입출력 혼용"),
    ("spacing", "wrong spacing in the output", "출력의 공백과 줄바꿈"),
    ("passes-under-pypy", "too slow without PyPy", "PyPy 없이는 시간 초과"),
    ("recursion-limit", "Python's recursion limit", "파이썬 재귀 깊이 제한"),
    ("slow-io", "slow input or output", "느린 입출력"),
    ("large-arrays", "global arrays over the memory limit", "메모리 제한을 넘는 전역 배열"),
    ("no-main", "no `main` to start from", "`main` 메서드 없음"),
    ("empty-file", "an empty file", "빈 파일"),
    ("invisible-space", "an invisible space", "보이지 않는 공백 문자"),
    ("visual-studio-only", "code for Visual Studio only", "Visual Studio 전용 코드"),
    ("prints-nothing", "nothing printed", "출력 없음"),
    ("out-of-range", "an index out of range", "인덱스 범위 초과"),
    ("empty-container", "an item taken from an empty container", "빈 컨테이너에 접근"),
    ("division-by-zero", "a division by zero", "0으로 나눔"),
    ("bad-pointer", "a bad pointer", "잘못된 포인터"),
    ("no-return", "a missing `return`", "`return` 누락"),
    ("deep-recursion", "recursion that goes too deep", "너무 깊은 재귀"),
    ("large-locals", "local arrays too large for the stack", "스택을 넘는 지역 배열"),
    ("broken-order", "a comparison that is no strict order", "잘못된 정렬 비교 함수"),
    ("out-of-memory", "too much kept in memory", "메모리에 너무 많이 저장"),
    ("crash", "an error at run time", "실행 중 오류"),
    ("endless-loop", "an endless loop", "무한 루프"),
    ("too-many-steps", "too many steps", "너무 많은 연산"),
    ("exponential", "steps that grow exponentially", "지수적으로 늘어나는 연산"),
    ("linear-search", "a list searched each time", "매번 하는 선형 탐색"),
    ("list-shifted", "a list shifted each time", "매번 원소를 옮기는 리스트 삽입·삭제"),
    ("copied-each-time", "data copied each time", "매번 하는 복사"),
    ("scanned-each-time", "data scanned each time", "매번 하는 전체 순회"),
    ("huge-numbers", "numbers with too many digits", "자릿수가 너무 큰 수"),
    ("", "a known mistake on this problem", "이 문제에서 흔한 실수"),
];

words! {
    with_id(name, id) => "{name} ({id})", "{name} ({id})";
}

/// An id that is not in the table is that of a built-in problem's mistake.
pub fn name(id: &str) -> Text {
    let named = |id| NAMES.iter().find(|it| it.0 == id).map(|it| Text::fixed(it.1, it.2));
    named(id).unwrap_or_else(|| with_id(named("").unwrap_or_default(), id))
}

/// What a report says of why, for someone who reads it later: no hints, and no advice on flags.
pub fn reason(report: &Report) -> Text {
    let mut paragraphs = evidence::findings(&report.diagnosis);
    paragraphs.extend(report.diagnosis.advice().map(advice));
    let said = lines::lines(report).into_iter().zip(&report.lines.pointers);
    paragraphs.extend(said.filter_map(|(section, pointer)| match (section, &pointer.clue) {
        // The cause's name and its lines say all that an edit's sentence would.
        (_, Clue::Edit(_)) => None,
        (Section::Pointer(_, sentence, _), _) => Some(sentence),
        _ => None,
    }));
    let joined =
        |it: Locale| Vec::from_iter(paragraphs.iter().map(|text| text.get(it))).join("\n\n");
    Text::from_fn(joined)
}

#[test]
fn every_cause_in_the_manual_has_a_name() {
    let manual = include_str!("../../../docs/diagnosis.md");
    let section = |title| {
        manual
            .split("\n#")
            .find(|it| it.lines().next().is_some_and(|it| it.ends_with(title)))
            .unwrap()
    };
    let rows = |title| {
        section(title)
            .lines()
            .filter(|it| it.starts_with("| `"))
            .map(|it| it.split('|').collect::<Vec<_>>())
    };
    let cells = rows(" Causes")
        .map(|it| it[3])
        .chain(rows(" Advice").chain(rows(" Repairs")).map(|it| it[1]));
    let ids: Vec<_> = cells.flat_map(|it| it.split('`').skip(1).step_by(2)).collect();
    assert!(ids.len() > 50, "{ids:?}");
    for id in ids {
        assert!(NAMES.iter().any(|it| it.0 == id), "{id}");
    }
}
