//! What only the terminal says.

crate::base::locale::words! {
    more_lines(count) => "(lines left out: {count})", "({count}줄 생략)";
    differs() => "differs", "다른 칸";
    input_cut(lines, bytes) => "The input is cut short here; in full it has {lines} lines and {bytes} bytes.",
        "입력은 앞부분만 보여 줍니다. 전체는 {lines}줄, {bytes}바이트입니다.";
    first_difference(line, column) => "The outputs are shown around their first difference: line {line}, column {column}.",
        "출력은 처음 달라지는 곳({line}행 {column}열) 주변만 보여 줍니다.";
    advice() => "Advice", "도움말";

    right_here() => "The output is right for this input.", "이 입력에서는 출력이 정답과 같습니다.";
    flood_cut(bytes, redirect) => "({bytes} bytes left out; add `{redirect} FILE` to save them all)",
        "({bytes}바이트 생략. `{redirect} 파일`을 붙이면 전부 저장됩니다)";

    solution() => "solution", "풀이";
    problem() => "problem", "문제";
    verdict() => "verdict", "결과";
    time() => "time", "시간";
    memory() => "memory", "메모리";
    seconds(seconds) => "{seconds} s", "{seconds}초";
    mistake() => "mistake", "실수";
    at_line(line) => "line {line}", "{line}행";
    only_under_pypy() => "(under PyPy; too slow under CPython)", "(PyPy로 통과, CPython으로는 시간 초과)";
    under_pypy(verdict) => "(under PyPy: {verdict})", "(PyPy 결과: {verdict})";
    no_pypy() => "(install PyPy to have it tried there too)", "(PyPy를 설치하면 PyPy로도 채점합니다)";
    solved() => "solved", "맞힌 수";
    legend() => "✓\u{a0}accepted, ✗\u{a0}rejected, ?\u{a0}not\u{a0}judged or unconfirmed, -\u{a0}no\u{a0}file",
        "✓\u{a0}통과, ✗\u{a0}실패, ?\u{a0}채점\u{a0}못\u{a0}함 또는 미확인, -\u{a0}파일\u{a0}없음";
    failed_heading() => "Could not be judged", "채점하지 못한 파일";
    unplaced_heading() => "Left out", "건너뛴 파일";
}
