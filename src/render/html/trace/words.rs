//! What only the page of a trace says. The script fills in `%1`, `%2` and `%3`.

crate::base::locale::words! {
    title(file) => "monun trace · {file}", "monun 실행 추적 · {file}";
    step_by() => "Step by", "이동 단위";
    by_line() => "Line by line", "한 줄씩";
    by_turn() => "Turn by turn of this loop", "반복문 한 바퀴씩";
    by_change() => "Each change of %1", "%1 값이 바뀔 때마다";
    input() => "Input", "입력";
    calls() => "Calls", "호출 스택";
    output() => "Output so far (what is still to come is faint)", "지금까지의 출력 (앞으로 나올 출력은 흐리게)";
    ran() => "Step %1 of %2 · after line %3", "%2단계 중 %1단계 · %3행 실행 후";
    calling() => "Step %1 of %2 · line %3 makes a call", "%2단계 중 %1단계 · %3행에서 함수 호출";
    resumed() => "Step %1 of %2 · back on line %3", "%2단계 중 %1단계 · %3행으로 돌아옴";
    more_calls() => "and %1 more", "외 %1개";
    front() => "front", "앞";
    top() => "top", "맨 위";
    empty() => "empty", "비어 있음";
    cropped() => "cropped from %1", "전체 %1 중 일부";
    key_changed() => "just changed", "방금 바뀜";
    key_used() => "used on this line", "이 줄에서 사용";
    key_waiting() => "waiting in %1", "%1에서 대기 중";
    keys() => "← → step · Space plays · Home and End jump · choose a value or a piece of output to see the step that wrote it, or a name to follow its changes",
        "← → 이동 · Space 재생 · Home, End 처음과 끝 · 값이나 출력을 고르면 그것을 쓴 단계로, 이름을 고르면 그 변수가 바뀌는 단계마다 이동합니다";
}
