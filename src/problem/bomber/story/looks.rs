//! How the cells of a field are drawn.

use super::words;
use crate::draw::{Icon, Ink, Key, Look};

pub const EMPTY: u8 = 0;
/// Bombs with one, two and three seconds left.
pub const FUSE: [u8; 3] = [1, 2, 3];
/// A bomb that only a mistaken process has.
pub const UNTIMED: u8 = 4;
/// Where a bomb goes off, and the cells beside it. Both are empty afterwards.
pub const BURST: u8 = 5;
pub const BLAST: u8 = 6;

pub fn is_bomb(look: u8) -> bool {
    FUSE.contains(&look) || look == UNTIMED
}

pub fn all() -> Vec<Look> {
    let look = |name, fill, icon, ink, glyph, weight| Look {
        name,
        fill,
        icon,
        ink,
        glyph,
        weight,
        numbered: false,
    };
    let bomb = |left, fill, glyph, weight| {
        look(words::bomb_with(left), fill, Icon::Bomb(Some(left)), Ink::Text, glyph, weight)
    };
    vec![
        look(words::empty(), Ink::Blank, Icon::Blank, Ink::Muted, " . ", 2),
        bomb(1, Ink::GoldTint, "(1)", 3),
        bomb(2, Ink::BlueTint, "(2)", 3),
        bomb(3, Ink::BluePale, "(3)", 3),
        look(words::bomb(), Ink::BlueTint, Icon::Bomb(None), Ink::Text, "(O)", 3),
        look(words::burst(), Ink::Orange, Icon::Burst, Ink::Gold, " * ", 4),
        look(words::caught(), Ink::OrangeTint, Icon::Spark, Ink::Orange, " + ", 2),
    ]
}

/// The legend of a field with `count(look)` cells of each look.
pub fn legend(count: impl Fn(u8) -> u64) -> Vec<Key> {
    let key = |looks: &'static [u8], name| Key { looks, name, count: Some(count(looks[0])) };
    let mut keys = vec![
        key(&FUSE[2..3], words::left(3)),
        key(&FUSE[1..2], words::left(2)),
        key(&FUSE[0..1], words::left(1)),
        key(&[BURST], words::burst()),
        key(&[BLAST], words::caught()),
        key(&[EMPTY], words::empty()),
    ];
    keys.extend((count(UNTIMED) > 0).then(|| key(&[UNTIMED], words::bomb())));
    keys
}
