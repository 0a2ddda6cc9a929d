//! A set that is saved from a spreadsheet, whose other columns hold numbers too.

/// What people put between the problems or the cells of one line.
pub const BETWEEN: [char; 4] = [',', ';', '\t', '|'];

/// Titles of columns that name problems.
const NAMING: [&str; 9] =
    ["번호", "문제", "제목", "링크", "number", "problem", "title", "link", "url"];
/// Words in the titles of columns that do not. A date there may be a plain 46384.
const OTHER: [&str; 23] = [
    "메모", "비고", "note", "memo", "comment", "기한", "마감", "날짜", "일자", "점수", "배점",
    "학번", "제한", "인원", "제출", "맞힌", "date", "due", "deadline", "score", "points", "limit",
    "solvers",
];

pub struct Header {
    separator: char,
    is_other: Vec<bool>,
}

impl Header {
    /// None unless the line holds the titles of columns.
    pub fn of(line: &str) -> Option<Self> {
        let separator = BETWEEN.into_iter().rev().find(|&it| line.contains(it))?;
        let titles = cells(&line.to_lowercase(), separator);
        let is_other: Vec<_> =
            titles.iter().map(|title| OTHER.iter().any(|it| title.contains(it))).collect();
        let is_naming = |title: &String| {
            title.split_whitespace().all(|it| NAMING.contains(&it)) && !title.is_empty()
        };
        titles.iter().any(is_naming).then_some(Self { separator, is_other })
    }

    /// A row without the cells that name no problem.
    pub fn naming_cells(&self, row: &str) -> String {
        let cells = cells(row, self.separator).into_iter().enumerate();
        let kept = cells.filter(|(at, _)| self.is_other.get(*at) != Some(&true));
        kept.map(|it| it.1).collect::<Vec<_>>().join("\t")
    }
}

fn cells(line: &str, separator: char) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator as u8)
        .from_reader(line.as_bytes());
    reader.records().flatten().next().iter().flatten().map(|it| it.trim().to_owned()).collect()
}
