//! Writes the input for a plan and a style.

mod words;

use std::collections::{BTreeSet, HashSet};
use std::vec::IntoIter;

use super::block::BlockFacts;
use super::board::BoardFacts;
use super::model::{CountPlan, InputModel, MOST_BYTES};
use super::style::{Fill, Style, Tree, Window};
use super::values::Chooser;
use crate::base::rng::Rng;
use crate::shape::format::{Amount, Cases, FieldId, Item, Notation, Part, Scope, Variant};

/// Rows that repeat earlier ones are drawn again this many times on average before giving up,
/// which is enough to find the last free one among thousands.
const REDRAWS_PER_ROW: usize = 15;

pub struct Written {
    pub text: String,
    /// The values of the first case.
    pub scope: Scope,
    /// By field: the line and the position on it, both from 1, where it is first written.
    pub places: Vec<(usize, usize)>,
    /// By field: the greatest value written.
    pub greatest: Vec<i64>,
}

/// `None` if the input would be too large, or cannot keep to the facts.
pub fn write(model: &InputModel, plan: &CountPlan, style: Style, seed: u64) -> Option<Written> {
    let fields = model.domains.len();
    let mut writer = Writer {
        model,
        style,
        terminals: match style.tree {
            Tree::Path | Tree::Layers | Tree::Bundled => model.terminals(),
            Tree::Random | Tree::Star | Tree::Deep => Vec::new(),
        },
        is_redrawing: false,
        rng: Rng::new(seed),
        scope: Scope::default(),
        prepared: vec![IntoIter::default(); fields],
        lent: Vec::new(),
        text: String::new(),
        lines: 0,
        places: vec![None; fields],
        greatest: vec![i64::MIN; fields],
    };
    if model.format.cases.is_counted() {
        writer.line(&model.cases.to_string());
    }
    writer.case(plan)?;
    let (scope, scalars) = (writer.scope.clone(), model.scalars());
    for _ in 1..model.cases {
        let mut later = if model.has_like_cases { plan } else { &model.small }.clone();
        for &field in scalars.iter().filter(|_| model.has_like_cases && !style.is_strict) {
            later[field] = writer.rng.between(model.small[field].min(plan[field]), plan[field]);
        }
        writer.case(&later)?;
        (writer.text.len() <= MOST_BYTES).then_some(())?;
    }
    if let Cases::Closed(closing) = &model.format.cases {
        writer.line(closing);
    }
    let Writer { text, lines, places, greatest, .. } = writer;
    let places = places.into_iter().map(|place| place.unwrap_or((lines, 1))).collect();
    (text.len() <= MOST_BYTES).then_some(Written { text, scope, places, greatest })
}

struct Writer<'a> {
    model: &'a InputModel,
    style: Style,
    /// A start and a goal, which go to the two ends of a long graph.
    terminals: Vec<FieldId>,
    /// Whether the row repeated an earlier one, so that its values must now be random.
    is_redrawing: bool,
    rng: Rng,
    scope: Scope,
    /// By field: values chosen for a whole block ahead of its rows.
    prepared: Vec<IntoIter<i64>>,
    /// By field: the words of this case, if later ones may repeat them.
    lent: Vec<Vec<String>>,
    text: String,
    lines: usize,
    places: Vec<Option<(usize, usize)>>,
    greatest: Vec<i64>,
}

impl<'a> Writer<'a> {
    fn case(&mut self, plan: &CountPlan) -> Option<()> {
        self.model.fits(plan).then_some(())?;
        self.scope = self.model.resolve(plan);
        self.lent = vec![Vec::new(); plan.len()];
        let InputModel { format, blocks, .. } = self.model;
        let (lead, times) = format.grouping();
        let repeats = std::iter::repeat_n(lead..blocks.len(), times.length(&self.scope)?);
        for (part, block) in
            (0..lead).chain(repeats.flatten()).map(|part| (&format.parts[part], &blocks[part]))
        {
            let rows = part.rows.map_or(Some(1), |rows| rows.length(&self.scope))?;
            for field in part.rows.iter().flat_map(|rows| rows.fields()) {
                self.places[field].get_or_insert((self.lines + 1, 1));
            }
            match &block.board {
                Some(board) => self.board(board, rows)?,
                None => self.rows(part, block, rows)?,
            }
            if let Some(closing) = &part.closing {
                self.line(closing);
            }
        }
        Some(())
    }

    fn board(&mut self, board: &BoardFacts, height: usize) -> Option<()> {
        let cells = board.cells(height, &self.chooser(board.field), &self.scope, &mut self.rng)?;
        let (notation, width) =
            (&self.model.format.fields[board.field], board.width.length(&self.scope)?);
        for row in 0..height {
            for (column, &cell) in cells[row * width..][..width].iter().enumerate() {
                if column > 0 && notation.word_length().is_none() {
                    self.text.push(' ');
                }
                self.print(board.field, cell);
            }
            self.line("");
        }
        Some(())
    }

    fn rows(&mut self, part: &Part, block: &BlockFacts, rows: usize) -> Option<()> {
        let order = block.mix.order(rows, self.style, &self.scope, &mut self.rng);
        if part.rows.is_some() {
            self.prepare(part, block, &order)?;
        }
        let style = self.style;
        // Drawing an edge again would break up its graph.
        let is_graph = block.graph(style, &self.scope).is_some();
        let is_keyed = block.distinct_keys.binds(style.is_strict) && rows > 1 && !is_graph;
        let mut redraws = rows * REDRAWS_PER_ROW;
        let mut keys = HashSet::new();
        for (row, &variant) in order.iter().enumerate() {
            let start = self.text.len();
            loop {
                self.row(&part.variants[variant], row)?;
                let tokens = self.text[start..].split(' ').take(block.key_length);
                if !is_keyed || keys.insert(tokens.collect::<Vec<_>>().join(" ")) {
                    break;
                }
                redraws = redraws.checked_sub(1)?;
                self.text.truncate(start);
                self.is_redrawing = true;
            }
            self.is_redrawing = false;
            self.line("");
            (self.text.len() <= MOST_BYTES).then_some(())?;
        }
        Some(())
    }

    /// Chooses the values of each field whose facts span the rows of a block.
    fn prepare(&mut self, part: &Part, block: &BlockFacts, order: &[usize]) -> Option<()> {
        let mut done = BTreeSet::new();
        let rows = order.len();
        if let Some(graph) = block.graph(self.style, &self.scope) {
            let edges = order.iter().filter(|&&variant| variant == 0).count();
            let labels = graph.edges(edges, self.style, &self.scope, &mut self.rng)?;
            for (field, labels) in graph.ends.into_iter().zip(labels) {
                self.prepared[field] = labels.into_iter();
                done.insert(field);
            }
        } else if let Some([a, b, ..]) = part.plain_row()
            && block.distinct_pairs.binds(self.style.is_strict)
        {
            let values = self.chooser(a.field).distinct(2 * rows, &self.scope, &mut self.rng)?;
            let is_ordered = self.model.domains[a.field].starts_range;
            let order = |pair: &[i64]| match *pair {
                [a, b] if is_ordered && a > b => (b, a),
                _ => (pair[0], pair[1]),
            };
            let (firsts, seconds): (Vec<_>, Vec<_>) = values.chunks_exact(2).map(order).unzip();
            (self.prepared[a.field], self.prepared[b.field]) =
                (firsts.into_iter(), seconds.into_iter());
            done.extend([a.field, b.field]);
        }
        for (number, variant) in part.variants.iter().enumerate() {
            let length = order.iter().filter(|&&row| row == number).count();
            for field in variant.items.iter().map(|item| item.field) {
                let domain = &self.model.domains[field];
                let mut used = domain.limits().flat_map(Amount::fields);
                let follows_row = used.any(|used| used >= variant.items[0].field);
                let is_by_row = follows_row || self.model.facts[field].is_by_line;
                if !(done.contains(&field) || is_by_row || domain.is_planned()) {
                    self.prepared[field] = self.sequence(field, length)?.into_iter();
                }
            }
        }
        Some(())
    }

    fn row(&mut self, variant: &Variant, row: usize) -> Option<()> {
        let start = self.text.len();
        if let Some(keyword) = &variant.keyword {
            self.text.push_str(keyword);
        }
        for (place, item) in variant.items.iter().enumerate() {
            self.scope.index = row as i64;
            let notation = &self.model.format.fields[item.field];
            let lengths = item.length.iter().copied().chain(notation.word_length());
            for field in lengths.flat_map(|length| length.fields()).chain([item.field]) {
                let position = place + 1 + usize::from(variant.keyword.is_some());
                self.places[field].get_or_insert((self.lines + 1, position));
            }
            self.item(*item, notation, start)?;
        }
        Some(())
    }

    /// Writes `item` on the line that begins at `start`.
    fn item(
        &mut self,
        Item { field, length }: Item,
        notation: &Notation,
        start: usize,
    ) -> Option<()> {
        let separate = |text: &mut String| text.extend((text.len() > start).then_some(' '));
        let tokens = length.map_or(Some(1), |length| length.length(&self.scope))?;
        if let Some(letters) = notation.word_length() {
            for _ in 0..tokens {
                separate(&mut self.text);
                self.write_word(field, letters)?;
            }
        } else if length.is_some() {
            for value in self.sequence(field, tokens)? {
                separate(&mut self.text);
                self.print(field, value);
            }
        } else {
            if !self.model.domains[field].is_planned() {
                let chooser = self.chooser(field);
                let value = self.prepared[field]
                    .next()
                    .unwrap_or_else(|| chooser.one(&self.scope, &mut self.rng));
                self.scope.values[field] = chooser.apart(value, &self.scope);
            }
            separate(&mut self.text);
            self.print(field, self.scope.values[field]);
        }
        Some(())
    }

    fn sequence(&mut self, field: FieldId, length: usize) -> Option<Vec<i64>> {
        (length <= MOST_BYTES).then_some(())?;
        let chooser = self.chooser(field);
        let mut values = chooser.sequence(length, &self.scope, &mut self.rng)?;
        chooser.mark(&mut values, (0..length).rev());
        Some(values)
    }

    fn chooser(&self, field: FieldId) -> Chooser<'a> {
        let domains = &self.model.domains;
        let mut style = self.style;
        if self.is_redrawing {
            (style.fill, style.window) = (Fill::Random, Window::Whole);
        } else if let Some(&own) = self.model.own_styles.get(field) {
            (style.fill, style.window) = own;
        }
        if domains[field].is_below_index() {
            style.fill = match style.tree {
                Tree::Random | Tree::Layers | Tree::Bundled => style.fill,
                Tree::Deep => {
                    style.window = Window::High(3);
                    Fill::Random
                }
                Tree::Path => Fill::Top,
                Tree::Star => Fill::Bottom,
            };
        }
        if let Some(end) = self.terminals.iter().position(|&it| it == field) {
            (style.fill, style.window) = ([Fill::Bottom, Fill::Top][end], Window::Whole);
        }
        Chooser { domain: &domains[field], facts: &self.model.facts[field], style }
    }

    fn print(&mut self, field: FieldId, value: i64) {
        self.greatest[field] = self.greatest[field].max(value);
        self.model.format.fields[field].print(value, &mut self.text);
    }

    fn line(&mut self, end: &str) {
        self.text.push_str(end);
        self.text.push('\n');
        self.lines += 1;
    }
}
