//! Why a file has no problem.

crate::locale::words! {
    is_a_file(path) => "{path} is a file, not a folder", "{path}: 폴더가 아니라 파일입니다";
    use_check() => "`monun check FILE` judges one file", "파일 하나는 `monun check 파일`로 채점합니다";
    no_solutions(folder) => "there are no solutions in {folder}", "{folder}에 풀이 파일이 없습니다";

    foreign() => "not a source file in a language that monun knows", "monun이 아는 언어의 소스 파일이 아닙니다";
    empty() => "the folder holds no source file in a language that monun knows", "폴더에 monun이 아는 언어의 소스 파일이 없습니다";
    or_name_it(why) => "{why} (--problem names one)", "{why} (--problem으로 지정할 수 있습니다)";
    unknown_number() => "the number is not that of a known problem (`monun problems add` adds more)",
        "모르는 문제 번호입니다 (`monun problems add`로 문제를 더할 수 있습니다)";
    keep_one(why) => "{why} (leave one of them in it)", "{why} (하나만 남기세요)";
    or_give_its_folder(why) => "{why}; `monun check FOLDER FILE` judges it on a folder of its tests",
        "{why}. 테스트가 든 폴더가 있다면 `monun check 폴더 파일`로 채점할 수 있습니다";
}
