//! Why a file has no problem.

crate::locale::words! {
    is_a_file(path) => "{path} is a file, not a folder", "{path}: 폴더가 아니라 파일입니다";
    use_check() => "`monun check PROBLEM FILE` judges one file", "파일 하나는 `monun check 문제 파일`로 채점합니다";
    no_solutions(folder) => "there are no solutions in {folder}", "{folder}에 풀이 파일이 없습니다";

    foreign() => "not a source file in a language that monun knows", "monun이 아는 언어의 소스 파일이 아닙니다";
    empty() => "the folder holds no source file in a language that monun knows", "폴더에 monun이 아는 언어의 소스 파일이 없습니다";
    no_clue() => "no problem's number or title is in the path (--problem names one)",
        "경로에 문제 번호나 제목이 없습니다 (--problem으로 지정할 수 있습니다)";
    unknown_number() => "the number is not that of a known problem (--problems adds more)",
        "모르는 문제 번호입니다 (--problems로 문제를 더할 수 있습니다)";
    several_numbers() => "the name holds the numbers of several problems", "이름에 문제 번호가 여러 개 들어 있습니다";
    other_judge(site) => "the problem is from another site ({site})", "다른 사이트의 문제입니다 ({site})";
}
