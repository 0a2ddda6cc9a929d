//! What building and running have to say.

use crate::base::locale::words;

words! {
    unknown_language(name) => "there is no language called `{name}`", "`{name}`: 그런 언어는 없습니다";
    unknown_extension(file) => "cannot tell the language of {file} from its extension",
        "{file}: 확장자로는 어떤 언어인지 알 수 없습니다";
    language_choices(ids) => "--language takes {ids}", "--language에는 {ids} 중 하나를 씁니다";
    or_run() => "; for anything else use --run 'COMMAND {{}}'", ". 그 밖의 언어는 --run '명령 {{}}'으로 실행하세요";
    maybe_an_input() => "it looks like an input, but a source file belongs there", "입력 파일 같은데, 그 자리에는 소스 파일을 적어야 합니다";
    give_as_input() => "; an input follows as --input FILE", ". 입력은 그 뒤에 --input 파일 꼴로 씁니다";
    maybe_a_locale() => "--language is the solution's; --locale picks the language of messages",
        "--language는 풀이의 프로그래밍 언어입니다. 메시지 언어는 --locale로 고릅니다";
    no_compiler(language, command) => "{language} needs `{command}`, which is not on the PATH or does not work",
        "{language}에 필요한 `{command}` 명령이 PATH에 없거나 동작하지 않습니다";
    no_csharp() => "it is in C#, and monun builds C# only for a problem's own programs", "C#으로 작성되었는데, monun은 문제에 딸린 프로그램만 C#으로 빌드합니다";
    instead_of_csharp() => "give a solution in another language", "다른 언어로 쓴 풀이를 지정하세요";
    or_mono() => ", or run this one with --run 'mcs -out:a.exe {{}} && mono a.exe'",
        ". 이 풀이는 --run 'mcs -out:a.exe {{}} && mono a.exe'로 실행할 수도 있습니다";
    no_boost() => "it includes the Boost library, which is not installed here", "Boost 라이브러리를 쓰는데, 이 컴퓨터에는 Boost가 설치되어 있지 않습니다";
    needs_linux(name) => "it uses `{name}`, which the original judge's Linux has and Windows lacks",
        "원래 채점 환경인 Linux에는 있지만 Windows에는 없는 것을 씁니다: `{name}`";
    do_without() => "do without it, or use monun inside WSL (`wsl --install`)", "이것 없이 작성하거나, WSL(`wsl --install`) 안에서 monun을 쓰세요";
    install_with(command) => "install it, for example with `{command}`", "`{command}` 같은 명령으로 설치하세요";
    compiler_stopped(compiler, why) => "{compiler} did not finish: {why}", "{compiler} 실행이 끝나지 못했습니다: {why}";
    with_their_words(what, said) => "{what}\n{said}", "{what}\n{said}";
    move_scratch(variable) => "free some space, or set {variable} to a folder that can be written to",
        "공간을 비우거나, 환경 변수 {variable}의 값을 쓸 수 있는 폴더로 지정하세요";
    odd_folder(language, folder) => "{language} cannot run a program from {folder}, because of a character in that path",
        "{folder}: 경로에 든 문자 때문에 여기서는 {language} 프로그램을 실행할 수 없습니다";
    plain_folder() => "set MONUN_CACHE to a folder that can be written to, with no `:`, `!` or `\\` in its path",
        "MONUN_CACHE를 경로에 `:`, `!`, `\\` 문자가 없고 쓸 수 있는 폴더로 지정하세요";
    build_changed(path) => "the built program, {path}, was changed or deleted while it was in use",
        "빌드한 프로그램({path})이 실행 도중에 바뀌거나 지워졌습니다";
    check_again() => "run the command again, and it will be built afresh", "명령을 다시 실행하면 새로 빌드합니다";

    no_gap() => "the --run command has no {{}} to stand for the solution", "--run 명령에 풀이 파일이 들어갈 자리인 {{}}가 없습니다";
    run_example() => "for example: --run 'ruby {{}}'", "예: --run 'ruby {{}}'";
    open_quote() => "a quotation mark in the --run command is never closed", "--run 명령의 따옴표가 닫히지 않았습니다";
    no_such_command(name) => "the --run command starts with `{name}`, which is not a program that can be run here",
        "--run 명령의 `{name}`: 실행할 수 있는 프로그램이 아닙니다";
    install_or_path() => "install it, or write its whole path", "그 프로그램을 설치하거나 전체 경로를 쓰세요";

    cannot_start(program, why) => "cannot start {program}: {why}", "{program}: 실행할 수 없습니다. {why}";
    no_launcher(why) => "cannot start programs: {why}", "프로그램을 실행할 수 없습니다. {why}";
}
