//! `monun grade`: judges every solution in a tree.

mod place;
mod records;
mod table;
mod tree;
mod words;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

use super::choose::{Choice, Shelf, ShelfArgs};
use super::judging::{self, JudgingArgs};
use super::output::one_line;
use super::{Outcome, output, usage};
use crate::failure::{Failure, Result};
use crate::judge::{Judgement, Plan, Solution, Verdict};
use crate::locale::Text;
use crate::problem::Problem;
use crate::run::{self, Recipe};

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "grade solutions",
    "grade hand-ins --problem bomber --csv > marks.csv",
]))]
pub struct Args {
    #[arg(value_name = "DIR", help = words::folder_help())]
    folder: PathBuf,
    #[arg(long, help = words::problem_help())]
    problem: Option<String>,
    #[arg(long, help = words::json_help())]
    json: bool,
    #[arg(long, conflicts_with = "json", help = words::csv_help())]
    csv: bool,
    #[command(flatten)]
    judging: JudgingArgs,
    #[command(flatten)]
    shelf: ShelfArgs,
}

/// A file of the tree, by its path from the root, and what is to be done with it.
struct Entry {
    path: PathBuf,
    task: Task,
}

enum Task {
    Judge(Rc<dyn Problem>),
    /// It has no problem, or is in no known language.
    Unplaced(Text),
    /// It cannot be read, or its problem cannot be opened.
    Broken(Failure),
}

/// What came of an [`Entry`].
struct Row {
    path: PathBuf,
    problem: Option<String>,
    fate: Fate,
}

enum Fate {
    Judged(Box<Judgement>),
    Unplaced(Text),
    Failed(Failure),
}

/// One of the three forms of the results. It hears of each row as soon as that is known.
trait Printer {
    fn row(&mut self, row: &Row) -> Result<()>;

    fn finish(&mut self) -> Result<()> {
        Ok(())
    }
}

pub fn run(args: Args) -> Result<Outcome> {
    let entries = entries(&args)?;
    if entries.iter().any(|entry| matches!(entry.task, Task::Judge(_))) {
        // What stops every file is said once.
        run::guards()?;
    }
    let plan = args.judging.plan();
    let mut printer: Box<dyn Printer> = match (args.json, args.csv) {
        (true, _) => Box::new(records::Json { seed: plan.seed }),
        (_, true) => Box::new(records::Csv::start()?),
        _ => Box::new(table::Table::start(&entries)?),
    };
    let (mut judged, mut rejected, mut failed) = (false, false, false);
    for entry in entries {
        let row = settle(entry, &args.folder, &plan);
        printer.row(&row)?;
        match row.fate {
            Fate::Judged(judgement) => {
                judged = true;
                rejected |= judgement.verdict != Verdict::Accepted;
            }
            Fate::Failed(_) => failed = true,
            Fate::Unplaced(_) => {}
        }
    }
    printer.finish()?;
    if failed {
        if args.json || args.csv {
            output::warn(&words::some_unjudged());
        }
        Ok(Outcome::Failed)
    } else if !judged {
        Err(Failure::new(words::none_placed()).help(words::how_to_place()))
    } else {
        Ok(if rejected { Outcome::Rejected } else { Outcome::Done })
    }
}

/// The tree's files with their problems. Each problem is opened once, and dropped with its last
/// solution.
fn entries(args: &Args) -> Result<Vec<Entry>> {
    let shelf = args.shelf.shelf()?;
    let mut opened = HashMap::new();
    let given = args.problem.as_deref().map(|name| shelf.named(name)).transpose()?;
    if let Some(choice) = &given {
        open(&shelf, choice, &mut opened)?;
    }
    let files = tree::files(&args.folder, given.is_some())?;
    if files.is_empty() {
        return Err(words::no_solutions(args.folder.display()).into());
    }
    // The root's own name may be the one that tells the problem.
    let root = args.folder.canonicalize().unwrap_or_default();
    let root = Path::new(root.file_name().unwrap_or_default());
    let entry = |(path, found): (PathBuf, tree::Found)| {
        let task = match found {
            tree::Found::Unreadable(failure) => Task::Broken(failure),
            tree::Found::Foreign => Task::Unplaced(words::foreign()),
            tree::Found::Empty => Task::Unplaced(words::empty()),
            tree::Found::Source => {
                match given.clone().map_or_else(|| place::problem(&root.join(&path), &shelf), Ok) {
                    Ok(choice) => {
                        open(&shelf, &choice, &mut opened).map_or_else(Task::Broken, Task::Judge)
                    }
                    Err(why) => Task::Unplaced(why),
                }
            }
        };
        Entry { path, task }
    };
    Ok(files.into_iter().map(entry).collect())
}

fn open(
    shelf: &Shelf,
    choice: &Choice,
    opened: &mut HashMap<Choice, Result<Rc<dyn Problem>>>,
) -> Result<Rc<dyn Problem>> {
    opened.entry(choice.clone()).or_insert_with(|| shelf.open(choice).map(Rc::from)).clone()
}

fn settle(Entry { path, task }: Entry, root: &Path, plan: &Plan) -> Row {
    let (problem, fate) = match task {
        Task::Unplaced(why) => (None, Fate::Unplaced(why)),
        Task::Broken(failure) => (None, Fate::Failed(failure)),
        Task::Judge(problem) => {
            let solution =
                Solution { path: root.join(&path), recipe: Recipe::default(), saved: None };
            // After Ctrl-C this fails at once, so that the results still account for every file.
            let judged = judging::check(&*problem, &solution, plan);
            let fate = judged.map_or_else(Fate::Failed, |it| Fate::Judged(Box::new(it)));
            (Some(problem.name().to_owned()), fate)
        }
    };
    Row { path, problem, fate }
}

/// A path for people: on one line, and with Hangul in whole syllables, which macOS may have split.
fn shown(path: &Path) -> String {
    one_line(&path.to_string_lossy().nfc().collect::<String>())
}
