//! What a copy of the original judge's statement says about judging.
//!
//! Backups of the judge keep its page as `problem.html`, and the head of that page as `problem.json`.
//! People also paste it into a Markdown file. The judge's own phrases are looked for in all of them.

use std::path::Path;
use std::time::Duration;

use serde::Deserialize;

use super::allowances::Listed;
use super::{Settings, Wording};
use crate::base::encoding;
use crate::run::Language;

pub const SUMMARY: &str = "problem.json";
const PAGES: [&str; 3] = ["problem.html", "description.md", "README.md"];
/// Far over the longest page, pictures written into it included.
const MOST_BYTES: u64 = 16 << 20;

const TIME_LIMIT: &str = "시간 제한";
const NO_EXTRA_TIME: &str = "추가 시간 없음";
const NO_EXTRA_MEMORY: &str = "추가 메모리 없음";
/// Stands beside a limit when a list by language follows the statement.
const SEE_BELOW: &str = "하단 참고";
/// The labels of problems whose solutions do more than read an input and print an answer.
const INTERACTIVE: [&str; 4] = ["인터랙티브", "함수 구현", "클래스 구현", "투 스텝"];
/// Where the label is lost, the statement still names the kind and tells how to send a query.
const ASKS_TO_FLUSH: [&str; 2] = ["인터랙", "flush"];
const SPECIAL_JUDGE: &str = "스페셜 저지";

/// The judge's names for languages, or how they start, and whether each is the usual version.
const LANGUAGES: [(&str, Language, bool); 12] = [
    ("Java 11", Language::Java, true),
    ("Java ", Language::Java, false),
    ("Kotlin (JVM)", Language::Kotlin, true),
    ("Python 3", Language::Python, true),
    ("PyPy3", Language::PyPy, true),
    ("node.js", Language::Node, true),
    ("Rust", Language::Rust, true),
    ("Go", Language::Go, true),
    ("C++17", Language::Cpp, true),
    ("C++", Language::Cpp, false),
    ("C99", Language::C, true),
    ("C11", Language::C, false),
];

/// A backup's `problem.json`. The three parts of the statement are HTML.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Summary {
    pub title: Option<String>,
    pub description: String,
    pub input_desc: String,
    pub output_desc: String,
    time_limit: String,
    memory_limit: String,
    tags: Vec<String>,
}

impl Summary {
    /// None if the folder has none. Other tools use the file's name too.
    pub fn of(folder: &Path) -> Option<Self> {
        let summary: Self = serde_json::from_str(&text_of(&folder.join(SUMMARY))?).ok()?;
        summary.time_limit.contains('초').then_some(summary)
    }
}

/// Adds what the statements in `folder` say. Limits that are already set stay.
pub fn read(folder: &Path, settings: &mut Settings) {
    let summary = Summary::of(folder).unwrap_or_default();
    let mut text = format!("{}\n{}\n", summary.time_limit, summary.memory_limit);
    text.extend(PAGES.iter().filter_map(|name| text_of(&folder.join(name))));
    settings.time = settings.time.or_else(|| seconds(&summary.time_limit));
    settings.memory_mb = settings.memory_mb.or_else(|| megabytes(&summary.memory_limit));
    settings.special_judge |= summary.tags.iter().any(|tag| tag == SPECIAL_JUDGE);
    settings.interactive |= summary.tags.iter().any(|tag| INTERACTIVE.contains(&&**tag))
        || text.contains(ASKS_TO_FLUSH[0]) && text.contains(ASKS_TO_FLUSH[1]);
    if settings.wording.is_none() {
        let Summary { description, input_desc, output_desc, .. } = &summary;
        let parts = [description, input_desc, output_desc].map(String::as_str).join("\n");
        settings.wording = Wording::of(&parts).or_else(|| Wording::of(&text));
    }
    if !settings.allowances.are_stated {
        read_allowances(&text, !summary.time_limit.is_empty(), settings);
    }
}

fn read_allowances(text: &str, has_summary: bool, settings: &mut Settings) {
    let allowances = &mut settings.allowances;
    allowances.no_extra_time |= text.contains(NO_EXTRA_TIME);
    allowances.no_extra_memory |= text.contains(NO_EXTRA_MEMORY);
    // An item of a list, in HTML or Markdown, such as `Java 11: 2.5 초`.
    let items = text.split(['\n', '<', '>']).map(|it| it.trim_start_matches(['-', '*', ' ', '\t']));
    for (name, limit) in items.filter_map(|item| item.split_once(": ")) {
        let is_named = |start: &str| match name.strip_prefix(start) {
            Some(rest) => !rest.starts_with(char::is_alphabetic),
            None => false,
        };
        let Some(&(_, language, is_usual_version)) = LANGUAGES.iter().find(|it| is_named(it.0))
        else {
            continue;
        };
        allowances.times.extend(seconds(limit).map(|limit| Listed {
            language,
            is_usual_version,
            limit,
        }));
        allowances.memories_mb.extend(megabytes(limit).map(|limit| Listed {
            language,
            is_usual_version,
            limit,
        }));
    }
    let has_list = allowances.times.len() + allowances.memories_mb.len() > 0;
    let has_head = has_summary || text.contains(TIME_LIMIT);
    allowances.are_stated = has_list || has_head && !text.contains(SEE_BELOW);
}

/// The time that `text` starts with, as in `0.25 초 (추가 시간 없음)`.
fn seconds(text: &str) -> Option<Duration> {
    let seconds = text.split_once('초')?.0.trim().parse().ok()?;
    Duration::try_from_secs_f64(seconds).ok().filter(|it| !it.is_zero() && it.as_secs() < 3600)
}

fn megabytes(text: &str) -> Option<u64> {
    text.split_once("MB")?.0.trim().parse().ok().filter(|mb| (1..1 << 20).contains(mb))
}

fn text_of(file: &Path) -> Option<String> {
    // A pipe would never open.
    file.metadata().ok().filter(|it| it.is_file() && it.len() <= MOST_BYTES)?;
    Some(
        encoding::decode(&std::fs::read(file).ok()?)
            .ok()?
            .replace('\u{a0}', " ")
            .replace("&nbsp;", " "),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::run::Limits;

    /// Milliseconds and MB in C++, Java, Python and PyPy, where the limits are 1 s and 8 MB.
    fn limits(text: &str) -> [(u128, u64); 4] {
        let mut settings = Settings::default();
        read_allowances(text, false, &mut settings);
        [Language::Cpp, Language::Java, Language::Python, Language::PyPy].map(|language| {
            let limits = settings.allowances.apply(Limits::new(1, 8), language);
            (limits.time.as_millis(), limits.memory_mb)
        })
    }

    #[test]
    fn time_and_memory_are_withheld_separately() {
        assert_eq!(limits(""), [(1000, 8), (3000, 32), (5000, 48), (5000, 144)]);
        let no_time = [(1000, 8), (1000, 32), (1000, 48), (1000, 144)];
        assert_eq!(limits("| 1 초 (추가 시간 없음) | 8 MB |"), no_time);
        let no_memory = [(1000, 8), (3000, 8), (5000, 8), (5000, 8)];
        assert_eq!(limits("<td>8 MB (추가 메모리 없음)</td>"), no_memory);
    }

    #[test]
    fn a_listed_limit_replaces_the_allowance_even_if_it_is_lower() {
        let page =
            "<li>Java 8: 2 초</li><li>Java 11: 2.5 초</li>\n- Java 11: 512 MB\n* PyPy3: 0.7 초";
        assert_eq!(limits(page), [(1000, 8), (2500, 512), (5000, 48), (700, 144)]);
    }

    #[test]
    fn an_old_version_or_another_language_takes_nothing_away() {
        let page = "- Java 8: 1.5 초\n- Python 2: 9 초\n- Golfscript: 9 초\n- Java 11: soon";
        assert_eq!(limits(page), limits(""));
        assert_eq!(limits("- Java 8: 30 초")[1], (30_000, 32));
    }
}
