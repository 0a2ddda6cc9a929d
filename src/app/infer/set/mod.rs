//! A week's problems, from a list as people type it or paste it from a chat or a spreadsheet.

mod line;
mod numbers;
mod table;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use line::Line;
use table::Header;
use unicode_normalization::UnicodeNormalization;

use super::words;
use crate::app::catalog::{Catalog, Choice};
use crate::base::encoding;
use crate::base::failure::{Failure, Result};
use crate::base::locale::Text;
use crate::base::typeset::{one_line, shortened, shown};

const MOST_KB: u64 = 256;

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
        let (mut header, mut is_led_elsewhere) = (None::<Header>, false);
        let lines = (1..).zip(text.split(['\n', '\r']));
        for (at, line) in lines.filter(|(_, line)| line.contains(char::is_alphanumeric)) {
            let quoted = shortened(&one_line(line.trim()), 60);
            let cells = header.as_ref().map(|it| it.naming_cells(line));
            let cells = cells.as_deref().unwrap_or(line);
            if numbers::has_exponent(cells) {
                return Err(Failure::new(words::exponent(at, quoted)).help(words::write_it_out()));
            }
            let Line { problems, year, is_partial, leads_elsewhere, stray_title } =
                Line::read(cells, is_led_elsewhere, catalog);
            is_led_elsewhere = leads_elsewhere;
            set.warnings.extend(
                stray_title
                    .filter(|_| header.is_none())
                    .map(|it| words::stray_title(at, one_line(&it))),
            );
            if let Some(titles) = Header::of(line).filter(|_| problems.is_empty()) {
                header = Some(titles);
                continue;
            }
            let is_at_top = set.problems.is_empty() && set.title.is_none() && header.is_none();
            match year {
                // Above the problems, it is a title's. Below, it may be a problem with a remark.
                Some(year) if problems.is_empty() && !set.problems.is_empty() => {
                    let cause = words::year_or_problem(at, year);
                    return Err(Failure::new(cause).help(words::mark_it(year)));
                }
                Some(year) if !problems.is_empty() => {
                    set.warnings.push(words::taken_for_a_year(at, year))
                }
                _ if is_partial => set.warnings.push(words::other_site(at, quoted)),
                _ if !problems.is_empty() => {}
                _ if !is_at_top => set.warnings.push(words::passed_over(at, quoted)),
                _ => {
                    let bare =
                        line.trim_matches(|c: char| c.is_whitespace() || "#\",;".contains(c));
                    set.title = Some(bare.to_owned());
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::locale::Locale;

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
            "문제,마감일,배점\n41 235,46384,1000\n\"41,236\",46385,1500\n2178,46390,2000",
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
        assert!(read("번호,제목\n1.11E+04,가").unwrap_err().starts_with("line 2 has"));
        assert_eq!(read("번호,제목\nNaN,가\n1753,나"), Ok(("1753".to_owned(), 1)));
        for (text, numbers, warnings) in [
            ("백준 2023\n1753, 2024, 2178 필수", "2023 1753 2024 2178", 0),
            ("백준 2026 겨울\n1753 (ICPC 2019 예선)", "1753", 1),
            ("2557번 ~ 2559번, 1000~9000", "2557 2558 2559 1000 9000", 0),
            ("1753번, 봄버맨", "1753", 1),
            ("2178미로 탐색, 16918점", "2178", 0),
            ("1753\nSWEA\n- 1954번\nboj.kr/1000\n백준\n- 2178", "1753 1000 2178", 3),
            ("번호,메모\n1753,N은 20000까지", "1753", 0),
        ] {
            assert_eq!(read(text), Ok((numbers.to_owned(), warnings)), "{text}");
        }
        assert!(read("week 3\n").unwrap_err().contains("names no problem"));
    }
}
