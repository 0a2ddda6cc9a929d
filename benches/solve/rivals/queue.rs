//! The virus race as a breadth-first search on padded bytes, with a frontier for each virus.

use super::number;

pub const CLEAN: u8 = 0;
pub const CLOSED: u8 = 1;
/// Reached by virus 1 in this very hour, so virus 2 can still make it a tie.
const FRESH: u8 = 2;

#[derive(Clone)]
pub struct Town {
    pub rows: usize,
    pub columns: usize,
    /// `columns + 1` to a row, with closed cells all around.
    pub cells: Vec<u8>,
    pub sources: [Vec<u32>; 2],
}

impl Town {
    pub fn parse(mut text: &[u8]) -> Self {
        let (rows, columns) = (number(&mut text), number(&mut text));
        let (mut cells, mut sources) = (vec![CLOSED; (rows + 2) * (columns + 1)], [vec![], vec![]]);
        let mut at = 0;
        for row in 1..=rows {
            for (index, cell) in
                (row * (columns + 1)..).zip(&mut cells[row * (columns + 1)..][..columns])
            {
                // SAFETY: the benchmark's inputs are whole and exactly laid out.
                let byte = unsafe { *text.get_unchecked(at) };
                *cell = u8::from(byte != b'0');
                if byte > b'0' {
                    sources[usize::from(byte - b'1')].push(index as u32);
                }
                at += 2 + usize::from(byte == b'-');
            }
        }
        Self { rows, columns, cells, sources }
    }

    pub fn spread(&mut self) -> [u64; 3] {
        let stride = self.columns + 1;
        let mut counts = [0; 3];
        // Only the part of a queue that is in use is ever touched.
        let mut queues = [vec![0u32; self.cells.len()], vec![0u32; self.cells.len()]];
        queues
            .iter_mut()
            .zip(&self.sources)
            .for_each(|(queue, sources)| queue[..sources.len()].copy_from_slice(sources));
        let (cells, ones, twos) =
            (self.cells.as_mut_ptr(), queues[0].as_mut_ptr(), queues[1].as_mut_ptr());
        let (mut one_head, mut one_tail, mut two_head, mut two_tail) =
            (0, self.sources[0].len(), 0, self.sources[1].len());
        // SAFETY: only clean cells are queued, each once, and the padding keeps their neighbours in range.
        unsafe {
            while one_head < one_tail || two_head < two_tail {
                let (one_end, two_end) = (one_tail, two_tail);
                for index in one_head..one_end {
                    let from = *ones.add(index) as usize;
                    for to in [from - stride, from - 1, from + 1, from + stride] {
                        if *cells.add(to) == CLEAN {
                            (*cells.add(to), *ones.add(one_tail)) = (FRESH, to as u32);
                            one_tail += 1;
                        }
                    }
                }
                for index in two_head..two_end {
                    let from = *twos.add(index) as usize;
                    for to in [from - stride, from - 1, from + 1, from + stride] {
                        let cell = *cells.add(to);
                        if cell != CLOSED {
                            *cells.add(to) = CLOSED;
                            *twos.add(two_tail) = to as u32;
                            two_tail += usize::from(cell == CLEAN);
                            counts[2] += u64::from(cell == FRESH);
                        }
                    }
                }
                let reached = one_end..std::mem::replace(&mut one_tail, one_end);
                for index in reached {
                    let at = *ones.add(index);
                    *ones.add(one_tail) = at;
                    one_tail += usize::from(*cells.add(at as usize) == FRESH);
                    *cells.add(at as usize) = CLOSED;
                }
                counts[0] += (one_end - one_head) as u64;
                counts[1] += (two_end - two_head) as u64;
                (one_head, two_head) = (one_end, two_end);
                // Starting over now and then keeps the queues in the cache.
                for (queue, head, tail) in
                    [(ones, &mut one_head, &mut one_tail), (twos, &mut two_head, &mut two_tail)]
                {
                    if *head > 4096 + 8 * (*tail - *head) {
                        queue.copy_from(queue.add(*head), *tail - *head);
                        (*head, *tail) = (0, *tail - *head);
                    }
                }
            }
        }
        counts
    }
}
