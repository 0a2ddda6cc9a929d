//! What `monun history` says.

crate::base::locale::words! {
    problem_help() => "A problem's number, title or folder [default: an overview of all]", "문제의 번호, 제목, 폴더 [기본값: 전체 요약]";
    json_help() => "Print a line of JSON for each attempt, oldest first", "시도마다 JSON 한 줄을 오래된 것부터 출력합니다";
    output_help() => "Write the problem's attempts up as Markdown, with any pictures beside it", "그 문제의 시도를 마크다운 오답 노트로 저장합니다 (그림은 같은 폴더에 저장)";
    forget_help() => "Erase the problem's attempts", "그 문제의 기록을 지웁니다";
    forget_all_help() => "Erase the whole history", "기록을 모두 지웁니다";
    no_attempts(name) => "the history has no attempt at `{name}`", "`{name}`: 기록된 시도가 없습니다";
    see_all() => "`monun history` lists the problems that you have checked", "채점한 문제는 `monun history`로 볼 수 있습니다";
    not_markdown() => "the note is Markdown, so end its name with .md", "오답 노트는 마크다운 파일이니 이름을 .md로 끝내세요";
    picture_in_the_way(file) => "{file} is there already, and is not the note's picture", "{file}: 오답 노트의 그림과 이름이 같은 다른 파일이 있습니다";
    rename_note() => "give the note another name", "오답 노트의 이름을 바꿔 보세요";
    forgotten(problem, attempts) => "Forgot {problem}: {attempts}.", "{problem}: 기록({attempts})을 지웠습니다.";
    all_forgotten() => "The history is empty now.", "기록을 모두 지웠습니다.";
    is_off(file) => "checks are not recorded, since {file} has `history = false`", "{file}에 `history = false`가 있어서 채점을 기록하지 않고 있습니다";
}
