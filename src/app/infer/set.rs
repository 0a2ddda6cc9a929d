//! A week's problems, from a list as people type it or paste it from a chat or a spreadsheet.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::{AFTER, BEFORE, NUMBERS, OTHER_JUDGES, YEARS, words};
use crate::app::catalog::{Catalog, Choice, surely_built_in};
use crate::base::encoding;
use crate::base::failure::{Failure, Result};
use crate::base::locale::{Locale, Text};
use crate::base::title;
use crate::base::typeset::{one_line, shortened, shown};

const MOST_KB: u64 = 256;
/// What stands before a problem's number in a link to the original judge.
const LINKS: [&str; 4] = ["acmicpc.net/problem/", "acmicpc.net/submit/", "boj.kr/", "icpc.me/"];
/// How a word starts that makes the number before it an amount or a date.
const UNITS: [&str; 12] = ["년", "학년", "월", "일", "원", "점", "개", "명", "ms", "mb", "kb", "%"];
/// What people put between the problems or the cells of one line.
const BETWEEN: [char; 4] = [',', ';', '\t', '|'];

pub struct Set {
    /// The first line, if it names no problem.
    pub title: Option<String>,
    /// In the file's order, each once. A number that no source has is among them.
    pub problems: Vec<Choice>,
    /// One for each later line that is passed over.
    pub warnings: Vec<Text>,
}

impl Set {
    pub fn read(path: &Path, catalog: &Catalog) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take((MOST_KB << 10) + 1).read_to_end(&mut bytes))
            .map_err(|error| {
                Failure::reading(path.display(), &error).help(words::what_a_set_is())
            })?;
        let parse = || match bytes.len() as u64 > MOST_KB << 10 {
            true => Err(words::set_too_long(MOST_KB).into()),
            false => Self::parse(&encoding::decode(&bytes)?, catalog),
        };
        parse().map_err(|failure| failure.in_file(&shown(path)).or_help(words::what_a_set_is()))
    }

    fn parse(text: &str, catalog: &Catalog) -> Result<Self> {
        let text =
            text.nfkc().filter(|&c| !matches!(c, '\u{200b}' | '\u{feff}')).collect::<String>();
        let text = text.replace("\r\n", "\n");
        let mut set = Self { title: None, problems: Vec::new(), warnings: Vec::new() };
        let lines = (1..).zip(text.split(['\n', '\r']));
        for (at, line) in lines.filter(|(_, line)| line.contains(char::is_alphanumeric)) {
            let Line { problems, year, is_partial } = Line::read(line, catalog);
            let quoted = shortened(&one_line(line.trim()), 60);
            match year {
                // Above the problems, it is a title's. Below, it may be a problem with a remark.
                Some(year) if problems.is_empty() && !set.problems.is_empty() => {
                    let cause = words::year_or_problem(at, year);
                    return Err(Failure::new(cause).help(words::mark_it(year)));
                }
                _ if is_partial => set.warnings.push(words::other_site(at, quoted)),
                _ if !problems.is_empty() => {}
                _ if !set.problems.is_empty() => set.warnings.push(words::passed_over(at, quoted)),
                _ => {
                    let bare =
                        line.trim_matches(|c: char| c.is_whitespace() || "#\",;".contains(c));
                    set.title.get_or_insert(bare.to_owned());
                }
            }
            for problem in problems {
                if !set.problems.contains(&problem) {
                    set.problems.push(problem);
                }
            }
        }
        if set.problems.is_empty() { Err(words::empty_set().into()) } else { Ok(set) }
    }
}

struct Line {
    problems: Vec<Choice>,
    /// A number that may be a year, and so is not among them.
    year: Option<u32>,
    /// Whether it also names something on another site.
    is_partial: bool,
}

impl Line {
    fn read(line: &str, catalog: &Catalog) -> Self {
        let lower = line.to_lowercase();
        let (text, is_partial) = without_links(&lower);
        let is_elsewhere = OTHER_JUDGES.iter().any(|site| text.contains(site));
        let numbers = numbers(&text);
        let choice = |number| catalog.by_number(number).unwrap_or(Choice::Numbered(number));
        let title_of =
            |number| title::key(catalog.label(&choice(number)).title.get(Locale::Korean));
        // The titles that follow their numbers, as in `12100 2048 (Easy)`.
        let whole = title::key(&text);
        let titles = numbers.iter().map(|it| (it.value, title_of(it.value)));
        let titles: Vec<_> =
            titles.filter(|(_, it)| !it.is_empty() && whole.contains(it)).collect();
        let has_words = text.contains(char::is_alphabetic);

        let (mut problems, mut year) = (Vec::new(), None);
        for &Number { value, is_marked } in &numbers {
            let is_in = |(other, title): &(u32, String)| {
                *other != value && title.contains(&value.to_string())
            };
            let is_titled = titles.iter().any(|it| it.0 == value);
            match () {
                _ if is_marked => problems.push(choice(value)),
                _ if is_elsewhere || titles.iter().any(is_in) => {}
                _ if YEARS.contains(&value) && has_words && !is_titled => year = Some(value),
                _ => problems.push(choice(value)),
            }
        }
        if problems.is_empty() && !is_elsewhere {
            problems = titled(line, catalog);
        }
        Self { problems, year, is_partial: is_partial || is_elsewhere }
    }
}

/// The problems of a line that holds only titles or built-in names, after any mark of a list.
fn titled(line: &str, catalog: &Catalog) -> Vec<Choice> {
    let find = |name: &str| {
        let name = name.trim_matches(|c: char| c.is_whitespace() || c == '"');
        surely_built_in(name)
            .filter(|it| it.name == name)
            .map(Choice::BuiltIn)
            .or_else(|| catalog.by_title(name))
    };
    let item = line.trim().split_once(' ').filter(|(mark, _)| !mark.contains(char::is_alphabetic));
    let all = |text: &str| {
        let cells = text.split(BETWEEN).filter(|it| it.contains(char::is_alphabetic));
        find(text).map(|it| vec![it]).or_else(|| cells.map(find).collect())
    };
    all(line).or_else(|| all(item?.1)).unwrap_or_default()
}

/// The text with `#N` for each link to a problem, and whether it had any other link.
fn without_links(mut text: &str) -> (String, bool) {
    let (mut plain, mut has_other) = (String::new(), false);
    while let Some(start) =
        ["http://", "https://"].iter().chain(&LINKS).filter_map(|it| text.find(it)).min()
    {
        let length = text[start..].find(|c: char| c.is_whitespace() || ",;|\")]>".contains(c));
        let (link, rest) = text[start..].split_at(length.unwrap_or(text.len() - start));
        let after = LINKS.iter().find_map(|it| link.split_once(it)).map_or("", |it| it.1);
        let digits = after.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        let number = digits.parse().ok().filter(|it| NUMBERS.contains(it));
        plain += &text[..start];
        plain += &number.map_or(" ".to_owned(), |it: u32| format!(" #{it} "));
        (text, has_other) = (rest, has_other || number.is_none());
    }
    (plain + text, has_other)
}

struct Number {
    value: u32,
    /// Whether a word or a sign beside it says that it is a problem's.
    is_marked: bool,
}

/// The numbers that could be problems, without those in dates and amounts.
fn numbers(text: &str) -> Vec<Number> {
    let (mut numbers, mut end) = (Vec::new(), 0);
    let digits = |from: &str| from.bytes().take_while(u8::is_ascii_digit).count();
    // The length of the digits that one of `signs` joins on.
    let joined = |after: &str, signs: &[char]| after.strip_prefix(signs).map_or(0, digits);
    while let Some(start) = text[end..].find(|c: char| c.is_ascii_digit()).map(|it| end + it) {
        end = start + digits(&text[start..]);
        // A spreadsheet may write 1753 as `1,753` or as `1753.0`.
        if end - start <= 2 && joined(&text[end..], &[',', '.', '\'']) == 3 {
            end += 4;
        }
        let (before, after) = (&text[..start], &text[end..]);
        let value = text[start..end].replace([',', '.', '\''], "").parse().ok();
        let Some(value) = value.filter(|it| NUMBERS.contains(it)) else { continue };
        let word_before = before
            .trim_end_matches([' ', '_', '-', '.', ':'])
            .rsplit(|c: char| !c.is_alphabetic())
            .next();
        let is_marked = before.ends_with('#')
            || after.trim_start().starts_with(AFTER) && !after.trim_start().starts_with("번째")
            || word_before.is_some_and(|it| BEFORE.contains(&it)) && !YEARS.contains(&value);
        let signs = ['-', '.', '/'];
        let ends_a_date = before.strip_suffix(signs).is_some_and(|it| {
            (1..=2).contains(&it.bytes().rev().take_while(u8::is_ascii_digit).count())
        });
        let starts_a_date =
            matches!(joined(&after.replacen(". ", ".", 1), &signs), 1..=2) && !is_whole(after);
        let is_date = YEARS.contains(&value) && (starts_a_date || ends_a_date);
        if !is_date && !UNITS.iter().any(|unit| after.starts_with(unit)) {
            numbers.push(Number { value, is_marked });
        }
    }
    numbers
}

/// Whether a number is followed by a point and nothing but zeros.
fn is_whole(after: &str) -> bool {
    after
        .strip_prefix(".0")
        .is_some_and(|it| !it.trim_start_matches('0').starts_with(|c: char| c.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> std::result::Result<(String, usize), String> {
        let set = Set::parse(text, &Catalog::default())
            .map_err(|it| it.cause.get(Locale::English).to_owned())?;
        let numbers: Vec<_> = set.problems.iter().map(Choice::key).collect();
        Ok((numbers.join(" "), set.warnings.len()))
    }

    #[test]
    fn each_way_of_typing_gives_the_same_set() {
        for text in [
            "41235\n41236\n2178",
            "3주차 문제 (2026-12-28 ~ 2027. 1. 3.)\r\n\r\n41235번, 41236\r\n,,\r\n2178번 41235",
            "# 2026 겨울 스터디\r- [ ] [가](https://www.acmicpc.net/problem/41235)\r- boj.kr/41236?x=1000\r- maze",
            "번호;제목;기한\n\"41,235\";가;12/28/2026\n41236.0;나;2026년 1월\n２１７８;다;1000점",
            "1. BOJ 41235\n2) #41236 (1000ms)\n3.2178",
            "41235/41236\nmaze",
        ] {
            assert_eq!(read(text), Ok(("41235 41236 2178".to_owned(), 0)), "{text}");
        }
    }

    #[test]
    fn nothing_doubtful_is_taken_or_dropped_in_silence() {
        let others = "1753\n프로그래머스 12906\nhttps://example.com/lessons/42576\n화이팅!";
        assert_eq!(read(others), Ok(("1753".to_owned(), 3)));
        assert_eq!(read("2026\n2027번 봄버맨\n봄버맨 2"), Ok(("2026 2027 16919".to_owned(), 0)));
        assert!(read("1753\n2026 소풍").unwrap_err().starts_with("line 2: 2026"));
        assert!(read("week 3\n").unwrap_err().contains("names no problem"));
    }
}
