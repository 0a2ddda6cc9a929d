//! Every small edit of a C program.

/// The line above which a program is left alone.
const START: &str = "// The mutations start here.";

/// What each token may turn into. Longer tokens come before their prefixes.
const SWAPS: [(&str, &[&str]); 29] = [
    ("<=", &["<", "=="]),
    (">=", &[">", "=="]),
    ("==", &["!=", ">=", "<="]),
    ("!=", &["==", ">", "<"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("++", &[]),
    ("+=", &["="]),
    ("<", &["<=", ">"]),
    (">", &[">=", "<"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["%"]),
    ("%", &["/"]),
    ("int", &["short", "signed char"]),
    ("continue", &["break"]),
    ("rows", &["columns"]),
    ("columns", &["rows"]),
    ("row", &["column"]),
    ("column", &["row"]),
    ("height", &["width"]),
    ("width", &["height"]),
    ("top", &["bottom"]),
    ("bottom", &["top"]),
    ("i", &["0"]),
    ("j", &["i"]),
    ("y", &["r"]),
    ("x", &["c"]),
];

/// A program with one line changed.
pub struct Mutant {
    /// The line's number and its new text, as in `12: if (a <= b)`.
    pub name: String,
    pub source: String,
}

pub fn all(program: &str) -> Vec<Mutant> {
    let lines: Vec<_> = program.lines().collect();
    let start = lines.iter().position(|&line| line == START).expect("the program has the mark");
    let mut mutants = Vec::new();
    for at in (start + 1..lines.len()).filter(|&at| !lines[at].contains("main(")) {
        for line in edits(lines[at]) {
            let source = [&lines[..at], &[&line], &lines[at + 1..]].concat().join("\n");
            mutants.push(Mutant { name: format!("{}: {}", at + 1, line.trim()), source });
        }
    }
    mutants
}

fn edits(line: &str) -> Vec<String> {
    let (mut edits, mut at) = (Vec::new(), 0);
    while at < line.len() {
        let (before, token) = (&line[..at], token(&line[at..]));
        at += token.len();
        // Renaming a variable where it is declared would only break the build.
        let declared = before.ends_with("int ");
        let mut others: Vec<_> = match SWAPS.iter().find(|(known, _)| *known == token) {
            Some((_, others)) if !declared => others.iter().map(ToString::to_string).collect(),
            _ => Vec::new(),
        };
        if let Ok(number) = token.parse::<i32>() {
            others.push((number - 1).to_string());
            // A larger array is never a mistake.
            let is_size = before.contains("static") && !before.contains('=');
            others.extend((!is_size).then(|| (number + 1).to_string()));
        }
        if token == ";" && before.contains("for (") && before.matches(';').count() == 1 {
            others.push(" - 1;".to_owned());
        }
        edits.extend(others.iter().map(|other| format!("{before}{other}{}", &line[at..])));
    }
    edits
}

/// The word, quoted text or operator that `rest` starts with.
fn token(rest: &str) -> &str {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let first = rest.chars().next().expect("something is left");
    let length = match first {
        '"' | '\'' => rest[1..].find(first).expect("the quote is closed") + 2,
        _ if is_word(first) => rest.find(|c| !is_word(c)).unwrap_or(rest.len()),
        _ => SWAPS.iter().find(|(known, _)| rest.starts_with(known)).map_or(1, |it| it.0.len()),
    };
    &rest[..length]
}

#[test]
fn a_loop_is_edited_at_its_type_its_start_its_test_and_its_end() {
    let expected = [
        "for (short k = 0; k < n; k++)",
        "for (signed char k = 0; k < n; k++)",
        "for (int k = -1; k < n; k++)",
        "for (int k = 1; k < n; k++)",
        "for (int k = 0; k <= n; k++)",
        "for (int k = 0; k > n; k++)",
        "for (int k = 0; k < n - 1; k++)",
    ];
    assert_eq!(edits("for (int k = 0; k < n; k++)"), expected);
    assert_eq!(edits(r#"printf("%d 1");"#), [""; 0]);
}
