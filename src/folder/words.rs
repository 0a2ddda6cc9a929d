//! What problem folders say.

crate::locale::words! {
    reference() => "the reference", "정답 코드";
    generator() => "the generator", "생성기";
    validator() => "the validator", "입력 검증기";
    checker() => "the checker", "체커";
    tool(role, path) => "{role} {path}", "{role}({path})";
    test(name) => "test {name}", "테스트 {name}";
    an_input() => "this input", "이 입력";
    an_output() => "this output", "이 출력";

    no_text() => "it is not text in UTF-8 or CP949", "UTF-8이나 CP949 텍스트가 아닙니다";
    bad_yaml(why) => "it is not YAML: {why}", "YAML 문법이 틀렸습니다: {why}";
    no_keys() => "it must hold lines of the form `key: value`", "`키: 값` 꼴로 적어야 합니다";
    bad_limit(key) => "`{key}` must be a whole number from 0 to 4294967295", "`{key}` 값은 0 이상 4294967295 이하의 정수여야 합니다";
    bad_flag(key) => "`{key}` must be true or false", "`{key}` 값은 true 또는 false여야 합니다";
    bad_codes() => "`codes` must give a language for each file name, as in `correct.cpp: cpp14`",
        "`codes`에는 `correct.cpp: cpp14`처럼 파일 이름과 언어를 적어야 합니다";

    problems_fault() => "the fault is in the problem's files, not in your solution", "풀이가 아니라 문제 파일에 잘못이 있습니다";
    cannot_run(tool, why) => "cannot run {tool}: {why}", "{tool} 실행 불가: {why}";
    does_not_compile(tool) => "{tool} does not compile", "{tool} 컴파일에 실패했습니다";
    needs_testlib(tool) => "{tool} needs testlib.h, which is neither beside it nor in a folder above",
        "{tool}에 필요한 testlib.h가 같은 폴더에도 상위 폴더에도 없습니다";
    get_testlib() => "name the folder that holds testlib.h with --include DIR", "testlib.h가 있는 폴더를 --include DIR로 알려 주세요";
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
    layouts() => "a problem folder holds .in files with .out or .ans files, or a correct* program with inputs or a generator* program; --reference and --generator add your own",
        "문제 폴더에는 .in 파일과 .out(또는 .ans) 파일이 있거나, correct* 프로그램과 함께 입력 파일이나 generator* 프로그램이 있어야 합니다. --reference와 --generator로 직접 지정할 수도 있습니다";
    package(tests) => "the tests of an ICPC package are in {tests}: name that folder", "ICPC 패키지의 테스트는 {tests}에 있습니다. 그 폴더를 지정하세요";
    custom_needs(flag) => "`custom` needs {flag}", "`custom`에는 {flag} 옵션이 필요합니다";
    custom_usage() => "for example: monun check custom mine.py --reference slow.py --generator gen.py",
        "예: monun check custom mine.py --reference slow.py --generator gen.py";
    no_checker(name) => "problem {name} has more than one right output (isSpecialJudge), but no checker",
        "문제 {name}: 정답이 여러 가지인데(isSpecialJudge) 체커가 없습니다";
    give_checker() => "add checker.cpp to its folder, or name one with --checker", "폴더에 checker.cpp를 넣거나 --checker로 지정하세요";
    answers_only(name, count, first) => "problem {name} has no reference solution that runs here, so only the tests with a stored answer count ({count}); others, such as {first}, are left out",
        "문제 {name}: 여기서 실행할 수 있는 정답 코드가 없어 정답 파일이 있는 테스트 {count}개로만 채점합니다. {first} 등 나머지는 건너뜁니다";
    unknown_kind(kind) => "there is no generator `{kind}`", "`{kind}`: 그런 생성기는 없습니다";
    kinds(names) => "the generators are {names}", "생성기: {names}";
    no_size() => "--size is for built-in problems; a generator program takes only a seed",
        "--size는 내장 문제에만 쓸 수 있습니다. 생성기 프로그램은 시드만 받습니다";
}
