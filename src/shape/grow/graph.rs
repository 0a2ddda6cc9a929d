//! Blocks whose rows are edges: what the samples' graphs have in common, and larger ones like them.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::domain::Domain;
use super::facts::Evidence;
use super::style::{Fill, Style, Tree};
use crate::base::rng::Rng;
use crate::shape::format::{Amount, FieldId, Item, Parsed, Scope};

/// Labels that go higher than this are positions, not vertices.
const MOST_VERTICES: usize = 5_000_000;
/// Extra edges join vertices this close on a path, so that they leave it long.
const PATH_REACH: usize = 4;

type Edge = (usize, usize);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GraphFacts {
    pub ends: [FieldId; 2],
    pub vertices: Amount,
    first_label: i64,
    pub has_loops: bool,
    /// No two edges join the same vertices.
    pub simple: Evidence,
    /// No two do so in the same direction.
    pub simple_directed: Evidence,
    pub is_connected: bool,
    is_forest: bool,
    is_acyclic: bool,
    /// Whether the first end, and the second, is never the same in two edges.
    is_unique: [bool; 2],
    /// Whether the first end is never above the second, and never below.
    is_ordered: [bool; 2],
}

impl GraphFacts {
    /// `None` unless two neighbouring `items` are labels up to the same count.
    pub fn learn(items: &[Item], domains: &[Domain], parsed: &Parsed) -> Option<Self> {
        let (ends, count, plus) = items.windows(2).find_map(|pair| {
            let ends = [pair[0].field, pair[1].field];
            let limit = |end: FieldId| {
                let limits = domains[end]
                    .ceilings
                    .iter()
                    .filter_map(|limit| Some((limit.lone_field()?, limit.plus)));
                limits.filter(|&(count, _)| count < items[0].field).min()
            };
            let ((count, plus), (other, other_plus)) = (limit(ends[0])?, limit(ends[1])?);
            let are_tokens =
                pair.iter().all(|item| item.length.is_none() && !domains[item.field].is_planned());
            (are_tokens && count == other).then_some((ends, count, plus.max(other_plus)))
        })?;
        let first_label = domains[ends[0]].least_seen.min(domains[ends[1]].least_seen).min(1);
        let vertices = Amount::of(count, plus.checked_sub(first_label)?.checked_add(1)?);
        let mut graphs = Vec::new();
        for (from, to) in parsed.by_case(ends[0]).zip(parsed.by_case(ends[1])) {
            let size = vertices.length(&from[0].scope).filter(|&size| size <= MOST_VERTICES)?;
            let vertex = |label: i64| {
                usize::try_from(label.checked_sub(first_label)?).ok().filter(|&v| v < size)
            };
            let edges = from
                .iter()
                .zip(to)
                .map(|(from, to)| Some((vertex(from.value)?, vertex(to.value)?)));
            graphs.push((size, edges.collect::<Option<Vec<_>>>()?));
        }
        let all_edges = || graphs.iter().flat_map(|(_, edges)| edges);
        let mean_size =
            graphs.iter().map(|(size, _)| size).sum::<usize>() as f64 / graphs.len() as f64;
        let distinct = |key: fn(&Edge) -> Edge| {
            let keys: Vec<_> =
                graphs.iter().map(|(_, edges)| edges.iter().map(key).collect()).collect();
            Evidence::of_distinct(&keys, mean_size * mean_size)
        };
        Some(Self {
            ends,
            vertices,
            first_label,
            has_loops: all_edges().any(|(from, to)| from == to),
            simple: distinct(|&(from, to)| (from.min(to), from.max(to))),
            simple_directed: distinct(|&edge| edge),
            is_connected: graphs.iter().all(|(size, edges)| joins(*size, edges) + 1 == *size),
            is_forest: graphs.iter().all(|(size, edges)| joins(*size, edges) == edges.len()),
            is_acyclic: graphs.iter().all(|(size, edges)| is_acyclic(*size, edges)),
            is_unique: [distinct(|&(from, _)| (from, 0)), distinct(|&(_, to)| (to, 0))]
                .map(|e| e != Evidence::Refuted),
            is_ordered: [
                all_edges().all(|(from, to)| from <= to),
                all_edges().all(|(from, to)| from >= to),
            ],
        })
    }

    /// Whether `other`, learnt from one more input, has these facts too.
    pub fn hold_in(&self, other: &Self) -> bool {
        let is_kept = |own, other| own != Evidence::Strong || other != Evidence::Refuted;
        let flags = |it: &Self| {
            let [first, second] = it.is_ordered;
            [it.is_connected, it.is_forest, it.is_acyclic, !it.has_loops, first, second]
        };
        is_kept(self.simple, other.simple)
            && is_kept(self.simple_directed, other.simple_directed)
            && flags(self).into_iter().zip(flags(other)).all(|(own, other)| !own || other)
    }

    pub fn is_tree(&self) -> bool {
        self.is_connected && self.is_forest
    }

    /// Whether the rows must be made as a graph, or may be drawn like any other pairs.
    pub fn applies(&self, style: Style, scope: &Scope) -> bool {
        let is_ranges = self.is_ordered[0] && self.has_loops;
        let has_rules = self.is_connected
            || self.is_acyclic && !self.is_ordered.contains(&true)
            || !self.has_loops && (self.is_forest || self.simple_directed.binds(style.is_strict));
        let is_matching = self.is_unique.contains(&true) && !self.is_forest;
        self.vertices.length(scope).is_some_and(|size| (2..=MOST_VERTICES).contains(&size))
            && !is_matching
            && (has_rules || style.tree != Tree::Random && !is_ranges)
    }

    /// The labels at each end of `count` edges, or `None` if no such graph keeps to the facts.
    pub fn edges(
        &self,
        count: usize,
        style: Style,
        scope: &Scope,
        rng: &mut Rng,
    ) -> Option<[Vec<i64>; 2]> {
        let size = self.vertices.length(scope)?;
        if self.is_connected && count + 1 < size || self.is_forest && count >= size {
            return None;
        }
        let width = layer_width(count, size);
        // Every vertex hangs from an earlier one, so the first reaches them all.
        let parent = |child: usize, rng: &mut Rng| match style.tree {
            Tree::Random => rng.below(child),
            Tree::Path | Tree::Bundled => child - 1,
            Tree::Deep => child - 1 - rng.below(child.min(PATH_REACH)),
            Tree::Star => 0,
            Tree::Layers => (child / width).saturating_sub(1) * width,
        };
        let mut edges: Vec<_> =
            (1..size).take(count).map(|child| (parent(child, rng), child)).collect();
        self.add_edges(&mut edges, count, size, style, rng)?;

        let is_ordered = self.is_ordered.contains(&true);
        let mut labels: Vec<_> = (0..size as i64).map(|vertex| vertex + self.first_label).collect();
        // The order of a tree's labels is a habit of generators, which a validator checks if it is more.
        let is_free = !is_ordered || style.tree == Tree::Deep && self.is_tree();
        if matches!(style.tree, Tree::Random | Tree::Deep) && is_free {
            rng.shuffle(&mut labels[1..]);
            rng.shuffle(&mut edges);
        }
        let is_child_first = self.is_unique == [true, false] || self.is_ordered == [false, true];
        let (from, to) = edges.into_iter().map(|(from, to)| (labels[from], labels[to])).unzip();
        Some(if is_child_first { [to, from] } else { [from, to] })
    }

    fn add_edges(
        &self,
        edges: &mut Vec<Edge>,
        count: usize,
        size: usize,
        style: Style,
        rng: &mut Rng,
    ) -> Option<()> {
        let is_one_way = self.is_acyclic || self.is_ordered.contains(&true);
        let is_simple = self.simple.binds(style.is_strict);
        let is_unrepeated = is_simple || self.simple_directed.binds(style.is_strict);
        let key =
            |(from, to): Edge| if is_simple { (from.min(to), from.max(to)) } else { (from, to) };
        let room = size * (size - 1) / if is_simple || is_one_way { 2 } else { 1 };
        if is_unrepeated && count > room {
            return None;
        }
        let mut taken = HashSet::new();
        if is_unrepeated && edges.len() < count {
            taken.extend(edges.iter().copied().map(key));
        }
        let mut offer = |edges: &mut Vec<Edge>, (from, to): Edge| {
            let edge = if is_one_way { (from.min(to), from.max(to)) } else { (from, to) };
            if edges.len() < count && from != to && (!is_unrepeated || taken.insert(key(edge))) {
                edges.push(edge);
            }
        };
        if style.tree == Tree::Layers {
            let width = layer_width(count, size);
            let layer_before = |to: usize| (to / width - 1) * width..to / width * width;
            let links =
                || (width..size).flat_map(|to| layer_before(to).map(move |from| (from, to)));
            // The first of each layer has its edges already.
            links().filter(|(from, _)| from % width > 0).for_each(|edge| offer(edges, edge));
            links().for_each(|(from, to)| offer(edges, (to, from)));
        }
        if style.tree == Tree::Bundled {
            (self.simple_directed == Evidence::Refuted && size > 2).then_some(())?;
            let half = count.saturating_sub(size) / 2;
            for edge in [(0, 1), (1, 2)] {
                (0..half).for_each(|_| offer(edges, edge));
            }
        }
        if (style.tree, style.fill) == (Tree::Path, Fill::Top) {
            // Where edges have a direction, these leave the far end as far as it can be.
            let back = (1..size).flat_map(|gap| (gap..size).map(move |from| (from, from - gap)));
            back.take(count).for_each(|edge| offer(edges, edge));
        }
        if matches!(style.tree, Tree::Path | Tree::Layers) || is_unrepeated && count > room / 2 {
            // The shortest edges first, which also fills a dense graph without guessing.
            let reach = if is_unrepeated { size - 1 } else { PATH_REACH.min(size - 1) };
            for gap in (1..=reach).cycle() {
                if edges.len() == count {
                    break;
                }
                for from in 0..size - gap {
                    offer(edges, (from + gap, from));
                    offer(edges, (from, from + gap));
                }
            }
        }
        while edges.len() < count {
            offer(edges, (rng.below(size), rng.below(size)));
        }
        Some(())
    }
}

/// The vertices in a layer, if `count` edges are to join each layer to the next in both directions.
fn layer_width(count: usize, size: usize) -> usize {
    (count / size / 2).clamp(2, size.isqrt().max(2))
}

/// How many of `edges` join parts that were apart.
fn joins(size: usize, edges: &[Edge]) -> usize {
    let mut leaders: Vec<_> = (0..size).collect();
    let mut joins = 0;
    for &(from, to) in edges {
        let [from, to] = [from, to].map(|mut vertex| {
            while leaders[vertex] != vertex {
                leaders[vertex] = leaders[leaders[vertex]];
                vertex = leaders[vertex];
            }
            vertex
        });
        joins += usize::from(from != to);
        leaders[from] = to;
    }
    joins
}

fn is_acyclic(size: usize, edges: &[Edge]) -> bool {
    let (mut entries, mut exits) = (vec![0; size], vec![Vec::new(); size]);
    for &(from, to) in edges {
        entries[to] += 1;
        exits[from].push(to);
    }
    let mut free: Vec<_> = (0..size).filter(|&vertex| entries[vertex] == 0).collect();
    while let Some(vertex) = free.pop() {
        for &next in &exits[vertex] {
            entries[next] -= 1;
            free.extend((entries[next] == 0).then_some(next));
        }
    }
    entries.iter().all(|&left| left == 0)
}
