//! What only pages say.

crate::base::locale::words! {
    title(problem) => "monun check · {problem}", "monun 채점 결과 · {problem}";
    compiler() => "the compiler's words", "컴파일러 메시지";
    warning(text) => "Warning: {text}", "경고: {text}";
    unjudged() => "not judged", "채점 못 함";
    shrunk(test) => "The input of {test} was shrunk: the one below is smaller, and fails in the same way.",
        "테스트({test})의 입력을 줄였습니다. 아래 입력은 더 작지만 같은 방식으로 실패합니다.";
    first_difference(line, column) => "The first difference is at line {line}, column {column}.",
        "{line}행 {column}열에서 처음 달라집니다.";
    some_lines(name, first, last, all) => "{name} (lines {first} to {last} of {all})", "{name} (전체 {all}줄 중 {first}~{last}행)";
    start_of_flood(name, first, last) => "{name} (lines {first} to {last} of a far longer output)", "{name} (아주 긴 출력 중 {first}~{last}행)";
    scroll_for_more() => "Scroll for the rest.", "스크롤하면 나머지가 보입니다.";
    where_to_look() => "Where to look", "살펴볼 줄";
    your_program() => "Your program on this input", "이 입력에서 내 프로그램이 하는 일";
    where_they_part() => "Where it goes wrong", "어디서 어긋날까요";
    a_model() => "On the right is a model of the mistake that behaves as your program does on this input. It is not a trace of your code.",
        "오른쪽은 이 입력에서 내 프로그램과 똑같이 동작하는 실수 모형입니다. 코드를 실제로 추적한 것은 아닙니다.";
    by_the_rules() => "What the rules do with this input", "이 입력을 규칙대로 끝까지 진행하면";

    play() => "Play", "재생";
    pause() => "Pause", "일시 정지";
    first() => "First step", "처음으로";
    back() => "Step back", "이전 단계";
    forward() => "Step forward", "다음 단계";
    last() => "Last step", "끝으로";
    step() => "Step", "단계";
    theme() => "Light or dark", "밝게 또는 어둡게";
    cell(row, column) => "row {row}, column {column}", "{row}행 {column}열";
    coordinates(x, y) => "x = {x}, y = {y}", "x = {x}, y = {y}";
    point_for_number(name) => "Point at a cell for {name}.", "칸을 가리키면 볼 수 있습니다: {name}.";
    right_process() => "By the rules", "규칙대로라면";
    mistaken_process() => "With the mistake", "이 실수를 하면";
    parting() => "This is where they part.", "여기서 두 과정이 갈라집니다.";
    same_boards() => "The boards are the same; only the outcome differs.", "그림은 같고 결과만 다릅니다.";
    page_keys() => "Space plays and pauses · ← → step · Home and End jump · point at the board for details",
        "Space 재생과 정지 · ← → 한 단계 이동 · Home, End 처음과 끝 · 칸을 가리키면 자세히 보입니다";
    needs_script() => "The animation needs JavaScript.", "애니메이션을 보려면 JavaScript가 필요합니다.";
}
