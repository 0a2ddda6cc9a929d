//! What reading a folder says.

crate::base::locale::words! {
    bad_companion(why) => "it is not what Competitive Companion sent: {why}", "Competitive Companion이 보낸 형식이 아닙니다: {why}";
    one_answer() => "outputs are compared with the samples' as text, so if several answers are right, a wrong answer here proves nothing",
        "출력을 예제 출력과 글자 그대로 비교합니다. 정답이 여러 가지인 문제라면 여기서 틀렸다고 나와도 맞는 풀이일 수 있습니다";
    bad_yaml(why) => "it is not YAML: {why}", "YAML 문법이 틀렸습니다: {why}";
    no_keys() => "it must hold lines of the form `key: value`", "`키: 값` 꼴로 적어야 합니다";
    bad_limit(key) => "`{key}` must be a whole number from 0 to 4294967295", "`{key}` 값은 0 이상 4294967295 이하의 정수여야 합니다";
    bad_flag(key) => "`{key}` must be true or false", "`{key}` 값은 true 또는 false여야 합니다";
    mistyped_key(key, meant) => "there is no key `{key}`; did you mean `{meant}`?", "`{key}`: 그런 키는 없습니다. 혹시 `{meant}`인가요?";
    bad_codes() => "`codes` must give a language for each file name, as in `correct.cpp: cpp14`",
        "`codes`에는 `correct.cpp: cpp14`처럼 파일 이름과 언어를 적어야 합니다";
    bad_xml(why) => "it is not XML: {why}", "XML 문법이 틀렸습니다: {why}";
    bad_number(key, most) => "`{key}` must be a number above 0 and up to {most}", "`{key}` 값은 0보다 크고 {most} 이하인 수여야 합니다";
    bad_validator_flag(flag) => "`{flag}` is no flag of the default output validator, or lacks its number",
        "`{flag}`: 기본 출력 검증기의 옵션이 아니거나 뒤에 수가 빠졌습니다";
    too_large(most) => "it is over {most} MB, too large for settings", "{most} MB를 넘어서 설정 파일로 볼 수 없습니다";
    too_intricate(depth, values) => "it nests deeper than {depth} levels, or stands for more than {values} values",
        "{depth}단계보다 깊게 중첩되었거나 값이 {values}개를 넘습니다";

    other_type(kind) => "the problem is {kind}, and monun judges only programs that read one input and print one output",
        "{kind} 문제입니다. monun은 입력을 한 번 읽고 답을 출력하는 프로그램만 채점합니다";
    unsupported_key(key) => "monun cannot judge a package that uses `{key}`", "`{key}` 항목을 쓰는 패키지는 채점할 수 없습니다";
    includes_code(package) => "{package} adds code to each solution (its `include` folder), which monun does not do",
        "{package}: 풀이에 코드를 덧붙이는 문제(`include` 폴더)는 채점할 수 없습니다";
    reads_files(folder) => "{folder} holds files for the solution to read, and monun gives it standard input alone",
        "{folder}: 풀이가 파일을 읽는 문제입니다. monun은 표준 입력만 줍니다";
    cannot_build(program) => "cannot build the output validator {program}: it must be one source file, with no `build` or `run` script",
        "출력 검증기({program})를 빌드할 수 없습니다. `build`나 `run` 스크립트 없이 소스 파일 하나로 되어 있어야 합니다";

    unused(folder, count, names) => "{folder} has files that look like tests and are not used ({count}): {names}",
        "{folder}: 테스트처럼 보이지만 쓰이지 않는 파일이 {count}개 있습니다: {names}";
    missing_tests(package, present, count) => "{package} holds {present} of its {count} tests; a full package has them all",
        "{package}: 테스트 {count}개 중 {present}개만 들어 있습니다. 전부 채점하려면 full 패키지를 받으세요";
}
