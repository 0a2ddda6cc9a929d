fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (count, values) = input.strip_suffix('\n').unwrap().split_once('\n').unwrap();
    let values: Vec<u32> = values.split(' ').map(|value| value.parse().unwrap()).collect();
    assert!(count.parse() == Ok(values.len()) && values.len() <= 50);
    if values.iter().any(|value| !(1..=1000).contains(value)) {
        eprintln!("a value is out of range");
        std::process::exit(3);
    }
}
