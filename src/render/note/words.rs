//! A note speaks as the learner, who will edit it and put their name to it.

crate::base::locale::words! {
    title(problem) => "{problem}: from wrong to accepted", "{problem} 오답 노트";
    open_title(problem) => "{problem}: my attempts so far", "{problem} 오답 노트";
    on_the_judge(name) => "BOJ {name}", "[백준] {name}";
    link() => "The problem", "문제 보기";
    accepted_at_once() => "accepted at the first attempt", "한 번에 통과";
    accepted_after(count) => "accepted at attempt {count}", "{count}번째 시도에 통과";
    not_yet(attempts) => "{attempts}, not accepted yet", "{attempts}, 아직 통과하지 못함";
    attempt(number, verdict) => "Attempt {number}: {verdict}", "{number}번째 시도: {verdict}";
    used(ms, mb) => "Its slowest test took {ms} ms, and the most memory was {mb} MB.", "가장 오래 걸린 테스트는 {ms} ms, 메모리는 최대 {mb} MB였다.";
    unconfirmed() => "It passed the samples, which were the only tests.", "예제는 통과했지만, 그 밖의 테스트가 없어 확인하지 못했다.";
    said() => "The error", "오류 메시지";
    breaks() => "The input that breaks it", "반례";
    same_input() => "The same input still breaks it.", "같은 반례에서 또 틀렸다.";
    inline_outputs(expected, actual) => "The answer is {expected}, and my program printed {actual}.", "정답은 {expected}, 내 출력은 {actual}.";
    inline_answer(expected) => "The answer is {expected}.", "정답은 {expected}.";
    expected() => "The answer:", "정답:";
    actual() => "My output:", "내 출력:";
    no_output() => "My program printed nothing.", "내 프로그램은 아무것도 출력하지 않았다.";
    long_input() => "It is a large test, of which this is the start.", "큰 테스트라서 앞부분만 옮긴다.";
    picture() => "What the rules do with this input", "이 입력을 규칙대로 진행한 모습";
    why() => "Why", "원인";
    changed() => "What I changed", "고친 내용";
    rewritten() => "I wrote it again from the start.", "코드를 처음부터 다시 썼다.";
    unchanged() => "I checked the same code again.", "같은 코드를 다시 채점했다.";
    footer() => "The verdicts, inputs and quoted findings are from monun, an offline judge whose tests are not the original judge's.",
        "채점 결과와 반례, 인용한 분석은 오프라인 채점기 monun의 것이다. 실제 채점 데이터와는 다르다.";
}
