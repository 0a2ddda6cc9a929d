//! What people read, in English and Korean.
//!
//! Logic never holds prose. It calls a function that [`words!`] made in a `words.rs` beside it and
//! passes the [`Text`] on; only the code that prints picks a language.

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::Display;
use std::sync::OnceLock;

/// A language that people can read monun in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    Korean,
}

static CURRENT: OnceLock<Locale> = OnceLock::new();

thread_local! {
    static OF_THIS_THREAD: Cell<Option<Locale>> = const { Cell::new(None) };
}

impl Locale {
    /// The language of a tag such as `ko`, `ko-KR` or `en_US.UTF-8`, if monun speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.split(['_', '-', '.', '@']).next()?;
        match language.to_ascii_lowercase().as_str() {
            "en" | "english" | "c" | "posix" => Some(Self::English),
            "ko" | "kr" | "korean" | "한국어" => Some(Self::Korean),
            _ => None,
        }
    }

    /// The two-letter code, as in HTML's `lang`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The language of this process: the one [chosen](Self::choose), else the environment's.
    pub fn current() -> Self {
        OF_THIS_THREAD.get().unwrap_or_else(Self::of_process)
    }

    /// Does `work` with this as the [current](Self::current) language, on this thread alone.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = OF_THIS_THREAD.replace(Some(self));
        let done = work();
        OF_THIS_THREAD.set(before);
        done
    }

    fn of_process() -> Self {
        *CURRENT.get_or_init(|| {
            ["LC_ALL", "LC_MESSAGES", "LANG"]
                .iter()
                .find_map(|name| std::env::var(name).ok().filter(|tag| !tag.is_empty()))
                .or_else(system_tag)
                .and_then(|tag| Self::from_tag(&tag))
                .unwrap_or(Self::English)
        })
    }

    /// Overrides the environment. It has no effect once anything has been printed.
    pub fn choose(self) {
        CURRENT.get_or_init(|| self);
    }
}

/// Windows keeps the user's language in no variable.
fn system_tag() -> Option<String> {
    #[cfg(windows)]
    return sys_locale::get_locale();
    #[cfg(not(windows))]
    None
}

/// One thing to say, in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Text {
    english: Cow<'static, str>,
    korean: Cow<'static, str>,
    /// Endings that each suggest a flag. They are no part of the text until a front end adds them.
    tips: Vec<(String, Text)>,
}

impl Text {
    /// Fixed prose, such as two files from `include_str!`.
    pub const fn fixed(english: &'static str, korean: &'static str) -> Self {
        Self { english: Cow::Borrowed(english), korean: Cow::Borrowed(korean), tips: Vec::new() }
    }

    /// Whatever `write` makes in each language.
    pub fn from_fn(write: impl Fn(Locale) -> String) -> Self {
        let [english, korean] = [Locale::English, Locale::Korean].map(|it| write(it).into());
        Self { english, korean, tips: Vec::new() }
    }

    /// Each of `parts` on a line of its own.
    pub fn lines(parts: &[Self]) -> Self {
        Self::joined(parts, "\n")
    }

    /// All of `parts` as one paragraph.
    pub fn sentences(parts: &[Self]) -> Self {
        Self::joined(parts, " ")
    }

    fn joined(parts: &[Self], gap: &str) -> Self {
        let join = |locale| parts.iter().map(|it| it.get(locale)).collect::<Vec<_>>().join(gap);
        Self { tips: parts.iter().flat_map(|it| it.tips.clone()).collect(), ..Self::from_fn(join) }
    }

    /// Adds an ending that suggests `flag`, such as `--seed`. It starts with what joins it on.
    pub fn tip(mut self, flag: &str, ending: Self) -> Self {
        self.tips.push((flag.to_owned(), ending));
        self
    }

    /// The text with the tips whose flags the user can still add. Only a front end knows those.
    pub fn with_tips(&self, open_flags: &[String]) -> Self {
        let tips = self.tips.iter().filter(|(flag, _)| open_flags.contains(flag));
        let parts: Vec<_> = [self].into_iter().chain(tips.map(|(_, tip)| tip)).collect();
        Self::from_fn(|locale| parts.iter().map(|it| it.get(locale)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.english.is_empty()
    }

    pub fn first_line(&self) -> Self {
        Self::from_fn(|locale| self.get(locale).lines().next().unwrap_or_default().to_owned())
    }

    /// The text in one language.
    pub fn get(&self, locale: Locale) -> &str {
        match locale {
            Locale::English => &self.english,
            Locale::Korean => &self.korean,
        }
    }

    /// The text in the [current](Locale::current) language.
    pub fn local(&self) -> &str {
        self.get(Locale::current())
    }
}

/// What can fill a gap in a sentence: a [`Text`], or anything that reads the same everywhere.
pub trait Say {
    /// The words for the gap.
    fn say(&self, locale: Locale) -> String;
}

impl<T: Display> Say for T {
    fn say(&self, _: Locale) -> String {
        self.to_string()
    }
}

impl Say for Text {
    fn say(&self, locale: Locale) -> String {
        self.get(locale).to_owned()
    }
}

impl Say for &Text {
    fn say(&self, locale: Locale) -> String {
        self.get(locale).to_owned()
    }
}

/// Makes a function that returns a [`Text`] for each entry. The compiler checks that both
/// languages are there and that each fills every gap.
///
/// ```text
/// words! {
///     missing_row(row) => "row {row} is missing", "{row}번째 행이 없습니다";
/// }
/// ```
macro_rules! words {
    ($($name:ident($($gap:ident),*) => $english:literal, $korean:literal;)*) => {$(
        pub fn $name($($gap: impl $crate::base::locale::Say),*) -> $crate::base::locale::Text {
            $crate::base::locale::Text::from_fn(|locale| match locale {
                $crate::base::locale::Locale::English => format!($english $(, $gap = $gap.say(locale))*),
                $crate::base::locale::Locale::Korean => format!($korean $(, $gap = $gap.say(locale))*),
            })
        }
    )*};
}
pub(crate) use words;

#[cfg(test)]
mod tests {
    use super::*;

    words! {
        row(number) => "row {number}", "{number}행";
        missing(what) => "{what} is missing", "{what}이 없습니다";
    }

    #[test]
    fn a_text_inside_a_text_follows_its_language() {
        let text = missing(row(3));
        assert_eq!(text.get(Locale::English), "row 3 is missing");
        assert_eq!(text.get(Locale::Korean), "3행이 없습니다");
    }

    #[test]
    fn a_tip_shows_only_where_its_flag_is_open() {
        let text = row(1).tip("--a", Text::fixed(", a", "")).tip("--b", Text::fixed(", b", ""));
        assert_eq!(text.get(Locale::English), "row 1");
        assert_eq!(text.with_tips(&["--b".into()]).get(Locale::English), "row 1, b");
    }

    #[test]
    fn tags_are_read_by_their_language() {
        assert_eq!(Locale::from_tag("ko_KR.UTF-8"), Some(Locale::Korean));
        assert_eq!(Locale::from_tag("C.UTF-8"), Some(Locale::English));
        assert_eq!(Locale::from_tag("kok_IN"), None);
    }
}
