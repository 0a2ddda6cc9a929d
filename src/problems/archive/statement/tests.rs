use proptest::prelude::*;

use super::*;

fn paragraph(depth: usize, mark: Option<&str>, text: &str) -> Piece {
    Piece::Paragraph { depth, mark: mark.map(str::to_owned), text: text.to_owned() }
}

#[track_caller]
fn assert_reads(rows: &[(&str, &str)]) {
    for (html, text) in rows {
        assert_eq!(read(&format!("<p>{html}</p>")), [paragraph(0, None, text)], "{html}");
    }
}

#[test]
fn a_power_never_turns_into_another_number() {
    assert_reads(&[
        ("N ≤ 10<sup>5</sup>", "N ≤ 10⁵"),
        ("10<sup><span style=\"a\">-9</span> </sup>to", "10⁻⁹ to"),
        ("2<sup>N-1</sup>, 2<sup>K</sup>", "2^(N-1), 2^K"),
        ("A<sub>i+1</sub>, A<sub>N</sub>", "Aᵢ₊₁, A_N"),
        ("$10^{18}$, $10^18$", "10¹⁸, 10¹8"),
    ]);
}

#[test]
fn bare_angle_brackets_and_prices_are_text() {
    assert_reads(&[
        ("1≤i<j≤N and a<b and c>d", "1≤i<j≤N and a<b and c>d"),
        ("<code>#include <stdio.h></code> &lt;&amp;", "#include <stdio.h> <&"),
        ("$0.25, then $0.10 or $5-$6", "$0.25, then $0.10 or $5-$6"),
        ("<span style=\"font:\"A B\", serif\" id=\"x\">y</span>", "y"),
    ]);
}

#[test]
fn a_formula_is_read_once_from_its_source() {
    let drawn = "<mjx-container class=\"MathJax\"><mjx-math><mjx-c class=\"c\"></mjx-c></mjx-math>\
                 <math><mn>10</mn><mn>5</mn></math>\
                 <span class=\"no-mathjax mjx-copytext\">$1 \\le a_i < 10^5$</span></mjx-container>";
    assert_reads(&[
        (drawn, "1 ≤ aᵢ < 10⁵"),
        (r"\(\left\lfloor\frac{N+1}{2}\right\rfloor \bmod 1\,000\)", "⌊(N+1)/2⌋ mod 1 000"),
        (r"$\sqrt{ab} \vec{v} \text{ if } \{x\}$", r"√(ab) \vec{v} if {x}"),
    ]);
}

#[test]
fn blocks_keep_their_shape() {
    let html = "\n### 입력 \n\n <ol><li>a<ul><li>b<br>c</li></ul></li><li>d</li></ol>\
                <pre>\n *\n### x\n</pre><img alt=\"\" src=\"p.png\">\
                <table><tr><th>k</th><td><p>1</p><p>2</p></td></tr></table>";
    let expected = [
        Piece::Heading("입력".into()),
        paragraph(1, Some("1."), "a"),
        paragraph(2, Some("-"), "b\nc"),
        paragraph(1, Some("2."), "d"),
        Piece::Verbatim(" *\n### x".into()),
        Piece::Picture(Some("p.png".into())),
        Piece::Table(vec![vec!["k".into(), "1\n2".into()]]),
    ];
    assert_eq!(read(html), expected);
}

#[test]
fn a_cell_that_spans_keeps_the_others_in_their_columns() {
    let html = "<table><tr><td rowspan=\"2\" colspan=\"2\">a</td><td>b</td></tr><tr><td>c</td></tr>\
                <tr><td>d</td><td>e</td><td></td></tr></table>";
    let rows = [["a", "", "b"], ["", "", "c"], ["d", "e", ""]];
    assert_eq!(read(html), [Piece::Table(rows.map(|row| row.map(String::from).into()).into())]);
}

#[test]
fn a_deep_formula_spares_the_stack() {
    assert_eq!(read(&format!("${}x$", "{".repeat(100_000))).len(), 1);
}

proptest! {
    #[test]
    fn no_order_of_tags_loses_the_last_word(
        html in r"(</?(sup|sub|table|tr|td|pre|ol|li|p|br)>|\n### h\n|[<가$^_{}\\ ]|\\frac){0,24}"
    ) {
        let pieces = read(&format!("{html} end"));
        let shown = format!("{pieces:?}");
        prop_assert!(shown.contains("end"), "{}", shown);
    }
}

#[test]
fn a_raised_ring_is_a_degree() {
    for html in [r"$90^\circ$", r"\(90^{\circ}\)", "90<sup>∘</sup>", r"$90\degree$"] {
        let text = "90°".to_owned();
        assert_eq!(read(html), [Piece::Paragraph { depth: 0, mark: None, text }], "{html}");
    }
}
