//! What can go wrong with the sources and their settings.

crate::base::locale::words! {
    bad_history() => "`history` must be true or false, without quotes", "`history`에는 따옴표 없이 true나 false를 써야 합니다";
    no_home() => "there is no home folder to keep settings in; MONUN_CONFIG names another", "설정을 보관할 홈 폴더가 없습니다. MONUN_CONFIG로 다른 폴더를 지정하세요";

    bad_toml(line, why) => "line {line} is not TOML: {why}", "{line}행이 TOML 문법에 맞지 않습니다: {why}";
    no_version(version) => "it must start with `version = {version}`", "맨 앞에 `version = {version}` 줄이 있어야 합니다";
    newer(found, known) => "it is in version {found} of the format, which takes a newer monun; this one reads version {known}",
        "형식 버전이 {found}입니다. 이 monun은 버전 {known}까지만 읽으므로 더 새로운 monun이 필요합니다";
    no_list() => "each source must stand under its own `[[source]]`", "문제 모음마다 `[[source]]` 줄 아래에 적어야 합니다";
    bad_source(place) => "`[[source]]` number {place} needs a `name`, and either a `path` or a `git` URL, each in quotes",
        "{place}번째 `[[source]]`에는 `name`과 함께 `path`와 `git` 중 하나를 따옴표로 묶어 적어야 합니다";
    same_name(name) => "two sources have the name `{name}`", "이름이 `{name}`인 문제 모음이 둘 있습니다";
    unknown_key(line, key, known) => "line {line} has the unknown key `{key}`, which has no effect; the keys there are {known}",
        "{line}행의 `{key}` 키는 알 수 없는 이름이라 적용되지 않습니다. 그 자리에 쓸 수 있는 키: {known}";
    in_settings(file, said) => "{file}: {said}", "{file}: {said}";
    after(first, second) => "{first}; {second}", "{first}. {second}";
    left_alone() => "monun has not changed the file; mend it, or move it away to start afresh",
        "파일은 건드리지 않았습니다. 내용을 고치거나, 처음부터 다시 하려면 파일을 다른 곳으로 옮기세요";
    odd_path(path) => "{path} cannot be remembered, since its name is not UTF-8", "{path}: 이름이 UTF-8이 아니어서 설정에 적을 수 없습니다";

    without_sources(why) => "your sources are left out: {why}", "추가한 문제 모음을 쓰지 못합니다. {why}";
    not_cloned(name) => "the source {name} has not been fetched; `monun problems update` fetches it",
        "문제 모음 {name}: 아직 내려받지 않았습니다. `monun problems update`로 받으세요";
    out_of_reach(name, why) => "the source {name} is left out ({why}); `monun problems remove` forgets it",
        "문제 모음 {name}: 건너뜁니다({why}). 목록에서 빼려면 `monun problems remove`를 쓰세요";
    holds_nothing(address) => "{address} holds no problem folder and no archived solution", "{address}: 문제 폴더도 풀이도 찾지 못했습니다";
    what_to_add() => "give the path or git URL of a folder of problem folders, such as `1000/`, or of a BaekjoonHub archive, which has folders such as `백준/Gold/7576. 토마토/`",
        "`1000/` 같은 문제 폴더를 모아 둔 곳이나, `백준/Gold/7576. 토마토/` 같은 폴더가 있는 백준허브 저장소의 경로 또는 git URL을 쓰세요";
    no_such_source(name) => "there is no source `{name}`", "`{name}`: 그런 문제 모음은 없습니다";
    names(names) => "the sources are {names}", "문제 모음: {names}";
    none_added() => "none has been added", "추가한 문제 모음이 없습니다";

    no_git(why) => "cannot run git: {why}", "git을 실행할 수 없습니다. {why}";
    get_git() => "install git (`sudo apt install git`; `xcode-select --install` on macOS; `winget install Git.Git` on Windows), or download the files and add their folder",
        "git을 설치하거나(`sudo apt install git`, macOS는 `xcode-select --install`, Windows는 `winget install Git.Git`), 파일을 직접 내려받은 뒤 그 폴더를 추가하세요";
    cannot_fetch(url) => "git could not fetch {url}", "{url}: git으로 내려받지 못했습니다";
    check_url() => "git's own words are above; check the address and the connection, and try again",
        "위에 나온 git의 메시지를 참고해 주소와 연결을 확인하고 다시 시도하세요";
    git_says(words) => "git says: {words}", "git의 메시지: {words}";
    own_commits(folder) => "{folder} has commits of your own, so update it there with git", "{folder}: 직접 만든 커밋이 있으니 그 폴더에서 git으로 업데이트하세요";
    undo_edits(folder) => "nothing was changed; move your own edits out of {folder}, and update again",
        "아무것도 바꾸지 않았습니다. {folder}에서 직접 고친 내용을 다른 곳으로 옮긴 뒤 다시 업데이트하세요";
}
