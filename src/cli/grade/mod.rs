//! `monun grade`: judges every solution in a tree.

mod form;
mod words;

use std::path::PathBuf;

use form::Form;

use super::choose::CatalogArgs;
use super::judging::{self, JudgingArgs};
use super::{Outcome, given, output, usage};
use crate::app::grade::{self, Grading, NoVerdict, Opener, Scope};
use crate::app::infer::Set;
use crate::base::cancel::Cancel;
use crate::base::failure::{Failure, Result};
use crate::base::typeset::shown;
use crate::render::terminal::GradeTable;
use crate::run::{self, BuildOptions};

#[derive(clap::Args)]
#[command(after_help = usage::examples(&[
    "grade solutions",
    "grade study --set week3.txt",
    "grade hand-ins --problem bomber --csv > marks.csv",
]))]
pub struct Args {
    #[arg(value_name = "DIR", help = words::folder_help())]
    folder: PathBuf,
    #[arg(long, help = words::problem_help())]
    problem: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with = "problem", help = words::set_help())]
    set: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = words::language_help())]
    language: Vec<String>,
    #[arg(long, help = words::rejudge_help())]
    rejudge: bool,
    #[arg(long, help = words::json_help())]
    json: bool,
    #[arg(long, conflicts_with = "json", help = words::csv_help())]
    csv: bool,
    #[arg(long, requires = "csv", help = words::by_member_help())]
    by_member: bool,
    #[command(flatten)]
    judging: JudgingArgs,
    #[command(flatten)]
    catalog: CatalogArgs,
}

pub fn run(args: Args) -> Result<Outcome> {
    let (catalog, cancel) = (args.catalog.catalog()?, Cancel::default());
    let languages = args.language.iter().map(|name| BuildOptions::named(name));
    let languages = languages.collect::<Result<Vec<_>>>()?;
    let set = args.set.as_deref().map(|path| Set::read(path, &catalog)).transpose()?;
    set.iter().flat_map(|it| &it.warnings).for_each(output::warn);
    let named = args.problem.as_deref().map(Scope::One);
    let scope = set.as_ref().map(|it| Scope::Set(&it.problems)).or(named).unwrap_or(Scope::Any);
    let is_group = set.is_some() || args.by_member;
    let (submissions, mut roster) = grade::submissions(
        &args.folder,
        scope,
        is_group,
        Opener::new(&catalog, &cancel, output::warn),
    )?;
    for (name, options) in args.language.iter().zip(&languages) {
        if !submissions.iter().any(|submission| options.suits(&submission.path)) {
            output::warn(&words::language_unused(name));
        }
    }
    cancel.on_ctrl_c()?;
    if submissions.iter().any(|submission| submission.problem.is_ok()) {
        // What stops every file is said once.
        run::guards()?;
    }
    let mut form = match () {
        _ if args.by_member => Form::CsvByMember,
        _ if args.csv => Form::Csv,
        _ if args.json => Form::Json,
        _ => {
            Form::Table(GradeTable::new(&submissions, output::screen(), given::open_flags()).into())
        }
    };
    form.head(set.as_ref().and_then(|it| it.title.as_deref()))?;

    let grading = Grading {
        root: &args.folder,
        languages: &languages,
        plan: &args.judging.plan(),
        rejudges: args.rejudge,
        cancel: &cancel,
        attend: |path, work| judging::with_progress(path, work),
    };
    let (mut worst, mut failed, mut remembered, mut notes) = (None, false, 0, Vec::new());
    // A whole class on one problem needs its warning once.
    let mut warned = None;
    grading.all(submissions, |graded| {
        form.row(&graded)?;
        let judgement = graded.result.as_ref().ok().map(|report| &report.judgement);
        if let Some((member, problem)) = graded.member.as_ref().zip(graded.problem.as_ref()) {
            roster.add(member, problem, judgement.map(|it| it.verdict));
        }
        let warning = judgement.and_then(|it| it.warning().or_else(|| it.lacks.clone()));
        warning.filter(|it| warned.replace(it.clone()).as_ref() != Some(it)).inspect(output::warn);
        worst = worst.max(judgement.map(|it| judging::outcome(it.verdict)));
        remembered += usize::from(graded.is_remembered);
        failed |= matches!(graded.result, Err(NoVerdict::Failed(_)));
        notes.extend(graded.broken_by.map(|other| words::broken_by(shown(&graded.path), other)));
        Ok(())
    })?;
    run::precompile_later(&cancel);
    let missing = if set.is_some() { roster.missing() } else { Vec::new() };
    form.foot(&roster, &missing, failed)?;
    notes.extend((remembered > 0).then(|| words::remembered(remembered)));
    notes.iter().for_each(output::note);
    if failed {
        return Ok(Outcome::Failed);
    }
    worst.max((!missing.is_empty()).then_some(Outcome::Rejected)).ok_or_else(|| {
        match args.problem {
            Some(_) => Failure::new(words::no_sources()).help(words::unpack()),
            None => Failure::new(words::none_placed()).help(words::how_to_place()),
        }
    })
}
