//! How the cells of a town are drawn.

use super::words;
use crate::story::{Icon, Ink, Key, Look};

pub const CLEAN: u8 = 0;
pub const CURE: u8 = 1;
/// Viruses 1, 2 and 3, in cells that they took in an earlier hour and in this one.
pub const SETTLED: [u8; 3] = [2, 3, 4];
pub const FRESH: [u8; 3] = [5, 6, 7];

pub fn all() -> Vec<Look> {
    let virus = |name, inks, icon, glyph, weight| Look {
        numbered: true,
        ..Look::new(name, inks, icon, glyph, weight)
    };
    let (one, two, three) = (|| words::virus(1), || words::virus(2), words::tie);
    vec![
        Look::new(words::clean(), (Ink::Blank, Ink::Muted), Icon::Blank, " . ", 3),
        Look {
            is_wall: true,
            ..Look::new(words::cure(), (Ink::Slate, Ink::White), Icon::Cross, " # ", 100)
        },
        virus(one(), (Ink::BlueTint, Ink::BlueDeep), Icon::Digit(1), " 1 ", 4),
        virus(two(), (Ink::OrangeTint, Ink::OrangeDeep), Icon::Digit(2), " 2 ", 4),
        virus(three(), (Ink::Plum, Ink::PlumWash), Icon::Diamond(3), " 3 ", 10_000),
        virus(words::just_now(one()), (Ink::Blue, Ink::White), Icon::Disc(1), "(1)", 1000),
        virus(words::just_now(two()), (Ink::Orange, Ink::White), Icon::Disc(2), "(2)", 1000),
        virus(words::just_now(three()), (Ink::Plum, Ink::Gold), Icon::Diamond(3), "(3)", 10_000),
    ]
}

pub fn legend([ones, twos, threes]: [u64; 3], cures: u64, clean: u64) -> Vec<Key> {
    vec![
        Key { looks: &SETTLED[0..1], name: words::virus(1), count: Some(ones) },
        Key { looks: &SETTLED[1..2], name: words::virus(2), count: Some(twos) },
        Key { looks: &SETTLED[2..3], name: words::tie(), count: Some(threes) },
        Key { looks: &[CURE], name: words::cure(), count: Some(cures) },
        Key { looks: &[CLEAN], name: words::clean(), count: Some(clean) },
        Key { looks: &FRESH, name: words::fresh(), count: None },
    ]
}
