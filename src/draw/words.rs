//! What pictures and players say of themselves.

crate::locale::words! {
    sampled(shown, last) => "Sampled: {shown} of the steps from 0 to {last} are played.",
        "0부터 {last}까지의 단계 중 {shown}개만 골라 재생합니다.";
    scaled(rows, columns) => "Scaled down: each square stands for {rows} × {columns} cells.",
        "축소한 그림입니다. 한 점이 {rows} × {columns}칸을 나타냅니다.";
    ruled(stride) => "Scaled down: the lines are {stride} apart.", "축소한 그림입니다. 선의 간격은 {stride}입니다.";
    zoomed() => "Zoomed in: there is more outside this view.", "확대한 그림입니다. 이 범위 밖은 그리지 않았습니다.";
    pins() => "The badges mark the starting cells.", "배지는 시작한 칸을 나타냅니다.";
    corner_number(name) => "Small number: {name}.", "작은 숫자: {name}.";
    play() => "Play", "재생";
    pause() => "Pause", "일시 정지";
    first() => "First step", "처음으로";
    back() => "Step back", "이전 단계";
    forward() => "Step forward", "다음 단계";
    last() => "Last step", "끝으로";
    step() => "Step", "단계";
    theme() => "Light or dark", "밝게 또는 어둡게";
    row() => "row", "행";
    column() => "column", "열";
    right_process() => "By the rules", "규칙대로라면";
    mistaken_process() => "With the mistake", "이 실수를 하면";
    parting() => "This is where they part.", "여기서 두 과정이 갈라집니다.";
    page_keys() => "Space plays and pauses · ← → step · Home and End jump · point at the board for details",
        "Space 재생과 정지 · ← → 한 단계 이동 · Home, End 처음과 끝 · 칸을 가리키면 자세히 보입니다";
    needs_script() => "The animation needs JavaScript.", "애니메이션을 보려면 JavaScript가 필요합니다.";
    playing() => "playing", "재생 중";
    paused() => "paused", "정지";
    terminal_keys() => "space play/pause   ←/→ step   ↑/↓ skip   home/end jump   q quit",
        "space 재생/정지   ←/→ 한 단계   ↑/↓ 건너뛰기   home/end 처음/끝   q 종료";
    few_terminal_keys() => "space ←/→ home/end q", "space ←/→ home/end q";
    terminal() => "the terminal", "터미널";
    picture() => "the picture", "그림";
}
