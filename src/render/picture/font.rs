//! Measuring and outlining text in the font that is built in.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

static FACE: LazyLock<Face<'static>> = LazyLock::new(|| {
    Face::parse(rwml_fonts::noto_sans_kr_subset(), 0).expect("the built-in font is sound")
});

fn glyph(letter: char) -> GlyphId {
    FACE.glyph_index(letter).unwrap_or_default()
}

fn advance(letter: char, size: f32) -> f32 {
    f32::from(FACE.glyph_hor_advance(glyph(letter)).unwrap_or_default()) * unit(size)
}

fn unit(size: f32) -> f32 {
    size / f32::from(FACE.units_per_em())
}

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|letter| advance(letter, size)).sum()
}

/// The letters of `text`, starting on a baseline through the origin.
pub fn outline(text: &str, size: f32) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), left: 0.0, unit: unit(size) };
    for letter in text.chars() {
        debug_assert!(FACE.glyph_index(letter).is_some(), "the font lacks {letter:?}");
        FACE.outline_glyph(glyph(letter), &mut pen);
        pen.left += advance(letter, size);
    }
    pen.path.finish()
}

struct Pen {
    path: PathBuilder,
    left: f32,
    unit: f32,
}

impl Pen {
    /// A font's y grows upwards.
    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        (self.left + x * self.unit, -y * self.unit)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2)) = (self.place(x1, y1), self.place(x2, y2));
        let (x, y) = self.place(x, y);
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
