// A wrong solution, on purpose: it casts only nets that fit with a fish on an edge.
use std::io::{read_to_string, stdin};

fn main() {
    let input = read_to_string(stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (size, half) = (numbers[0], numbers[1] / 2);
    let fish: Vec<(i32, i32)> = numbers[3..].chunks(2).map(|pair| (pair[0], pair[1])).collect();

    let mut best = 0;
    for height in 1..half {
        let width = half - height;
        for &(row, column) in &fish {
            let along = (0..=width).flat_map(|k| [(row, column - k), (row - height, column - k)]);
            let down = (0..=height).flat_map(|k| [(row - k, column), (row - k, column - width)]);
            for (top, left) in along.chain(down) {
                let (bottom, right) = (top + height, left + width);
                if top >= 1 && left >= 1 && bottom <= size && right <= size {
                    let inside = |&&(r, c): &&(i32, i32)| top <= r && r <= bottom && left <= c && c <= right;
                    best = best.max(fish.iter().filter(inside).count());
                }
            }
        }
    }
    println!("{best}");
}
