//! Reasons to reject nobody on a test. A reference is evidence, not truth: it passed the original
//! tests, which may have had nothing like this input.

mod garbled;
mod rounding;
mod watched;
mod words;

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use watched::{Reading, Watched};

use super::FolderOracle;
use crate::base::cache::Key;
use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::base::typeset::one_line;
use crate::problem::{Case, Comparison, Legality, Origin, Rule};
use crate::problems::folder::text;
use crate::problems::folder::tools::{SMALL_FILE, TOOL_LIMITS, Tool};
use crate::run::{Ending, Language, Launch, Limits, Run, Runner};

/// How many of a problem's first inputs show what its reference usually does.
const USUAL_INPUTS: usize = 5;
/// How many words are tried in the place of an empty line.
const FILLINGS: usize = 8;
/// A number that has overflowed is smaller than this only once in two hundred times.
const LEAST_WRAPPED: u64 = 10_000_000;
/// A second reference may be a brute force. One that needs longer has no say.
const SECOND_OPINION: Limits = Limits { time: Duration::from_secs(2), ..TOOL_LIMITS };

/// What is known of a reference. Each part is found out when a solution first fails.
pub struct Doubts {
    /// The inputs on which it has been tested, and stood.
    cleared: Mutex<HashSet<Key>>,
    usual: OnceLock<Vec<Case>>,
    watched: OnceLock<Option<Watched>>,
    /// Its copy that prints more decimals.
    precise: OnceLock<Option<Tool>>,
    /// The signs that the reference gives on ordinary inputs too, which therefore mean nothing.
    habits: [OnceLock<bool>; 7],
    /// Its place among the references.
    second: OnceLock<Option<usize>>,
    /// The length of the shortest input that the second reference was too slow for.
    too_long: AtomicUsize,
}

impl Default for Doubts {
    fn default() -> Self {
        let (cleared, usual, watched, precise, habits, second) = Default::default();
        Self {
            cleared,
            usual,
            watched,
            precise,
            habits,
            second,
            too_long: AtomicUsize::new(usize::MAX),
        }
    }
}

/// Something that a reference does on an input, and should not.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    SkipsAnEmptyLine,
    FailsARead,
    LeavesInputUnread,
    OverrunsAnArray,
    Overflows,
    RoundsATie,
    LosesADigit,
}

impl FolderOracle {
    pub(super) fn doubt_about(&self, case: &Case) -> Result<Option<Text>> {
        let cleared = || self.doubts.cleared.lock().unwrap_or_else(PoisonError::into_inner);
        let key = Key::of([case.input.as_bytes()]);
        let is_own = matches!(case.facts.origin, Origin::Own(_) | Origin::OwnAnswer);
        let is_fixed = self.tools.settings.wording.as_ref().is_some_and(|it| it.has_short_examples);
        if is_fixed && !is_own && case.input.len() as u64 <= SMALL_FILE {
            return Ok(Some(words::short_of_a_fixed_size()));
        }
        let is_given = matches!(case.facts.origin, Origin::Stored(_) | Origin::OwnAnswer);
        if is_given || cleared().contains(&key) {
            return Ok(None);
        }
        let Ok(reference) = self.answering_reference() else { return Ok(None) };
        if let Some(word) = garbled::word(case, self.usual_cases()) {
            return Ok(Some(words::garbles(reference.title(), one_line(&word))));
        }
        let (sign, dissent) = std::thread::scope(|scope| {
            let dissent = scope.spawn(|| self.dissent(reference, case));
            let mut signs = self.signs(reference, case).into_iter();
            (signs.find(|&sign| !self.is_habit(reference, sign)), dissent.join().ok().flatten())
        });
        self.tools.cancel.check()?;
        let doubt = sign.map(|sign| sign.describe(&reference.title())).or(dissent);
        cleared().extend(doubt.is_none().then_some(key));
        Ok(doubt)
    }

    fn signs(&self, reference: &Tool, case: &Case) -> Vec<Sign> {
        let mut signs = Vec::new();
        signs.extend(self.skips_an_empty_line(reference, case).then_some(Sign::SkipsAnEmptyLine));
        signs.extend(self.overflows(reference, case).then_some(Sign::Overflows));
        signs.extend(self.rounds_a_tie(reference, case).then_some(Sign::RoundsATie));
        signs.extend(self.loses_a_digit(reference, case).then_some(Sign::LosesADigit));
        let watched = self.doubts.watched.get_or_init(|| Watched::of(reference));
        let launch = Launch::new(case.input.as_bytes(), self.limits_for_a_copy());
        if let Some(watched) = watched
            && let Ok(run) = watched.tool.run(launch)
            && run.ending.is_success()
        {
            signs.extend(match Reading::of(&run) {
                Reading::Failed => Some(Sign::FailsARead),
                Reading::Partial if !watched.may_stop_early => Some(Sign::LeavesInputUnread),
                Reading::Partial | Reading::Whole => None,
            });
            let overruns = watched.is_padded && self.differs(case, &run);
            signs.extend(overruns.then_some(Sign::OverrunsAnArray));
        }
        signs
    }

    /// Only an answer that looks wrapped round is worth a build with the sanitizers.
    fn overflows(&self, reference: &Tool, case: &Case) -> bool {
        let mut numbers = case.expected.split_whitespace().filter_map(|it| it.parse::<i64>().ok());
        let launch = Launch::new(case.input.as_bytes(), self.limits_for_a_copy());
        let run = || reference.sanitized().ok()?.run(launch).ok();
        reference.language().is_some_and(Language::has_checks)
            && numbers.any(|it| it.unsigned_abs() >= LEAST_WRAPPED)
            && run().is_some_and(|run| run.has_overflowed())
    }

    /// The original tests avoid answers that right programs round differently. A generator's do not.
    fn rounds_a_tie(&self, reference: &Tool, case: &Case) -> bool {
        // A checker that allows an error of 0.1 may still refuse 2.8 for 2.9, by its own rounding.
        let is_exact = match self.tools.checkers.is_empty() {
            true => self.tools.rule_for(case) == Rule::Original,
            false => rounding::is_coarse(&case.expected),
        };
        let copy =
            || Some(reference.with_text(rounding::with_more_decimals(reference.text().ok()?)?));
        let launch = Launch::new(case.input.as_bytes(), self.limits_for_a_copy());
        let precise = || self.doubts.precise.get_or_init(copy).as_ref()?.run(launch).ok();
        is_exact
            && case.expected.contains('.')
            && precise().is_some_and(|run| {
                rounding::has_tie(&case.expected, &String::from_utf8_lossy(&run.stdout))
            })
    }

    /// Whether a last decimal, and no more, changes once the input's decimals are a hair larger. The
    /// reference may then have cut 21.568 × 1000 down to 21,567.
    fn loses_a_digit(&self, reference: &Tool, case: &Case) -> bool {
        let is_exact =
            self.tools.checkers.is_empty() && self.tools.rule_for(case) == Rule::Original;
        let Some(loose) = Rule::any_rounding(&case.expected).filter(|_| is_exact) else {
            return false;
        };
        let run =
            |it: String| reference.run(Launch::new(it.as_bytes(), self.limits_for_a_copy())).ok();
        rounding::nudged(&case.input).and_then(run).is_some_and(|run| {
            run.ending.is_success()
                && self.differs(case, &run)
                && loose.compare(&case.expected, &run.stdout) != Comparison::Wrong
        })
    }

    fn usual_cases(&self) -> &[Case] {
        self.doubts.usual.get_or_init(|| self.small_cases().take(USUAL_INPUTS).flatten().collect())
    }

    /// Whether it gives this sign on a stored answer's input, or on most of the first inputs.
    fn is_habit(&self, reference: &Tool, sign: Sign) -> bool {
        *self.doubts.habits[sign as usize].get_or_init(|| {
            let (mut shown, mut tried) = (0, 0);
            for case in self.usual_cases() {
                let shows = self.signs(reference, case).contains(&sign);
                if shows && matches!(case.facts.origin, Origin::Stored(_)) {
                    return true;
                }
                (shown, tried) = (shown + usize::from(shows), tried + 1);
            }
            // With a validator that sign is sure, however many inputs give it.
            let is_sure = sign == Sign::SkipsAnEmptyLine && !self.tools.validators.is_empty();
            !is_sure && 2 * shown > tried
        })
    }

    /// Whether an empty line stands where a word could, and the reference answers as if the line
    /// were not there. It has then taken the next line for that word.
    fn skips_an_empty_line(&self, reference: &Tool, case: &Case) -> bool {
        let Some((before, after)) = self.around_an_empty_word(&case.input) else { return false };
        let without = [before, after].concat();
        let run = reference.run(Launch::new(without.as_bytes(), self.limits_for_a_copy()));
        run.is_ok_and(|run| run.ending.is_success() && !self.differs(case, &run))
    }

    /// The text on either side of the first empty line that stands for a word. Other empty lines
    /// part two cases, or hold a list of no items.
    pub(super) fn around_an_empty_word<'t>(&self, input: &'t str) -> Option<(&'t str, &'t str)> {
        let starts = input.trim_end().match_indices('\n').map(|(at, _)| at);
        let empty = starts.filter(|&at| at == 0 || input.as_bytes()[at - 1] == b'\n');
        let mut letters = vec!['a', 'A', '1'];
        for letter in input.chars().filter(|it| !it.is_whitespace()).take(1000) {
            if !letters.contains(&letter) && !letter.is_ascii_digit() {
                letters.push(letter);
            }
        }
        let takes_a_word = |&(before, after): &(&str, &str)| match self.tools.validators.is_empty()
        {
            true => !before.split_whitespace().any(|word| word == "0"),
            false => letters.iter().take(FILLINGS).any(|letter| {
                let filled = format!("{before}{letter}\n{after}");
                matches!(self.tools.legality(filled.as_bytes(), false), Ok(Legality::Legal))
            }),
        };
        empty.take(FILLINGS).map(|at| (&input[..at], &input[at + 1..])).find(takes_a_word)
    }

    /// Says that another sound reference answers otherwise, if one does.
    fn dissent(&self, reference: &Tool, case: &Case) -> Option<Text> {
        let Doubts { second, too_long, .. } = &self.doubts;
        let tools = &self.tools.references;
        let is_sound = |tool: &Tool| {
            !std::ptr::eq(tool, reference) && tool.is_runnable() && self.try_out(tool).is_ok()
        };
        // Archived solutions have been compared on every input already.
        let find = || self.archived.is_none().then(|| tools.iter().position(is_sound)).flatten();
        let second = &tools[(*second.get_or_init(find))?];
        if case.input.len() >= too_long.load(Relaxed) {
            return None;
        }
        let run = second.run(Launch::new(case.input.as_bytes(), SECOND_OPINION)).ok()?;
        if run.ending == Ending::TimeLimit {
            too_long.fetch_min(case.input.len(), Relaxed);
        }
        (run.ending.is_success() && self.differs(case, &run))
            .then(|| words::disagree(reference.title(), second.title()))
    }

    /// Limits for a second run of a reference, with a small change to it or to its input.
    fn limits_for_a_copy(&self) -> Limits {
        Limits { time: self.limits_for_a_guess().time + Duration::from_secs(3), ..TOOL_LIMITS }
    }

    fn differs(&self, case: &Case, run: &Run) -> bool {
        let output = text::decode(&run.stdout).unwrap_or_default();
        matches!(self.tools.compare(case, output.as_bytes()), Ok(Comparison::Wrong))
    }
}

impl Sign {
    fn describe(self, reference: &Text) -> Text {
        match self {
            Self::SkipsAnEmptyLine => words::skips_an_empty_line(reference),
            Self::FailsARead => words::fails_a_read(reference),
            Self::LeavesInputUnread => words::leaves_input_unread(reference),
            Self::OverrunsAnArray => words::overruns_an_array(reference),
            Self::Overflows => words::overflows(reference),
            Self::RoundsATie => words::rounds_a_tie(reference),
            Self::LosesADigit => words::loses_a_digit(reference),
        }
    }
}
