//! An archive's statement in a terminal. All of it is someone else's text.

use unicode_width::UnicodeWidthStr;

use super::markup::indented;
use super::style::BOLD;
use crate::base::typeset::{padded, printable, wrap};
use crate::problems::archive::statement::Piece;
use crate::render::prose::statement::{heading, picture};

const INDENT: usize = 2;
const BETWEEN_CELLS: &str = " │ ";
/// A column of a table that is too wide is narrowed no further.
const NARROWEST: usize = 8;

pub fn statement(pieces: &[Piece], columns: usize) -> String {
    let (mut printed, mut in_list) = (String::new(), false);
    for piece in pieces {
        let is_item = matches!(piece, Piece::Paragraph { mark: Some(_), .. });
        if !(printed.is_empty() || in_list && is_item) {
            printed.push('\n');
        }
        in_list = is_item;
        printed += &match piece {
            Piece::Heading(text) => format!("{BOLD}{}{BOLD:#}\n", heading(text)),
            Piece::Paragraph { depth, mark, text } => {
                paragraph(*depth, mark.as_deref(), text, columns)
            }
            Piece::Verbatim(text) => indented(&printable(text)),
            Piece::Table(rows) => indented(&table(rows, columns - INDENT)),
            Piece::Picture(address) => picture(address.as_deref()) + "\n",
        };
    }
    printed
}

fn lines(text: &str, room: usize) -> Vec<String> {
    printable(text).lines().flat_map(|line| wrap(line, room, UnicodeWidthStr::width)).collect()
}

fn paragraph(depth: usize, mark: Option<&str>, text: &str, columns: usize) -> String {
    let first = match mark {
        Some(mark) => format!("{}{mark} ", " ".repeat(INDENT * depth.saturating_sub(1))),
        None => " ".repeat(INDENT * depth),
    };
    let lines = lines(text, columns.saturating_sub(first.len()));
    format!("{first}{}\n", lines.join(&format!("\n{}", " ".repeat(first.len()))))
}

fn table(rows: &[Vec<String>], room: usize) -> String {
    let count = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths_within = |most| -> Vec<usize> {
        let cells =
            |column| rows.iter().filter_map(move |row: &Vec<String>| row.get::<usize>(column));
        let width =
            |column| cells(column).flat_map(|it| lines(it, most)).map(|it| it.width()).max();
        (0..count).map(|column| width(column).unwrap_or(0)).collect()
    };
    let gaps = BETWEEN_CELLS.width() * count.saturating_sub(1);
    let fits = |&most: &usize| widths_within(most).iter().sum::<usize>() + gaps <= room;
    let most = (NARROWEST..=room).rev().find(fits).unwrap_or(NARROWEST);
    let (widths, mut printed) = (widths_within(most), String::new());
    for row in rows {
        let cells: Vec<_> = row.iter().map(|cell| lines(cell, most)).collect();
        for line in 0..cells.iter().map(Vec::len).fold(1, usize::max) {
            let texts = cells.iter().zip(&widths).map(|(cell, &width)| {
                let text = cell.get(line).map_or("", String::as_str);
                padded(text, width)
            });
            printed += &(texts.collect::<Vec<_>>().join(BETWEEN_CELLS) + "\n");
        }
    }
    printed
}

#[test]
fn a_wide_table_wraps_its_cells() {
    let rows =
        [["연산", "뜻"], ["push", "put the number on top"]].map(|it| it.map(String::from).into());
    assert_eq!(
        table(&rows, 21),
        "연산 │ 뜻            \npush │ put the number\n     │ on top        \n"
    );
}
