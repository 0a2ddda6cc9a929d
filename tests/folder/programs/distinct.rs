// The problem: N (1 to 50), then N values (1 to 1000). Print how many different values there are.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut values: Vec<&str> = input.split_whitespace().skip(1).collect();
    values.sort();
    values.dedup();
    println!("{}", values.len());
}
