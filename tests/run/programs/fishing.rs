use std::hint::black_box;

fn deep(depth: u32) -> u8 {
    let frame = black_box([0; 256]);
    if depth == 0 { 1 } else { deep(depth - 1) + black_box(&frame)[0] }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (half, fish): (i32, Vec<&[i32]>) = (numbers[1] / 2, numbers[3..].chunks(2).collect());
    let mut kept: Vec<Vec<u8>> = Vec::new();
    match if numbers[0] == 7777 && fish.len() == 1 { fish[0][0] } else { 0 } {
        1 => return println!("0"),
        2 => return println!(" 1"),
        3 => loop {},
        4 => loop {
            kept.push(black_box(vec![1; 1 << 20]));
        },
        5 => loop {
            println!("{}", "x".repeat(1 << 16));
        },
        6 => return println!("{:?}", kept[3]),
        7 => return println!("{}", deep(100_000)),
        _ => {}
    }
    let mut best = 0;
    for h in 1..half {
        for top in &fish {
            let band: Vec<_> = fish.iter().filter(|f| (0..=h).contains(&(f[0] - top[0]))).collect();
            for left in &band {
                let caught = band.iter().filter(|f| (0..=half - h).contains(&(f[1] - left[1])));
                best = best.max(caught.count());
            }
        }
    }
    println!("{best}");
}
