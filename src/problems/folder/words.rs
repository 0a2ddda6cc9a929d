//! What problem folders say.

crate::base::locale::words! {
    reference() => "the reference", "정답 코드";
    generator() => "the generator", "생성기";
    validator() => "the validator", "입력 검증기";
    checker() => "the checker", "체커";
    tool(role, path) => "{role} {path}", "{role}({path})";
    test(name) => "test {name}", "테스트 {name}";
    input_of(answer) => "the input of {answer}", "{answer}의 입력";
    an_input() => "this input", "이 입력";
    an_output() => "this output", "이 출력";

    more_lines(count) => "… (lines left out: {count})", "… ({count}줄 생략)";
    no_text() => "it is not text in UTF-8 or CP949", "UTF-8이나 CP949 텍스트가 아닙니다";

    problems_fault() => "the fault is in the problem's files, not in your solution: mend or remove the file that is named",
        "풀이가 아니라 문제 파일에 잘못이 있습니다. 위에 적힌 파일을 고치거나 빼세요";
    cannot_run(tool, why) => "cannot run {tool}: {why}", "{tool} 실행 불가: {why}";
    does_not_compile(tool) => "{tool} does not compile", "{tool} 컴파일에 실패했습니다";
    needs_testlib(tool) => "{tool} needs testlib.h, which is neither beside it nor in a folder above",
        "{tool}에 필요한 testlib.h가 같은 폴더에도 상위 폴더에도 없습니다";
    get_testlib() => "put testlib.h beside it", "testlib.h를 같은 폴더에 넣으세요";
    or_include() => ", or name the folder that holds it with --include DIR", ". 파일이 있는 폴더를 --include DIR로 알려 줘도 됩니다";
    fails(tool, on, how) => "{tool} failed on {on}: {how}", "{on}에서 {tool} 실행에 실패했습니다: {how}";
    prints_no_text(tool, on) => "{tool} printed something that is not text on {on}", "{on}에서 {tool}의 출력이 텍스트가 아닙니다";
    prints_nothing(tool, on) => "{tool} printed nothing for {on}", "{on}에서 {tool}의 출력이 비어 있습니다";
    refuses(tool) => "{tool} refuses the input", "{tool}의 검사를 통과하지 못한 입력입니다";
    illegal_test(test, why) => "{test} is not legal: {why}", "{test}: {why}";
    contradicts(tool, answer) => "{tool} does not give the answer in {answer}", "{tool}의 출력이 {answer}의 정답과 다릅니다";
    rejects_the_answer(tool) => "{tool} rejects the problem's own answer", "문제의 정답조차 {tool}의 검사를 통과하지 못합니다";

    no_reference(path) => "{path} has no reference solution, and no stored answer to judge by",
        "{path}: 정답 코드가 없고, 채점에 쓸 정답 파일도 없습니다";
    no_inputs(path) => "{path} has no inputs and no generator", "{path}: 입력 파일도 생성기도 없습니다";
    no_generator(path) => "{path} has no generator", "{path}: 생성기가 없습니다";
    layouts() => "a problem folder holds .in files with .out or .ans files, or a correct* program with inputs or a generator* program",
        "문제 폴더에는 .in 파일과 .out(또는 .ans) 파일이 있거나, correct* 프로그램과 함께 입력 파일이나 generator* 프로그램이 있어야 합니다";
    add_an_archive() => "add an archive that has an accepted solution to it: `monun problems add PATH|GIT-URL`",
        "이 문제를 맞힌 풀이가 있는 백준허브 저장소를 추가하세요: `monun problems add 경로|GIT-URL`";
    add_tests() => "add a source that has its tests, as testcase-ac has for most problems: `monun problems add PATH|GIT-URL`",
        "이 문제의 테스트가 있는 문제 모음(testcase-ac 등)을 추가하세요: `monun problems add 경로|GIT-URL`";
    or_reference() => ";\nor name a right solution with --reference FILE", "\n또는 --reference 파일로 정답 코드를 지정하세요";
    or_own_pair() => ";\nor try a case of your own, with its answer in 1.out: --input 1.in", "\n또는 1.out에 답을 적어 두고 --input 1.in으로 채점하세요";
    or_generator() => ";\nor name a generator with --generator FILE", "\n또는 --generator 파일로 생성기를 지정하세요";
    or_input() => ";\nor try an input of your own with --input FILE", "\n또는 --input 파일로 내 입력을 주세요";
    put_answer(file) => "put the answer to your input in {file}", "이 입력의 답을 {file} 파일에 적어 두세요";
    custom_needs(flag) => "`custom` needs {flag}", "`custom`에는 {flag} 옵션이 필요합니다";
    like_slow() => "add a right solution, however slow, as in --reference slow.py", "--reference slow.py처럼, 느려도 답은 맞는 정답 코드를 지정하세요";
    like_gen() => "add a program that prints an input for the seed in its first argument, as in --generator gen.py",
        "--generator gen.py처럼, 첫 번째 인자로 시드를 받아 입력을 출력하는 프로그램을 지정하세요";
    no_checker(name) => "problem {name} has more than one right output (isSpecialJudge, or custom validation), but no checker",
        "문제 {name}: 정답이 여러 가지인데(isSpecialJudge 또는 custom 검증) 체커가 없습니다";
    give_checker() => "add checker.cpp to its folder", "폴더에 checker.cpp를 넣으세요";
    or_checker() => ", or name one with --checker FILE", ". --checker 파일로 직접 지정할 수도 있습니다";
    or_tolerance() => "; for decimals, give --tolerance", ". 실수 오차만 허용하면 된다면 --tolerance를 쓰세요";
    answers_only(name, count, first) => "problem {name} has no reference solution that runs here, so only the tests with a stored answer count ({count}); others, such as {first}, are left out",
        "문제 {name}: 여기서 실행할 수 있는 정답 코드가 없어 정답 파일이 있는 테스트 {count}개로만 채점합니다. {first} 등 나머지는 건너뜁니다";
    with_cause(what, why) => "{what} ({why})", "{what} ({why})";
    unknown_kind(kind) => "there is no generator or kind of input called `{kind}`", "`{kind}`: 그런 생성기나 입력 종류는 없습니다";
    kinds(names) => "the kinds include {names}", "입력 종류: {names}";
    no_size() => "--size is for built-in problems; a generator program takes only a seed",
        "--size는 내장 문제에만 쓸 수 있습니다. 생성기 프로그램은 시드만 받습니다";
    empty_answer(file) => "{file} is empty, and there is no reference to tell whether it should be",
        "{file} 파일이 비어 있습니다. 정답 코드가 없어서 원래 비어 있는 것인지는 확인할 수 없습니다";
    measured_limit(name, times) => "problem {name} states no time limit, so it is {times} times the reference's longest run, rounded up; --time-limit sets another",
        "문제 {name}: 시간 제한이 적혀 있지 않아 정답 코드의 최대 실행 시간의 {times}배(올림)로 정합니다. --time-limit으로 바꿀 수 있습니다";

    interactive(name) => "problem {name} is interactive: a solution talks with the judge's own program, which monun does not have",
        "문제 {name}: 인터랙티브 문제입니다. 채점 프로그램과 대화해야 해서 monun으로는 채점할 수 없습니다";
    stale_date(name, date) => "the answer to problem {name} depends on the date, and the one here is out of date ({date})",
        "문제 {name}: 날짜에 따라 정답이 바뀌는데, 여기 있는 정답({date})은 오늘 것이 아닙니다";
    submit_it() => "only the original judge can give it a verdict", "원래 채점 사이트에서만 채점할 수 있습니다";

    only_samples(name) => "Problem {name} was tried only on its samples, which most wrong programs pass too.",
        "문제 {name}: 예제로만 채점했습니다. 예제는 틀린 코드도 대부분 통과합니다.";
    confirm_by_archive() => "To confirm it, add an archive with an accepted solution (`monun problems add`).",
        "확인하려면 이 문제를 맞힌 풀이가 있는 저장소를 추가하세요(`monun problems add`).";
    confirm_by_reference() => " A right solution in --reference FILE can take the archive's place.", " 저장소 대신 --reference 파일로 정답 코드를 지정해도 됩니다.";
    confirm_by_tests() => "It needs more inputs: add a source that has this problem's tests (`monun problems add`).",
        "입력이 더 필요합니다. 이 문제의 테스트가 있는 문제 모음을 추가하세요(`monun problems add`).";
    confirm_by_generator() => " A generator in --generator FILE can give the inputs.", " 입력은 --generator 파일로 생성기를 지정해 만들어도 됩니다.";
    confirm_by_own_tools() => "To test it further, put two programs in its folder: correct.py, a right solution however slow, and generator.py, which prints a random input.",
        "더 확인하려면 문제 폴더에 느려도 답은 맞는 풀이(correct.py)와 무작위 입력을 출력하는 생성기(generator.py)를 넣으세요.";
    confirm_by_growing() => "Full-size tests or a generator would confirm it.", "최대 크기 테스트나 생성기가 있어야 확인할 수 있습니다.";

    solution_of(source) => "{source}'s solution", "{source}의 풀이";
    own_file(file) => "your {file}", "내가 적은 답({file})";
    small_input() => "a small input", "작은 입력";
    no_archived_reference(name) => "problem {name} has no reference solution, and no archived solution can stand in:",
        "문제 {name}: 정답 코드가 없고, 저장소의 풀이 중에도 대신 쓸 수 있는 것이 없습니다.";
    is_under_test(tool) => "{tool} is the file under test, or a copy of it", "{tool}: 지금 채점하는 파일이거나 그 사본입니다";
    outscored(tool, score, best) => "{tool} is no reference: it scored {score} points, and {best} can be had",
        "{tool}: {best}점까지 나온 문제에서 {score}점을 받은 풀이라 정답 코드로 쓰지 않습니다";
    low_score(tool, score) => "{tool} is no reference: it scored {score} points, and nothing shows that those are full marks",
        "{tool}: {score}점을 받은 풀이이고 만점인지 알 수 없어 정답 코드로 쓰지 않습니다";
    answers_nothing(tool) => "{tool} prints the same whatever the input", "{tool}: 입력과 상관없이 같은 것만 출력합니다";
    disagree(on) => "two answers to {on} disagree, so there is no verdict", "{on}의 두 답이 서로 달라서 채점할 수 없습니다";
    its_input() => "\nThe input:", "\n입력:";
    answer_of(whose) => "\nBy {whose}:", "\n{whose}:";
    archives_fault() => "the fault is in the problem's answers, not in your solution", "채점하는 풀이가 아니라 정답 쪽에 잘못이 있습니다";
    choose_a_reference() => "; name a solution that you trust with --reference FILE", ". 믿을 수 있는 풀이를 --reference 파일로 지정하세요";
    only_archived(number) => "only archives have problem {number}, so its limits are guessed, and any other right output is taken for wrong",
        "문제 {number}: 풀이 저장소에만 있는 문제입니다. 제한은 임의로 정하며, 정답이 여러 가지라면 맞는 출력도 틀렸다고 나올 수 있습니다";

    none_to_answer() => "there is no reference to answer larger ones", "더 큰 입력의 답을 구할 정답 코드가 없습니다";
    no_sanitizers() => "the compiler lacks the sanitizers that check the reference on larger ones",
        "큰 입력에서 정답 코드를 검사할 새니타이저가 컴파일러에 없습니다";

    checker_says() => "The checker says:", "체커의 메시지:";
    near_miss(tolerance) => "The numbers are close to the answer's. If the problem allows an error, add --tolerance {tolerance}, or the error that it names.",
        "정답과 값이 거의 같습니다. 오차를 허용하는 문제라면 --tolerance {tolerance}처럼 허용 오차를 지정하세요.";
}
