//! Each named flaw, and a hint that does not give the change away.

use crate::base::locale::{Text, words};
use crate::source::Flaw;

pub fn hint(flaw: Flaw) -> Text {
    match flaw {
        Flaw::Narrow => narrow(),
        Flaw::Short => short(),
        Flaw::Unset => unset(),
        Flaw::Hidden => hidden(),
        Flaw::NoMark => no_mark(),
        Flaw::LateMark => late_mark(),
        Flaw::StaleEntry => stale_entry(),
        Flaw::NoUndo => no_undo(),
        Flaw::StaleState => stale_state(),
        Flaw::InPlace => in_place(),
        Flaw::NoTieBreak => no_tie_break(),
        Flaw::LoopOrder => loop_order(),
        Flaw::LoopDirection => loop_direction(),
        Flaw::Duplicates => duplicates(),
        Flaw::IfForWhile => if_for_while(),
        Flaw::MissingBraces => missing_braces(),
        Flaw::RowsForColumns => rows_for_columns(),
        Flaw::ReadsOneCase => reads_one_case(),
        Flaw::MissingRead => missing_read(),
        Flaw::TextForNumbers => text_for_numbers(),
        Flaw::MissingBaseCase => missing_base_case(),
        Flaw::DebugPrints => debug_prints(),
        Flaw::MissedCase => missed_case(),
        Flaw::OneWay => one_way(),
        Flaw::SharedRows => shared_rows(),
        Flaw::NegativeRemainder => negative_remainder(),
    }
}

words! {
    narrow() => "A number outgrows the type that it is declared with. How large can it get?",
        "선언한 자료형에 담을 수 없는 수가 나옵니다. 값이 얼마까지 커질 수 있을까요?";
    short() => "An array is too short. What is the largest index that the input can lead to?",
        "배열이 짧습니다. 인덱스가 얼마까지 커질 수 있을까요?";
    unset() => "A variable is read before it has a value.", "초깃값이 없는 변수를 읽습니다.";
    hidden() => "A declaration hides an outer variable of the same name. Which of the two gets the value, and which is read?",
        "같은 이름을 다시 선언해서 바깥 변수가 가려집니다. 값을 받는 변수와 읽히는 변수가 같은 것인가요?";
    no_mark() => "The search does not mark where it has been. What stops it from coming back to the same place?",
        "탐색하면서 방문 표시를 하지 않습니다. 같은 곳에 다시 오는 것을 무엇이 막아 주나요?";
    late_mark() => "The search marks a place too late. How often can one place be added before it gets its mark?",
        "방문 표시가 늦습니다. 표시되기 전까지 같은 곳이 몇 번이나 들어갈 수 있을까요?";
    stale_entry() => "The search goes on from entries of its heap that are out of date. How often can one place come out, and how often does it need to?",
        "힙에서 꺼낸 낡은 항목에서도 탐색을 이어 갑니다. 같은 정점이 몇 번이나 나올 수 있고, 그중 몇 번만 처리하면 될까요?";
    no_undo() => "A choice is still in place after the call that tried it has returned. What does the next try start from?",
        "재귀 호출이 끝난 뒤에도 앞의 선택이 남아 있습니다. 다음 선택은 어떤 상태에서 시작하나요?";
    stale_state() => "Something is left over from the case before. What does the second case start with?",
        "앞 케이스의 값이 남아 있습니다. 두 번째 케이스는 어떤 값에서 시작하나요?";
    in_place() => "An array is updated in place: one pass reads values that it has just changed. Which values should a step go by?",
        "배열을 제자리에서 갱신해서, 같은 단계에서 방금 바꾼 값을 다시 읽습니다. 한 단계는 어느 시점의 값을 봐야 할까요?";
    no_tie_break() => "The comparison leaves ties open. Which of two items with the same key must come first?",
        "비교 기준이 같을 때의 순서를 정하지 않았습니다. 기준이 같은 두 항목은 어느 쪽이 먼저여야 할까요?";
    loop_order() => "The loops are nested the wrong way round. Which values does each step need, and are they ready by then?",
        "반복문의 안팎 순서가 바뀌었습니다. 각 단계에 어떤 값이 필요하고, 그 값은 그때 준비되어 있나요?";
    loop_direction() => "The loop runs from the wrong end. Should a step see the values from before this pass, or those that it has just written?",
        "반복문이 도는 방향이 반대입니다. 각 단계는 이번 반복 전의 값을 봐야 할까요, 방금 쓴 값을 봐야 할까요?";
    duplicates() => "Equal values get lost in a set. What happens when the same value is put in twice, and when it is taken out once?",
        "집합에서 같은 값이 사라집니다. 같은 값을 두 번 넣으면, 또 한 번 빼면 어떻게 되나요?";
    if_for_while() => "This is done at most once. Can its condition still hold afterwards?",
        "이 부분은 많아야 한 번만 실행됩니다. 실행한 뒤에도 조건이 여전히 참일 수 있지 않을까요?";
    missing_braces() => "The indentation and the braces disagree. Which statements does this line really govern?",
        "들여쓰기와 중괄호가 서로 맞지 않습니다. 이 줄에 실제로 딸린 문장은 어디까지인가요?";
    rows_for_columns() => "Two sizes are mixed up, as rows are for columns. Which size bounds which index?",
        "행과 열처럼 두 크기가 뒤바뀌었습니다. 어느 인덱스가 어느 크기까지 가야 하나요?";
    reads_one_case() => "It stops after the first case. How does the statement say that the input ends?",
        "첫 케이스만 처리하고 끝납니다. 문제에서는 입력이 어디서 끝난다고 하나요?";
    missing_read() => "A part of the input is never read. Go through the input line by line: which statement reads each?",
        "입력의 일부를 읽지 않습니다. 입력의 각 줄을 어느 문장이 읽는지 하나씩 짚어 보세요.";
    text_for_numbers() => "Numbers are handled as text, where \"10\" comes before \"9\" and \"1\" is not 1.",
        "수를 문자열인 채로 다룹니다. 문자열에서는 \"10\"이 \"9\"보다 앞서고, \"1\"은 1과 다릅니다.";
    missing_base_case() => "The table lacks a starting value. What is the answer for a size of zero?",
        "표에 초깃값 하나가 빠졌습니다. 크기가 0일 때의 답은 무엇인가요?";
    debug_prints() => "It prints more than the answer. Which prints were only for debugging?",
        "정답 말고 다른 것도 출력합니다. 디버깅용으로 넣은 출력은 어느 것인가요?";
    missed_case() => "A special case gets the wrong answer. What is special about the failing input, and what does the statement ask for then?",
        "특수한 경우에 답이 틀립니다. 틀린 입력은 무엇이 특별하고, 그럴 때 문제에서는 무엇을 출력하라고 하나요?";
    one_way() => "A link is stored in one direction only. Can it be followed from its other end too?",
        "연결을 한쪽 방향으로만 저장합니다. 반대쪽 끝에서도 따라갈 수 있어야 하지 않을까요?";
    shared_rows() => "All rows of this table are one and the same list. What happens to the other rows when you change one?",
        "이 표의 모든 행이 같은 리스트 하나입니다. 한 행을 바꾸면 다른 행은 어떻게 되나요?";
    negative_remainder() => "A remainder comes out negative. What does `%` give when the number before it is below zero?",
        "나머지가 음수로 나옵니다. 음수에 `%`를 쓰면 어떤 값이 나오나요?";
}
