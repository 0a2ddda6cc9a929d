//! How wide the numbers in a text are.
//!
//! A statement often promises that the answer fits in 32 or 64 bits, and a validator seldom checks
//! it. A program that relies on the promise is right.

/// How programs print a floating-point number that has overflowed.
const NO_NUMBERS: [&str; 4] = ["inf", "nan", "Infinity", "NaN"];

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Width {
    #[default]
    Bits32,
    Bits64,
    Any,
}

impl Width {
    /// The least signed type that holds the whole part of every number in `text`.
    pub fn of(text: &str) -> Self {
        let of_token = |token: &str| {
            let whole = token.split_once('.').map_or(token, |(whole, _)| whole);
            let digits = whole.strip_prefix('-').unwrap_or(whole);
            match whole.parse::<i64>() {
                Ok(number) if i32::try_from(number).is_ok() => Self::Bits32,
                Ok(_) => Self::Bits64,
                Err(_) if NO_NUMBERS.contains(&digits) => Self::Any,
                Err(_) if !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit()) => {
                    Self::Any
                }
                Err(_) => Self::Bits32,
            }
        };
        text.split_ascii_whitespace().map(of_token).max().unwrap_or_default()
    }
}

#[test]
fn a_text_is_as_wide_as_its_widest_number() {
    assert_eq!(Width::of("-2147483648 2147483647 - 0.12345678901234 INF"), Width::Bits32);
    assert_eq!(["1 2147483648", "2147483648.5"].map(Width::of), [Width::Bits64; 2]);
    assert_eq!(["inf", "-nan"].map(Width::of), [Width::Any; 2]);
    assert_eq!(Width::of("-9223372036854775809 1"), Width::Any);
}
