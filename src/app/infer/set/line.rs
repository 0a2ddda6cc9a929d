//! The problems that one line of a set names.

use super::numbers::{Number, numbers};
use super::table::BETWEEN;
use crate::app::catalog::{Catalog, Choice, surely_built_in};
use crate::app::infer::{NUMBERS, OTHER_JUDGES, THIS_JUDGE, YEARS};
use crate::base::locale::Locale;
use crate::base::title;

/// What stands before a problem's number in a link to the original judge.
const LINKS: [&str; 4] = ["acmicpc.net/problem/", "acmicpc.net/submit/", "boj.kr/", "icpc.me/"];

pub struct Line {
    pub problems: Vec<Choice>,
    /// A number that may be a year, and so is not among them.
    pub year: Option<u32>,
    /// Whether it also names something on another site.
    pub is_partial: bool,
    /// Whether the lines below it are another site's, as after a heading `SWEA`.
    pub leads_elsewhere: bool,
    /// A title that stands among numbers, where it may as well be a tag.
    pub stray_title: Option<String>,
}

impl Line {
    /// `is_led_elsewhere` is what the line above has said.
    pub fn read(line: &str, is_led_elsewhere: bool, catalog: &Catalog) -> Self {
        let lower = line.to_lowercase();
        let (text, is_partial) = without_links(&lower);
        let numbers = numbers(&text);
        let names_another = OTHER_JUDGES.iter().any(|site| text.contains(site));
        let is_led_elsewhere =
            is_led_elsewhere && !THIS_JUDGE.iter().any(|site| text.contains(site));
        let is_elsewhere = names_another || is_led_elsewhere && !text.contains('#');
        let leads_elsewhere =
            is_led_elsewhere || names_another && numbers.is_empty() && !is_partial;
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
        let has_others = numbers.iter().any(|it| !YEARS.contains(&it.value) && !it.is_amount);
        for &Number { value, is_marked, is_amount, ends_a_cell } in &numbers {
            let is_in = |(other, title): &(u32, String)| {
                *other != value && title.contains(&value.to_string())
            };
            let is_titled = titles.iter().any(|it| it.0 == value);
            match () {
                _ if is_amount && !is_titled => {}
                _ if is_elsewhere && !text.contains(&format!("#{value}")) => {}
                _ if is_marked => problems.push(choice(value)),
                _ if titles.iter().any(is_in) => {}
                _ if ends_a_cell && has_others => problems.push(choice(value)),
                _ if YEARS.contains(&value) && has_words && !is_titled => year = Some(value),
                _ => problems.push(choice(value)),
            }
        }
        if problems.is_empty() && !is_elsewhere {
            problems = titled(line, catalog);
        }
        let is_stray = |cell: &&str| {
            !problems.is_empty() && catalog.by_title(cell).is_some_and(|it| !problems.contains(&it))
        };
        let mut cells =
            line.split(BETWEEN).map(str::trim).filter(|it| it.contains(char::is_alphabetic));
        let stray_title = cells.find(is_stray).map(str::to_owned);
        Self {
            problems,
            year,
            is_partial: is_partial || is_elsewhere,
            leads_elsewhere,
            stray_title,
        }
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
