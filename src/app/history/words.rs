//! What goes wrong with the history.

crate::base::locale::words! {
    not_recorded(why) => "this attempt is not in the history: {why}", "이번 시도는 기록하지 못했습니다. {why}";
    no_home() => "there is no home folder to keep it in", "기록을 보관할 홈 폴더가 없습니다";
    unusable(file, why) => "cannot use the history in {file}: {why}", "{file}: 기록 파일을 쓸 수 없습니다. {why}";
    start_again() => "if the file is damaged, move it away, or delete it with `monun history --forget-all`",
        "파일이 손상되었다면 다른 곳으로 옮기거나 `monun history --forget-all`로 지우세요";
    newer(file, version) => "{file} is a history of version {version}, from a newer monun", "{file}: 더 새로운 monun이 만든 기록입니다 (버전 {version})";
    upgrade() => "upgrade monun; the file is left as it is", "monun을 업그레이드하세요. 파일은 그대로 두었습니다";
}
