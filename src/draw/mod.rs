//! Scenes to terminal, SVG, PNG, GIF and HTML. It knows no problem.

/// A number with a comma between each three digits.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
