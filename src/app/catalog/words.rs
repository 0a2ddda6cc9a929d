//! What looking a problem up says.

crate::locale::words! {
    unknown_problem(name) => "there is no built-in problem `{name}`", "`{name}`: 그런 내장 문제는 없습니다";
    is_a_file(name) => "`{name}` is a file, but the problem comes first", "`{name}`: 파일입니다. 문제를 먼저 적어야 합니다";
    known_problems(names) => "the built-in problems are {names}", "내장 문제: {names}";
    unknown(name) => "`{name}` is neither a built-in problem nor a folder", "`{name}`: 내장 문제도 폴더도 아닙니다";
    not_in_tree(name) => "`{name}` is not a built-in problem, a folder, or a problem in the --problems folder",
        "`{name}`: 내장 문제도 폴더도 아니고, --problems 폴더에도 없습니다";
    choices(names) => "name one of {names}, or a problem's folder", "{names} 중 하나나 문제 폴더를 쓰세요";
    tree_is_no_problem() => "--problems takes a folder of problem folders; `grade` names one problem with --problem",
        "--problems에는 문제 폴더를 모아 둔 폴더를 씁니다. `grade`에서 문제 하나를 지정하려면 --problem을 쓰세요";
    give_tree() => "a number stands for its folder once --problems DIR or MONUN_PROBLEMS says where the folders are",
        "--problems DIR이나 MONUN_PROBLEMS로 문제 폴더의 위치를 알려 주면 번호로 찾을 수 있습니다";
    ambiguous(title) => "several problems have the title `{title}`", "`{title}`: 같은 제목의 문제가 여러 개 있습니다";
    one_of(paths) => "name one by its number or folder: {paths}", "번호나 폴더로 하나를 고르세요: {paths}";
}
