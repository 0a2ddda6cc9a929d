//! A folder's programs and stored files, and all that they can tell without a reference: the
//! inputs, whether one is legal, and how two outputs compare.

mod checking;
mod generate;
mod input;
mod interactive;
mod memo;
mod protocol;
mod tool;
mod validating;

use std::path::PathBuf;

use input::Generator;
pub use input::{Input, SMALL_FILE, size};
pub use memo::Output;
pub use tool::{TOOL_LIMITS, Tool, fault, quoting};

use super::layout::{Settings, Stored, ToolFile};
use super::places::Places;
use super::words;
use crate::base::cancel::Cancel;
use crate::base::failure::Result;
use crate::base::locale::Text;
use crate::problem::Rule;

/// What the user gives in place of a folder's own parts, or to make up a problem without one.
#[derive(Clone, Default)]
pub struct Parts {
    pub reference: Option<PathBuf>,
    pub generators: Vec<PathBuf>,
    pub validator: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    /// How far numbers may be off. It takes a checker's place.
    pub tolerance: Option<f64>,
    /// Folders of C++ headers.
    pub includes: Vec<PathBuf>,
}

pub struct Tools {
    pub name: String,
    pub places: Places,
    pub is_on_the_judge: bool,
    pub settings: Settings,
    pub references: Vec<Tool>,
    pub generators: Vec<Generator>,
    /// Programs that print one fixed input.
    pub singles: Vec<Stored<Tool>>,
    /// Shortest first.
    pub files: Vec<Stored<PathBuf>>,
    pub validators: Vec<Tool>,
    pub checkers: Vec<Tool>,
    /// Of files that are not used.
    pub warnings: Vec<Text>,
    pub cancel: Cancel,
}

impl Tools {
    /// Nothing is built until it is needed.
    pub fn open(places: &Places, parts: &Parts, cancel: &Cancel) -> Result<Self> {
        let mut layout = places.layout()?;
        let replace = |own: &mut Vec<ToolFile>, given: &[PathBuf]| {
            if !given.is_empty() {
                *own = given.iter().map(ToolFile::from).collect();
            }
        };
        replace(&mut layout.references, parts.reference.as_slice());
        replace(&mut layout.generators, &parts.generators);
        replace(&mut layout.validators, parts.validator.as_slice());
        replace(&mut layout.checkers, parts.checker.as_slice());
        if let Some(tolerance) = parts.tolerance {
            layout.checkers.clear();
            layout.files.iter_mut().for_each(|file| file.rule = None);
            (layout.settings.rule, layout.settings.special_judge) =
                (Rule::tolerance(tolerance), false);
        }
        layout.files.sort_by_cached_key(|file| size(&file.input));

        let tool = |file, role: fn() -> Text| Tool::new(file, role(), &parts.includes, cancel);
        let tools = |files: Vec<_>, role| {
            files.into_iter().map(|file| tool(file, role)).collect::<Vec<_>>()
        };
        let single = |Stored { name, input, answer, rule }| Stored {
            name,
            input: tool(input, words::generator),
            answer,
            rule,
        };
        let validators = tools(layout.validators, words::validator);
        Ok(Self {
            name: places.name(),
            places: places.clone(),
            is_on_the_judge: places.is_on_the_judge(),
            settings: layout.settings,
            references: tools(layout.references, words::reference),
            generators: Generator::all(tools(layout.generators, words::generator)),
            singles: layout.singles.into_iter().map(single).collect(),
            files: layout.files,
            validators: validators.into_iter().map(Tool::forking).collect(),
            checkers: tools(layout.checkers, words::checker),
            warnings: layout.warnings,
            cancel: cancel.clone(),
        })
    }

    /// Those whose language this machine has.
    pub fn runnable_references(&self) -> impl Iterator<Item = &Tool> {
        self.references.iter().filter(|tool| tool.is_runnable())
    }

    /// Whether its stored tests are those that an archive keeps beside a solution.
    pub fn has_archived_samples(&self) -> bool {
        self.files.iter().any(|file| self.places.is_archived(&file.input))
    }

    /// Whether groups of tests compare outputs in different ways, so that a new input belongs to none.
    pub fn has_groups(&self) -> bool {
        self.files.iter().any(|file| file.rule.is_some())
    }
}
