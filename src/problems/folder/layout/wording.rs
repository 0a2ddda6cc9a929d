//! What a statement's sentences promise, as far as monun can tell without understanding them.

/// Words of a sentence about cases, in lower case, and of one about each single case.
const CASE_WORDS: [&str; 6] =
    ["테스트", "케이스", "데이터 세트", "데이터의 개수", "case", "data set"];
const EACH_WORDS: [&str; 3] = ["각 ", "각각", "each "];
const UNJUDGED_EXAMPLES: &str = "예제는 채점하지 않";
/// A statement has a part on the input.
const INPUT_WORDS: [&str; 3] = ["입력", "주어진다", "input"];

#[derive(Debug, Default, PartialEq)]
pub struct Wording {
    /// The numbers that stand in sentences about how many cases there are, in rising order.
    pub case_numbers: Vec<u64>,
    pub mentions_minus_one: bool,
    /// Whether it says that its examples are not judged. It then fixes a size that they fall short of.
    pub has_short_examples: bool,
}

impl Wording {
    /// `page` is HTML or Markdown. None if it is no statement.
    pub fn of(page: &str) -> Option<Self> {
        let text = plain(page).to_lowercase();
        INPUT_WORDS.iter().any(|word| text.contains(word)).then_some(())?;
        // A bound in brackets belongs to the sentence before it.
        let joined = text.replace(". (", " (").replace(".(", " (");
        let sentences = joined.split('\n').flat_map(|line| line.split(". "));
        let is_about_cases = |sentence: &&str| {
            let has = |words: &[&str]| words.iter().any(|word| sentence.contains(word));
            let mut names = sentence.split(|it: char| !it.is_ascii_alphanumeric());
            names.any(|name| name == "t") || has(&CASE_WORDS) && !has(&EACH_WORDS)
        };
        // Problems with subtasks have the phrase too, in a sentence of its own.
        let is_about_size = |it: &str| it.contains(UNJUDGED_EXAMPLES) && !numbers(it).is_empty();
        let mut case_numbers: Vec<_> =
            sentences.clone().filter(is_about_cases).flat_map(numbers).collect();
        case_numbers.sort_unstable();
        case_numbers.dedup();
        Some(Self {
            case_numbers,
            mentions_minus_one: text.contains("-1") || text.contains("−1"),
            has_short_examples: sentences.clone().any(is_about_size),
        })
    }
}

/// Without tags, entities and TeX's marks, and with `^` before an exponent.
fn plain(page: &str) -> String {
    let page = page.replace("<sup>", "^").replace("&nbsp;", " ").replace("\\,", ",");
    let outside = |piece: &str| {
        let is_tag = piece.starts_with(|it: char| it.is_ascii_alphabetic() || it == '/');
        piece.split_once('>').filter(|_| is_tag).map_or(piece, |(_, after)| after).to_owned()
    };
    page.split('<').map(outside).collect::<String>().replace(['{', '}', '$'], "")
}

/// Those written like `1000`, `1,000`, `10^3` or `5만`.
fn numbers(sentence: &str) -> Vec<u64> {
    let pieces = sentence.split(|it: char| !it.is_ascii_digit() && !",^만".contains(it));
    let number = |piece: &str| {
        let digits = piece.replace(',', "");
        match (digits.split_once('^'), digits.strip_suffix('만')) {
            (Some((base, power)), _) => base.parse::<u64>().ok()?.checked_pow(power.parse().ok()?),
            (_, Some(count)) => count.parse::<u64>().ok()?.checked_mul(10_000),
            _ => digits.parse().ok(),
        }
    };
    pieces.filter_map(number).collect()
}

#[test]
fn only_numbers_that_go_with_the_count_of_cases_are_taken() {
    let numbers = |page: &str| Wording::of(page).map(|it| it.case_numbers);
    let page = "<p>테스트 케이스의 수가 주어진다. (최대 1,000)</p>\n<p>각 테스트 케이스에는 N이 있다. (N ≤ 50)</p>";
    assert_eq!(numbers(page), Some(vec![1000]));
    assert_eq!(numbers("Input: $1 \\le T \\le 10^{4}$. N is at most 7."), Some(vec![1, 10_000]));
    assert_eq!(
        numbers("입력은 10<sup>5</sup>개, 또는 5만 개의 케이스다."),
        Some(vec![50_000, 100_000])
    );
    assert_eq!(numbers("My notes, 3 cases"), None);
}
