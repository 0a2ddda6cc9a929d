//! Any text as CommonMark that shows it and does nothing else.

use crate::base::markup::{Inline, inlines};
use crate::base::typeset::printable;

/// What may start markup within a line, with the tables, formulas and attributes of common blogs.
const SIGNS: &str = "\\`*_[]<>&#|~${}";

/// One line of text.
pub fn plain(text: &str) -> String {
    let mut shown = String::new();
    for c in printable(text).replace('\n', " ").chars() {
        match c {
            // Not every blog takes a backslash before these.
            '<' => shown += "&lt;",
            '&' => shown += "&amp;",
            _ if SIGNS.contains(c) => shown.extend(['\\', c]),
            _ => shown.push(c),
        }
    }
    shown
}

/// One line of monun's own prose, in which backticks set code off.
pub fn sentence(text: &str) -> String {
    let span = |span| match span {
        Inline::Plain(text) => plain(text),
        Inline::Code("") => String::new(),
        Inline::Code(code) => format!("`{}`", printable(code).replace('\n', " ")),
    };
    let line: String = inlines(text.trim()).map(span).collect();
    // The mark of a list, or a heading's underline, counts only at the start.
    let (digits, rest) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
    let is_mark =
        rest.starts_with(if digits.is_empty() { &['-', '+', '='][..] } else { &['.', ')'] });
    if is_mark { format!("{digits}\\{rest}") } else { line }
}

/// A block of code, in a fence that is longer than any run of backticks in it.
pub fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    format!("{fence}{language}\n{}\n{fence}", printable(text.trim_end_matches('\n')))
}

/// A file's name as the target of a link.
pub fn target(name: &str) -> String {
    let spell = |c: char| match c.is_ascii() && !c.is_ascii_alphanumeric() && !"-._".contains(c) {
        true => format!("%{:02X}", c as u8),
        false => c.to_string(),
    };
    name.chars().map(spell).collect()
}

#[test]
fn text_stays_text() {
    assert_eq!(plain("<b>a_b</b>\n# [x](y) $1&"), r"&lt;b\>a\_b&lt;/b\> \# \[x\](y) \$1&amp;");
    assert_eq!(sentence("Use `a<b` for *this*, or ``<i>"), r"Use `a<b` for \*this\*, or &lt;i\>");
    assert_eq!(
        ["- a", "12. b", "6행", "3.5초"].map(sentence),
        [r"\- a", r"12\. b", "6행", r"3\.5초"]
    );
    assert_eq!(fenced("py", "s = '''\n```\n\x1b'''\n"), "````py\ns = '''\n```\n\\u{1b}'''\n````");
    assert_eq!(target("오답 노트(1).gif"), "오답%20노트%281%29.gif");
}
