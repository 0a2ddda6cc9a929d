//! Why a file has no problem.

crate::base::locale::words! {
    is_a_file(path) => "{path} is a file, not a folder", "{path}: 폴더가 아니라 파일입니다";
    use_check() => "`monun check FILE` judges one file", "파일 하나는 `monun check 파일`로 채점합니다";
    no_solutions(folder) => "there are no solutions in {folder}", "{folder}에 풀이 파일이 없습니다";
    what_counts() => "name a folder that has source files, such as .py, .cpp or .java, anywhere below it",
        "하위 어디에든 소스 파일(.py, .cpp, .java 등)이 들어 있는 폴더를 지정하세요";

    foreign() => "not a source file in a language that monun knows", "monun이 아는 언어의 소스 파일이 아닙니다";
    unpack_or_run() => "unpack or rename it; for another language, use `monun check FILE --run\u{a0}'COMMAND\u{a0}{{}}'`",
        "압축을 풀거나 확장자를 고치세요. 다른 언어라면 `monun check 파일 --run\u{a0}'명령\u{a0}{{}}'`으로 채점합니다";
    empty() => "the folder holds no source file in a language that monun knows", "폴더에 monun이 아는 언어의 소스 파일이 없습니다";
    mend_or_remove() => "make it readable, or move it out of the folder", "읽을 수 있게 고치거나 폴더 밖으로 옮기세요";
    ask_for_it() => "put the solution's source file in it", "풀이의 소스 파일을 넣어 주세요";
    name_it() => "put the number or the title in the path, or name the problem with --problem",
        "경로에 문제 번호나 제목을 넣거나, --problem으로 문제를 지정하세요";
    unknown_number() => "the number is not that of a known problem", "모르는 문제 번호입니다";
    not_known(number) => "no source has problem {number} of the set, so its solutions cannot be judged",
        "{number}번은 추가한 문제 모음에 없어서 그 풀이는 채점할 수 없습니다";
    add_problems() => "`monun problems add PATH|GIT-URL` adds more problems", "`monun problems add 경로|GIT-URL`로 문제를 더할 수 있습니다";
    keep_one() => "leave only the number of the problem that it solves", "푼 문제의 번호만 남기세요";
    give_its_folder() => "`monun check FOLDER FILE` judges a file on a folder of tests",
        "테스트가 든 폴더가 있다면 `monun check 폴더 파일`로 채점할 수 있습니다";
}
