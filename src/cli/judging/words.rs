//! What `check`, `run` and `grade` say alike.

crate::base::locale::words! {
    language_help() => "c, cpp, python, pypy, java, kotlin, node, rust or go, or a standard such as cpp20 [default: by the file's extension]",
        "c, cpp, python, pypy, java, kotlin, node, rust, go 중 하나. cpp20처럼 표준을 지정해도 됩니다 [기본값: 확장자로 판단]";
    run_help() => "Run the solution with this command, where {{}} is its path, as in 'ruby {{}}'",
        "이 명령으로 풀이를 실행합니다. {{}} 자리에 파일 경로가 들어갑니다 (예: 'ruby {{}}')";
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

    use_grade() => "`monun grade DIR` judges a folder", "폴더는 `monun grade 폴더`로 채점합니다";
    similar_file(name) => "did you mean {name}?", "혹시 {name} 아닌가요?";
    sources_there(names) => "the source files in that folder: {names}", "그 폴더에 있는 소스 파일: {names}";
    save_it_first() => "check the path, and that the file has been saved", "경로가 맞는지, 파일을 저장했는지 확인하세요";
    let_it_be_read() => "name a source file that you are allowed to read", "읽을 권한이 있는 소스 파일을 지정하세요";

    problem_help() => "A built-in problem such as virus, a problem's number or folder, or custom [default: what the solution's path names]",
        "virus 같은 내장 문제, 문제 번호, 문제 폴더 또는 custom [기본값: 풀이 경로로 판단]";
    nothing_named() => "no solution is named", "풀이 파일을 지정하지 않았습니다";
    no_solution(problem) => "`{problem}` is a problem, and no solution follows it", "`{problem}`: 문제만 있고 풀이 파일이 없습니다";
    add_solution(command) => "name your source file, as in `monun {command} mine.py`", "`monun {command} mine.py`처럼 소스 파일을 적으세요";
    by_its_path(file, problem) => "{file} is taken for problem {problem}, by its path", "{file}: 경로를 보고 {problem} 문제의 풀이로 판단했습니다";
    unplaced(file, why) => "cannot tell which problem {file} solves: {why}", "{file}: 어느 문제의 풀이인지 알 수 없습니다. {why}";
    name_it(command) => "name the problem or its folder first: {command}", "문제나 문제 폴더를 먼저 적으세요: {command}";
    problem_word() => "PROBLEM", "문제";
    add_or_name(command) => "`monun problems add PATH|GIT-URL` adds more problems;\nor name the problem or its folder first: {command}",
        "`monun problems add 경로|GIT-URL`로 문제를 더할 수 있습니다.\n또는 문제나 문제 폴더를 먼저 적으세요: {command}";

    input(name) => "Input: {name}", "입력: {name}";
    input_of(name, number, count) => "Input: {name}, sample {number} of {count}", "입력: {name}, 예제 {count}개 중 {number}번째";
    pick_another() => " (--sample takes N or all)", " (다른 예제는 --sample N, 모두는 --sample all)";
    empty_input() => "the input is empty; name a file after the solution, or pipe one in",
        "입력이 비어 있습니다. 풀이 뒤에 입력 파일을 적거나 파이프로 넘기세요";
    without_problem(why) => "it runs with no sample and no answer: {why}", "예제와 정답 없이 실행합니다. {why}";
    add_problems(why) => "{why} (`monun problems add` adds more)", "{why} (`monun problems add`로 문제를 더할 수 있습니다)";
    making_example() => "making an example", "예를 만드는 중";
    no_samples() => "this problem has no samples", "이 문제에는 예제가 없습니다";
    too_many(command) => "`{command}` takes one solution and one input", "`{command}`에는 풀이 하나와 입력 하나만 쓸 수 있습니다";
    is_a_program(file) => "{file} is a program, not an input", "{file}: 입력이 아니라 프로그램입니다";
    one_of_each(command) => "write `monun {command} [PROBLEM] SOLUTION [FILE]`; `monun check` takes several of each",
        "`monun {command} [문제] 풀이 [입력 파일]` 순서로 쓰세요. 여러 개를 한꺼번에 보려면 `monun check`를 쓰세요";
    two_inputs() => "both a file and a sample are given as the input", "입력으로 파일과 예제를 함께 지정했습니다";
    drop_one() => "leave one of them out", "둘 중 하나를 빼세요";
    whose_sample() => "there is no problem to take a sample from", "어느 문제의 예제인지 알 수 없습니다";
    name_problem() => "name the problem first: monun run PROBLEM SOLUTION", "문제를 먼저 적으세요: monun run 문제 풀이";
    no_such_sample(number) => "this problem has no sample {number}", "이 문제에는 {number}번째 예제가 없습니다";
    samples_up_to(count) => "its samples are numbered from 1, and the last is {count}", "예제 번호는 1부터 {count}까지입니다";
    give_file() => "name a file that holds the input after the solution, or - to type it",
        "풀이 뒤에 입력이 든 파일을 적으세요. 직접 입력하려면 -를 씁니다";
}
