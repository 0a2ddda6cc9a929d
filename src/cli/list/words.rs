//! What `monun list` says.

crate::base::locale::words! {
    words_help() => "Numbers; or words of a title, a tag, a tier or a range such as s3..g5, which must all fit",
        "번호 여러 개, 또는 제목·분류·티어나 s3..g5 같은 티어 범위 (모두 맞는 문제를 찾습니다)";
    unsolved_help() => "Leave out the problems that your history has as solved", "기록에 푼 것으로 남은 문제는 뺍니다";
    json_help() => "Print one line of JSON for each problem; without words, for every known one", "문제마다 JSON 한 줄을 출력합니다 (검색어가 없으면 모든 문제)";
    built_in() => "Built-in problems:", "내장 문제:";
    in_sources(count) => "Your sources have {count} problems.", "추가한 문제 모음에 문제 {count}개가 있습니다.";
    solved(count) => "You have solved {count}; `monun history` says which.", "지금까지 {count}개를 풀었습니다. `monun history`로 볼 수 있습니다.";
    how_to_search() => "To search:\n  monun list 토마토\n  monun list 2178 7576 14502\n  monun list silver1..gold4 bfs --unsolved",
        "검색하려면:\n  monun list 토마토\n  monun list 2178 7576 14502\n  monun list 실버1..골드4 bfs --unsolved";
    kinds(problem) => "The kinds of input that `monun gen {problem} --kind KIND` makes:", "`monun gen {problem} --kind 종류`로 만들 수 있는 입력:";
    all_solved() => "you have solved every problem that fits", "조건에 맞는 문제는 모두 풀었습니다";
    add_sources() => "`monun problems` says how to add thousands more.", "문제 수천 개를 더 추가하는 방법은 `monun problems`에서 볼 수 있습니다.";
    more(count) => "… and {count} more. Add a word, or list them all with --json.", "… 외 {count}개. 검색어를 더 쓰거나 --json으로 모두 보세요.";
    no_hits(query) => "no problem fits `{query}`", "`{query}`: 맞는 문제가 없습니다";
    tags_need_archive() => "tiers and tags come from archives; `monun problems add PATH|GIT-URL` adds one",
        "티어와 분류는 백준허브 저장소에서 가져옵니다. `monun problems add 경로|GIT-URL`로 추가하세요";
    fewer_words() => "try fewer or shorter words", "검색어를 줄이거나 더 짧게 써 보세요";
}
