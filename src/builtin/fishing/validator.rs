pub fn fishing(input: &mut Reader) -> Checked {
    let header = input.numbers(&[2..=10_000, 4..=100, 1..=100])?;
    let (side, length) = (header[0], header[1]);
    input.require(length % 2 == 0, "the net's length must be even")?;
    input.require(length <= 4 * (side - 1), "the net must fit in the sea")?;
    let mut seen = std::collections::HashSet::new();
    for _ in 0..header[2] {
        let fish = input.numbers(&[1..=side, 1..=side])?;
        input.require(seen.insert(fish), "two fish share a place")?;
    }
    Ok(())
}
