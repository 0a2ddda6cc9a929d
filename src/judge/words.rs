//! The verdicts' names, and what the judge says while it works.

crate::locale::words! {
    accepted() => "accepted", "맞았습니다";
    wrong_answer() => "wrong answer", "틀렸습니다";
    presentation_error() => "presentation error", "출력 형식 오류";
    time_limit() => "time limit exceeded", "시간 초과";
    memory_limit() => "memory limit exceeded", "메모리 초과";
    output_limit() => "output limit exceeded", "출력 초과";
    runtime_error() => "runtime error", "런타임 에러";
    compile_error() => "compile error", "컴파일 에러";

    building() => "building", "빌드 중";
    testing() => "testing", "채점 중";
    searching(passed) => "searching: {passed} tests passed", "반례 찾는 중: 테스트 {passed}개 통과";
    looking_closer() => "looking closer", "원인 살펴보는 중";
    trying_pypy() => "trying it under PyPy", "PyPy로 실행해 보는 중";
}
