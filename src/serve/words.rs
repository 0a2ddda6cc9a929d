//! What the server says.

crate::base::locale::words! {
    port_in_use(port) => "port {port} is in use, perhaps by another `monun serve`", "{port}번 포트를 이미 쓰고 있습니다. `monun serve`가 이미 실행 중일 수 있습니다";
    cannot_listen(port, why) => "cannot listen on port {port}: {why}", "{port}번 포트를 열 수 없습니다. {why}";
    another_port() => "name another with --port, or leave that out to get a free one", "--port로 다른 포트를 지정하세요. 생략하면 빈 포트를 고릅니다";
    name_a_folder() => "name the folder that holds your solutions", "풀이가 든 폴더를 지정하세요";
    no_randomness(why) => "cannot make a token: {why}", "토큰을 만들 수 없습니다. {why}";

    not_yours() => "This address is not the page's, or is that of an earlier run. Open the one that `monun serve` has printed.",
        "올바른 주소가 아니거나 예전에 실행했을 때의 주소입니다. `monun serve`가 출력한 주소를 여세요.";
    nothing_here() => "There is no such page.", "그런 페이지는 없습니다.";
    bad_request(why) => "The request is not understood: {why}", "요청을 이해할 수 없습니다: {why}";
    no_such_file(file) => "{file} is not a source file in this folder.", "{file}: 이 폴더에 있는 소스 파일이 아닙니다.";
    no_such_problem(name) => "{name} is not a known problem.", "{name}: 모르는 문제입니다.";

    choose_a_problem() => "Choose a problem first.", "문제를 먼저 고르세요.";
    no_program() => "Paste a program, or pick a file.", "코드를 붙여 넣거나 파일을 고르세요.";
    cancelled() => "Cancelled.", "취소했습니다.";
    no_problem_no_answer() => "no problem is chosen", "고른 문제가 없습니다";
    unplaced(file, why) => "{file}: {why}. Choose its problem, and press Check.", "{file}: {why}. 문제를 직접 고른 뒤 채점하기를 누르세요.";
    received(folder) => "Competitive Companion sent a problem. Its samples are in the folder {folder}; save your solution there.",
        "Competitive Companion에서 문제를 받았습니다. 예제는 {folder} 폴더에 있으니, 풀이도 그 폴더에 저장하세요.";
    not_received(why) => "What Competitive Companion sent is not saved: {why}", "Competitive Companion이 보낸 문제를 저장하지 못했습니다. {why}";
}
