//! Working out a solution's problem from its path. To judge it on the wrong problem is worse than
//! to leave it out, and paths are full of other numbers: dates, years and students' ids.

mod lone;
mod members;
mod set;
mod words;

use std::ops::RangeInclusive;
use std::path::Path;

pub use lone::{of_file, of_file_from};
pub use members::members;
pub use set::Set;
use unicode_normalization::UnicodeNormalization;

use crate::app::catalog::{Catalog, Choice};
use crate::base::locale::Text;

/// The original judge's problem numbers.
const NUMBERS: RangeInclusive<u32> = 1000..=99_999;
const YEARS: RangeInclusive<u32> = 2010..=2039;
/// Words that mark the number beside them as a problem's.
const BEFORE: [&str; 9] = ["boj", "bj", "baekjoon", "백준", "problem", "문제", "no", "p", "q"];
const AFTER: &str = "번";
/// Words that make the number before them a class, a team, a week or a try: no part of a title.
const COUNTED: [&str; 12] =
    ["반", "분반", "조", "팀", "학년", "학기", "주", "주차", "차", "회", "회차", "번째"];
/// What people call the original judge.
const THIS_JUDGE: [&str; 4] = ["boj", "bj", "baekjoon", "백준"];
/// Sites with numbers of their own.
const OTHER_JUDGES: [&str; 9] = [
    "프로그래머스",
    "programmers",
    "swea",
    "leetcode",
    "codeforces",
    "atcoder",
    "codeup",
    "jungol",
    "정올",
];

/// Why a path names no problem.
#[derive(Debug, PartialEq)]
pub enum Unplaced {
    NoClue,
    UnknownNumber(u32),
    SeveralNumbers,
    OtherJudge(String),
}

impl Unplaced {
    pub fn describe(&self) -> Text {
        match self {
            Self::NoClue => words::no_clue(),
            Self::UnknownNumber(number) => words::unknown_number(number),
            Self::SeveralNumbers => words::several_numbers(),
            Self::OtherJudge(site) => words::other_judge(site),
        }
    }
}

/// One name in a path.
struct Name {
    text: String,
    /// Its runs of letters and of digits, in lower case.
    words: Vec<String>,
}

/// How surely a number is a problem's.
#[derive(Clone, Copy, PartialEq)]
enum Sign {
    /// It is the whole name, or leads it as in `24513. 좀비 바이러스`, or a word marks it.
    Marked,
    Bare,
    Year,
}

/// The problem that `path` names, or why it names none. A marked number decides; then any known
/// number; then a title. The name nearest the file comes first each time.
pub fn problem(path: &Path, catalog: &Catalog) -> Result<Choice, Unplaced> {
    let stem = path.with_extension("");
    let mut names: Vec<Name> = Vec::new();
    for name in stem.iter().rev().map(|it| Name::new(&it.to_string_lossy())) {
        if !names.iter().any(|nearer| name.groups(nearer)) {
            names.push(name);
        }
    }
    let other_judge = names.iter().find_map(Name::other_judge);
    let by_number = |number| {
        let choice = catalog.by_number(number);
        choice.filter(|choice| other_judge.is_none() || choice.is_unmistakable())
    };
    let elsewhere = || other_judge.cloned().map(Unplaced::OtherJudge);
    let unknown = |number| elsewhere().unwrap_or(Unplaced::UnknownNumber(number));

    for sign in [Sign::Marked, Sign::Bare] {
        if sign == Sign::Bare
            && other_judge.is_none()
            && let Some(choice) = despite_an_id(&names, catalog)
        {
            return Ok(choice);
        }
        for name in &names {
            let mut known: Vec<Choice> = name.numbers(sign).filter_map(by_number).collect();
            known.dedup();
            match (known.pop(), name.numbers(sign).next()) {
                (Some(choice), _) if known.is_empty() => return Ok(choice),
                (Some(_), _) => return Err(Unplaced::SeveralNumbers),
                (None, Some(number)) if sign == Sign::Marked => return Err(unknown(number)),
                (None, _) => {}
            }
        }
    }
    if let Some(elsewhere) = elsewhere() {
        return Err(elsewhere);
    }
    for name in &names {
        // In `virus_2606` the number tells of another problem with a like title.
        if let Some(number) = name.numbers(Sign::Bare).next() {
            return Err(unknown(number));
        }
        if let Some(choice) = name.titled(catalog) {
            return Ok(choice);
        }
    }
    // A few problems have numbers that look like years. Those stand alone, or with their titles.
    let of_year = |name: &Name| {
        let is_plain = |it: &Choice| {
            name.words.len() == 1
                || catalog.by_title(&name.words[1..].concat()).as_ref() == Some(it)
        };
        name.numbers(Sign::Year).filter_map(by_number).find(is_plain)
    };
    names.iter().take(2).find_map(of_year).ok_or(Unplaced::NoClue)
}

/// The problem whose Korean title is the file's whole name, where the digits above it only end a
/// person's id, as in `minsu1004/미로 탐색.py`.
fn despite_an_id(names: &[Name], catalog: &Catalog) -> Option<Choice> {
    let (file, folders) = names.split_first()?;
    let mut numbered =
        folders.iter().filter(|it| it.numbers(Sign::Bare).next().is_some()).peekable();
    numbered.peek()?;
    let is_an_id = |it: &Name| {
        it.words.len() == 2
            && it.text.chars().all(|c| c.is_ascii_alphanumeric())
            && !it.text.starts_with(|c: char| c.is_ascii_digit())
    };
    (!file.text.is_ascii() && numbered.all(is_an_id)).then(|| catalog.by_title(&file.text))?
}

impl Name {
    fn new(name: &str) -> Self {
        let text = name.nfc().collect::<String>().to_lowercase();
        let characters: Vec<char> = text.chars().collect();
        let kind = |c: &char| (c.is_alphanumeric(), c.is_ascii_digit());
        let runs = characters.chunk_by(|a, b| kind(a) == kind(b));
        let words = runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect();
        Self { text, words }
    }

    fn other_judge(&self) -> Option<&String> {
        self.words.iter().find(|word| OTHER_JUDGES.contains(&word.as_str()))
    }

    fn numbers(&self, wanted: Sign) -> impl Iterator<Item = u32> {
        self.words.iter().enumerate().filter_map(move |(at, word)| {
            let number = word.parse().ok().filter(|it| NUMBERS.contains(it) && word.len() <= 5)?;
            let after_dot = self.text.strip_prefix(word).and_then(|rest| rest.strip_prefix('.'));
            let marked = after_dot.is_some_and(|title| title.contains(char::is_alphabetic))
                || at.checked_sub(1).is_some_and(|before| BEFORE.contains(&&*self.words[before]))
                || self.words.get(at + 1).is_some_and(|next| next.starts_with(AFTER));
            let sign = match (marked, YEARS.contains(&number)) {
                (false, true) => Sign::Year,
                (false, false) if self.words.len() > 1 => Sign::Bare,
                _ => Sign::Marked,
            };
            (sign == wanted).then_some(number)
        })
    }

    /// Whether it is a round number that only groups `nearer` with others, as in `16000/16919.py`.
    fn groups(&self, nearer: &Self) -> bool {
        let mut numbers =
            [Sign::Marked, Sign::Bare].into_iter().flat_map(|sign| nearer.numbers(sign));
        let Ok(first) = self.text.parse::<u32>() else { return false };
        let step = [10_000, 1000, 100].into_iter().find(|&step| first.is_multiple_of(step));
        step.is_some_and(|step| numbers.any(|number| number > first && number - first < step))
    }

    /// Any problem whose title is the whole name, or an unmistakable one whose title is among its
    /// words. The longest match wins, so `봄버맨 2` is not `봄버맨`.
    fn titled(&self, catalog: &Catalog) -> Option<Choice> {
        let counts = |at: usize| {
            let next = self.words.get(at + 1);
            self.words[at].parse::<u32>().is_ok()
                && next.is_some_and(|next| COUNTED.contains(&&**next))
        };
        let words = (0..self.words.len()).filter(|&at| !counts(at)).map(|at| &*self.words[at]);
        let words: Vec<&str> = words.collect();
        let spans = (1..=words.len()).rev().flat_map(|length| words.windows(length));
        let mut within = spans.filter_map(|span| catalog.by_title(&span.concat()));
        catalog.by_title(&self.text).or_else(|| within.find(Choice::is_unmistakable))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn placed(path: &str) -> Option<&'static str> {
        match problem(Path::new(path), &Catalog::default()).ok()? {
            Choice::BuiltIn(problem) => Some(problem.name),
            _ => unreachable!("there are no folders"),
        }
    }

    #[test]
    fn a_number_or_a_title_anywhere_in_the_path_tells_the_problem() {
        for (path, problem) in [
            ("백준/Gold/24513.\u{2005}좀비\u{2005}바이러스/좀비\u{2005}바이러스.py", "virus"),
            ("boj_07573.cpp", "fishing"),
            ("2023/week 3/16918/src/Main.java", "bomber"),
            ("Main_BJ16919_S1.java", "bomber2"),
            ("0315/7573번.c", "fishing"),
            ("20231234_김민수_고기잡이.py", "fishing"),
            ("[백준] 봄버맨2 (2024).py", "bomber2"),
            ("study_1225/봄버맨/kim.py", "bomber"),
            ("ZombieVirus.kt", "virus"),
            ("24513_bfs/kim_1225.py", "virus"),
            ("16919. 봄버맨 2/봄버맨.py", "bomber2"),
            ("봄버맨_2반_김민수.c", "bomber"),
            ("2주차 봄버맨-2.c", "bomber2"),
            ("봄버맨2_조현우.c", "bomber2"),
            ("BOJ/16000/Main_16919.java", "bomber2"),
            ("07000/7573 - Fishing.rs", "fishing"),
            ("20000/24500/kim_24513.py", "virus"),
            ("swea_and_boj/24513.py", "virus"),
            ("백준/Gold/7576. 토마토/토마토.py", "tomato"),
            ("minsu7576/고기잡이.py", "fishing"),
            ("lab3/boj_2178.c", "maze"),
        ] {
            assert_eq!(placed(path), Some(problem), "{path}");
        }
        assert_eq!(placed(&"고기잡이.py".nfd().collect::<String>()), Some("fishing"));
    }

    #[test]
    fn a_doubtful_path_is_left_unplaced() {
        for path in [
            "week1/a.py",
            "2606. 바이러스/virus.py",
            "virus_2606.py",
            "24513/1000.py",
            "1000/kim_24513.py",
            "16918_16919.py",
            "124513.py",
            "antivirus.py",
            "프로그래머스/fishing.py",
            "lab/a.py",
            "print_stars.c",
            "토마토.py",
            "연구소 2.py",
            "leetcode/2178.py",
        ] {
            assert_eq!(placed(path), None, "{path}");
        }
    }
}
