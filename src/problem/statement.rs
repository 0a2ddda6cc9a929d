//! What `monun explain` prints of a built-in problem, and the small markup that it is written in.

use crate::locale::{Locale, Text};

/// The prose of a built-in problem. It is cut up by [`blocks`] and [`spans`].
pub trait Statement {
    /// The task.
    fn statement(&self) -> Sheet;

    /// The idea, the traps and the cost.
    fn hint(&self) -> Text;

    /// A standalone Rust program, with its comments in each language.
    fn solution(&self) -> Text;
}

/// The three parts of a task, without their headings.
pub struct Sheet {
    pub story: Text,
    /// The input's layout and the contest's bounds.
    pub input: Text,
    pub output: Text,
}

impl Sheet {
    /// The parts of a file that parts them with lines of `---`.
    pub fn new(file: &Text) -> Self {
        let part = |index| {
            Text::from_fn(|locale| {
                let lines: Vec<_> = file.get(locale).lines().collect();
                let part = lines.split(|&line| line == "---").nth(index).unwrap_or_default();
                part.join("\n").trim().to_owned()
            })
        };
        Self { story: part(0), input: part(1), output: part(2) }
    }
}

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

/// A piece of prose, on one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// Written `# …`.
    Heading(String),
    Paragraph(String),
    /// An entry of a list, written `- …`.
    Item(String),
}

/// Cuts prose into blocks. A line with no mark goes on with the block above it.
pub fn blocks(prose: &str) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut open = false;
    for line in prose.lines().map(str::trim) {
        match (line.split_at_checked(2), blocks.last_mut()) {
            _ if line.is_empty() => {}
            (Some(("# ", rest)), _) => blocks.push(Block::Heading(rest.into())),
            (Some(("- ", rest)), _) => blocks.push(Block::Item(rest.into())),
            (_, Some(Block::Paragraph(text) | Block::Item(text))) if open => {
                text.push(' ');
                text.push_str(line);
            }
            _ => blocks.push(Block::Paragraph(line.into())),
        }
        open = !line.is_empty();
    }
    blocks
}

/// A stretch of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span<'a> {
    Plain(&'a str),
    /// Written between backticks.
    Code(&'a str),
}

/// Cuts a block's text into spans.
pub fn spans(text: &str) -> impl Iterator<Item = Span<'_>> {
    let span = |(index, part)| if index % 2 == 0 { Span::Plain(part) } else { Span::Code(part) };
    text.split('`').enumerate().map(span)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::built_in::ALL;

    #[test]
    fn wrapped_lines_join_their_block() {
        let expected = [
            Block::Heading("Idea".into()),
            Block::Paragraph("one two".into()),
            Block::Item("three four".into()),
            Block::Paragraph("five".into()),
        ];
        assert_eq!(blocks("# Idea\none\ntwo\n- three\n  four\n\nfive\n"), expected);
    }

    #[test]
    fn a_program_keeps_the_comments_of_one_language() {
        let program = commented("  // why\n  //ko 왜\n  code\n");
        assert_eq!(program.get(Locale::English), "  // why\n  code\n");
        assert_eq!(program.get(Locale::Korean), "  // 왜\n  code\n");
    }

    #[test]
    fn both_languages_have_the_same_blocks() {
        for problem in ALL {
            let Sheet { story, input, output } = problem.statement();
            for text in [story, input, output, problem.hint()] {
                let [english, korean] = [Locale::English, Locale::Korean].map(|locale| {
                    blocks(text.get(locale)).iter().map(std::mem::discriminant).collect::<Vec<_>>()
                });
                assert!(!english.is_empty());
                assert_eq!(english, korean, "{text:?}");
            }
        }
    }
}
