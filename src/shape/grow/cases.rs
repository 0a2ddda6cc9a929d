//! Tells a number of cases from a number of rows.
//!
//! "T, then T lines" and "N, then N numbers" look alike. Statements often leave the number of cases
//! open, and validators then guess a bound, so it must never be grown.

use super::format::{Cases, Format};
use super::hint;
use super::infer::Formats;
use super::oracle::Oracle;
use super::ranges::OUTLIERS;
use super::read::Sample;

/// What the validator lets on about a number that stands alone on the first line.
#[derive(Clone, Copy, PartialEq)]
pub enum FirstLine {
    CountsCases,
    /// It has a name, and not one for cases.
    CountsOther,
    Unknown,
}

impl FirstLine {
    pub fn ask(samples: &[Sample], oracle: &Oracle) -> Self {
        let Some(sample) = samples.iter().find(|sample| sample.lines.len() > 1) else {
            return Self::Unknown;
        };
        let (first, rest) = sample.text.split_once('\n').unwrap_or_default();
        let about_first = oracle.complaint(&format!("{}\n{rest}", OUTLIERS[0])).unwrap_or_default();
        let about_rest = oracle.complaint(&format!("{first}\n")).unwrap_or_default();
        let name = hint::name(&about_first);
        let enters_case = hint::mentions_case(&about_rest) && !hint::mentions_case(&about_first);
        match name {
            _ if enters_case || name.is_some_and(hint::names_case_count) => Self::CountsCases,
            Some(_) => Self::CountsOther,
            None => Self::Unknown,
        }
    }

    /// The formats to try, best first.
    pub fn formats<'a>(self, samples: &'a [Sample<'a>], may_answer_each_line: bool) -> Formats<'a> {
        let is_counted = match self {
            Self::CountsCases => Formats::counted(samples).next().is_some(),
            Self::CountsOther => false,
            Self::Unknown => {
                may_answer_each_line
                    && Formats::any(samples).next().is_some_and(|format| is_bare_block(&format))
            }
        };
        if is_counted { Formats::counted(samples) } else { Formats::any(samples) }
    }

    /// Whether what `format` takes for cases may be the rows of one case, which then stay few.
    pub fn doubts(
        self,
        format: &Format,
        samples: &[Sample],
        may_answer_each_line: bool,
        oracle: &Oracle,
    ) -> bool {
        let is_one_line = matches!(&format.parts[..], [part] if part.rows.is_none());
        match format.cases {
            Cases::One => false,
            Cases::Counted => self == Self::CountsOther || self == Self::Unknown && is_one_line,
            Cases::Closed(_) if may_answer_each_line => false,
            Cases::Closed(_) | Cases::ToEnd => {
                let spoiled = |sample: &Sample| format!("{} {}", OUTLIERS[0], sample.text);
                let complaint =
                    || samples.first().and_then(|sample| oracle.complaint(&spoiled(sample)));
                is_one_line && !complaint().is_some_and(|message| hint::mentions_case(&message))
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
