//! Which part of the sea is in view.

use crate::builtin::fishing::cast::Cast;
use crate::builtin::fishing::format::Sea;
use crate::builtin::shared::story::point;
use crate::story::{Point, Window};

/// The widest view that is kept for a whole story, unless its nets need more anyway.
const STEADY: i64 = 20;
/// The narrowest view that follows a net.
const CLOSEST: i64 = 12;

#[derive(Clone, Copy)]
pub struct View {
    /// Around every fish.
    overview: Window,
    /// The side of a view that follows the net, where the overview is too wide to show it.
    following: Option<i64>,
}

impl View {
    pub fn new(sea: &Sea, casts: &[Cast]) -> Self {
        let (sheet, longest) = (sea.size as i64, sea.perimeter as i64 / 2 + 3);
        let fish = sea.fish.iter().map(|&fish| point(fish));
        let overview =
            around(&Vec::from_iter(fish.chain(casts.iter().flat_map(Cast::corners))), 0, sheet);
        Self { overview, following: (overview.side > STEADY.max(longest)).then_some(longest) }
    }

    /// The view for a net with these corners. It is the same for every shape, unless it is `close`.
    pub fn window(self, net: Option<[Point; 2]>, close: bool) -> Window {
        let (Some(net), Some(side)) = (net, self.following) else { return self.overview };
        around(&net, if close { CLOSEST } else { side.max(CLOSEST) }, self.overview.sheet)
    }
}

/// A window of at least `least` crossings around `points`, with a margin. It leaves the sea only as
/// far as they do.
fn around(points: &[Point], least: i64, sheet: i64) -> Window {
    let spans = [|point: &Point| point.0, |point: &Point| point.1].map(|axis| {
        let values = points.iter().map(axis);
        (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
    });
    let limits = spans.map(|(low, high)| (low.min(0), high.max(sheet - 1)));
    let longest =
        |spans: [(i64, i64); 2]| (spans[0].1 - spans[0].0).max(spans[1].1 - spans[1].0) + 1;
    let margin = 1 + longest(spans) / 20;
    let side = (longest(spans) + 2 * margin).max(least).min(longest(limits));
    let start = |axis: usize| {
        let ((low, high), (first, last)) = (spans[axis], limits[axis]);
        (low + high + 1 - side).div_euclid(2).min(last + 1 - side).max(first)
    };
    Window { corner: (start(0), start(1)), side, sheet }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::testing::seeded;

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_window_holds_its_points_and_leaves_the_sea_only_with_them(
            points in prop::collection::vec((-3..40_i64, -3..40_i64), 1..4),
            least in 0..50_i64,
            sheet in 2..60_i64,
        ) {
            let window = around(&points, least, sheet);
            let sea = Window { corner: (0, 0), side: sheet, sheet };
            prop_assert!(points.iter().all(|&point| window.holds(point)));
            if points.iter().all(|&point| sea.holds(point)) {
                let (top, left) = window.corner;
                prop_assert!(sea.holds((top, left)));
                prop_assert!(sea.holds((top + window.side - 1, left + window.side - 1)));
            }
        }
    }
}
