//! Scenes to terminal, SVG, PNG, GIF and HTML. It knows no problem.
//!
//! A [`Film`] makes a [`Scene`] for any step. [`picture`] lays a scene out as shapes, which every
//! format but the terminal's shares, so that they all look alike.

mod film;
mod ink;
pub mod page;
pub mod picture;
mod scale;
pub mod terminal;
mod words;

pub use film::{
    Board, Cells, Entry, Film, Icon, Key, Ledger, Look, Mark, Numbers, Pair, Point, Scene, Window,
};
pub use ink::Ink;

/// A number with a comma between each three digits.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Breaks `text` at spaces into lines whose `width` is at most `room`, where its words allow.
/// A no-break space holds its words together, and comes out as a plain one.
pub fn wrap<W: PartialOrd>(text: &str, room: W, width: impl Fn(&str) -> W) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}")) <= room => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| line.replace('\u{a0}', " ")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_in_threes() {
        assert_eq!([0, 999, 1000, 20_005_000].map(grouped), ["0", "999", "1,000", "20,005,000"]);
    }

    #[test]
    fn a_word_longer_than_the_room_gets_a_line_of_its_own() {
        assert_eq!(wrap("a b elephant c", 3, str::len), ["a b", "elephant", "c"]);
    }
}
