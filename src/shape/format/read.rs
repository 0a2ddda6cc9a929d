//! Reads samples by a format, and records where each field's values are.

use super::amount::{Amount, FieldId, Scope, Term};
use super::document::{Document, parse_number};
use super::model::{Format, Notation, Part, Variant};

/// One value of a field in a sample.
#[derive(Clone)]
pub struct Occurrence<'a> {
    pub value: i64,
    /// A slice of `sample`.
    pub token: &'a str,
    sample: &'a Document<'a>,
    /// The case, numbered through all the samples.
    pub case: usize,
    pub line: usize,
    pub scope: Scope,
}

impl Occurrence<'_> {
    /// The sample with `token` in this place.
    pub fn replaced(&self, token: &str) -> String {
        let (text, bytes) = (self.sample.text, self.sample.bytes_of(self.token));
        [&text[..bytes.start], token, &text[bytes.end..]].concat()
    }
}

/// All that was read from the samples.
#[derive(Clone, Default)]
pub struct Parsed<'a> {
    /// By field.
    pub occurrences: Vec<Vec<Occurrence<'a>>>,
    pub cases: Vec<ParsedCase>,
    /// The fewest cases in a sample, and the most.
    pub fewest_cases: usize,
    pub most_cases: usize,
}

#[derive(Clone)]
pub struct ParsedCase {
    pub scope: Scope,
    /// The variant of each row, by part.
    pub variants: Vec<Vec<usize>>,
}

impl<'a> Parsed<'a> {
    /// Samples that do not fit `format` are skipped.
    pub fn new(format: &Format, samples: &'a [Document<'a>]) -> Self {
        let occurrences = vec![Vec::new(); format.fields.len()];
        let mut parsed = Self { occurrences, fewest_cases: usize::MAX, ..Self::default() };
        for sample in samples {
            let Some(cases) = Reader::new(sample, 0).read_all(format) else { continue };
            parsed.fewest_cases = parsed.fewest_cases.min(cases.max(1));
            parsed.most_cases = parsed.most_cases.max(cases);
            let mut reader = Reader { record: Some(parsed), ..Reader::new(sample, 0) };
            reader.read_all(format);
            parsed = reader.record.unwrap_or_default();
        }
        parsed
    }

    /// The occurrences of `field`, a case at a time.
    pub fn by_case(&self, field: FieldId) -> impl Iterator<Item = &[Occurrence<'a>]> {
        self.occurrences[field].chunk_by(|a, b| a.case == b.case)
    }

    /// The occurrences of `field`, a line at a time.
    pub fn by_line(&self, field: FieldId) -> impl Iterator<Item = &[Occurrence<'a>]> {
        self.occurrences[field].chunk_by(|a, b| (a.case, a.line) == (b.case, b.line))
    }
}

/// A place in a sample. Its methods give `None` where the sample does not fit the format.
#[derive(Clone)]
pub struct Reader<'a> {
    sample: &'a Document<'a>,
    line: usize,
    pub scope: Scope,
    /// Where to record what is read, if anywhere.
    record: Option<Parsed<'a>>,
}

impl<'a> Reader<'a> {
    pub fn new(sample: &'a Document<'a>, line: usize) -> Self {
        Self { sample, line, scope: Scope::default(), record: None }
    }

    pub fn lines_left(&self) -> usize {
        self.sample.line_count() - self.line
    }

    /// The lines that are left.
    pub fn rest(&self) -> std::str::Lines<'a> {
        self.sample.text[self.sample.line_bytes(self.line..self.sample.line_count())].lines()
    }

    /// The lines of each case, if the whole sample fits.
    pub fn case_lines(&mut self, format: &Format) -> Option<Vec<std::ops::Range<usize>>> {
        let mut cases = Vec::new();
        format.cases.walk(self.sample, usize::MAX, |line| {
            self.line = line;
            self.read_case(format)?;
            cases.push(line..self.line);
            Some(self.line)
        })?;
        Some(cases)
    }

    /// The number of lines that a part of `rows` takes from here, if so many are left.
    pub fn part_length(&self, rows: Option<Amount>, closing: Option<&str>) -> Option<usize> {
        let length = match rows {
            None => 1,
            Some(Amount { term: Term::Free(_), .. }) => {
                self.rest().take_while(|&line| closing != Some(line)).count()
            }
            Some(rows) => rows.length(&self.scope)?,
        };
        (length <= self.lines_left()).then_some(length)
    }

    /// Reads the whole sample, and gives the number of cases.
    pub fn read_all(&mut self, format: &Format) -> Option<usize> {
        format.cases.walk(self.sample, usize::MAX, |line| {
            self.line = line;
            self.read_case(format).map(|()| self.line)
        })
    }

    /// Each repeat of a group is recorded as a case of its own, since facts hold within one repeat.
    fn read_case(&mut self, format: &Format) -> Option<()> {
        let (lead, times) = format.grouping();
        let mut variants = Vec::new();
        for part in &format.parts[..lead] {
            variants.push(self.read_part(format, part)?);
        }
        for _ in 0..times.length(&self.scope).filter(|&times| times <= self.lines_left() + 1)? {
            variants.truncate(lead);
            for part in &format.parts[lead..] {
                variants.push(self.read_part(format, part)?);
            }
            if let Some(Parsed { cases, .. }) = &mut self.record {
                cases.push(ParsedCase { scope: self.scope.clone(), variants: variants.clone() });
            }
        }
        Some(())
    }

    /// Gives the variant of each row.
    pub fn read_part(&mut self, format: &Format, part: &Part) -> Option<Vec<usize>> {
        self.scope.values.resize(format.fields.len(), 0);
        let rows = self.part_length(part.rows, part.closing.as_deref())?;
        if let Some(amount) = part.rows {
            self.measure(amount, rows);
        }
        let (mut variants, mut tokens) = (Vec::new(), Vec::new());
        for (row, line) in self.rest().take(rows).enumerate() {
            tokens.clear();
            tokens.extend(line.split_ascii_whitespace());
            let matches = |variant: &Variant| {
                variant.keyword.as_deref().is_none_or(|word| tokens.first() == Some(&word))
            };
            let variant = part.variants.iter().position(matches)?;
            self.read_row(format, &part.variants[variant], &tokens, row)?;
            variants.push(variant);
            self.line += 1;
        }
        self.line += usize::from(part.closing.is_some());
        (self.line <= self.sample.line_count()).then_some(variants)
    }

    fn read_row(
        &mut self,
        format: &Format,
        variant: &Variant,
        tokens: &[&'a str],
        row: usize,
    ) -> Option<()> {
        let mut tokens = &tokens[usize::from(variant.keyword.is_some())..];
        for (place, item) in variant.items.iter().enumerate() {
            self.scope.index = row as i64;
            if let Notation::Word { is_whole_line: true, .. } = format.fields[item.field] {
                return self.read_token(format, item.field, self.rest().next()?);
            }
            let spare = tokens.len().saturating_sub(variant.items.len() - place - 1);
            let length = item.length.map_or(Some(1), |length| self.measure(length, spare))?;
            let (own, later) = tokens.split_at_checked(length)?;
            for (index, token) in own.iter().enumerate() {
                self.scope.index = if item.length.is_some() { index } else { row } as i64;
                self.read_token(format, item.field, token)?;
            }
            tokens = later;
        }
        tokens.is_empty().then_some(())
    }

    fn read_token(&mut self, format: &Format, field: FieldId, token: &'a str) -> Option<()> {
        let value = match &format.fields[field] {
            Notation::Number { decimals } => parse_number(token, *decimals)?,
            Notation::Choice(words) => words.iter().position(|word| word == token)? as i64,
            Notation::Word { length, .. } => {
                let found = token.chars().count();
                self.measure(*length, found).filter(|&length| length == found)? as i64
            }
            Notation::Length => return None,
        };
        self.set(field, value, token);
        Some(())
    }

    /// The value of `amount`. A free length is first set to the one that was `found`.
    fn measure(&mut self, amount: Amount, found: usize) -> Option<usize> {
        if let Term::Free(field) = amount.term {
            self.set(field, found as i64, &self.sample.text[..0]);
        }
        amount.length(&self.scope)
    }

    fn set(&mut self, field: FieldId, value: i64, token: &'a str) {
        self.scope.values[field] = value;
        if let Some(parsed) = &mut self.record {
            let (sample, case, line) = (self.sample, parsed.cases.len(), self.line);
            let scope = self.scope.clone();
            parsed.occurrences[field].push(Occurrence { value, token, sample, case, line, scope });
        }
    }
}
