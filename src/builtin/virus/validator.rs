pub fn virus(input: &mut Reader) -> Checked {
    let size = input.numbers(&[2..=1000, 2..=1000])?;
    let row = vec![-1..=2; size[1] as usize];
    let mut viruses = Vec::new();
    for _ in 0..size[0] {
        viruses.extend(input.numbers(&row)?.into_iter().filter(|&cell| cell > 0));
    }
    input.require(viruses == [1, 2] || viruses == [2, 1], "expected exactly one 1 and one 2")
}
