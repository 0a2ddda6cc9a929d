// Wrong whenever a value comes twice.
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", input.split_whitespace().next().unwrap());
}
