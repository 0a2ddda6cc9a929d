//! Model solutions, whose comments are in both languages.

use crate::locale::{Locale, Text};

/// A program whose every comment is followed by its Korean twin, `//ko …`, as one for each language.
pub fn commented(source: &str) -> Text {
    Text::from_fn(|locale| {
        let mut program = String::new();
        for line in source.lines() {
            let is_korean = line.trim_start().starts_with("//ko ");
            let is_comment = line.trim_start().starts_with("//");
            if !is_comment || is_korean == (locale == Locale::Korean) {
                program += &line.replacen("//ko ", "// ", 1);
                program.push('\n');
            }
        }
        program
    })
}

#[test]
fn a_program_keeps_the_comments_of_one_language() {
    let program = commented("  // why\n  //ko 왜\n  code\n");
    assert_eq!(program.get(Locale::English), "  // why\n  code\n");
    assert_eq!(program.get(Locale::Korean), "  // 왜\n  code\n");
}
