//! The fronts hour by hour, the ties as they form, and the running counts.

mod looks;
mod words;

use self::looks::{CLEAN, CURE, FRESH, SETTLED};
use super::format::{Cell, Town};
use crate::Position;
use crate::builtin::shared::story::{and, drawable_grid, grid_title, point};
use crate::failure::Result;
use crate::locale::Text;
use crate::problem::Illustrate;
use crate::spread::Owner;
use crate::story::{Board, Cells, Mark, Numbers, Pair, Point, Scene, Story};
use crate::typeset::grouped;

/// More sources than this would hide the town under their pins.
const MOST_PINS: usize = 16;
/// How many hours with ties a sampled film keeps: enough to see them start and go on.
const TIE_HOURS: usize = 5;

impl Illustrate for super::Virus {
    fn story(&self, input: &str, title: &Text) -> Result<Story> {
        Ok(Outbreak::by_the_rules(&Town::parse(input)?)?.story(title))
    }
}

/// A cell that takes a virus.
#[derive(Clone, Copy)]
pub struct Infection {
    pub hour: u32,
    pub at: Position,
    /// 1, 2 or 3.
    pub virus: u8,
}

/// The rules beside a process that makes these `changes` after hour 0, by rising hour, and then
/// may wait without end. It may change a cell more than once.
pub fn beside(
    title: &Text,
    town: &Town,
    changes: &[Infection],
    endless: bool,
) -> Result<Option<Pair>> {
    let right = Outbreak::by_the_rules(town)?;
    let ending = if endless { Finish::Waits } else { Finish::Prints };
    let mistaken = Outbreak::new(town, changes.iter().copied(), ending);
    let waiting = endless.then(|| (right.hours() + 1, Vec::new()));
    Ok(right.parting(&mistaken).or(waiting).map(|(hour, apart)| {
        let story = |outbreak: Outbreak| outbreak.story(title);
        Pair::new(story(right), story(mistaken), hour.into(), apart)
    }))
}

/// A cell, by its place in reading order, that takes virus 1, 2 or 3.
#[derive(Clone, Copy)]
struct Change {
    hour: u32,
    cell: u32,
    virus: u8,
}

/// A process of infection, right or mistaken.
struct Outbreak {
    /// The town without its viruses.
    streets: Cells,
    /// By rising hour, from the sources at hour 0.
    changes: Vec<Change>,
    ending: Finish,
}

/// What a process does after its last change.
#[derive(Clone, Copy)]
enum Finish {
    /// It gives the right answer.
    Answers,
    /// It prints its counts, whatever they are worth.
    Prints,
    Waits,
}

impl Outbreak {
    fn new(town: &Town, later: impl Iterator<Item = Infection>, ending: Finish) -> Self {
        let (rows, columns) = (town.cells.rows(), town.cells.columns());
        let looks =
            town.cells.cells().iter().map(|&cell| if cell == Cell::Cure { CURE } else { CLEAN });
        let sources = town.cells.positions().filter_map(|at| match town.cells[at] {
            Cell::One => Some(Infection { hour: 0, at, virus: 1 }),
            Cell::Two => Some(Infection { hour: 0, at, virus: 2 }),
            Cell::Clean | Cell::Cure => None,
        });
        let change = |Infection { hour, at, virus }| Change {
            hour,
            cell: (at.0 * columns + at.1) as u32,
            virus,
        };
        let mut changes: Vec<Change> = sources.chain(later).map(change).collect();
        changes.sort_by_key(|change| change.hour);
        Self { streets: Cells { rows, columns, looks: looks.collect() }, changes, ending }
    }

    fn by_the_rules(town: &Town) -> Result<Self> {
        drawable_grid(town.cells.cells().len())?;
        let map = town.spread()?;
        let infection = |at| {
            let claim = map.get(at).filter(|claim| claim.hour > 0)?;
            let virus = if let Owner::Label(label) = claim.owner { label as u8 + 1 } else { 3 };
            Some(Infection { hour: claim.hour, at, virus })
        };
        Ok(Self::new(town, town.cells.positions().filter_map(infection), Finish::Answers))
    }

    fn hours(&self) -> u32 {
        self.changes.last().map_or(0, |change| change.hour)
    }

    /// The first few hours in which ties form, and the hour before them, when the fronts close in.
    fn first_ties(&self) -> Vec<u64> {
        let ties = self.changes.iter().filter(|change| change.virus == 3);
        let mut hours: Vec<_> = ties.map(|change| u64::from(change.hour)).collect();
        hours.dedup();
        hours.truncate(TIE_HOURS);
        hours.extend(hours.first().map(|first| first.saturating_sub(1)));
        hours
    }

    /// The changes before `hour`, and those in it.
    fn until(&self, hour: u64) -> (&[Change], &[Change]) {
        let done = &self.changes[..self.changes.partition_point(|it| u64::from(it.hour) <= hour)];
        done.split_at(done.partition_point(|it| u64::from(it.hour) < hour))
    }

    fn point(&self, cell: u32) -> Point {
        point((cell as usize / self.streets.columns, cell as usize % self.streets.columns))
    }

    /// The first hour after which the two towns differ, and the cells in which they do.
    fn parting(&self, other: &Self) -> Option<(u32, Vec<Point>)> {
        let mut viruses = vec![[0; 2]; self.streets.looks.len()];
        (0..=self.hours().max(other.hours())).find_map(|hour| {
            let changes = [self, other].map(|outbreak| outbreak.until(hour.into()).1);
            for (side, changes) in changes.iter().enumerate() {
                changes
                    .iter()
                    .for_each(|change| viruses[change.cell as usize][side] = change.virus);
            }
            let touched = changes.into_iter().flatten().map(|change| change.cell);
            let mut apart: Vec<_> = touched
                .filter(|&cell| viruses[cell as usize][0] != viruses[cell as usize][1])
                .collect();
            apart.sort_unstable();
            apart.dedup();
            (!apart.is_empty())
                .then(|| (hour, apart.into_iter().map(|cell| self.point(cell)).collect()))
        })
    }

    fn story(self, title: &Text) -> Story {
        let mut hours = vec![0; self.streets.looks.len()];
        self.changes.iter().rev().for_each(|change| hours[change.cell as usize] = change.hour);
        Story {
            title: grid_title(title, self.streets.rows, self.streets.columns),
            looks: looks::all(),
            numbers: Some(Numbers { name: words::hour_of_infection(), values: hours }),
            last: self.hours().into(),
            highlights: None,
            landmarks: self.first_ties(),
            scene: Box::new(move |hour| self.scene(hour)),
        }
    }

    fn scene(&self, hour: u64) -> Scene {
        let mut cells = self.streets.clone();
        let (earlier, now) = self.until(hour);
        for (changes, looks) in [(earlier, SETTLED), (now, FRESH)] {
            for change in changes {
                cells.looks[change.cell as usize] = looks[usize::from(change.virus) - 1];
            }
        }
        let census = cells.census();
        let count = |look: u8| census[usize::from(look)];
        let totals = [0, 1, 2].map(|virus| count(SETTLED[virus]) + count(FRESH[virus]));
        let sources = Some(self.until(0).1).filter(|sources| sources.len() <= MOST_PINS);
        let pin = |source: &Change| {
            Mark::Pin(self.point(source.cell), SETTLED[usize::from(source.virus) - 1])
        };
        Scene {
            heading: words::hour(grouped(hour)),
            caption: self.caption(hour, FRESH.map(count), totals),
            marks: sources.unwrap_or_default().iter().map(pin).collect(),
            legend: looks::legend(totals, count(CURE), count(CLEAN)),
            ledger: None,
            board: Board::Cells(cells),
        }
    }

    fn caption(&self, hour: u64, gains: [u64; 3], totals: [u64; 3]) -> Text {
        let [one, two, ties] = gains.map(grouped);
        let moves = match gains {
            [_, 0, _] => words::one_gains(1, one),
            [0, ..] => words::one_gains(2, two),
            _ => words::gains(one, two),
        };
        let news = match gains {
            _ if hour == 0 => words::start(),
            [0, 0, 0] => words::nothing_moves(),
            [_, _, 0] => moves,
            [0, 0, _] => words::ties(ties),
            _ => and(moves, words::ties(ties)),
        };
        let counts = totals.map(|total| total.to_string()).join("\u{a0}");
        match self.ending {
            _ if hour < self.hours().into() => news,
            Finish::Answers => and(news, words::answer(counts)),
            Finish::Prints => and(news, words::prints(counts)),
            Finish::Waits => and(news, words::still_waiting()),
        }
    }
}

#[test]
fn a_sampled_film_plays_the_hour_of_the_first_tie() {
    let row = |first, rest, last| format!("{first} {}{last}\n", format!("{rest} ").repeat(997));
    // The viruses meet in hour 499, and one goes on along the last row for 500 hours more.
    let input = format!("3 999\n{}{}{}", row(1, 0, 2), row(0, -1, -1), row(0, 0, 0));
    let story = super::Virus.story(&input, &Text::default()).unwrap();
    for most in [60, 100, 120] {
        assert!([498, 499].iter().all(|hour| story.tour(most).contains(hour)), "{most}");
    }
}
