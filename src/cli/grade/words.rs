//! What `monun grade` says.

use crate::base::locale::words;

words! {
    folder_help() => "A folder of solutions; each one's problem is worked out from its path",
        "풀이가 든 폴더. 어느 문제의 풀이인지는 경로를 보고 알아냅니다";
    problem_help() => "Judge every file on this problem, as for a class's hand-ins",
        "모든 파일을 이 문제로 채점합니다 (과제 제출물을 채점할 때)";
    set_help() => "Judge only the problems in this list of numbers or links, and show who has not done them",
        "이 파일에 번호나 링크로 적은 문제만 채점하고, 누가 안 풀었는지도 보여 줍니다";
    by_member_help() => "Give the CSV a row for each member and a column for each problem", "CSV를 사람마다 한 행, 문제마다 한 열로 출력합니다";
    language_help() => "Use this, such as pypy or cpp20, for the files in that language; it may be given more than once",
        "해당 언어의 파일을 pypy, cpp20처럼 지정한 대로 채점합니다 (여러 번 쓸 수 있습니다)";
    rejudge_help() => "Judge every file, even one whose result is remembered", "결과가 저장되어 있는 파일도 모두 다시 채점합니다";
    json_help() => "Print a line of JSON for each file", "파일마다 JSON 한 줄을 출력합니다";
    csv_help() => "Print CSV that opens in Excel", "Excel에서 열 수 있는 CSV로 출력합니다";

    language_unused(name) => "--language {name} changes nothing: no file has an extension of that language",
        "--language {name}: 그 언어의 확장자를 가진 파일이 없어서 적용되지 않습니다";
    broken_by(file, other) => "{file} passes its own tests, but fails on the input that breaks {other}",
        "{file}: 기본 테스트는 통과했지만 {other}의 반례에서 틀렸습니다";
    not_judged(file, why) => "{file} is not judged: {why}", "{file}: 채점하지 않았습니다. {why}";
    none_placed() => "no file could be matched with a problem", "어느 문제의 풀이인지 알아낸 파일이 없습니다";
    how_to_place() => "put the problem's number or title in each path, or name the problem with --problem",
        "경로에 문제 번호나 제목을 넣거나, --problem으로 문제를 지정하세요";
    no_sources() => "no file is source code in a language that monun knows", "monun이 아는 언어의 소스 파일이 하나도 없습니다";
    unpack() => "unpack any archives, and give each solution its language's extension", "압축 파일은 풀고, 풀이에는 언어에 맞는 확장자를 붙이세요";
    remembered(count) => "unchanged files kept their earlier results ({count}); --rejudge judges them again",
        "바뀌지 않은 파일 {count}개는 지난번 결과를 그대로 썼습니다. 다시 채점하려면 --rejudge를 붙이세요";
    some_unjudged() => "some files could not be judged; their `error` says why",
        "채점하지 못한 파일이 있습니다. 이유는 `error` 항목에 있습니다";
}
