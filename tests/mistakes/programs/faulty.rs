// Solutions to the three problems, each right but for the faults that its first argument lists.
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;

fn main() {
    let faults = std::env::args().nth(1).unwrap();
    let has = |fault: &str| faults.split('+').any(|listed| listed == fault);
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let numbers: Vec<i64> = words.iter().map_while(|word| word.parse().ok()).collect();
    if has("virus") {
        virus(&numbers, &has);
    } else if has("bomber") {
        bomber(numbers[2] as u64, &words[3..], &has);
    } else {
        fishing(&numbers, &has);
    }
}

fn virus(numbers: &[i64], has: &dyn Fn(&str) -> bool) {
    let (rows, columns, mut town) = (numbers[0], numbers[1], numbers[2..].to_vec());
    let mut hours = vec![0_u32; town.len()];
    let mut queue: VecDeque<_> = (0..town.len()).filter(|&at| town[at] > 0).collect();
    let reach = if has("square") { columns.min(rows) } else { columns };
    let clock = if has("byte-hours") { 255 } else { u32::MAX };
    let (own_ties, ties_move) = (has("own-ties"), has("ties-move"));
    let (only_two_ties, step) = (has("only-two-ties"), u32::from(!has("hour-behind")));
    assert!(!has("crash") || town.iter().filter(|&&cell| cell < 0).count() < 2);
    while has("hang") && columns >= 3 && black_box(town[0]) == 2 {}
    while let Some(from) = queue.pop_front() {
        let (row, column, virus) = (from as i64 / columns, from as i64 % columns, town[from]);
        for (row, column) in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)] {
            if (virus == 3 && !ties_move) || !(0..rows).contains(&row) || !(0..reach).contains(&column) {
                continue;
            }
            let at = (row * columns + column) as usize;
            if town[at] == 0 && hours[from] < clock {
                (town[at], hours[at]) = (virus, hours[from] + 1);
                queue.push_back(at);
            } else if town[at] > 0 && (own_ties || town[at] != virus) && hours[at] == hours[from] + step {
                town[at] = if only_two_ties && virus == 1 { town[at] } else { 3 };
            }
        }
    }
    let count = |virus| town.iter().filter(|&&cell| cell == virus).count();
    while has("waits") && black_box(count(0)) > 0 {}
    let noise = if has("unsteady") { RandomState::new().hash_one(0) } else { 0 };
    println!("{} {} {}", count(1), count(2), count(3) as u64 ^ noise);
}

fn bomber(seconds: u64, lines: &[&str], has: &dyn Fn(&str) -> bool) {
    let (rows, columns) = (lines.len(), lines[0].len());
    let mut grid: Vec<Vec<u8>> = lines.iter().map(|line| line.as_bytes().to_vec()).collect();
    if has("reads-zero") || has("reads-nothing") {
        let bomb = if has("reads-zero") { b'0' } else { b'o' };
        grid.iter_mut().flatten().for_each(|cell| *cell = if *cell == bomb { b'O' } else { b'.' });
    }
    let rounds = match seconds {
        _ if has("plays-all") => seconds / 2,
        1 => 0,
        _ if has("cycle") => seconds % 4 / 2,
        _ if has("late") && seconds >= 9 => 1,
        _ => 2 - seconds % 4 / 2,
    };
    let (no_up, in_place) = (has("no-up"), has("in-place"));
    for _ in 0..rounds {
        let mut next = vec![vec![b'O'; columns]; rows];
        let mut burst = vec![vec![false; columns]; rows];
        for (r, c) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
            let from_above = has("in-place-down") && r > 0 && burst[r - 1][c];
            if grid[r][c] == b'O' && (!in_place || next[r][c] == b'O') && !from_above {
                burst[r][c] = true;
                let up = if no_up { r } else { r.wrapping_sub(1) };
                for (r, c) in [(r, c), (up, c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
                    if r < rows && c < columns {
                        next[r][c] = b'.';
                    }
                }
            }
        }
        grid = next;
    }
    for row in grid {
        println!("{}", if seconds % 2 == 0 { "O".repeat(columns) } else { String::from_utf8(row).unwrap() });
    }
}

fn fishing(numbers: &[i64], has: &dyn Fn(&str) -> bool) {
    let (size, half) = (numbers[0], numbers[1] / 2);
    let mut fish: Vec<_> = numbers[3..].chunks(2).map(|pair| (pair[0], pair[1])).collect();
    if has("skips-last-fish") {
        fish.pop();
    }
    if has("byte-places") {
        fish = fish.iter().map(|&(row, column)| (row % 256, column % 256)).collect();
    }
    let last_row_fault = has("last-row");
    let (squares, corner, drops) = (!has("no-squares"), has("corner"), has("drops"));
    // How far past the last row and the last column a net may end, if that is checked.
    let slack = |axis| {
        let slack = i64::from(has("loose")) - i64::from(has("tight"));
        if drops && !has(axis) { slack } else { half }
    };
    let (last_row, last_column) = (size + slack("any-row"), size + slack("any-column"));
    let mut best = 0;
    for height in (1 + i64::from(has("from-two"))..half).filter(|height| squares || 2 * height != half) {
        let width = half - height;
        if has("quarter") && height >= half / 2 {
            break;
        }
        let mut starts = fish.clone();
        if has("never-last-line") {
            // Every place near a fish, in loops that end one too soon.
            let near = |&(r, c): &(i64, i64)| (0..=height).flat_map(move |up| (0..=width).map(move |back| (r - up, c - back)));
            starts = fish.iter().flat_map(near).filter(|&(r, c)| r > 0 && c > 0 && r + height < size && c + width < size).collect();
        }
        let pairs = if has("never-last-line") { 0 } else { fish.len() };
        for (above, beside) in starts.iter().flat_map(|a| fish[..pairs].iter().chain([a]).map(move |b| (a, b))) {
            let (top, left) = (above.0, beside.1);
            if (corner && above != beside) || top + height > last_row || left + width > last_column {
                continue;
            }
            // As a net does that is walked round each fish, and is stopped by the shore.
            if last_row_fault && top == size && left > 1 && left + width < size && height == 1 {
                continue;
            }
            let inside = |&&(r, c): &&(i64, i64)| top <= r && r <= top + height && left <= c && c <= left + width;
            best = best.max(fish.iter().filter(inside).count());
        }
    }
    println!("{best}");
}
