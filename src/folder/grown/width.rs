//! How wide the whole numbers in a text are.
//!
//! A statement often promises that the answer fits in 32 or 64 bits, and a validator seldom checks
//! it. A program that relies on the promise is right.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    #[default]
    Bits32,
    Bits64,
    Any,
}

impl Width {
    /// The least signed type that holds every whole number in `text`.
    pub fn of(text: &str) -> Self {
        let of_token = |token: &str| {
            let digits = token.strip_prefix('-').unwrap_or(token);
            match token.parse::<i64>() {
                Ok(number) if i32::try_from(number).is_ok() => Self::Bits32,
                Ok(_) => Self::Bits64,
                Err(_)
                    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) =>
                {
                    Self::Any
                }
                Err(_) => Self::Bits32,
            }
        };
        text.split_ascii_whitespace().map(of_token).max().unwrap_or_default()
    }
}

#[test]
fn a_text_is_as_wide_as_its_widest_whole_number() {
    assert_eq!(Width::of("-2147483648 2147483647 - 12345678901234.5 word"), Width::Bits32);
    assert_eq!(Width::of("1 2147483648"), Width::Bits64);
    assert_eq!(Width::of("-9223372036854775809 1"), Width::Any);
}
