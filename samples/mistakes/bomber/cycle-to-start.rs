// A wrong solution, on purpose: it takes second 5 for the starting grid.
use std::io::{read_to_string, stdin};

fn main() {
    let input = read_to_string(stdin()).unwrap();
    let words: Vec<&str> = input.split_whitespace().collect();
    let seconds: u64 = words[2].parse().unwrap();
    let grid = &words[3..];
    let bomb = |r: usize, c: usize| grid.get(r).and_then(|row| row.as_bytes().get(c)) == Some(&b'O');

    for r in 0..grid.len() {
        let cell = |c: usize| {
            let near = [(r, c), (r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
            let full = match seconds % 4 {
                1 => bomb(r, c),
                3 => !near.iter().any(|&(r, c)| bomb(r, c)),
                _ => true,
            };
            if full { 'O' } else { '.' }
        };
        println!("{}", (0..grid[r].len()).map(cell).collect::<String>());
    }
}
