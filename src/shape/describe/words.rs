//! The remarks. In Korean each comes before "때", and no particle hangs on a name's last sound.

crate::base::locale::words! {
    line(number) => "line {number}", "{number}행";
    line_of_case(number) => "a case's line {number}", "케이스의 {number}행";
    a_case() => "a case", "케이스";
    line_after_rows(number) => "line {number} after the rows", "여러 줄 뒤의 {number}번째 줄";
    the_rows() => "the rows", "여러 줄";
    rows_of_block(number) => "block {number} of rows", "{number}번째 줄 묶음";
    command_lines(keyword) => "the `{keyword}` lines", "`{keyword}` 줄";
    list_in(lines) => "the list in {lines}", "{lines}의 목록";
    value_in(lines) => "the value in {lines}", "{lines}의 입력";
    value_at(position, lines) => "value {position} of {lines}", "{lines}의 {position}번째 항목";
    one_of(name) => "one word of {name}", "{name} 중 한 문자열";
    either(a, b) => "{a} or {b}", "{a} 또는 {b}";
    sum_of(name) => "the sum of {name}", "{name}의 합";
    least_of(name) => "the smallest value of {name}", "{name}의 최솟값";
    most_of(name) => "the largest value of {name}", "{name}의 최댓값";
    first() => "first", "첫";
    last() => "last", "마지막";
    a_capital() => "a capital letter", "대문자가";
    a_small_letter() => "a small letter", "소문자가";
    a_digit() => "a digit", "숫자가";
    a_space() => "a space", "공백이";
    a_value(value) => "{value}", "{value} 값이";
    a_stretch(letters) => "{letters}", "{letters} 부분이";
    a_letter(letter) => "{letter}", "{letter} 문자가";

    several_cases() => "the input has more than one case", "케이스가 둘 이상일";
    has_command(keyword) => "a line starts with `{keyword}`", "`{keyword}` 명령이 있을";
    lacks_command(keyword) => "no line starts with `{keyword}`", "`{keyword}` 명령이 없을";

    compared(a, sign, b) => "{a} {sign} {b}", "{a} {sign} {b}일";
    on_some_line(a, sign, b) => "{a} {sign} {b} on some line", "{a} {sign} {b}인 줄이 있을";
    has_equal(list, other) => "{list} has a value equal to {other}", "{list}에 {other} 값과 같은 값이 있을";
    has_less(list, other) => "{list} has a value below {other}", "{list}에 {other} 값보다 작은 값이 있을";
    has_greater(list, other) => "{list} has a value above {other}", "{list}에 {other} 값보다 큰 값이 있을";
    pair_repeats(a, b) => "two lines have the same {a} and the same {b}", "{a}, {b} 값이 둘 다 같은 두 줄이 있을";
    pair_reverses(a, b) => "two lines have the same {a} and {b}, the other way round", "{a}, {b} 값이 서로 뒤바뀐 두 줄이 있을";
    lines_touch(a, b) => "one line's {b} is another line's {a}", "어느 줄의 {b} 값이 다른 줄의 {a} 값과 같을";
    has_cycle(a, b) => "the links between {a} and {b} form a cycle, their direction aside", "{a}, {b} 값을 방향 없이 이은 간선에 사이클이 있을";
    falls_apart(a, b) => "the links between {a} and {b} form separate groups", "{a}, {b} 값을 이은 간선이 서로 떨어진 여러 묶음을 이룰";
    is_negative(name) => "{name} is negative", "{name} 값이 음수일";
    outgrows(name) => "{name} does not fit in 32 bits", "{name} 값이 32비트 정수의 범위를 넘을";
    is_even(name) => "{name} is even", "{name} 값이 짝수일";
    is_odd(name) => "{name} is odd", "{name} 값이 홀수일";
    is_square(name) => "{name} is a square number", "{name} 값이 제곱수일";
    is_power_of_two(name) => "{name} is a power of two", "{name} 값이 2의 거듭제곱일";
    is_multiple(a, b) => "{a} is a multiple of {b}", "{a} 값이 {b}의 배수일";
    is_no_multiple(a, b) => "{a} is not a multiple of {b}", "{a} 값이 {b}의 배수가 아닐";

    has_negative(name) => "{name} has a negative value", "{name}에 음수가 있을";
    all_negative(name) => "{name} has only negative values", "{name} 값이 모두 음수일";
    none_positive(name) => "{name} has no positive value", "{name}에 양수가 없을";
    repeats(name) => "{name} has the same value twice", "{name}에 같은 값이 두 번 나올";
    repeats_at_once(name) => "{name} has the same value twice in a row", "{name}에 같은 값이 연달아 나올";
    all_differ(name) => "{name} has no value twice", "{name} 값이 모두 다를";
    all_equal(name) => "{name} has the same value throughout", "{name} 값이 모두 같을";
    all_are(name, value) => "{name} is {value} throughout", "{name} 값이 모두 {value}일";
    unsorted(name) => "{name} is not in ascending order", "{name} 값이 오름차순이 아닐";
    ascending(name) => "{name} is in ascending order", "{name} 값이 오름차순일";
    descending(name) => "{name} is in descending order", "{name} 값이 내림차순일";
    rises_and_falls(name) => "{name} both rises and falls", "{name} 값이 오르기도 하고 내리기도 할";
    has_odd(name) => "{name} has an odd value", "{name}에 홀수가 있을";
    has_even(name) => "{name} has an even value", "{name}에 짝수가 있을";
    is_largest(name, end) => "{name} has its largest value {end}", "{name}의 {end} 값이 가장 클";
    is_smallest(name, end) => "{name} has its smallest value {end}", "{name}의 {end} 값이 가장 작을";
    lengths_differ(name) => "{name} has values with different numbers of digits", "{name}에 자릿수가 다른 값이 섞여 있을";
    has_zero_digit(name) => "{name} has a 0 among the digits of a longer number", "{name}에 10이나 205처럼 자릿수에 0이 든 수가 있을";
    has_several_digits(name) => "{name} has a number of two digits or more", "{name}에 두 자리 이상의 수가 있을";
    includes(name, value) => "{name} includes {value}", "{name}에 {value} 있을";
    lacks(name, value) => "{name} includes no {value}", "{name}에 {value} 없을";

    is_blank(name) => "{name} is blank", "{name} 내용이 비어 있을";
    has_outer_space(name) => "{name} starts or ends with a space", "{name}의 맨 앞이나 맨 뒤에 공백이 있을";
    is_one_letter(name) => "{name} is one character long", "{name}의 길이가 1일";
    has_even_length(name) => "{name} has an even length", "{name}의 길이가 짝수일";
    has_odd_length(name) => "{name} has an odd length", "{name}의 길이가 홀수일";
    is_palindrome(name) => "{name} is a palindrome", "{name} 내용이 팰린드롬일";
    has_one_kind(name) => "{name} has only one kind of character", "{name}에 문자가 한 종류뿐일";
    letter_repeats(name) => "{name} has the same character twice", "{name}에 같은 문자가 두 번 나올";
    letter_doubles(name) => "{name} has the same character twice in a row", "{name}에 같은 문자가 연달아 나올";
    starts_with(name, letter) => "{name} starts with {letter}", "{name}의 첫 문자가 {letter}일";
    ends_with(name, letter) => "{name} ends with {letter}", "{name}의 마지막 문자가 {letter}일";

    answer_is_empty() => "the answer is to print nothing", "정답이 빈 출력일";
    answer_is(line) => "an answer is `{line}`", "정답이 `{line}`일";
    answer_is_not(line) => "an answer is not `{line}`", "정답이 `{line}` 이외의 값일";
    answer_equals(name) => "the answer equals {name}", "정답 = {name}일";
    answer_differs(name) => "the answer differs from {name}", "정답 ≠ {name}일";
    answer_is_negative() => "an answer is negative", "정답이 음수일";
    answer_outgrows(bits) => "an answer does not fit in {bits} bits", "정답이 {bits}비트 정수의 범위를 넘을";
}
