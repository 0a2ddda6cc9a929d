//! The usual algorithms, tuned as a contestant who wants the top time would: one read, padded
//! bytes, no bounds checks, and blind trust in the input.

pub mod dilation;
pub mod queue;
pub mod sweep;

/// A rival as a whole program.
pub fn command(job: &str, file: &str) {
    let text = std::fs::read(file).unwrap();
    match job {
        "read" => drop(std::hint::black_box(text)),
        "queue" => {
            let [ones, twos, threes] = queue::Town::parse(&text).spread();
            println!("{ones} {twos} {threes}");
        }
        "one-sweep" => {
            let sea = sweep::Sea::parse(&text);
            println!(
                "{}",
                sweep::Sorted::new(&sea.fish)
                    .most(sea.perimeter / 4, sea.perimeter / 2 - sea.perimeter / 4)
            );
        }
        "every-sweep" => println!("{}", sweep::Sea::parse(&text).most()),
        _ => panic!("no rival is called {job}"),
    }
}

/// Takes a number, and the byte after it, from the front of `text`.
fn number(text: &mut &[u8]) -> usize {
    let (mut number, mut at) = (0, 0);
    while text[at] >= b'0' {
        (number, at) = (number * 10 + usize::from(text[at] - b'0'), at + 1);
    }
    *text = &text[at + 1..];
    number
}
