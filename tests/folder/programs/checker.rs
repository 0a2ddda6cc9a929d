// Exits with the difference between the output and the answer, once it has seen the input.
fn main() {
    let files: Vec<_> = std::env::args().skip(1).map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let number = |text: &str| text.trim().parse::<i32>().unwrap();
    assert!(files[0].lines().count() == 2);
    std::process::exit((number(&files[1]) - number(&files[2])).max(0));
}
