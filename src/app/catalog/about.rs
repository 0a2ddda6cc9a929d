//! All that is known of a problem that is not built in, for a person to read.

use std::path::PathBuf;
use std::time::Duration;

use super::search::Label;
use super::{Catalog, Choice};
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::problem::{Case, Coverage, Problem};
use crate::problems::archive::Readme;
use crate::problems::archive::statement::{self, Piece};
use crate::problems::folder::{Folder, Summary};

/// A longer input or answer is no example to read.
const SAMPLE_BYTES: usize = 4 << 10;
/// More than this are a problem's tests, which nobody called samples.
const MOST_SAMPLES: usize = 12;

pub struct About {
    pub label: Label,
    pub coverage: Coverage,
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
    /// From the first archive that has one. Empty if none does.
    pub statement: Vec<Piece>,
    pub samples: Vec<Case>,
    /// Its reference, or else an archived solution.
    pub solution: Option<PathBuf>,
    /// Why folders of the archives that have its number are not used.
    pub left_out: Vec<Text>,
}

impl Catalog {
    pub fn about(&self, choice: &Choice) -> Result<About> {
        let places = self.places(choice);
        let folder = Folder::open(&places, &self.parts, &Cancel::default())?;
        let (time, memory_mb) = folder.stated_limits();
        let readmes = places.archived.iter().chain(&places.folders).filter_map(|it| Readme::of(it));
        let backed_up = places.folders.iter().filter_map(|it| Summary::of(it)).map(statement_of);
        let mut statements = readmes.map(|readme| readme.statement()).chain(backed_up);
        let samples = folder.tests().samples();
        let samples = samples.iter().take(MOST_SAMPLES).map(|test| (test.make)());
        let mut samples = samples.collect::<Result<Vec<_>>>()?;
        samples.retain(is_readable);
        let archived = places.solutions.first().map(|solution| solution.path.clone());
        Ok(About {
            label: self.label(choice),
            coverage: folder.coverage(),
            time,
            memory_mb,
            statement: statements.find(|pieces| !pieces.is_empty()).unwrap_or_default(),
            samples,
            solution: folder.own_reference().map(ToOwned::to_owned).or(archived),
            left_out: places.left_out.clone(),
        })
    }
}

pub fn is_readable(case: &Case) -> bool {
    case.input.len().max(case.expected.len()) <= SAMPLE_BYTES
}

fn statement_of(Summary { description, input_desc, output_desc, .. }: Summary) -> Vec<Piece> {
    statement::read(&format!(
        "\n### 문제 설명\n{description}\n### 입력\n{input_desc}\n### 출력\n{output_desc}"
    ))
}
