//! What `monun explain` says around a problem's own prose, in the same markup.

crate::base::locale::words! {
    problem_help() => "A problem's number, title or folder, or a built-in name such as virus",
        "문제의 번호, 제목, 폴더, 또는 virus 같은 내장 문제 이름";
    hint_help() => "Print the problem's tags; for a built-in one, the idea, the pitfalls and the cost",
        "알고리즘 분류를 출력합니다 (내장 문제는 아이디어, 함정, 복잡도)";
    solution_help() => "Print a whole solution, and nothing else", "풀이 코드만 출력합니다";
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

    number(number) => "{number}", "{number}번";
    no_archived_statement() => "No source has its statement. A BaekjoonHub archive that holds the problem does: `monun problems add PATH|GIT-URL` adds one.",
        "추가한 문제 모음에는 본문이 없습니다. 이 문제가 든 백준허브 저장소를 `monun problems add 경로|GIT-URL`로 추가하면 볼 수 있습니다.";
    generated_input() => "# Example input\n\nNo source has this problem's samples, so monun generated this one.",
        "# 입력 예\n\n추가한 문제 모음에 예제가 없어서 monun이 만든 입력입니다.";
    no_example(why) => "this problem has no samples, and no example could be generated: {why}", "예제가 없는 문제이고, 입력 예도 만들지 못했습니다. {why}";
    sample_input(number) => "# Sample input {number}", "# 예제 입력 {number}";
    sample_output(number) => "# Sample output {number}", "# 예제 출력 {number}";
    next(steps) => "# Next\n{steps}", "# 다음으로\n{steps}";
    next_hint(name) => "- Get a hint: `monun explain {name} --hint`", "- 힌트 보기: `monun explain {name} --hint`";
    next_check(name) => "- Judge your program: `monun check {name} FILE`", "- 내 풀이 채점하기: `monun check {name} 파일`";
    tags(tags) => "Its tags: {tags}", "알고리즘 분류: {tags}";
    no_tags(name) => "no source has the tags of {name}", "{name}: 추가한 문제 모음에 알고리즘 분류가 없습니다";
    no_solution(name) => "no source has a solution to {name}", "{name}: 추가한 문제 모음에 풀이가 없습니다";
    add_archive() => "add a BaekjoonHub archive that holds the problem: `monun problems add PATH|GIT-URL`",
        "이 문제가 든 백준허브 저장소를 추가하세요: `monun problems add 경로|GIT-URL`";
    solution_is(file) => "this is {file}", "출처: {file}";
}
