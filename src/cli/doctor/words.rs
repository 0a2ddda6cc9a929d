//! What `monun doctor` says.

use crate::base::locale::words;

words! {
    json_help() => "Print it as one line of JSON", "JSON 한 줄로 출력합니다";
    languages() => "Languages", "언어";
    missing(help) => "not found: {help}", "없음: {help}";
    would_add(count, problems, command) => "would add a reference for problems that now have none ({count}): {problems}\n             {command}",
        "설치하면 지금은 정답 코드를 실행할 수 없는 문제 {count}개를 채점할 수 있습니다: {problems}\n             {command}";
    sanitizers() => "Sanitizers", "새니타이저";
    sanitizers_work() => "A stray index or an overflow is shown with its line.", "범위를 벗어난 접근이나 오버플로가 난 줄을 알려 줍니다.";
    sanitizers_missing(help) => "They do not work here, so a stray index or an overflow gets no line.\n             {help}",
        "동작하지 않아 범위 밖 접근이나 오버플로가 난 줄은 알려 주지 못합니다.\n             {help}";
    install_sanitizers() => "Install the compiler's: libasan and libubsan, or libclang-rt-dev.",
        "컴파일러에 맞게 libasan과 libubsan, 또는 libclang-rt-dev를 설치하세요.";
    none_for_mingw() => "MinGW's GCC has none. They work inside WSL.", "MinGW의 GCC에는 새니타이저가 없습니다. WSL 안에서는 쓸 수 있습니다.";
    no_compiler() => "They come with a compiler for C or C++.", "C나 C++ 컴파일러가 있어야 쓸 수 있습니다.";
    speed() => "Speed", "속도";
    launches_warm() => "Small tests in Python, Java, Kotlin and Node.js reuse a running runtime.",
        "Python, Java, Kotlin, Node.js의 작은 테스트는 미리 띄운 런타임에서 실행합니다.";
    launches_cold() => "Each test starts its runtime anew, as on Windows or with MONUN_COLD.",
        "테스트마다 런타임을 새로 띄웁니다 (Windows이거나 MONUN_COLD가 설정된 경우).";
    slow_lines(languages) => "A slow line is found in {languages}.", "느린 줄을 찾을 수 있는 언어: {languages}";
    cache() => "Build cache", "빌드 캐시";
    no_cache(why) => "{why}\n    Every check will build afresh. MONUN_CACHE names another folder.",
        "{why}\n    채점할 때마다 새로 빌드합니다. MONUN_CACHE로 다른 폴더를 지정할 수 있습니다.";
    safety() => "Safety", "보호 기능";
    files_guarded() => "A solution writes only in its own scratch folder (Landlock), and in /dev/shm if it needs shared memory.",
        "풀이는 자기 임시 폴더에만 파일을 쓸 수 있습니다 (Landlock). 공유 메모리가 필요한 풀이는 /dev/shm도 씁니다.";
    files_open() => "A solution can write wherever you can. Stopping that takes Linux 5.13 with Landlock.",
        "풀이가 사용자와 똑같이 어디에나 파일을 쓸 수 있습니다. 막으려면 Landlock이 켜진 Linux 5.13 이상이 필요합니다.";
    network_guarded() => "A solution opens no TCP connection (Landlock).", "풀이는 TCP 연결을 열 수 없습니다 (Landlock).";
    network_open() => "A solution can use the network. Stopping that takes Linux 6.7 with Landlock.",
        "풀이가 네트워크를 쓸 수 있습니다. 막으려면 Landlock이 켜진 Linux 6.7 이상이 필요합니다.";
    orphans_killed() => "Every process that a solution starts ends with it.", "풀이가 만든 프로세스는 풀이와 함께 모두 종료됩니다.";
    orphans_survive() => "A process that detaches itself from a solution can outlive it.",
        "풀이에서 스스로 떨어져 나간 프로세스는 남을 수 있습니다.";
    only_accidents() => "These guard against accidents, not against a hostile program.",
        "이 기능들은 실수를 막을 뿐, 악의적인 프로그램까지 막지는 못합니다.";
}
