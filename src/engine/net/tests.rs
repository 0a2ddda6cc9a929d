use fearless_simd::dispatch;
use proptest::prelude::*;

use super::score::Family;
use super::shoal::{Nets, Shoal};
use super::{Catch, MAX_SEA, Net, best_of_perimeter, best_of_size, boxes, edges, literal, shapes};
use crate::engine::testing::{levels, scattered, seeded};
use crate::{Error, Position};

fn assert_real(sea: usize, fish: &[Position], Catch { fish: caught, net }: Catch) {
    assert!(
        net.height >= 1
            && net.top + net.height < sea
            && net.width >= 1
            && net.left + net.width < sea,
        "{net:?}"
    );
    assert_eq!(literal::caught(fish, net), caught, "{net:?} {fish:?}");
    assert_eq!(fish.iter().filter(|&&at| net.catches(at)).count(), caught);
}

/// The best net, after a check that each search finds the same one on its own.
fn by_every_search(sea: usize, fish: &[Position], perimeter: usize) -> Catch {
    let catch = best_of_perimeter(sea, fish, perimeter).unwrap();
    assert_real(sea, fish, catch);
    assert_eq!(2 * (catch.net.height + catch.net.width), perimeter);
    if !fish.is_empty() {
        let family = Family::within(sea, perimeter / 2);
        let nothing = family.score(0, family.heights.0, 0, 0);
        let mut best = nothing;
        assert!(shapes::Search::new(fish, family).resume(u64::MAX, &mut best));
        assert_eq!(family.catch(sea, best), catch, "shapes: {sea} {perimeter} {fish:?}");
        for level in levels() {
            let mut best = nothing;
            assert!(boxes::search(level, fish, family, u64::MAX, &mut best));
            assert_eq!(family.catch(sea, best), catch, "{level:?}: {sea} {perimeter} {fish:?}");
        }
    }
    catch
}

fn agrees(sea: usize, fish: &[Position], perimeter: usize) {
    let catch = by_every_search(sea, fish, perimeter);
    assert_eq!(
        (catch.fish, catch.net.height),
        literal::best(sea, fish, perimeter),
        "{sea} {perimeter} {fish:?}"
    );
}

fn scattered_fish(sea: usize, percent: u64) -> Vec<Position> {
    let grid = scattered(sea, sea, percent, 3);
    (0..sea * sea)
        .map(|index| (index / sea, index % sea))
        .filter(|&at| grid.get(at) == Some(true))
        .collect()
}

/// A sea, its fish (some of them stacked) and a legal perimeter.
fn seas(largest: usize, fish: usize) -> impl Strategy<Value = (usize, Vec<Position>, usize)> {
    (2..=largest).prop_flat_map(move |sea| {
        (
            Just(sea),
            prop::collection::vec((0..sea, 0..sea), 0..=fish),
            (2..=2 * sea - 2).prop_map(|sides| 2 * sides),
        )
    })
}

#[test]
fn agrees_with_every_net_on_every_tiny_sea() {
    for sea in 2..=4 {
        for bits in (0..1u32 << (sea * sea)).filter(|bits| sea < 4 || bits.count_ones() <= 4) {
            let fish: Vec<_> = (0..sea * sea)
                .filter(|at| bits >> at & 1 == 1)
                .map(|at| (at / sea, at % sea))
                .collect();
            (4..=4 * sea - 4).step_by(2).for_each(|perimeter| agrees(sea, &fish, perimeter));
        }
    }
}

#[test]
fn agrees_with_every_net_where_most_nets_tie() {
    let patterns: [fn(Position) -> bool; 6] = [
        |_| true,
        |(row, column)| row % 3 == 0 && column % 4 == 1,
        |(row, column)| (row + 2 * column) % 7 == 0,
        |(row, column)| row == column,
        |(row, column)| row + column == 20,
        |(row, _)| row == 5,
    ];
    for pattern in patterns {
        let fish: Vec<_> = scattered_fish(22, 100).into_iter().filter(|&at| pattern(at)).collect();
        [4, 6, 22, 40, 46, 84].into_iter().for_each(|perimeter| agrees(22, &fish, perimeter));
    }
}

#[test]
fn the_net_is_the_same_on_any_number_of_threads_and_in_any_order() {
    let mut fish = scattered_fish(900, 4);
    let catch = by_every_search(900, &fish, 90);
    for threads in [1, 2, 5] {
        fish.reverse();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(|| best_of_perimeter(900, &fish, 90)), Ok(catch));
    }
}

#[test]
fn the_searches_agree_on_crowds_where_many_nets_come_close() {
    for (sea, percent, perimeter) in [(60, 50, 160), (150, 15, 380), (400, 2, 1000), (700, 1, 1500)]
    {
        by_every_search(sea, &scattered_fish(sea, percent), perimeter);
    }
}

#[test]
fn the_largest_sea_does_not_overflow() {
    let last = MAX_SEA - 1;
    let corners = [(0, 0), (0, last), (last, 0), (last, last)];
    for (perimeter, fish) in
        [(4, 1), (2 * last, 1), (2 * last + 2, 2), (4 * last - 2, 2), (4 * last, 4)]
    {
        assert_eq!(by_every_search(MAX_SEA, &corners, perimeter).fish, fish, "{perimeter}");
    }
}

#[test]
fn bad_arguments_are_errors() {
    assert_eq!(best_of_perimeter(1, &[], 4), Err(Error::SeaSize));
    assert_eq!(best_of_perimeter(MAX_SEA + 1, &[], 4), Err(Error::SeaSize));
    assert_eq!(best_of_perimeter(3, &[(0, 3)], 4), Err(Error::Outside((0, 3))));
    for perimeter in [0, 2, 5, 10, usize::MAX - 1] {
        assert_eq!(best_of_perimeter(3, &[], perimeter), Err(Error::NoSuchNet));
    }
    for (height, width) in [(0, 1), (1, 3), (usize::MAX, 1)] {
        assert_eq!(best_of_size(3, &[], height, width), Err(Error::NoSuchNet));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn agrees_with_every_net_on_random_seas((sea, fish, perimeter) in seas(36, 34)) {
        agrees(sea, &fish, perimeter);
    }

    #[test]
    fn one_size_agrees_with_every_net((sea, fish, _) in seas(40, 40), height in 0..40usize, width in 0..40usize) {
        let (height, width) = (1 + height % (sea - 1), 1 + width % (sea - 1));
        let catch = best_of_size(sea, &fish, height, width).unwrap();
        assert_real(sea, &fish, catch);
        prop_assert_eq!((catch.fish, catch.net.height, catch.net.width), (literal::most(sea, &fish, height, width), height, width));
    }

    #[test]
    fn the_bound_by_edges_is_never_below_a_net_in_its_box(
        fish in prop::collection::vec((0..900usize, 0..900usize), 0..200),
        [tops, lefts, heights] in prop::array::uniform3((1..300u32, 0..150u32).prop_map(|(first, more)| (first, first + more))),
        picks in prop::collection::vec(prop::array::uniform3(any::<u32>()), 50),
    ) {
        let (shoal, nets, sides) = (Shoal::new(&fish), Nets { tops, lefts, heights }, 500);
        let bounds: Vec<_> = levels().into_iter().map(|level| dispatch!(level, simd => edges::most(simd, &shoal, nets, sides))).collect();
        for [top, left, height] in picks {
            let pick = |(first, last): (u32, u32), pick: u32| (first + pick % (last - first + 1)) as usize;
            let (top, left, height) = (pick(tops, top), pick(lefts, left), pick(heights, height));
            let caught = literal::caught(&fish, Net { top, left, height, width: sides as usize - height });
            prop_assert!(bounds.iter().all(|&bound| bound as usize >= caught));
        }
    }

    #[test]
    fn the_searches_agree_on_vast_seas((sea, fish, perimeter) in seas(MAX_SEA, 30)) {
        by_every_search(sea, &fish, perimeter);
    }
}
