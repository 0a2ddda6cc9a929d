//! Why a path, or a line of a set, names no problem.

crate::base::locale::words! {
    no_clue() => "no problem's number or title is in the path", "경로에 문제 번호나 제목이 없습니다";
    unknown_number(number) => "{number} is not the number of a known problem", "{number}번은 모르는 문제입니다";
    several_numbers() => "the name holds the numbers of several problems", "이름에 문제 번호가 여러 개 들어 있습니다";
    other_judge(site) => "the problem is from another site ({site})", "다른 사이트의 문제입니다 ({site})";

    what_a_set_is() => "a set is a text file of problem numbers or links, such as `1753번, 2178`", "문제 목록은 `1753번, 2178`처럼 문제 번호나 링크를 적은 텍스트 파일입니다";
    set_too_long(most) => "it is over {most} KB, too long for a list of problems", "{most} KB를 넘어서 문제 목록으로 볼 수 없습니다";
    empty_set() => "it names no problem", "적힌 문제가 없습니다";
    year_or_problem(line, number) => "line {line}: {number} may be a year or a problem", "{line}번째 줄: {number}이(가) 연도인지 문제 번호인지 알 수 없습니다";
    mark_it(number) => "write #{number} or {number}번 for the problem, and {number}년 for the year", "문제라면 {number}번, 연도라면 {number}년이라고 쓰세요";
    taken_for_a_year(line, number) => "line {line} of the set: {number} is taken for a year; for the problem, write {number}번 or #{number}",
        "문제 목록의 {line}번째 줄: 연도로 본 수가 있습니다({number}). 문제라면 {number}번이라고 쓰세요";
    stray_title(line, title) => "line {line} of the set: `{title}` stands among numbers, so it is passed over; if it is a problem, write its number",
        "문제 목록의 {line}번째 줄: 번호 사이에 있는 제목(`{title}`)은 건너뜁니다. 문제라면 번호로 쓰세요";
    exponent(line, text) => "line {line} has a number with an exponent, which may have lost digits: {text}", "{line}번째 줄의 수가 지수 표기라서 자릿수가 빠졌을 수 있습니다: {text}";
    write_it_out() => "format the column as plain numbers, and save it again", "그 열의 서식을 일반 숫자로 바꾸고 다시 저장하세요";
    passed_over(line, text) => "line {line} of the set names no problem, so it is passed over: {text}", "문제 목록의 {line}번째 줄에는 문제가 없어서 건너뜁니다: {text}";
    other_site(line, text) => "line {line} of the set names another site or page, which is passed over: {text}",
        "문제 목록의 {line}번째 줄에 있는 다른 사이트나 페이지는 건너뜁니다: {text}";
}
