pub fn bomber(input: &mut Reader) -> Checked {
    field(input, 200)
}

pub fn bomber2(input: &mut Reader) -> Checked {
    field(input, 1_000_000_000)
}

fn field(input: &mut Reader, most_seconds: i64) -> Checked {
    let header = input.numbers(&[1..=200, 1..=200, 1..=most_seconds])?;
    for _ in 0..header[0] {
        let row = input.line()?;
        input.require(row.len() as i64 == header[1], "the row has the wrong length")?;
        input.require(row.chars().all(|cell| ".O".contains(cell)), "a cell is `.` or `O`")?;
    }
    Ok(())
}
