//! Finds the simplest formats that fit many samples.
//!
//! A best-first search adds one part at a time, which must fit the next lines of every sample.
//! Each part costs more the more unusual it is. After each, the case may be over, which is checked
//! by reading the samples to their ends.

use std::collections::{BTreeMap, BTreeSet};

use super::amount::{Amount, Term};
use super::cases::Cases;
use super::describe::{Describer, SampleRow};
use super::document::Document;
use super::model::{Format, Group, Notation, Part};
use super::read::Reader;

/// Real formats are found within a few dozen drafts; this ends the search when there is none.
const MOST_DRAFTS: usize = 150;
/// The work of learning grows with the square of the fields.
const MOST_FIELDS: usize = 48;
/// Counts are looked for among this many of the latest headers.
const MOST_HEADERS: usize = 8;
/// A format may leave one sample in this many unread.
const SAMPLES_PER_MISFIT: usize = 10;
/// Fewer like lines than this are read one by one, since each may have a range of its own.
const LEAST_FIXED_ROWS: usize = 4;

const PART_COST: u32 = 2;
/// More than a part, so that "N, then N lines" is read as one case with a block of rows.
const CASES_COST: u32 = 3;
/// More than any stated length, since a free one fits nearly anything.
const FREE_ROWS_COST: u32 = 7;
/// Groups are rare, and every block could also be read as one.
const GROUP_COST: u32 = 5;
/// For a format that leaves samples unread, or whose cases look like parts of one case.
const DOUBT_COST: u32 = 6;

/// The start of a format, and how far it reads in each sample.
struct Draft<'a> {
    format: Format,
    readers: Vec<Reader<'a>>,
}

enum Step<'a> {
    Extend(Draft<'a>),
    Finish(Format),
}

/// The formats that fit `samples`, simplest first. No sample may be empty.
pub struct Formats<'a> {
    samples: &'a [Document<'a>],
    /// By cost, and then by age.
    queue: BTreeMap<(u32, usize), Step<'a>>,
    queued: usize,
    drafts: usize,
    may_open_with_rows: bool,
}

impl<'a> Formats<'a> {
    pub fn any(samples: &'a [Document<'a>]) -> Self {
        let mut formats = Self::counted(samples);
        formats.start(0, Cases::One);
        formats
    }

    /// Only formats whose first line is the number of cases.
    pub fn counted(samples: &'a [Document<'a>]) -> Self {
        let mut formats = Self {
            samples,
            queue: BTreeMap::new(),
            queued: 0,
            drafts: 0,
            may_open_with_rows: false,
        };
        let is_counted = |sample: &Document| sample.line(0).trim().parse::<usize>().is_ok();
        if samples.iter().all(is_counted) {
            formats.start(CASES_COST, Cases::Counted(0));
        }
        formats
    }

    /// Also those that are one list from the first line to a marker, or to the end.
    pub fn or_one_list(self) -> Self {
        Self { may_open_with_rows: true, ..self }
    }

    fn start(&mut self, cost: u32, cases: Cases) {
        let line = usize::from(cases.is_counted());
        let mut readers: Vec<_> =
            self.samples.iter().map(|sample| Reader::new(sample, line)).collect();
        readers.retain(|reader| reader.lines_left() > 0);
        let format = Format { cases, ..Format::default() };
        self.push(cost, Step::Extend(Draft { format, readers }));
    }

    fn push(&mut self, cost: u32, step: Step<'a>) {
        self.queued += 1;
        self.queue.insert((cost, self.queued), step);
    }

    /// Queues each way in which the case may be over after `format`.
    fn finish(&mut self, cost: u32, format: &Format) {
        let mut endings = vec![(0, format.cases.clone())];
        if format.cases == Cases::One {
            let closing = common_last_line(self.samples);
            endings.extend(closing.map(|line| (CASES_COST, Cases::Closed(line))));
            endings.push((CASES_COST + 1, Cases::ToEnd));
        }
        for (extra, cases) in endings {
            let format = Format { cases, ..format.clone() };
            let read = |sample| Reader::new(sample, 0).read_all(&format);
            let counts: Vec<_> = self.samples.iter().filter_map(read).collect();
            let misfits = self.samples.len() - counts.len();
            if misfits > self.samples.len() / SAMPLES_PER_MISFIT {
                continue;
            }
            // If every sample has the same number of uncounted cases, they are likely parts of one.
            let is_fixed = !format.cases.is_counted()
                && counts.iter().all(|&count| count > 1 && count == counts[0]);
            let is_doubtful = misfits > 0 || is_fixed && counts.len() > 1;
            self.push(cost + extra + u32::from(is_doubtful) * DOUBT_COST, Step::Finish(format));
            if !is_doubtful {
                return;
            }
        }
    }

    /// Queues each header that may count repeats of the parts after `draft`. A header that is the
    /// only field is left out, since `Cases::Counted` covers it.
    fn open_group(&mut self, cost: u32, draft: &Draft<'a>) {
        let format = &draft.format;
        if format.group.is_some() || format.fields.len() < 2 {
            return;
        }
        let (first_part, first_field) = (format.parts.len(), format.fields.len());
        let is_integer = |&field: &usize| format.fields[field] == Notation::INTEGER;
        for header in format.headers().into_iter().filter(is_integer) {
            let times = Amount::of(header, 0);
            let has_room = |reader: &Reader| {
                times.length(&reader.scope).is_some_and(|times| times <= reader.lines_left())
            };
            if draft.readers.iter().all(has_room) {
                let group = Some(Group { first_part, first_field, times });
                let format = Format { group, ..format.clone() };
                let mut readers = draft.readers.clone();
                readers.retain(|reader| times.value(&reader.scope) > 0);
                self.push(cost + GROUP_COST, Step::Extend(Draft { format, readers }));
            }
        }
    }

    /// Queues each part that may follow `draft`.
    fn extend(&mut self, cost: u32, draft: &Draft<'a>) {
        let mut headers = draft.format.headers();
        headers.retain(|&field| {
            matches!(draft.format.fields[field], Notation::INTEGER | Notation::Length)
        });
        let headers = &headers[headers.len().saturating_sub(MOST_HEADERS)..];
        let last_line = common_last_line(self.samples);
        let may_be_free = self.may_open_with_rows || !draft.format.parts.is_empty();
        let mut tried = BTreeSet::new();
        let mut attempt = |format: Format, rows: Option<Amount>, closing: Option<String>| {
            let Some(lengths) = draft.block_lengths(rows, closing.as_deref()) else { return };
            if !tried.insert((rows.is_some(), lengths.clone())) {
                return;
            }
            let (lines, is_block) = (draft.next_lines(&lengths), rows.is_some());
            for is_eager in [false, true] {
                let describer =
                    Describer { format: format.clone(), headers, is_block, is_eager, cost: 0 };
                if let Some((extra, next)) = draft.with_part(describer, rows, &closing, &lines) {
                    self.push(cost + PART_COST + extra, Step::Extend(next));
                }
            }
        };
        let stated = Amount::candidates(headers).into_iter().filter(|rows| !rows.uses_index());
        for rows in stated.chain(draft.fixed_rows()).map(Some).chain([None]) {
            attempt(draft.format.clone(), rows, None);
        }
        if draft.format.cases == Cases::One && may_be_free {
            let mut format = draft.format.clone();
            let rows = format.add_free_length();
            attempt(format, Some(rows), last_line);
        }
    }
}

impl Iterator for Formats<'_> {
    type Item = Format;

    fn next(&mut self) -> Option<Format> {
        loop {
            match self.queue.pop_first()? {
                (_, Step::Finish(format)) => return Some(format),
                ((cost, _), Step::Extend(draft)) if self.drafts < MOST_DRAFTS => {
                    self.drafts += 1;
                    let Format { parts, group, .. } = &draft.format;
                    if parts.len() > group.map_or(0, |group| group.first_part) {
                        self.finish(cost, &draft.format);
                    }
                    self.extend(cost, &draft);
                    self.open_group(cost, &draft);
                }
                _ => {}
            }
        }
    }
}

impl<'a> Draft<'a> {
    /// The lines that a part of `rows` would take of each sample, if all have so many.
    fn block_lengths(&self, rows: Option<Amount>, closing: Option<&str>) -> Option<Vec<usize>> {
        let length = |reader: &Reader| reader.part_length(rows, closing);
        let lengths: Vec<_> = self.readers.iter().map(length).collect::<Option<_>>()?;
        lengths.iter().any(|&length| length > 0).then_some(lengths)
    }

    /// The run of lines with equally many tokens that every sample has next, if it is a long one.
    fn fixed_rows(&self) -> Option<Amount> {
        let run = |reader: &Reader| {
            let mut widths = reader.rest().map(|line| line.split_ascii_whitespace().count());
            widths.next().map_or(0, |first| 1 + widths.take_while(|&width| width == first).count())
        };
        let rows = self.readers.iter().map(run).min()?;
        (rows >= LEAST_FIXED_ROWS).then_some(Term::Zero.plus(rows as i64))
    }

    /// The next `lengths` lines of each sample.
    fn next_lines(&self, lengths: &[usize]) -> Vec<SampleRow<'_>> {
        let blocks = self.readers.iter().zip(lengths).flat_map(|(reader, &length)| {
            reader.rest().take(length).enumerate().map(|(index, text)| {
                let tokens = text.split_ascii_whitespace().collect();
                SampleRow { tokens, text, scope: &reader.scope, index }
            })
        });
        blocks.collect()
    }

    /// The draft with one more part, which describes `lines`, and the cost of that part.
    fn with_part(
        &self,
        mut describer: Describer,
        rows: Option<Amount>,
        closing: &Option<String>,
        lines: &[SampleRow],
    ) -> Option<(u32, Self)> {
        let variants = describer.variants(lines)?;
        let Describer { mut format, cost, .. } = describer;
        let rows_cost = rows.map_or(0, |rows| match rows.term {
            Term::Free(_) => FREE_ROWS_COST,
            // "M changes and K queries" come mixed, so they are not two blocks.
            Term::Sum(..) if variants.len() > 1 => 0,
            _ => rows.oddness(),
        });
        let part = Part { rows, closing: closing.clone(), variants };
        let mut readers = self.readers.clone();
        for reader in &mut readers {
            reader.read_part(&format, &part)?;
        }
        format.parts.push(part);
        (format.fields.len() <= MOST_FIELDS).then_some((cost + rows_cost, Self { format, readers }))
    }
}

/// The last line of every sample, if they all have the same.
fn common_last_line(samples: &[Document]) -> Option<String> {
    let mut lasts = samples.iter().map(|sample| sample.text.lines().next_back());
    let last = lasts.next()??;
    lasts.all(|other| other == Some(last)).then(|| last.to_owned())
}
