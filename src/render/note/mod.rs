//! A problem's attempts as a draft for a blog or a repository. It holds no statement.

mod markdown;
mod words;

use std::time::Duration;

use markdown::{fenced, plain, sentence};
use sha2::{Digest, Sha256};
use similar::TextDiff;

use super::picture;
use super::prose::history as said;
use crate::app::history::{Counterexample, Entry, Subject};
use crate::base::locale::Text;
use crate::base::typeset::{printable, shortened};
use crate::judge::Verdict;
use crate::run::Language;

/// Programs that share less of their lines than this are shown whole, and not as a difference.
const ALIKE: f32 = 0.4;
const DIFF_TIME: Duration = Duration::from_millis(200);
/// How much of an input, an output or a message is quoted.
const LINES: usize = 20;
const LINE_LENGTH: usize = 100;
/// An output that is no longer than this stands in a sentence.
const INLINE: usize = 30;
/// Each picture takes a moment to draw and a while to load.
const MOST_PICTURES: usize = 12;

pub struct Note {
    pub text: String,
    /// The files that it shows, which belong beside it. Each is named after its bytes.
    pub pictures: Vec<(String, Vec<u8>)>,
}

/// `stem` starts the names of the pictures.
pub fn note(subject: &Subject, entries: &[Entry], stem: &str) -> Note {
    let mut draft = Draft { subject, stem, blocks: head(subject, entries), pictures: Vec::new() };
    // A difference makes sense only within one language.
    let mut threads: Vec<Vec<&Entry>> = Vec::new();
    for entry in entries {
        match threads.iter_mut().find(|it| tag(it[0]) == tag(entry)) {
            Some(thread) => thread.push(entry),
            None => threads.push(vec![entry]),
        }
    }
    for thread in &threads {
        if threads.len() > 1 {
            let name = thread[0].language.map_or(&*thread[0].file, |it| it.name());
            draft.blocks.push(format!("## {}", plain(name)));
        }
        draft.thread(thread, if threads.len() > 1 { "###" } else { "##" });
    }
    let Draft { mut blocks, pictures, .. } = draft;
    blocks.extend(["---".to_owned(), sentence(words::footer().local())]);
    Note { text: blocks.join("\n\n") + "\n", pictures }
}

fn head(subject: &Subject, entries: &[Entry]) -> Vec<String> {
    let accepted = entries.iter().position(|it| it.verdict == Verdict::Accepted);
    let name = subject.number.map_or(subject.name(), |_| words::on_the_judge(subject.name()));
    let title = if accepted.is_some() { words::title(name) } else { words::open_title(name) };
    let outcome = match accepted {
        Some(0) => words::accepted_at_once(),
        Some(before) => words::accepted_after(before + 1),
        None => words::not_yet(said::attempts(entries.len() as u32)),
    };
    let link = |it| format!("[{}](https://www.acmicpc.net/problem/{it})", words::link().local());
    let day = entries.last().and_then(|it| Some(said::date(it.at).split_once(' ')?.0.to_owned()));
    let tier = subject.tier.map(|it| it.to_string());
    let facts = [subject.number.map(link), tier, day, Some(outcome.local().to_owned())];
    vec![
        format!("# {}", plain(title.local())),
        Vec::from_iter(facts.into_iter().flatten()).join(" · "),
    ]
}

/// The name that highlighters know its language by.
fn tag(entry: &Entry) -> &'static str {
    match entry.language {
        Some(Language::PyPy) => "python",
        Some(Language::Node) => "javascript",
        language => language.map_or("text", Language::id),
    }
}

struct Draft<'a> {
    subject: &'a Subject,
    stem: &'a str,
    blocks: Vec<String>,
    pictures: Vec<(String, Vec<u8>)>,
}

impl Draft<'_> {
    fn say(&mut self, text: Text) {
        self.blocks.push(sentence(text.local()));
    }

    fn label(&mut self, text: Text) {
        self.blocks.push(format!("**{}**", text.local()));
    }

    /// The attempts in one language. A program is shown whole if it is the first, the last that was
    /// accepted, or unlike the one before.
    fn thread(&mut self, entries: &[&Entry], heading: &str) {
        let last_accepted = entries.iter().rposition(|it| it.verdict == Verdict::Accepted);
        let mut is_new = true;
        for (at, entry) in entries.iter().enumerate() {
            let before = at.checked_sub(1).map(|it| entries[it]);
            let mut title = words::attempt(at + 1, entry.verdict.name()).local().to_owned();
            if let Some(language) =
                entry.language.filter(|&it| before.is_some_and(|old| old.language != Some(it)))
            {
                title += &format!(" ({})", language.name());
            }
            self.blocks.push(format!("{heading} {title}"));
            if is_new || Some(at) == last_accepted {
                self.blocks.push(fenced(tag(entry), &entry.source));
            }
            self.outcome(entry, before);
            is_new =
                entries.get(at + 1).is_some_and(|next| !self.change(&entry.source, &next.source));
        }
    }

    fn outcome(&mut self, entry: &Entry, before: Option<&Entry>) {
        match entry.verdict {
            Verdict::Accepted => self.say(words::used(entry.cpu_ms, entry.peak_kib.div_ceil(1024))),
            Verdict::Unconfirmed => self.say(words::unconfirmed()),
            _ => {}
        }
        if let Some(failure) = &entry.counterexample {
            let last = before.and_then(|it| it.counterexample.as_ref());
            self.label(words::breaks());
            if last.is_some_and(|it| it.input == failure.input && !it.is_cut) {
                self.say(words::same_input());
                self.outputs(failure, entry.verdict);
            } else {
                let input = start_of(&failure.input);
                let is_whole = input.trim_end() == failure.input.trim_end();
                self.blocks.extend((!is_whole).then(|| sentence(words::long_input().local())));
                self.blocks.push(fenced("text", &input));
                self.outputs(failure, entry.verdict);
                if is_whole {
                    self.picture(entry);
                }
            }
        }
        if let Some(message) = &entry.message {
            self.label(words::said());
            self.blocks.push(fenced("text", &start_of(message)));
        }
        self.reason(entry);
    }

    /// What was printed before a crash or a limit is beside the point.
    fn outputs(
        &mut self,
        Counterexample { expected, actual, .. }: &Counterexample,
        verdict: Verdict,
    ) {
        let inline = |text: &str| {
            let text = text.trim_end();
            let fits = (1..=INLINE).contains(&text.len()) && !text.contains(['\n', '`']);
            (fits && verdict != Verdict::PresentationError).then(|| format!("`{text}`"))
        };
        let is_compared = matches!(verdict, Verdict::WrongAnswer | Verdict::PresentationError);
        match (inline(expected), inline(actual)) {
            (Some(expected), _) if !is_compared => self.say(words::inline_answer(expected)),
            _ if !is_compared => {}
            (Some(expected), Some(actual)) => self.say(words::inline_outputs(expected, actual)),
            _ => {
                self.say(words::expected());
                self.blocks.push(fenced("text", &start_of(expected)));
                if actual.trim().is_empty() {
                    return self.say(words::no_output());
                }
                self.say(words::actual());
                self.blocks.push(fenced("text", &start_of(actual)));
            }
        }
    }

    fn picture(&mut self, entry: &Entry) {
        let story = (self.pictures.len() < MOST_PICTURES).then(|| self.subject.story(entry));
        let Some(bytes) = story.flatten().and_then(|it| picture::gif(&it).ok()) else { return };
        let name = format!("{}-{:.8x}.gif", self.stem, Sha256::digest(&bytes));
        self.blocks.push(format!("![{}]({})", words::picture().local(), markdown::target(&name)));
        if self.pictures.iter().all(|it| it.0 != name) {
            self.pictures.push((name, bytes));
        }
    }

    /// The cause with its lines of code, and then monun's own words as a quotation.
    fn reason(&mut self, entry: &Entry) {
        if let Some(cause) = said::cause(entry) {
            self.blocks.push(format!("**{}**: {}", words::why().local(), sentence(cause.local())));
            let code = |line: &usize| entry.source.lines().nth(line.checked_sub(1)?).map(str::trim);
            let lines: Vec<_> = entry.lines.iter().filter_map(code).collect();
            self.blocks.extend((!lines.is_empty()).then(|| fenced(tag(entry), &lines.join("\n"))));
        } else if !entry.reason.is_empty() {
            self.label(words::why());
        }
        let mut parts = Vec::new();
        for paragraph in entry.reason.local().split("\n\n").filter(|it| !it.is_empty()) {
            let lines: Vec<_> = paragraph.lines().collect();
            let runs = lines.chunk_by(|a, b| a.starts_with(' ') == b.starts_with(' '));
            parts.extend(runs.map(|run| match run[0].starts_with(' ') {
                true => fenced("text", &run.join("\n")),
                false => sentence(&run.join(" ")),
            }));
        }
        let quoted = Vec::from_iter(
            parts.join("\n\n").lines().map(|it| format!("> {it}").trim_end().to_owned()),
        );
        self.blocks.extend((!quoted.is_empty()).then(|| quoted.join("\n")));
    }

    /// Tells what became of a program, and says whether that shows the new one.
    fn change(&mut self, before: &str, after: &str) -> bool {
        let [before, after] = [before, after].map(|it| format!("{}\n", it.trim_end()));
        if before == after {
            self.say(words::unchanged());
            return true;
        }
        let difference = TextDiff::configure().timeout(DIFF_TIME).diff_lines(&before, &after);
        let is_short = before.lines().count().max(after.lines().count()) <= LINES / 2;
        self.label(words::changed());
        if difference.ratio() < ALIKE && !is_short {
            self.say(words::rewritten());
            return false;
        }
        self.blocks.push(fenced("diff", &difference.unified_diff().context_radius(2).to_string()));
        true
    }
}

fn start_of(text: &str) -> String {
    let mut lines = text.lines();
    let mut start: Vec<_> =
        lines.by_ref().take(LINES).map(|it| shortened(&printable(it), LINE_LENGTH)).collect();
    start.extend(lines.next().map(|_| "…".to_owned()));
    start.join("\n")
}
