//! What `monun explain` says around a problem's own prose, in the same markup.

crate::locale::words! {
    hint_help() => "Print the idea, the traps and the cost", "아이디어, 함정, 복잡도를 출력합니다";
    solution_help() => "Print a whole solution in Rust, and nothing else", "Rust 풀이 코드만 출력합니다";
    title(title, name, number) => "{title} ({name}, {number})", "{title} ({name}, {number}번)";
    limits(seconds, megabytes) => "Time limit {seconds} s · memory limit {megabytes} MB", "시간 제한 {seconds}초 · 메모리 제한 {megabytes} MB";
    input(prose) => "# Input\n\n{prose}", "# 입력\n\n{prose}";
    output(prose) => "# Output\n\n{prose}", "# 출력\n\n{prose}";
    example_input() => "# Example input", "# 예제 입력";
    example_output() => "# Example output", "# 예제 출력";
    worked() => "# The example, worked", "# 예제 풀이 과정";
    after_statement(name) => "# Next\n- Watch it step by step: `monun show {name}`\n- Get a hint: `monun explain {name} --hint`\n- Judge your program: `monun check {name} FILE`",
        "# 다음으로\n- 한 단계씩 보기: `monun show {name}`\n- 힌트 보기: `monun explain {name} --hint`\n- 내 풀이 채점하기: `monun check {name} 파일`";
    after_hint(name) => "Still stuck? `monun explain {name} --solution` prints a whole program.",
        "그래도 막히면 `monun explain {name} --solution` 명령으로 전체 코드를 볼 수 있습니다.";
    no_statement(name) => "{name} has no statement", "{name} 문제에는 설명이 없습니다";
}
