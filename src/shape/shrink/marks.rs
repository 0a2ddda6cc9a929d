//! A set of positions that takes a few bits for each position, where a list would take 64 for each member.

const WORD: usize = u64::BITS as usize;

/// [`Marks`] in the making.
pub struct Marker(Vec<u64>);

impl Marker {
    /// With room for the positions up to and including `last`.
    pub fn new(last: usize) -> Self {
        Self(vec![0; last / WORD + 2])
    }

    pub fn mark(&mut self, position: usize) {
        self.0[position / WORD] |= 1 << (position % WORD);
    }

    pub fn finish(self) -> Marks {
        let (mut before, mut signposts, mut count) = (Vec::with_capacity(self.0.len()), vec![], 0);
        for (index, word) in self.0.iter().enumerate() {
            before.push(count);
            count += word.count_ones() as usize;
            signposts.resize(count.div_ceil(WORD), index);
        }
        signposts.push(self.0.len() - 1);
        Marks { words: self.0, before, signposts }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Marks {
    words: Vec<u64>,
    /// For each word, the marks before it. The last word is empty.
    before: Vec<usize>,
    /// The word of every 64th mark, and then the last word.
    signposts: Vec<usize>,
}

impl Marks {
    pub fn count(&self) -> usize {
        self.before[self.before.len() - 1]
    }

    /// How many marks lie before `position`, which is at most one past the last that had room.
    pub fn before(&self, position: usize) -> usize {
        let earlier = self.words[position / WORD] & ((1 << (position % WORD)) - 1);
        self.before[position / WORD] + earlier.count_ones() as usize
    }

    pub fn any_in(&self, positions: std::ops::Range<usize>) -> bool {
        self.before(positions.start) < self.before(positions.end)
    }

    /// The position of the mark that has `nth` before it. There must be one.
    pub fn nth(&self, nth: usize) -> usize {
        let (first, last) = (self.signposts[nth / WORD], self.signposts[nth / WORD + 1]);
        let index = first + self.before[first + 1..=last].partition_point(|&count| count <= nth);
        let word = (self.before[index]..nth).fold(self.words[index], |word, _| word & (word - 1));
        index * WORD + word.trailing_zeros() as usize
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::engine::testing::seeded(64))]

        #[test]
        fn marks_answer_as_a_sorted_list_does(
            gaps in prop::collection::vec(prop_oneof![20 => 1..3usize, 1 => 1..300usize], 0..400),
        ) {
            let list: Vec<_> = gaps.iter().scan(0, |at, gap| { *at += gap; Some(*at - 1) }).collect();
            let last = list.last().copied().unwrap_or(0);
            let mut marker = Marker::new(last);
            list.iter().for_each(|&at| marker.mark(at));
            let marks = marker.finish();
            prop_assert_eq!(&(0..marks.count()).map(|nth| marks.nth(nth)).collect::<Vec<_>>(), &list);
            for at in 0..=last + 1 {
                prop_assert_eq!(marks.before(at), list.partition_point(|&mark| mark < at));
            }
        }
    }
}
