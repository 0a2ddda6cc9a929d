//! What `check` and `grade` say alike.

crate::locale::words! {
    seed_help() => "Draw the random tests from this seed, to repeat a run", "무작위 테스트의 시드 (같은 실행을 되풀이할 때 씁니다)";
    time_limit_help() => "CPU time for each test, in place of the problem's limit and the language's allowance",
        "테스트 하나의 CPU 시간 제한 (문제의 제한과 언어별 추가 시간을 대신합니다)";
    memory_limit_help() => "Memory for each test, in place of the problem's limit and the language's allowance",
        "테스트 하나의 메모리 제한 (문제의 제한과 언어별 추가 메모리를 대신합니다)";
    time_factor_help() => "Multiply the time limit, for a slow computer", "시간 제한을 X배로 합니다 (느린 컴퓨터용)";
    no_grow_help() => "Leave out the full-size tests that monun makes from a problem's validator",
        "입력 검증기를 보고 monun이 만드는 최대 크기 테스트를 빼고 채점합니다";
    no_shrink_help() => "Stop at the first failing test: no smaller input, no name for the mistake, no line",
        "처음 틀린 테스트에서 멈춥니다 (반례 줄이기, 실수 진단, 줄 찾기를 건너뜁니다)";
    shrink_seconds_help(usual) => "Time to spend on a smaller input and on naming the mistake [default: {usual}]",
        "반례 줄이기와 실수 진단에 쓸 시간(초) [기본값: {usual}]";
    lines_seconds_help(usual) => "Time to spend on finding the lines to look at [default: {usual}]",
        "살펴볼 줄을 찾는 데 쓸 시간(초) [기본값: {usual}]";
    give_a_number(least, most) => "give a number from {least} to {most}", "{least} 이상 {most} 이하의 수를 쓰세요";
    give_a_whole_number(least, most) => "give a whole number from {least} to {most}", "{least} 이상 {most} 이하의 정수를 쓰세요";
}
