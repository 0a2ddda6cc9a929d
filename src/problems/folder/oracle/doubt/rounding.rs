//! Answers that lie halfway between two printed values, or a hair below one, where right programs differ.

/// How many more decimals show a tie, and what they then are.
const MORE: usize = 3;
const HALF: &str = "500";
const HAIR: &str = "0000001";
/// What stands before a number of decimals, and what may stand after it.
const PLACES: [(&str, &[&str]); 3] =
    [("precision(", &[")"]), ("%.", &["f", "lf", "Lf"]), (":.", &["f", "}"])];

/// A reference's `source`, changed to print more decimals. None if it does not say how many.
pub fn with_more_decimals(source: &str) -> Option<String> {
    let widen = |text: String, &(before, after): &(&str, &[&str])| {
        let mut pieces = text.split(before);
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |done, piece| {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            match piece[..piece.len() - rest.len()].parse::<u8>() {
                Ok(decimals) if after.iter().any(|it| rest.starts_with(it)) => {
                    format!("{done}{before}{}{rest}", usize::from(decimals) + MORE)
                }
                _ => [&done, before, piece].concat(),
            }
        })
    };
    Some(PLACES.iter().fold(source.to_owned(), widen)).filter(|it| it != source)
}

/// `input` with each decimal a hair further from zero. None if it has no decimals.
pub fn nudged(input: &str) -> Option<String> {
    let nudge = |piece: &str| {
        let (word, space) = piece.split_at(piece.trim_end().len());
        let is_decimal = word.parse::<f64>().is_ok() && word.contains('.');
        [word, if is_decimal { HAIR } else { "" }, space].concat()
    };
    Some(input.split_inclusive([' ', '\n']).map(nudge).collect()).filter(|it| it != input)
}

/// Whether no number of `answer` has more than two decimals.
pub fn is_coarse(answer: &str) -> bool {
    answer.split_whitespace().filter_map(decimals).all(|it| it.len() <= 2)
}

fn decimals(word: &str) -> Option<String> {
    Some(word.split_once('.')?.1.chars().take_while(char::is_ascii_digit).collect())
}

/// Whether some number of `answer` is a tie in `precise`, the output of that changed reference.
pub fn has_tie(answer: &str, precise: &str) -> bool {
    let is_tie = |(word, precise)| Some(decimals(precise)?.get(decimals(word)?.len()..)? == HALF);
    answer.split_whitespace().zip(precise.split_whitespace()).any(|it| is_tie(it) == Some(true))
}

#[test]
fn a_tie_shows_in_three_more_decimals() {
    let widened = with_more_decimals("setprecision(3) \"%.1lf %.2s\" f'{x:.10f}' precision(n)");
    assert_eq!(widened.unwrap(), "setprecision(6) \"%.4lf %.2s\" f'{x:.13f}' precision(n)");
    assert_eq!(with_more_decimals("printf(\"%d\")"), None);
    assert!(is_coarse("7 0.13% 2.9") && !is_coarse("2.9 0.125"));
    assert!(has_tie("7 0.13%", "7 0.12500%"));
    assert!(!has_tie("0.12", "0.12499") && !has_tie("0.500", "0.500000") && !has_tie("1.", "1."));
}

#[test]
fn only_decimals_are_nudged() {
    assert_eq!(nudged("2 a.b\n-1.5 1.2.3\n").unwrap(), "2 a.b\n-1.50000001 1.2.3\n");
    assert_eq!(nudged("2 .\n"), None);
}
