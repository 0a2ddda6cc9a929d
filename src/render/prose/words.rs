//! What every form of a report says of the verdict.

crate::base::locale::words! {
    none_counted() => "No test counted.", "채점에 쓸 수 있는 테스트가 없었습니다.";
    passes_one() => "The test passed.", "테스트를 통과했습니다.";
    passes_all(count) => "All {count} tests passed.", "테스트 {count}개를 모두 통과했습니다.";
    fails_test(number, name) => "Test {number} ({name}) is the first to fail.", "{number}번째 테스트({name})를 통과하지 못했습니다.";
    time_used(used, limit) => "time {used} s of {limit} s", "시간 {used}초 (제한 {limit}초)";
    memory_used(used, limit) => "memory {used} MB of {limit} MB", "메모리 {used} MB (제한 {limit} MB)";
    usage(language, time, memory) => "{language}{time} · {memory}", "{language}{time} · {memory}";
    input_calls(calls, seconds) => "It calls input() {calls} times on one test. The judge takes about {seconds} s more for that than this computer, which counts against the limit.",
        "한 테스트에서 input()을 {calls}번 호출합니다. 채점 서버에서는 이 때문에 약 {seconds}초 더 걸리므로, 그만큼을 더해 시간 제한과 비교합니다.";
    write_calls(calls, seconds) => "It flushes its output {calls} times on one test. The judge takes about {seconds} s more for that than this computer, which counts against the limit.",
        "한 테스트에서 출력 버퍼를 {calls}번 비웁니다. 채점 서버에서는 이 때문에 약 {seconds}초 더 걸리므로, 그만큼을 더해 시간 제한과 비교합니다.";
    near_limit() => "That leaves little to spare. The judge often takes twice as long as a fast computer, so it may be too slow there.",
        "시간 여유가 많지 않습니다. 채점 서버는 빠른 컴퓨터보다 두 배쯤 느릴 때가 많아, 제출하면 시간 초과가 날 수 있습니다.";
    memory_refused() => "It asked for more memory than the limit leaves, and was refused.", "제한을 넘는 메모리를 요청했다가 거부되었습니다.";
    room_for_runtime(language, ceiling) => "With room for {language}'s own runtime and garbage, it may reach {ceiling} MB.",
        "{language} 런타임과 가비지의 몫을 감안해 {ceiling} MB까지 허용합니다.";
    own_input_only() => "Leave out --input to run all the problem's tests.", "전체 테스트로 채점하려면 --input을 빼고 실행하세요.";
    saved_passes(file) => "The counterexample from last time, {file}, passes now.", "지난번 반례({file})는 이제 통과합니다.";
    repeat_with(seed) => "To repeat this search, add --seed {seed}.", "이 탐색을 되풀이하려면 --seed {seed} 옵션을 붙이세요.";

    its_error() => "The error that it reported:", "프로그램이 낸 오류:";
    before_the_error() => "Its standard error before that:", "그 전에 표준 오류에 쓴 내용:";
    standard_error() => "The end of its standard error:", "표준 오류의 마지막 부분:";
    input() => "input", "입력";
    expected() => "expected", "정답";
    yours() => "yours", "내 출력";
    nothing() => "(nothing)", "(없음)";

    accepted_of(accepted, judged) => "{accepted} of {judged} accepted", "{judged}개 중 {accepted}개 통과";
    failed_count(count) => "{count} not judged", "{count}개 채점 못 함";
    unplaced_count(count) => "{count} left out", "{count}개 건너뜀";
}
