//! The forms that `grade` prints its results in.

use super::words;
use crate::app::grade::Graded;
use crate::app::grade::roster::Roster;
use crate::base::failure::Result;
use crate::base::typeset::{folded, one_line};
use crate::cli::output;
use crate::render::terminal::GradeTable;
use crate::render::{csv, json};

pub enum Form {
    Table(Box<GradeTable>),
    Json,
    Csv,
    CsvByMember,
}

impl Form {
    /// `title` is that of the set.
    pub fn head(&self, title: Option<&str>) -> Result<()> {
        let title = title.map(|it| folded(&one_line(it), 0, output::columns()) + "\n");
        match self {
            Self::Table(table) => output::print(&(title.unwrap_or_default() + &table.head())),
            Self::Csv => output::exactly(&csv::head()),
            Self::Json | Self::CsvByMember => Ok(()),
        }
    }

    pub fn row(&mut self, graded: &Graded) -> Result<()> {
        match self {
            Self::Table(table) => output::print(&table.add(graded)),
            Self::Json => output::exactly(&json::graded(graded)),
            Self::Csv => output::exactly(&csv::row(graded)),
            // Its rows have no room for a reason.
            Self::CsvByMember => {
                let why = graded.result.as_ref().err().map(|it| it.cause().first_line());
                why.inspect(|why| output::warn(&words::not_judged(graded.path.display(), why)));
                Ok(())
            }
        }
    }

    /// `missing` has each member with each problem of the set that they have no file for.
    pub fn foot(&self, roster: &Roster, missing: &[(&str, &str)], has_failed: bool) -> Result<()> {
        let row = match self {
            Self::Table(table) => return output::print(&table.foot(roster)),
            Self::CsvByMember => return output::exactly(&csv::by_member(roster)),
            Self::Json => json::missing,
            Self::Csv => csv::missing,
        };
        if has_failed {
            output::warn(&words::some_unjudged());
        }
        output::exactly(&String::from_iter(missing.iter().map(|it| row(it.0, it.1))))
    }
}
