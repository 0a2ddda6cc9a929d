//! What the command line as a whole says.

crate::base::locale::words! {
    about() => "Judge your solutions to Baekjoon problems offline, and see where they go wrong",
        "백준 문제 풀이를 오프라인으로 채점하고, 어디가 틀렸는지 알려 줍니다";
    locale_help() => "The language of messages [default: the environment's]", "메시지 언어 [기본값: 환경 설정을 따름]";
    solve() => "Print the answer to an input", "입력의 정답을 출력합니다";
    check() => "Judge a solution: the verdict, the smallest failing input and the line to look at",
        "풀이를 채점하고, 가장 작은 반례와 살펴볼 줄을 알려 줍니다";
    run() => "Run a solution once, and show all that it prints, its time and its memory",
        "풀이를 한 번 실행하고, 출력한 모든 내용과 시간, 메모리를 보여 줍니다";
    trace() => "Show a solution running on its failing input, step by step", "풀이가 반례에서 어떻게 실행되는지 한 단계씩 보여 줍니다";
    history() => "List your attempts, or write them up as a note", "지금까지의 시도를 보여 주거나 오답 노트로 만듭니다";
    serve() => "Open a local page that checks what you paste or save", "붙여 넣거나 저장한 풀이를 채점하는 페이지를 브라우저에 엽니다";
    show() => "Play a built-in problem's input step by step, or draw it to a file", "내장 문제의 입력을 한 단계씩 재생하거나 그림 파일로 저장합니다";
    explain() => "Print a problem's statement, a hint or a solution", "문제 설명, 힌트, 풀이를 출력합니다";
    generate() => "Make an input", "입력을 만듭니다";
    validate() => "Say whether a file is a legal contest input", "파일이 대회 조건에 맞는 입력인지 확인합니다";
    grade() => "Judge a whole folder of solutions", "폴더 안의 풀이를 모두 채점합니다";
    export() => "Write a problem as an ICPC package", "문제를 ICPC 패키지로 내보냅니다";
    list() => "Search problems by number, title, tier or tag", "번호, 제목, 티어, 분류로 문제를 찾습니다";
    problems() => "Add, update or remove sources of problems and accepted solutions", "문제 모음과 풀이 저장소를 추가하고 관리합니다";
    doctor() => "List the compilers and safeguards on this machine", "이 컴퓨터의 컴파일러와 보호 기능을 보여 줍니다";
    completions() => "Print a completion script for a shell", "셸 자동 완성 스크립트를 출력합니다";

    problem_help() => "A built-in problem's name or number; `monun list` names them",
        "내장 문제의 이름이나 번호 (`monun list`로 볼 수 있습니다)";
    file_help() => "The input; without it, or with -, standard input", "입력 파일 (생략하거나 -를 쓰면 표준 입력)";
    is_a_program() => "this file is a program, not an input: `monun check PROBLEM FILE` judges it",
        "이 파일은 입력이 아니라 프로그램입니다. 채점하려면 `monun check 문제 파일`을 쓰세요";
    saved(file) => "saved {file}", "{file} 파일을 저장했습니다";
    solve_json_help() => "Print the answer as JSON; for fishing, with the net", "정답을 JSON으로 출력합니다 (fishing은 그물의 위치 포함)";
    shell_help() => "The shell to complete in", "자동 완성을 쓸 셸";
    reading(bytes) => "reading {bytes}", "읽는 중 {bytes}";
    not_legal(file, why) => "{file} is not a legal contest input, so its answer may be wrong: {why}",
        "{file}: 대회 조건을 벗어난 입력이라 답이 틀릴 수 있습니다. {why}";
    solving() => "solving", "푸는 중";
    solving_at(percent) => "solving {percent}%", "푸는 중 {percent}%";
    writing(megabytes) => "writing {megabytes} MB", "쓰는 중 {megabytes} MB";
    lasting(seconds) => "({seconds} s)", "({seconds}초)";
    legal(file, problem) => "{file}: a legal input for {problem}", "{file}: {problem} 문제의 올바른 입력입니다";
    no_validator(problem) => "{problem} has no validator", "{problem} 문제에는 입력 검증기가 없습니다";
    give_validator() => "name one with --validator FILE", "--validator 파일로 검증기를 지정하세요";
    validate_json_help() => "Print the result as one line of JSON", "결과를 JSON 한 줄로 출력합니다";
    too_long(file, most) => "{file} is over {most} MB, too large to be a test", "{file}: {most} MB를 넘어서 테스트 입력으로 볼 수 없습니다";
    line_too_long(file, most) => "{file} has a line of over {most} MB, too long for a test", "{file}: {most} MB를 넘는 줄이 있어서 테스트 입력으로 볼 수 없습니다";
    standard_input() => "standard input", "표준 입력";
    standard_output() => "standard output", "표준 출력";
    typing() => "reading the input from the keyboard; end it with Ctrl-D", "키보드에서 입력을 읽습니다. 다 쓴 뒤 Ctrl-D를 누르세요";
    error() => "error", "오류";
    help() => "help", "도움말";
    note() => "note", "참고";
    warning() => "warning", "경고";
}
