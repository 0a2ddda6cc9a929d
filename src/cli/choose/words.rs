//! What choosing a problem says.

crate::locale::words! {
    problem_help() => "virus, bomber, bomber2, fishing, a problem's number or folder, or custom",
        "virus, bomber, bomber2, fishing, 문제 번호, 문제 폴더 또는 custom";
    heading() => "Problems that are not built in", "내장 문제가 아닐 때";
    problems_help() => "A folder of problem folders, so that a number or a title stands for one [default: $MONUN_PROBLEMS]",
        "문제 폴더를 모아 둔 폴더 (번호나 제목으로 문제를 찾습니다) [기본값: $MONUN_PROBLEMS]";
    include_help() => "A folder of C++ headers for the problem's programs, such as testlib.h",
        "문제의 프로그램에 필요한 C++ 헤더(testlib.h 등)가 있는 폴더";
    reference_help() => "A right solution, however slow", "느려도 답은 맞는 정답 코드";
    generator_help() => "A program that prints an input for the seed in its first argument; may be repeated",
        "첫 번째 인자로 시드를 받아 입력을 출력하는 프로그램 (여러 번 쓸 수 있음)";
    validator_help() => "A program that reads an input and exits with 0 if it is legal",
        "입력을 읽고 조건에 맞으면 0으로 종료하는 프로그램";
    checker_help() => "A program that judges an output where several are right, as in testlib",
        "정답이 여러 가지일 때 출력을 판정하는 프로그램 (testlib 방식)";

    unknown(name) => "`{name}` is neither a built-in problem nor a folder", "`{name}`: 내장 문제도 폴더도 아닙니다";
    not_on_shelf(name) => "`{name}` is not a built-in problem, a folder, or a problem in the --problems folder",
        "`{name}`: 내장 문제도 폴더도 아니고, --problems 폴더에도 없습니다";
    choices(names) => "name one of {names}, or a problem's folder", "{names} 중 하나나 문제 폴더를 쓰세요";
    shelf_is_no_problem() => "--problems takes a folder of problem folders; `grade` names one problem with --problem",
        "--problems에는 문제 폴더를 모아 둔 폴더를 씁니다. `grade`에서 문제 하나를 지정하려면 --problem을 쓰세요";
    give_shelf() => "a number stands for its folder once --problems DIR or MONUN_PROBLEMS says where the folders are",
        "--problems DIR이나 MONUN_PROBLEMS로 문제 폴더의 위치를 알려 주면 번호로 찾을 수 있습니다";
    ambiguous(title) => "several problems have the title `{title}`", "`{title}`: 같은 제목의 문제가 여러 개 있습니다";
    one_of(paths) => "name one by its number or folder: {paths}", "번호나 폴더로 하나를 고르세요: {paths}";
    not_for_built_in(flag, name) => "{flag} is for a problem folder or `custom`, and {name} is built in",
        "{flag} 옵션은 문제 폴더나 `custom`에만 쓸 수 있습니다. {name}: 내장 문제입니다";
}
