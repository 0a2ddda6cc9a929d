//! The flags that hold for every problem folder.

use std::path::PathBuf;

use clap::builder::{OsStringValueParser, TypedValueParser};

use super::words::{self, heading};
use crate::app::catalog::Catalog;
use crate::failure::Result;

const VARIABLE: &str = "MONUN_PROBLEMS";

/// Where problem folders and their headers are, and how their outputs are compared.
#[derive(clap::Args)]
pub struct CatalogArgs {
    #[arg(long, value_name = "DIR", env = VARIABLE, hide_env = true)]
    #[arg(value_parser = OsStringValueParser::new().map(PathBuf::from))]
    #[arg(help = words::problems_help(), help_heading = heading())]
    problems: Option<PathBuf>,
    #[arg(long, value_name = "DIR", help = words::include_help(), help_heading = heading())]
    include: Vec<PathBuf>,
    #[arg(long, value_name = "X", value_parser = tolerance, help = words::tolerance_help(), help_heading = heading())]
    tolerance: Option<f64>,
}

impl CatalogArgs {
    pub fn catalog(&self) -> Result<Catalog> {
        Catalog::new(self.problems().map(PathBuf::as_path), &self.include, self.tolerance)
    }

    /// An empty `MONUN_PROBLEMS` counts as unset.
    fn problems(&self) -> Option<&PathBuf> {
        self.problems.as_ref().filter(|path| !path.as_os_str().is_empty())
    }
}

fn tolerance(text: &str) -> std::result::Result<f64, String> {
    let fitting = text.parse().ok().filter(|number| (0.0..=1.0).contains(number));
    fitting.ok_or_else(|| words::bad_tolerance().local().to_owned())
}
