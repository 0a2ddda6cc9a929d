//! `list WORDS`, `explain NUMBER` and titles, over problem folders and an archive.

use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use crate::desk::*;

fn readme(number: u32, head: &str, tags: &str) -> String {
    format!(
        "# {head} - {number} \n\n[문제 링크](https://www.acmicpc.net/problem/{number}) \n\n\
         ### 성능 요약\n\n메모리: 2020 KB\n\n### 분류\n\n{tags}\n\n### 문제 설명\n\n\
         <p>수를 센다.\u{1b}[2J</p>\n\n### 입력 \n\n <p>1 ≤ i<j ≤ 10<sup>5</sup></p>\n"
    )
}

fn desk() -> Desk {
    let limits = "title: 서로 다른 수\ntimeLimitMs: 500\nmemoryLimitMb: 64";
    let desk = Desk::new().with_sample("all/1000").with("all/1000/metadata.yaml", limits);
    desk.with("all/1000/validator.rs", VALIDATOR)
        .with("all/1001/metadata.yaml", "title: 토마토")
        .with("all/1001/generator.rs", GENERATOR)
        .with("all/1002/metadata.yaml", "title: 토마토 농장\nisSpecialJudge: true")
        .with("all/1003/metadata.yaml", "timeLimitMs: soon")
        .with("hub/백준/Gold/1000. 서로 다른 수/서로 다른 수.rs", RIGHT)
        .with(
            "hub/백준/Gold/1000. 서로 다른 수/README.md",
            readme(1000, "[Gold V] 서로 다른 수", "정렬"),
        )
        .with(
            "hub/백준/Gold/1001. 토마토/README.md",
            readme(1001, "[Gold IV] 토마토", "너비 우선 탐색"),
        )
        .with("hub/Silver/2000. A＋B/A＋B.rs", RIGHT)
        .with("hub/Silver/2000. A＋B/README.md", readme(2000, "[Silver V] A+B", "수학, 정렬"))
        .with("hub/Silver/3000. 다른 곳/README.md", "# [D2] 다른 곳 - 3000")
        .adding("all")
        .adding("hub")
}

fn rows(desk: &Desk, words: &str) -> Vec<Value> {
    let lines = desk.says(format!("list --json {words}").trim_end());
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_search_goes_by_numbers_titles_tiers_and_tags() {
    let desk = desk();
    for (words, numbers) in [
        ("1001", &[1001][..]),
        ("토마토", &[7576, 1001, 1002]),
        ("다른수", &[1000]),
        ("a+b", &[2000]),
        ("골드", &[1000, 1001]),
        ("gold 5", &[1000]),
        ("정렬", &[1000, 2000]),
        ("G4 BFS", &[1001]),
        ("2000번, 1000 9", &[2000, 1000]),
        ("silver..gold 5", &[2000, 1000]),
        ("g4~s1 정렬", &[1000]),
        ("봄버맨", &[16918, 16919]),
    ] {
        let found: Vec<_> = rows(&desk, words).iter().map(|row| row["number"].clone()).collect();
        assert_eq!(found, numbers, "{words}");
    }
    let table = "7576  Tomato                grown tests\n\
                 1001  토마토       Gold IV  needs a reference\n\
                 1002  토마토 농장           needs a checker\n";
    assert_eq!(desk.says("list 토마토"), table);
}

#[test]
fn json_says_how_well_each_known_problem_can_be_judged() {
    let rows = rows(&desk(), "");
    let (built_ins, others): (Vec<_>, Vec<_>) = rows.iter().partition(|it| it["built_in"] == true);
    assert_eq!(built_ins.len(), crate::common::problems().len());
    let first = json!({
        "problem": "1000", "number": 1000, "title": "서로 다른 수", "tier": "Gold V", "tags": ["정렬"],
        "built_in": false, "kinds": [], "time_limit_ms": 500, "memory_limit_mb": 64, "tests": "full",
        "can_judge": true, "archived_reference": true, "error": null, "solved": false,
    });
    assert_eq!(*others[0], first);
    let tests: Vec<_> = others[1..].iter().map(|row| row["tests"].as_str()).collect();
    assert_eq!(tests, [Some("no_reference"), Some("no_checker"), None, Some("no_inputs")]);
    assert!(others[1..].iter().all(|row| row["can_judge"] == false));
}

#[test]
fn a_mistyped_title_gets_suggestions() {
    let desk = desk();
    desk.assert_fails("check 토마도 right.rs", &["1001 (토마토)"]);
    desk.assert_fails("explain bombre", &["bomber ("]);
    let ran = desk.run("list 서로다룬수");
    assert!(ran.code == Some(1) && ran.stderr.contains("1000 (서로 다른 수)"), "{ran:?}");
    assert!(desk.run("list 4000").stderr.contains("problems add"));
}

#[test]
fn explain_shows_the_statement_and_keeps_the_tags_for_the_hint() {
    let desk = desk();
    let task = "서로 다른 수 (1000, Gold V)\n\nTime limit 0.5 s · memory limit 64 MB\n\n\
                Statement\n\n수를 센다.\\u{1b}[2J\n\nInput\n\n1 ≤ i<j ≤ 10⁵\n\n\
                Sample input 1\n\n  2\n  4 5\n\nSample output 1\n\n  2\n\nNext\n";
    let shown = desk.says("explain 1000");
    assert!(shown.starts_with(task) && !shown.contains("정렬"), "{shown}");
    assert_eq!(desk.says("explain 서로다른수"), shown);
    assert!(desk.says("explain 1000 --hint").contains("정렬"));
    assert_eq!(desk.says("explain 1000 --solution"), RIGHT);
    assert!(desk.says("explain 1002").contains("problems add"));
    desk.assert_fails("explain 1002 --hint", &["problems add"]);
    desk.assert_fails("explain 1002 --solution", &["problems add"]);
}

#[test]
fn an_archive_reads_the_same_however_it_was_saved() {
    let (path, text) = ("hub/백준/Gold/7. 토마토/README.md", readme(7, "[Gold IV] 토마토", "정렬"));
    let shown = |path: &str, bytes: &[u8]| {
        let desk = Desk::new().with(path, bytes).adding("hub");
        desk.says("explain 토마토") + &desk.says("list 정렬 --json")
    };
    let (clean, windows) = (shown(path, text.as_bytes()), text.replace('\n', "\r\n"));
    assert_eq!(
        shown(&path.nfd().collect::<String>(), format!("\u{feff}{windows}").as_bytes()),
        clean
    );
    assert_eq!(shown(path, text.replace(' ', "\u{a0}").as_bytes()), clean);
    assert_eq!(shown(path, &encoding_rs::EUC_KR.encode(&windows).0), clean);
}

#[test]
fn kept_titles_give_what_reading_every_folder_gives() {
    let metadata = |number: u32| format!("all/{number}/metadata.yaml");
    let add = |desk: Desk, number| desk.with(&metadata(number), format!("title: t{number}"));
    let desk = (1..=250).fold(Desk::new(), add).adding("all");
    let head = |desk: &Desk, title: &str| {
        let ran = desk.run_uncached(&format!("explain {title}"));
        ran.stdout.lines().next().map(str::to_owned)
    };
    for _first_and_from_the_cache in 0..2 {
        assert_eq!(head(&desk, "t7").unwrap(), "t7 (7)");
        assert!(desk.path("cache/builds").exists());
    }
    let desk = desk.with(&metadata(7), "title: renamed");
    assert_eq!((head(&desk, "t7"), head(&desk, "renamed")), (None, Some("renamed (7)".into())));
    let desk = desk.with(&metadata(251), "title: t8");
    assert!(desk.run_uncached("explain t8").stderr.contains("several problems"));
}
