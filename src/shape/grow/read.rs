//! Reads samples by a format, and notes where each field's values stand.

use super::amount::{Amount, FieldId, Scope, Term};
use super::format::{Cases, Format, Notation, Part, Variant, parse_number};

/// A line of a sample, whole and in tokens.
pub struct SplitLine<'a> {
    pub text: &'a str,
    pub tokens: Vec<&'a str>,
}

pub struct Sample<'a> {
    pub text: &'a str,
    pub lines: Vec<SplitLine<'a>>,
}

impl<'a> Sample<'a> {
    pub fn new(text: &'a str) -> Self {
        let split = |text: &'a str| SplitLine { text, tokens: text.split_whitespace().collect() };
        Self { text, lines: text.lines().map(split).collect() }
    }
}

/// One value of a field in a sample.
#[derive(Clone)]
pub struct Sighting<'a> {
    pub value: i64,
    /// A slice of `sample`.
    pub token: &'a str,
    pub sample: &'a str,
    /// The case, numbered through all the samples.
    pub case: usize,
    pub line: usize,
    pub scope: Scope,
}

impl Sighting<'_> {
    /// The sample with `token` in this place.
    pub fn replaced(&self, token: &str) -> String {
        let start = self.token.as_ptr().addr() - self.sample.as_ptr().addr();
        [&self.sample[..start], token, &self.sample[start + self.token.len()..]].concat()
    }
}

/// All that was read from the samples.
#[derive(Default)]
pub struct Readings<'a> {
    /// By field.
    pub sightings: Vec<Vec<Sighting<'a>>>,
    /// By case.
    pub cases: Vec<CaseReading>,
    /// The fewest cases in a sample.
    pub fewest_cases: usize,
}

pub struct CaseReading {
    pub scope: Scope,
    /// The variant of each row, by part.
    pub variants: Vec<Vec<usize>>,
}

impl<'a> Readings<'a> {
    /// Samples that do not fit `format` are passed over.
    pub fn new(format: &Format, samples: &'a [Sample<'a>]) -> Self {
        let sightings = vec![Vec::new(); format.fields.len()];
        let mut readings = Self { sightings, cases: Vec::new(), fewest_cases: usize::MAX };
        for sample in samples.iter().filter(|sample| count_cases(format, sample).is_some()) {
            let cases = Reader::new(sample, 0).read_all(format, Some(&mut readings));
            readings.fewest_cases = readings.fewest_cases.min(cases.unwrap_or(1).max(1));
        }
        readings
    }

    /// The sightings of `field`, a case at a time.
    pub fn by_case(&self, field: FieldId) -> impl Iterator<Item = &[Sighting<'a>]> {
        self.sightings[field].chunk_by(|a, b| a.case == b.case)
    }

    /// The sightings of `field`, a line at a time.
    pub fn by_line(&self, field: FieldId) -> impl Iterator<Item = &[Sighting<'a>]> {
        self.sightings[field].chunk_by(|a, b| (a.case, a.line) == (b.case, b.line))
    }
}

/// The number of cases in `sample`, if it fits `format`.
pub fn count_cases(format: &Format, sample: &Sample) -> Option<usize> {
    Reader::new(sample, 0).read_all(format, None)
}

/// Where to note what is read, if anywhere.
type Notes<'n, 'a> = Option<&'n mut Readings<'a>>;

/// A place in a sample. Its methods give `None` where the sample does not fit the format.
#[derive(Clone)]
pub struct Reader<'a> {
    sample: &'a Sample<'a>,
    line: usize,
    pub scope: Scope,
}

impl<'a> Reader<'a> {
    pub fn new(sample: &'a Sample<'a>, line: usize) -> Self {
        Self { sample, line, scope: Scope::default() }
    }

    pub fn rest(&self) -> &'a [SplitLine<'a>] {
        self.sample.lines.get(self.line..).unwrap_or_default()
    }

    /// Gives the number of cases.
    fn read_all(&mut self, format: &Format, mut notes: Notes<'_, 'a>) -> Option<usize> {
        let mut stated = 1;
        if format.cases == Cases::Counted {
            stated = self.rest().first()?.text.trim().parse().ok()?;
            self.line += 1;
        }
        for cases in 0.. {
            let is_over = match &format.cases {
                Cases::One | Cases::Counted => cases == stated && self.rest().is_empty(),
                Cases::Closed(closing) => matches!(self.rest(), [last] if last.text == closing),
                Cases::ToEnd => self.rest().is_empty(),
            };
            if is_over {
                return Some(cases);
            }
            let start = self.line;
            self.read_case(format, &mut notes).filter(|()| self.line > start)?;
        }
        None
    }

    /// Each repeat of a group is noted as a case of its own, since facts hold within one repeat.
    fn read_case(&mut self, format: &Format, notes: &mut Notes<'_, 'a>) -> Option<()> {
        let (lead, times) = format.grouping();
        let mut variants = Vec::new();
        for part in &format.parts[..lead] {
            variants.push(self.read_part(format, part, notes.as_deref_mut())?);
        }
        for _ in 0..times.length(&self.scope).filter(|&times| times <= self.rest().len() + 1)? {
            variants.truncate(lead);
            for part in &format.parts[lead..] {
                variants.push(self.read_part(format, part, notes.as_deref_mut())?);
            }
            if let Some(notes) = notes {
                notes
                    .cases
                    .push(CaseReading { scope: self.scope.clone(), variants: variants.clone() });
            }
        }
        Some(())
    }

    /// Gives the variant of each row.
    pub fn read_part(
        &mut self,
        format: &Format,
        part: &Part,
        mut notes: Notes<'_, 'a>,
    ) -> Option<Vec<usize>> {
        self.scope.values.resize(format.fields.len(), 0);
        let rest = self.rest();
        let is_closing = |line: &SplitLine| part.closing.as_deref() == Some(line.text);
        let rows = match part.rows {
            Some(rows) => {
                let found = || rest.iter().take_while(|line| !is_closing(line)).count();
                self.measure(rows, found, &mut notes)?
            }
            None => 1,
        };
        let mut variants = Vec::new();
        for (row, line) in rest.get(..rows)?.iter().enumerate() {
            let matches = |variant: &Variant| {
                variant.keyword.as_deref().is_none_or(|word| line.tokens.first() == Some(&word))
            };
            let variant = part.variants.iter().position(matches)?;
            self.read_row(format, &part.variants[variant], line, row, &mut notes)?;
            variants.push(variant);
            self.line += 1;
        }
        if part.closing.is_some() {
            self.rest().first()?;
            self.line += 1;
        }
        Some(variants)
    }

    fn read_row(
        &mut self,
        format: &Format,
        variant: &Variant,
        line: &'a SplitLine<'a>,
        row: usize,
        notes: &mut Notes<'_, 'a>,
    ) -> Option<()> {
        let mut tokens = &line.tokens[usize::from(variant.keyword.is_some())..];
        for (place, item) in variant.items.iter().enumerate() {
            self.scope.index = row as i64;
            if let Notation::Word { is_whole_line: true, .. } = format.fields[item.field] {
                return self.read_token(format, item.field, line.text, notes);
            }
            let spare = || tokens.len().saturating_sub(variant.items.len() - place - 1);
            let length =
                item.length.map_or(Some(1), |length| self.measure(length, spare, notes))?;
            let (own, later) = tokens.split_at_checked(length)?;
            for (index, token) in own.iter().enumerate() {
                self.scope.index = if item.length.is_some() { index } else { row } as i64;
                self.read_token(format, item.field, token, notes)?;
            }
            tokens = later;
        }
        tokens.is_empty().then_some(())
    }

    fn read_token(
        &mut self,
        format: &Format,
        field: FieldId,
        token: &'a str,
        notes: &mut Notes<'_, 'a>,
    ) -> Option<()> {
        let value = match &format.fields[field] {
            Notation::Number { decimals } => parse_number(token, *decimals)?,
            Notation::Choice(words) => words.iter().position(|word| word == token)? as i64,
            Notation::Word { length, .. } => {
                let found = token.chars().count();
                self.measure(*length, || found, notes).filter(|&length| length == found)? as i64
            }
            Notation::Tally => return None,
        };
        self.note(field, value, token, notes);
        Some(())
    }

    /// The value of `amount`, which is what is `found` if it is free.
    fn measure(
        &mut self,
        amount: Amount,
        found: impl FnOnce() -> usize,
        notes: &mut Notes<'_, 'a>,
    ) -> Option<usize> {
        if let Term::Free(tally) = amount.term {
            self.note(tally, found() as i64, &self.sample.text[..0], notes);
        }
        amount.length(&self.scope)
    }

    fn note(&mut self, field: FieldId, value: i64, token: &'a str, notes: &mut Notes<'_, 'a>) {
        self.scope.values[field] = value;
        if let Some(notes) = notes {
            let (sample, case, line) = (self.sample.text, notes.cases.len(), self.line);
            let scope = self.scope.clone();
            notes.sightings[field].push(Sighting { value, token, sample, case, line, scope });
        }
    }
}
