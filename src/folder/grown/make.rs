//! Growing a problem's tests: each kind at full size, and smaller until it is fit to judge on.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;

use super::clock::Clock;
use super::vet::{Unfit, Vetting};
use super::width::Width;
use super::{GrownSet, GrownTest, SEED, words};
use crate::event::{Event, OnEvent};
use crate::folder::tool::AMPLE;
use crate::folder::{Folder, protocol};
use crate::locale::Text;
use crate::problem::Case;
use crate::run::Limits;
use crate::shape::grow::{Grower, Obstacle, Reply, Size};

/// More samples take time and add no evidence.
const MOST_SAMPLES: usize = 200;
/// The most sizes that one kind is tried at.
const TRIES: u32 = 8;
/// After this many steps down in the values, an overflow is put down to the counts.
const NARROWINGS: u32 = 3;
/// The most text that a problem's tests may hold in all.
const MOST_BYTES: usize = 160 << 20;

/// Why there are no tests.
pub enum NoTests {
    /// It follows from the problem's files.
    ForGood(Text),
    /// It may be the machine's doing, so it is not remembered.
    ForNow(Text),
}

/// What the validators say, for the grower.
pub fn ask(folder: &Folder, input: &str, limits: Limits) -> Reply {
    let mut replies =
        folder.validators.iter().map(|it| protocol::ask(it, input.as_bytes(), limits));
    match replies.find(|reply| !matches!(reply, Ok(Ok(())))) {
        None => Reply::Legal,
        Some(Ok(refusal)) => Reply::Refused(refusal.err().unwrap_or_default()),
        Some(Err(_)) => Reply::Stop,
    }
}

pub fn tests(folder: &Folder, on_event: OnEvent) -> Result<GrownSet, NoTests> {
    on_event(Event::Growing { done: 0, total: 0 });
    let cases: Vec<_> = folder.small_cases().take(MOST_SAMPLES).collect();
    for validator in &folder.validators {
        validator.program().map_err(|failure| NoTests::ForNow(first_line(&failure.cause)))?;
    }
    let vetting = Vetting::gather(folder)?;

    let clock = Clock::start();
    let validate = |input: &str| {
        for validator in &folder.validators {
            let _ = clock.excuse(|| validator.program_for(input.len()));
        }
        let time = clock.left();
        if time.is_zero() { Reply::Stop } else { ask(folder, input, Limits { time, ..AMPLE }) }
    };
    let grower = learn(&cases, &validate)?;
    let sample_width = cases.iter().map(|case| Width::of(&case.expected)).max().unwrap_or_default();
    let growing = Growing {
        grower: &grower,
        vetting,
        clock: &clock,
        validate: &validate,
        sample_width,
        overflowed: AtomicBool::new(false),
    };
    let tests = growing.tests(on_event);
    match tests.is_empty() {
        true if clock.left().is_zero() => Err(NoTests::ForGood(words::out_of_time())),
        true => Err(NoTests::ForGood(words::nothing_sound())),
        false => Ok(GrownSet { tests, grower }),
    }
}

fn first_line(text: &Text) -> Text {
    Text::from_fn(|locale| text.get(locale).lines().next().unwrap_or_default().to_owned())
}

fn learn(cases: &[Case], validate: &(dyn Fn(&str) -> Reply + Sync)) -> Result<Grower, NoTests> {
    let legal = cases.iter().filter(|case| validate(&case.input) == Reply::Legal);
    let samples: Vec<_> = legal.map(|case| case.input.clone()).collect();
    let answers_each_line =
        |case: &&Case| case.expected.lines().count() + 1 >= case.input.lines().count();
    let may_answer_each_line = 2 * cases.iter().filter(answers_each_line).count() > cases.len();
    Grower::learn(&samples, may_answer_each_line, validate).map_err(|obstacle| {
        NoTests::ForGood(match obstacle {
            Obstacle::NoSamples => words::no_samples(),
            Obstacle::UnknownFormat => words::unknown_format(),
            Obstacle::NothingLegal => words::nothing_legal(),
            Obstacle::OutOfTime => words::out_of_time(),
        })
    })
}

struct Growing<'a> {
    grower: &'a Grower,
    vetting: Vetting<'a>,
    clock: &'a Clock,
    validate: &'a (dyn Fn(&str) -> Reply + Sync),
    /// That of the answers to the problem's own tests.
    sample_width: Width,
    /// Whether some legal input has an answer that no contest program could hold.
    overflowed: AtomicBool,
}

impl Growing<'_> {
    /// The first kind finds the size that the references can take, and the rest start from it.
    fn tests(&self, on_event: OnEvent) -> Vec<GrownTest> {
        let kinds = self.grower.kinds();
        let first = kinds.first().and_then(|kind| self.test(kind, Size::default()));
        let size = first.as_ref().map_or_else(Size::default, |test| test.size);
        let (next, made) =
            (AtomicUsize::new(1), Mutex::new(Vec::from_iter(first.map(|it| (0, it)))));
        let work = || loop {
            let turn = next.fetch_add(1, SeqCst);
            let Some(kind) = kinds.get(turn) else { break };
            on_event(Event::Growing { done: turn, total: kinds.len() });
            let test = self.test(kind, size);
            made.lock().expect("no worker panics").extend(test.map(|test| (turn, test)));
        };
        thread::scope(|scope| {
            for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(work);
            }
            work();
        });

        let mut made = made.into_inner().expect("no worker panics");
        made.sort_by_key(|&(turn, _)| turn);
        let (mut tests, mut bytes) = (Vec::<GrownTest>::new(), 0);
        for (_, test) in made {
            // An overflow in a later kind casts doubt on the earlier ones too.
            let is_sound = self.fits(&test.input, &test.expected);
            bytes += test.input.len() + test.expected.len();
            if is_sound && bytes <= MOST_BYTES && tests.iter().all(|it| it.input != test.input) {
                tests.push(test);
            }
        }
        tests.sort_by_key(|test| test.input.len());
        tests
    }

    fn test(&self, kind: &str, mut size: Size) -> Option<GrownTest> {
        let mut last = None;
        for turn in 0..TRIES {
            let grown = self.grower.make(kind, size, SEED, self.validate)?;
            let is_same = last.as_ref().is_some_and(|(input, _)| *input == grown.input);
            let answer = match last {
                Some((_, unfit)) if is_same => Err(unfit),
                _ => self.answer(&grown.input),
            };
            let unfit = match answer {
                Ok(expected) => {
                    let (kind, counts, input) = (kind.to_owned(), grown.counts, grown.input);
                    return Some(GrownTest { kind, size, counts, input, expected });
                }
                Err(unfit) => unfit,
            };
            match unfit {
                Unfit::OutOfTime => return None,
                Unfit::Overflow if size.narrow < NARROWINGS && !is_same => size.narrow += 1,
                // The steps lengthen, since each slow run is dear.
                Unfit::Overflow | Unfit::TooHard => size.step += 1 + turn / 2,
            }
            last = Some((grown.input, unfit));
        }
        None
    }

    fn answer(&self, input: &str) -> Result<String, Unfit> {
        let answer = self.vetting.answer(input, self.clock);
        let passes_64_bits =
            |expected: &String| Width::of(expected) > self.evident_width(input).max(Width::Bits64);
        if answer == Err(Unfit::Overflow) || answer.as_ref().is_ok_and(passes_64_bits) {
            self.overflowed.store(true, SeqCst);
        }
        answer.and_then(|it| if self.fits(input, &it) { Ok(it) } else { Err(Unfit::Overflow) })
    }

    /// After an overflow the statement must promise a bound on the answer. Which one is not known,
    /// so an answer may be no wider than a right program is seen to need.
    fn fits(&self, input: &str, expected: &str) -> bool {
        !self.overflowed.load(SeqCst) || Width::of(expected) <= self.evident_width(input)
    }

    fn evident_width(&self, input: &str) -> Width {
        self.sample_width.max(Width::of(input))
    }
}
