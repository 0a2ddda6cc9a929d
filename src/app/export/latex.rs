//! A statement in the LaTeX of problem packages.

use crate::base::locale::{Locale, Text, words};
use crate::base::markup::{Block, Inline, blocks, inlines};

/// The class's fonts have no Hangul, and a PDF would silently leave it out.
const HANGUL_FONT: &str = r"\ifplastex\else
\IfFontExistsTF{Noto Sans CJK KR}{\setmainfont{Noto Sans CJK KR}\setsansfont{Noto Sans CJK KR}\normalfont}{}
\fi
";

words! {
    input_heading() => "Input", "입력";
    output_heading() => "Output", "출력";
}

pub fn statement(title: &Text, [background, input, output]: [Text; 3], locale: Locale) -> String {
    let font = if locale == Locale::Korean { HANGUL_FONT } else { "" };
    let title = escaped(title.get(locale));
    let mut text = format!("{font}\\problemname{{{title}}}\n\n{}", prose(background.get(locale)));
    for (heading, part) in [(input_heading(), input), (output_heading(), output)] {
        text += &format!("\\section*{{{}}}\n\n{}", heading.get(locale), prose(part.get(locale)));
    }
    text.trim_end().to_owned() + "\n"
}

/// A statement that only says where the real one is, which is not monun's to hand out.
pub fn pointer(title: &str, link: Option<&str>) -> String {
    let font = if title.is_ascii() { "" } else { HANGUL_FONT };
    let body = link.map_or("The statement is given separately.".to_owned(), |it| {
        format!("The statement is at \\texttt{{{}}}.", escaped(it))
    });
    format!("{font}\\problemname{{{}}}\n\n{body}\n", escaped(title))
}

fn prose(markup: &str) -> String {
    let is_item = |block: &Block| matches!(block, Block::Item(_));
    let line = |block: &Block| match block {
        Block::Heading(text) => format!("\\subsection*{{{}}}\n", inline(text)),
        Block::Paragraph(text) => format!("{}\n", inline(text)),
        Block::Item(text) => format!("  \\item {}\n", inline(text)),
    };
    let group = |group: &[Block]| {
        let lines: String = group.iter().map(line).collect();
        match is_item(&group[0]) {
            true => format!("\\begin{{itemize}}\n{lines}\\end{{itemize}}\n\n"),
            false => lines + "\n",
        }
    };
    blocks(markup).chunk_by(|a, b| is_item(a) && is_item(b)).map(group).collect()
}

fn inline(text: &str) -> String {
    let span = |span| match span {
        Inline::Plain(text) => escaped(text).replace(" - ", " $-$ "),
        Inline::Code(text) => format!("\\texttt{{{}}}", escaped(text)),
    };
    inlines(text).map(span).collect()
}

fn escaped(text: &str) -> String {
    let spell = |c| match c {
        '≤' => r"$\le$".to_owned(),
        '×' => r"$\times$".to_owned(),
        '\\' => r"\textbackslash{}".to_owned(),
        '^' | '~' => format!("\\{c}{{}}"),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_becomes_latex_and_text_stays_text() {
        let expected = "50\\% of \\texttt{a\\_b}\n\n\\begin{itemize}\n  \\item 1 $\\le$ N\n  \
                        \\item N $-$ 1\n\\end{itemize}\n\n";
        assert_eq!(prose("50% of `a_b`\n\n- 1 ≤ N\n- N - 1\n"), expected);
    }
}
