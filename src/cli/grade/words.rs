//! What `monun grade` says.

use crate::locale::words;

words! {
    folder_help() => "A folder of solutions; each one's problem is worked out from its path",
        "풀이가 든 폴더. 어느 문제의 풀이인지는 경로를 보고 알아냅니다";
    problem_help() => "Judge every file on this problem, as for a class's hand-ins",
        "모든 파일을 이 문제로 채점합니다 (과제 제출물을 채점할 때)";
    json_help() => "Print a line of JSON for each file", "파일마다 JSON 한 줄을 출력합니다";
    csv_help() => "Print CSV that opens in Excel", "Excel에서 열 수 있는 CSV로 출력합니다";

    is_a_file(path) => "{path} is a file, not a folder", "{path}: 폴더가 아니라 파일입니다";
    use_check() => "`monun check PROBLEM FILE` judges one file", "파일 하나는 `monun check 문제 파일`로 채점합니다";
    no_solutions(folder) => "there are no solutions in {folder}", "{folder}에 풀이 파일이 없습니다";
    none_placed() => "no file could be matched with a problem", "어느 문제의 풀이인지 알아낸 파일이 없습니다";
    how_to_place() => "put the problem's number or title in each path, or name the problem with --problem",
        "경로에 문제 번호나 제목을 넣거나, --problem으로 문제를 지정하세요";
    some_unjudged() => "some files could not be judged; their `error` says why",
        "채점하지 못한 파일이 있습니다. 이유는 `error` 항목에 있습니다";

    foreign() => "not a source file in a language that monun knows", "monun이 아는 언어의 소스 파일이 아닙니다";
    empty() => "the folder holds no source file in a language that monun knows", "폴더에 monun이 아는 언어의 소스 파일이 없습니다";
    no_clue() => "no problem's number or title is in the path (--problem names one)",
        "경로에 문제 번호나 제목이 없습니다 (--problem으로 지정할 수 있습니다)";
    unknown_number() => "the number is not that of a known problem (--problems adds more)",
        "모르는 문제 번호입니다 (--problems로 문제를 더할 수 있습니다)";
    several_numbers() => "the name holds the numbers of several problems", "이름에 문제 번호가 여러 개 들어 있습니다";
    other_judge(site) => "the problem is from another site ({site})", "다른 사이트의 문제입니다 ({site})";

    solution() => "solution", "풀이";
    problem() => "problem", "문제";
    verdict() => "verdict", "결과";
    time() => "time", "시간";
    memory() => "memory", "메모리";
    seconds(seconds) => "{seconds} s", "{seconds}초";
    mistake() => "mistake", "실수";
    failed_heading() => "Could not be judged", "채점하지 못한 파일";
    unplaced_heading() => "Left out", "건너뛴 파일";
    unplaced_count(count) => "{count} left out", "{count}개 건너뜀";
}
