//! The package of a built-in problem. Its example is the sample, and its suite is secret.

use super::draft::Draft;
use super::settings::Settings;
use super::{latex, validator};
use crate::base::failure::Result;
use crate::base::locale::Locale;
use crate::problem::{Facts, Problem, Rule};
use crate::problems::builtin::BuiltIn;
use crate::problems::builtin::shared::statement::commented;

pub fn write(problem: &BuiltIn, draft: &mut Draft) -> Result<()> {
    draft.add("input_validators/validate.rs", &validator::source(problem))?;
    let statement = &problem.statement;
    draft.add(
        "submissions/accepted/solution.rs",
        commented(statement.solution).get(Locale::English),
    )?;
    for locale in [Locale::English, Locale::Korean] {
        let path = format!("problem_statement/problem.{}.tex", locale.code());
        draft.add(&path, &latex::statement(&problem.title, statement.parts(), locale))?;
    }
    draft.add_sample(&problem.oracle().case(problem.example.to_owned(), Facts::default())?)?;
    for test in problem.tests().suite(0)? {
        draft.add_secret(test.kind.unwrap_or_default(), &(test.make)()?)?;
    }
    let settings = Settings {
        id: problem.name,
        title: problem.title.get(Locale::English),
        source: Some(format!("monun, after problem {} of Baekjoon Online Judge", problem.number)),
        is_ours: true,
        limits: problem.limits,
        has_checker: false,
        flags: Rule::Original.flags(),
    };
    settings.write(draft)
}
