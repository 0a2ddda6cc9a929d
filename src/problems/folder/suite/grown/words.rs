//! Why tests were not grown, or not to the bounds, and what counts are called.

crate::base::locale::words! {
    no_validator() => "the problem has no validator that tells its bounds", "이 문제에는 입력 범위를 알려 줄 검증기가 없습니다";
    groups_differ() => "the problem's groups of tests compare outputs in different ways", "테스트 그룹마다 출력 비교 방식이 다릅니다";
    no_samples() => "the problem has no small legal input to start from", "본보기로 삼을 작은 입력이 없습니다";
    unknown_format() => "monun could not work out the input's format", "입력 형식을 알아내지 못했습니다";
    nothing_legal() => "the validator refused the inputs that monun made", "monun이 만든 입력이 검증기를 통과하지 못했습니다";
    interrupted() => "a program that makes larger ones could not be run", "더 큰 입력을 만드는 프로그램을 실행하지 못했습니다";
    monotonous() => "the validator took only inputs that repeat a few values", "몇 가지 값만 되풀이하는 입력만 검증기를 통과했습니다";
    nothing_sound() => "the reference is too slow or unsound on larger ones", "더 큰 입력에서는 정답 코드가 너무 느리거나 믿을 수 없습니다";
    most_for_reference() => "that is the most that the reference answers surely and in time", "정답 코드가 제시간에 확실하게 풀 수 있는 크기가 여기까지입니다";
    no_bound(name) => "monun found no sure bound on {name}", "{name}의 상한을 확실히 알 수 없습니다";
    nothing_larger() => "monun could make no larger input that the validator accepts", "검증기를 통과하는 더 큰 입력은 만들지 못했습니다";
    stretched() => "those are the counts that monun could raise in the problem's generator", "문제의 생성기에서 키울 수 있는 값은 여기까지입니다";

    cannot_grow(kind, why) => "cannot make an input of the kind `{kind}`: {why}", "`{kind}` 입력을 만들 수 없습니다. {why}";
    no_such_test(kind) => "this problem has no test of the kind `{kind}`", "이 문제에는 `{kind}` 종류의 테스트가 없습니다";

    both(one, other) => "{one} and {other}", "{one}, {other}";
    cases() => "the number of cases", "테스트 케이스 수";
    smaller_cases() => "the number of cases (of a smaller size)", "테스트 케이스 수(크기는 줄임)";
    number_at(position, line) => "number {position} on line {line}", "{line}행 {position}번째 수";
    word_length(position, line) => "the length of word {position} on line {line}", "{line}행 {position}번째 문자열의 길이";
    list_length(line) => "the number of items on line {line}", "{line}행의 항목 수";
    rows_from(line) => "the number of lines from line {line}", "{line}행부터의 줄 수";
}
