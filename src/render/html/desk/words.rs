//! What only the local page says.

crate::base::locale::words! {
    check_tab() => "Check", "채점";
    history_tab() => "History", "오답 노트";
    stopped() => "monun has stopped. Run monun serve again; what you typed here is still below.",
        "monun이 종료되었습니다. monun serve를 다시 실행하세요. 여기에 쓴 내용은 아래에 그대로 있습니다.";
    restarted() => "monun was started again, and this tab is from before. Open the new address that it has printed.",
        "monun이 다시 시작되어 이 탭은 더 쓸 수 없습니다. 터미널에 새로 출력된 주소를 여세요.";
    needs_script() => "This page needs JavaScript.", "이 페이지를 쓰려면 JavaScript가 필요합니다.";

    problem() => "Problem", "문제";
    search_for() => "A number, a title, a tier or a tag", "번호, 제목, 티어, 분류로 검색";
    companion(port) => "Or send one from the judge's page with Competitive Companion (port {port}).",
        "채점 사이트의 문제 페이지에서 Competitive Companion으로 보낼 수도 있습니다 (포트 {port}).";
    solved() => "solved", "푼 문제";
    no_hits() => "No problem fits.", "맞는 문제가 없습니다.";
    add_sources() => "Only the built-in problems are here so far. For 8,000 more, run this once in a terminal, and then reload:",
        "지금은 내장 문제만 있습니다. 터미널에서 다음 명령을 한 번 실행하고 새로 고치면 문제 8,000여 개를 더 쓸 수 있습니다.";
    limits(seconds, megabytes) => "Time limit {seconds} s · memory limit {megabytes} MB", "시간 제한 {seconds}초 · 메모리 제한 {megabytes} MB";
    no_statement() => "None of your sources has this problem's statement.", "추가한 문제 모음에는 이 문제의 본문이 없습니다.";
    sample(number) => "Sample {number}", "예제 {number}";
    hint() => "Hint", "힌트";

    program() => "Program", "풀이";
    pasted() => "Paste or drop a program", "코드 붙여 넣기 또는 파일 끌어 놓기";
    language() => "Language", "언어";
    paste_here() => "Paste your program here, or drop its file. Ctrl+Enter checks it.", "코드를 붙여 넣거나 파일을 끌어다 놓으세요. Ctrl+Enter로 채점합니다.";
    too_large(most) => "That is over {most} MB, which is more than the page takes.", "{most} MB를 넘는 내용은 보낼 수 없습니다.";
    check() => "Check", "채점하기";
    cancel() => "Cancel", "취소";
    follow(folder) => "Check each file that I save in {folder}", "{folder} 폴더에서 파일을 저장하면 바로 채점";
    outdated() => "The program has changed since this check.", "아래는 코드를 고치기 전의 채점 결과입니다.";
    show_fix() => "Show the fix", "고친 내용 보기";
    step_by_step() => "Step by step", "한 단계씩 보기";
    own_input() => "Run an input of my own", "내 입력으로 실행하기";
    type_input() => "Type an input, or leave this empty for an example.", "입력을 적으세요. 비워 두면 예제로 실행합니다.";
    run() => "Run", "실행";
    right_here() => "The output is right for this input.", "이 입력에서는 출력이 정답과 같습니다.";
    no_answer(why) => "There is no answer to compare with: {why}", "비교할 정답이 없습니다. {why}";
    standard_error() => "standard error", "표준 오류";

    note() => "The note, as Markdown for a blog", "블로그에 올릴 오답 노트 (마크다운)";
    download() => "Download note.md", "note.md 내려받기";
    source() => "The program", "코드 보기";
}
