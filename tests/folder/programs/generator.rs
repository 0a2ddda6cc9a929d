// At least 20 values out of 15, so some come twice. The first tells the seed.
fn main() {
    let seed: u64 = std::env::args().nth(1).map_or(0, |seed| seed.parse().unwrap());
    let values: Vec<_> = (0..20 + seed % 30).map(|n| (500 + (seed + n * n) % 15).to_string()).collect();
    println!("{}\n{}", values.len(), values.join(" "));
}
