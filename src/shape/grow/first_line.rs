//! Tells a number of cases from a number of rows.
//!
//! "T, then T lines" and "N, then N numbers" look alike. Statements often leave the number of cases
//! open, and validators then guess a bound, so it grows only as far as a statement says.

use super::ranges::OUTLIERS;
use super::testlib;
use super::validator::Validator;
use crate::shape::format::{Cases, Document, Format, Formats};

/// What the validator's messages show about a number that stands alone on the first line.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstLine {
    CountsCases,
    /// It has a name, and not one for cases.
    CountsOther,
    Unknown,
}

impl FirstLine {
    pub fn ask(samples: &[Document], validator: &Validator) -> Self {
        let Some(sample) = samples.iter().find(|sample| sample.line_count() > 1) else {
            return Self::Unknown;
        };
        let (first, rest) = sample.text.split_once('\n').unwrap_or_default();
        let about_first =
            validator.complaint(&format!("{}\n{rest}", OUTLIERS[0])).unwrap_or_default();
        let about_rest = validator.complaint(&format!("{first}\n")).unwrap_or_default();
        let name = testlib::name(&about_first);
        let enters_case =
            testlib::mentions_case(&about_rest) && !testlib::mentions_case(&about_first);
        match name {
            _ if enters_case || name.is_some_and(testlib::names_case_count) => Self::CountsCases,
            Some(_) => Self::CountsOther,
            None => Self::Unknown,
        }
    }

    /// The formats to try, best first.
    pub fn formats<'a>(
        self,
        samples: &'a [Document<'a>],
        may_answer_each_line: bool,
    ) -> Formats<'a> {
        let is_counted = match self {
            Self::CountsCases => Formats::counted(samples).next().is_some(),
            Self::CountsOther => false,
            Self::Unknown => {
                may_answer_each_line
                    && Formats::any(samples).next().is_some_and(|format| is_bare_block(&format))
            }
        };
        // Lines that go on to a marker or the end, and get no answer each, may be one list.
        let is_open = |it: Format| matches!(it.cases, Cases::Closed(_) | Cases::ToEnd);
        match () {
            _ if is_counted => Formats::counted(samples),
            _ if !may_answer_each_line && Formats::any(samples).next().is_some_and(is_open) => {
                Formats::any(samples).or_one_list()
            }
            _ => Formats::any(samples),
        }
    }

    /// Whether the rows of `format` are really cases, which no counted format could read.
    pub fn counts_rows_as_cases(self, format: &Format, may_answer_each_line: bool) -> bool {
        self == Self::CountsCases && may_answer_each_line && is_bare_block(format)
    }

    /// Whether the cases of `format` may really be the rows of one case. They are not grown, so
    /// the input may then be short of its bounds.
    pub fn doubts(
        self,
        format: &Format,
        samples: &[Document],
        may_answer_each_line: bool,
        validator: &Validator,
    ) -> bool {
        let is_one_line = matches!(&format.parts[..], [part] if part.rows.is_none());
        match format.cases {
            Cases::One => false,
            Cases::Counted(_) => self == Self::CountsOther || self == Self::Unknown && is_one_line,
            Cases::Closed(_) if may_answer_each_line => false,
            Cases::Closed(_) | Cases::ToEnd => {
                let spoiled = |sample: &Document| format!("{} {}", OUTLIERS[0], sample.text);
                let complaint =
                    || samples.first().and_then(|sample| validator.complaint(&spoiled(sample)));
                is_one_line && !complaint().is_some_and(|message| testlib::mentions_case(&message))
            }
        }
    }
}

/// Whether `format` is a lone count and then so many rows of one form.
fn is_bare_block(format: &Format) -> bool {
    let [header, block] = &format.parts[..] else { return false };
    format.cases == Cases::One
        && header.items().count() == 1
        && block.plain_row().is_some()
        && block.rows.is_some_and(|rows| rows.oddness() == 0)
        && !block
            .items()
            .any(|item| item.length.or(format.fields[item.field].word_length()) == block.rows)
}
