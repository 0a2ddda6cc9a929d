//! The verdicts' names, and why tests were left out.

crate::locale::words! {
    accepted() => "accepted", "맞았습니다";
    wrong_answer() => "wrong answer", "틀렸습니다";
    presentation_error() => "presentation error", "출력 형식 오류";
    time_limit() => "time limit exceeded", "시간 초과";
    memory_limit() => "memory limit exceeded", "메모리 초과";
    output_limit() => "output limit exceeded", "출력 초과";
    runtime_error() => "runtime error", "런타임 에러";
    compile_error() => "compile error", "컴파일 에러";

    no_grow() => "--no-grow was given", "--no-grow 옵션을 지정했습니다";
    skipped(count, first) => "tests that could not be made were left out ({count}); the first: {first}",
        "만들지 못한 테스트 {count}개를 건너뛰었습니다. 그중 첫 번째: {first}";
}
