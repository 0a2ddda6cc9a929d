//! The steps that a recorder's events stand for. `source::trace` says what those are.

use super::links::{Link, Links};
use super::state::{State, View};
use super::{Change, Step, Touch, Value};
use crate::source::trace::{Outline, Scope, Site, Use, Variable};

/// About the bytes that a step takes in a page, without its values.
const STEP_BYTES: usize = 30;

pub struct Replay {
    pub steps: Vec<Step>,
    pub variables: Vec<Variable>,
    pub links: Vec<Link>,
    /// How many steps the recorder wrote down, in each stretch without a gap.
    pub recorded: Vec<u64>,
    /// How far the run is known to have come, if it was last seen without recording.
    pub lost_at: Option<u64>,
    pub was_stopped: bool,
}

/// An open call.
struct Frame {
    call: u64,
    depth: usize,
    site: usize,
    /// Its latest step, and its caller's.
    step: usize,
    caller: Option<usize>,
    /// Whether the writes of its site have been noted.
    is_settled: bool,
}

struct Reader<'a> {
    sites: &'a [Site],
    /// What no step has printed yet, and how much came before it.
    output: &'a [u8],
    printed: usize,
    steps: Vec<Step>,
    state: State,
    frames: Vec<Frame>,
    links: Links,
    /// Steps that were skipped since the last one.
    gap: Option<u64>,
}

impl Replay {
    /// A run that is killed may leave half a line, so reading ends at the first that makes no sense.
    pub fn new(outline: &Outline, events: &str, output: &[u8]) -> Self {
        let (steps, state, frames, links) = Default::default();
        let mut reader = Reader {
            sites: &outline.sites,
            output,
            printed: 0,
            steps,
            state,
            frames,
            links,
            gap: None,
        };
        reader.state.variables = outline.variables.clone();
        let (mut recorded, mut lost_at, mut was_stopped) = (vec![0], None, false);
        let whole = events.rsplit_once('\n').unwrap_or_default().0;
        let mut lines = whole.split('\n').filter(|it| !it.is_empty()).peekable();
        while let Some(line) = lines.next() {
            let (event, rest) = line.split_once(' ').unwrap_or((line, ""));
            let numbers: Vec<u64> = rest.split(' ').map_while(|it| it.parse().ok()).collect();
            let is_site = |site| site < outline.sites.len() as u64;
            match (event, &numbers[..]) {
                ("s", &[site, depth, call]) if is_site(site) => {
                    recorded.last_mut().into_iter().for_each(|it| *it += 1);
                    reader.start(site as usize, depth as usize, call);
                }
                ("o", &[site, depth, call, bytes]) if is_site(site) => {
                    let values =
                        std::iter::from_fn(|| lines.next_if(|it| it.starts_with(['v', 'n'])));
                    let values = values.filter_map(|it| reader.value(it)).collect();
                    reader.look(site as usize, depth as usize, call, values);
                    reader.print_up_to(bytes as usize);
                }
                ("r", &[depth]) => reader.return_to(depth as usize),
                ("m", &[steps]) => lost_at = Some(steps),
                ("g", &[skipped]) => {
                    (lost_at, reader.gap) = (None, Some(skipped));
                    recorded.push(0);
                    reader.frames.clear();
                    reader.state.forget_all();
                }
                ("x", _) => was_stopped = true,
                _ => break,
            }
        }
        if lost_at.is_none() && reader.gap.is_none() && !was_stopped {
            reader.print_up_to(usize::MAX);
        }
        let Reader { mut steps, state, links, .. } = reader;
        drop_unknown(&mut steps, state.variables.len());
        Self {
            steps,
            variables: state.variables,
            links: links.finish(),
            recorded,
            lost_at,
            was_stopped,
        }
    }

    /// About the bytes that it takes in a page.
    pub fn weight(&self) -> usize {
        let change = |it: &Change| 8 + 4 * it.index.len() + it.value.to_string().len() * 3 / 2;
        let step = |it: &Step| {
            STEP_BYTES + 12 * it.touches.len() + it.changes.iter().map(change).sum::<usize>()
        };
        self.steps.iter().map(step).sum()
    }
}

impl Reader<'_> {
    fn value(&mut self, line: &str) -> Option<(usize, Value)> {
        let (number, rest) = line.get(2..)?.split_once(' ')?;
        let number: usize = number.parse().ok()?;
        if line.starts_with('n') {
            let scope = *[Scope::Global, Scope::Local, Scope::Parameter].get(number)?;
            self.state.variables.push(Variable {
                name: rest.to_owned(),
                scope,
                lines: (1, usize::MAX),
            });
            return None;
        }
        (number < self.state.variables.len())
            .then(|| (number, Value::parse(rest).unwrap_or_else(Value::unknown)))
    }

    fn close_frames(&mut self, is_closed: impl Fn(&Frame) -> bool) {
        while let Some(frame) = self.frames.pop_if(|it| is_closed(it)) {
            self.state.forget(frame.call);
        }
    }

    /// Adds a step, and makes its call the innermost.
    fn add_step(&mut self, site: usize, depth: usize, call: u64) -> &mut Step {
        self.close_frames(|it| it.depth >= depth && it.call != call);
        let caller = match self.frames.pop_if(|it| it.call == call) {
            Some(own) => own.caller,
            None => self.frames.last().filter(|it| it.depth + 1 == depth).map(|it| it.step),
        };
        let step = self.steps.len();
        self.frames.push(Frame { call, depth, site, step, caller, is_settled: false });
        let Site { line, function, .. } = &self.sites[site];
        self.steps.push(Step {
            line: *line,
            function: function.clone(),
            call,
            depth,
            caller,
            ..Step::default()
        });
        &mut self.steps[step]
    }

    fn start(&mut self, site: usize, depth: usize, call: u64) {
        // What has been recorded after a gap starts with the values.
        if self.gap.is_some() {
            return;
        }
        let Site { line, accesses, .. } = &self.sites[site];
        let cells = accesses.iter().filter(|it| it.how != Use::Write && !it.indices.is_empty());
        let mut touches = Vec::new();
        for (variable, index) in
            cells.filter_map(|it| self.state.locate(it, View { call, line: *line }))
        {
            let touch = Touch { variable, index, is_write: false };
            touches.extend((!touches.contains(&touch)).then_some(touch));
        }
        self.add_step(site, depth, call).touches = touches;
    }

    fn return_to(&mut self, depth: usize) {
        self.close_frames(|it| it.depth > depth);
        if let Some(&Frame { site, call, .. }) = self.frames.last().filter(|it| it.depth == depth) {
            self.add_step(site, depth, call).is_resumed = true;
        }
    }

    /// Gives the last step what its site did.
    fn look(&mut self, number: usize, depth: usize, call: u64, values: Vec<(usize, Value)>) {
        if self.steps.last().is_none_or(|it| it.call != call) || self.gap.is_some() {
            // A call that began before a gap has values that no step gave it.
            let is_known = self.frames.iter().any(|it| it.call == call);
            let skipped = self.gap.take().or((!is_known).then_some(0));
            let step = self.add_step(number, depth, call);
            (step.skipped, step.is_resumed) = (skipped, is_known);
        }
        let (Some(frame), Some(step)) = (self.frames.last_mut(), self.steps.last_mut()) else {
            return;
        };
        let (site, state) = (&self.sites[frame.site], &mut self.state);
        let view = View { call, line: site.line };
        let is_first = !std::mem::replace(&mut frame.is_settled, true) && step.skipped.is_none();
        let stores = site.accesses.iter().filter(|it| is_first && it.how != Use::Read);
        let stores: Vec<_> =
            stores.filter_map(|it| Some((state.locate(it, view)?, it.how))).collect();

        for (variable, value) in values {
            let own = site.accesses.iter().filter(|it| it.name == state.variables[variable].name);
            let indexed = own.map(|it| it.indices.len()).max().unwrap_or(0);
            step.changes.extend(state.update(variable, value, indexed, view));
        }
        let unset: Vec<_> =
            site.unset.iter().filter(|_| is_first).filter_map(|it| state.unset(it, view)).collect();
        let mut wholes = Vec::new();
        for ((variable, index), how) in stores {
            wholes.extend(state.reveal(variable, index.clone(), view));
            step.touches.extend((how == Use::Write).then_some(Touch {
                variable,
                index,
                is_write: true,
            }));
        }
        for whole in wholes.into_iter().chain(unset) {
            step.changes
                .retain(|it| it.variable != whole.variable || !it.index.starts_with(&whole.index));
            step.changes.push(whole);
        }
        for (list, cell) in site.pushes.iter().filter(|_| is_first) {
            let indices: Option<Vec<_>> =
                cell.indices.iter().map(|it| state.evaluate(it, view)).collect();
            let found = state
                .find(list, view)
                .filter(|it| step.changes.iter().any(|change| change.variable == it.0));
            if let Some((indices, (_, items))) = indices.zip(found) {
                self.links.note(list, &cell.name, &indices, items);
            }
        }
    }

    /// Gives the last step what has been printed, up to `bytes` in all.
    fn print_up_to(&mut self, bytes: usize) {
        let mut length = 0;
        while self.printed < bytes && length < self.output.len() {
            // On Windows a carriage return was written too, which the output has lost.
            self.printed += 1 + usize::from(cfg!(windows) && self.output[length] == b'\n');
            length += 1;
        }
        let printed;
        (printed, self.output) = self.output.split_at(length);
        if let Some(step) = self.steps.last_mut() {
            step.printed += &String::from_utf8_lossy(printed);
        }
    }
}

/// Drops the variables of which nothing was ever known, such as streams.
fn drop_unknown(steps: &mut [Step], variables: usize) {
    let mut is_known = vec![false; variables];
    for change in steps.iter().flat_map(|it| &it.changes) {
        is_known[change.variable] |= change.value != Value::unknown();
    }
    for step in steps {
        step.changes.retain(|it| is_known[it.variable]);
        step.touches.retain(|it| is_known[it.variable]);
    }
}
