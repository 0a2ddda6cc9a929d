//! What a report says of the lines. Each sentence says how sure it is.

crate::base::locale::words! {
    crash(line) =>
        "The error arises on line {line}. That is where it fails; the mistake may be in what leads up to it.",
        "{line}행에서 오류가 납니다. 실패하는 곳은 여기지만, 실수는 그 앞에 있을 수도 있습니다.";
    out_of_memory(line) =>
        "Memory runs out on line {line}. Work out how much is stored there and before it, on this input.",
        "{line}행에서 메모리가 바닥납니다. 이 입력에서 그 줄까지 저장하는 양이 얼마나 되는지 계산해 보세요.";
    fails_here(fault) =>
        "{fault} That is where it fails; the mistake may be in what leads up to it.",
        "{fault} 실패하는 곳은 여기지만, 실수는 그 앞에 있을 수도 있습니다.";
    maybe_harmless(fault) =>
        "{fault} That needs mending, but it may not be the cause: the line has a fault on tests that pass, too.",
        "{fault} 고쳐야 할 곳이지만, 통과한 테스트에서도 이 줄에 문제가 생기므로 틀린 원인은 아닐 수도 있습니다.";
    passes_with(fault, test) =>
        "Warning: it passes, but with a fault on one test ({test}). {fault} With another compiler or another input, that could change the answer.",
        "경고: 통과는 했지만 한 테스트({test})에서 문제가 발견되었습니다. {fault} 컴파일러나 입력이 달라지면 답이 바뀔 수도 있습니다.";
    hot_line(line, percent) =>
        "About {percent}% of a sampled run goes to line {line}.", "실행 시간을 재어 보니 약 {percent}%가 {line}행에 쓰입니다.";
    hot_loop(line, percent) =>
        "About {percent}% of a sampled run goes to line {line}, or to the loop that it is part of.",
        "실행 시간을 재어 보니 약 {percent}%가 {line}행이나 그 줄이 속한 반복문에 쓰입니다.";
    slow_here(share) =>
        "{share} That is where the time goes; the mistake may be in what brings it here so often.",
        "{share} 시간이 드는 곳은 여기지만, 실수는 이 줄을 너무 자주 실행하게 만드는 쪽에 있을 수도 있습니다.";

    barred(line, name) =>
        "No small change was tried: `{name}` on line {line} may reach files, other programs or the network, and a change could make it run. Remove it to have changes tried.",
        "코드를 조금씩 고쳐 보는 탐색은 하지 않았습니다. {line}행의 `{name}` 부분이 파일이나 다른 프로그램, 네트워크에 접근할 수 있는데, 고쳐 보다가 실행될 수 있기 때문입니다. 그 부분을 지우면 탐색합니다.";
    out_of_time(seconds) =>
        "A step of the search for the line ran out of time. Each step gets a share of {seconds} s.",
        "살펴볼 줄을 찾다가 한 단계에서 시간이 모자랐습니다. 전체 {seconds}초를 단계마다 나누어 씁니다.";
    more_time() => " --lines-seconds gives it longer.", " --lines-seconds로 시간을 늘릴 수 있습니다.";
    interrupted() => "The search for the line was interrupted.", "살펴볼 줄을 찾다가 중단되었습니다.";
}
