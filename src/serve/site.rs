//! What each request does.

use std::path::{Path, PathBuf};
use std::time::Duration;

use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;

use super::desk::{Desk, Program, Shared};
use super::guard::Guard;
use super::library::Library;
use super::words;
use crate::app::catalog::{self, Choice, search};
use crate::app::history::{Entry, History, Subject};
use crate::app::{companion, infer};
use crate::base::encoding;
use crate::base::failure::{Failure, Result};
use crate::render::html::desk as page;
use crate::render::listing::Hit;
use crate::render::{self, note};
use crate::run::Language;

/// How long a tab's question waits for a change, before it is asked again.
const PATIENCE: Duration = Duration::from_secs(25);
const HITS: usize = 30;
/// What the names of a note's pictures start with.
const NOTE: &str = "note";

pub struct Site {
    pub guard: Guard,
    pub shared: Shared,
    pub library: Library,
    pub port: u16,
}

/// What an address may ask.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    pub token: String,
    pub lang: String,
    /// The version of the desk that the tab has.
    after: Option<u64>,
    words: String,
    problem: String,
    picture: String,
}

/// What a POST may say. Whatever it leaves out stays as it is.
#[derive(Deserialize)]
struct Said {
    problem: Option<String>,
    /// Empty for a pasted program.
    file: Option<PathBuf>,
    /// The name of a file whose text is now the pasted program.
    dropped: Option<PathBuf>,
    language: Option<Language>,
    follows: Option<bool>,
    #[serde(default)]
    program: String,
    #[serde(default)]
    input: String,
}

impl Site {
    /// None if there is no such thing.
    pub fn get(&self, path: &str, asked: &Asked) -> Result<Option<Response>> {
        let report = || self.shared.look().report.clone().map(|it| it.1);
        let html = match path {
            "/" => {
                self.library.refresh();
                Some(page::frame(&self.library.folder, self.port))
            }
            "/state" => return Ok(Some(self.state(asked.after))),
            "/search" => Some(self.search(&asked.words)),
            "/statement" => {
                let problem = self.shared.look().problem.clone();
                problem
                    .map(|it| page::statement(&self.library.problems().catalog, &it))
                    .transpose()?
            }
            "/fix" => report().and_then(|it| page::fix(&it)),
            "/players" => report().map(|it| render::html::players(&it)).transpose()?,
            "/history" => Some(self.history(&asked.problem)?),
            "/note" => return self.note(asked),
            _ => None,
        };
        Ok(html.map(|it| Html(it).into_response()))
    }

    pub fn post(&self, path: &str, body: &[u8]) -> Result<Option<Response>> {
        match path {
            // A dropped file is read as any other source is.
            "/decode" => return Ok(Some(encoding::decode(body)?.into_owned().into_response())),
            "/choose" | "/check" | "/run" | "/cancel" => {}
            _ => return Ok(None),
        }
        let said: Said = serde_json::from_slice(body).map_err(words::bad_request)?;
        self.choose(&said)?;
        self.shared.change(|desk| {
            let program = desk.file.clone().map_or(Program::Pasted(said.program), Program::File);
            match path {
                "/check" => desk.ask(program, None),
                "/run" => desk.ask(program, Some(said.input)),
                "/cancel" => desk.cancel(),
                _ => {}
            }
        });
        Ok(Some(().into_response()))
    }

    fn choose(&self, said: &Said) -> Result<()> {
        let Self { shared, library, .. } = self;
        match said.file.as_deref() {
            Some(file) if file == Path::new("") => shared.change(|desk| {
                desk.clear();
                desk.file = None;
            }),
            Some(file) if shared.look().files.iter().any(|it| it == file) => {
                let told = library.problem_of(file);
                shared.change(|desk| desk.pick(file, told));
            }
            Some(file) => return Err(words::no_such_file(file.display()).into()),
            None => {}
        }
        if let Some(name) = &said.dropped {
            let told = infer::problem(name, &library.problems().catalog);
            shared.change(|desk| {
                desk.pick(name, told);
                desk.file = None;
            });
        }
        if let Some(name) = &said.problem {
            self.turn_to(library.problems().named(name)?);
        }
        shared.change(|desk| {
            desk.language = said.language.or(desk.language);
            desk.ignores_saves = said.follows.map_or(desk.ignores_saves, |it| !it);
        });
        Ok(())
    }

    /// A file whose path names another problem is put away.
    fn turn_to(&self, problem: Choice) {
        let file = self.shared.look().file.clone();
        let is_for_another =
            file.is_some_and(|it| self.library.problem_of(&it).is_ok_and(|it| it != problem));
        self.shared.change(|desk| {
            if desk.problem.as_ref() != Some(&problem) {
                desk.clear();
            }
            desk.file.take_if(|_| is_for_another);
            (desk.problem, desk.is_from_a_path) = (Some(problem), false);
        });
    }

    /// The page turns to what Companion has sent, since the next program will be for that.
    pub fn receive(&self, json: &[u8]) -> Result<()> {
        let Self { shared, library, .. } = self;
        let folder = companion::receive(&library.folder, json).inspect_err(|failure| {
            shared.change(|desk| desk.notice = words::not_received(&failure.cause))
        })?;
        library.refresh();
        self.turn_to(library.problems().catalog.choice_for(&folder));
        let name = folder.file_name().unwrap_or_default();
        shared.change(|desk| {
            (desk.notice, desk.edition) = (words::received(name.display()), desk.edition + 1)
        });
        Ok(())
    }

    /// The desk, as soon as it is newer than the tab's.
    fn state(&self, after: Option<u64>) -> Response {
        let desk = self.shared.wait(PATIENCE, |desk: &Desk| Some(desk.version) != after);
        let report = desk.report.as_ref();
        let state = json!({
            "version": desk.version,
            "problem": desk.problem.as_ref().map(Choice::name),
            "edition": desk.edition,
            "file": desk.file.as_ref().map(|it| it.to_string_lossy()),
            "files": Vec::from_iter(desk.files.iter().map(|it| it.to_string_lossy())),
            "language": desk.language,
            "follows": !desk.ignores_saves,
            "busy": desk.is_busy(),
            "doing": desk.doing.map(|it| render::doing(it).local().to_owned()),
            "done": desk.doing.and_then(|it| it.share()),
            "notice": desk.notice.local(),
            "findings": desk.findings.local(),
            "trial": desk.trial.local(),
            "checks": desk.checks,
            "fix": report.is_some_and(|it| it.1.fix().is_some()),
            "players": report.filter(|it| it.1.trace.is_some() || it.1.stories.is_some()).map(|it| it.0),
        });
        ([(header::CONTENT_TYPE, "application/json")], state.to_string()).into_response()
    }

    /// With no words, the problems that were sent and the built-in ones.
    fn search(&self, typed: &str) -> String {
        let problems = self.library.problems();
        let (catalog, first) =
            (&problems.catalog, typed.trim().is_empty().then(|| problems.catalog.nearest()));
        let found = match &first {
            Some(labels) => labels.iter().collect(),
            None => search::matching(problems.labels(), &catalog::Query::new(typed)),
        };
        let solved = History::open().and_then(|it| it.solved()).unwrap_or_default();
        let hits: Vec<_> =
            found.iter().take(HITS).map(|it| Hit::of(it, catalog, &solved)).collect();
        let suggestion =
            hits.is_empty().then(|| search::suggestion(problems.labels(), typed)).flatten();
        page::hits(&hits, found.len(), suggestion, catalog.has_sources())
    }

    /// The overview, or the attempts at the problem with this key.
    fn history(&self, key: &str) -> Result<String> {
        let (history, catalog) = (History::open()?, &self.library.problems().catalog);
        if key.is_empty() {
            return Ok(page::overview(&history.records()?, &history.causes()?, catalog));
        }
        let (subject, entries, note) = self.write_up(&history, key)?;
        Ok(page::attempts(&subject, &entries, &note))
    }

    /// A note, or one of its pictures.
    fn note(&self, asked: &Asked) -> Result<Option<Response>> {
        let (_, _, note) = self.write_up(&History::open()?, &asked.problem)?;
        if asked.picture.is_empty() {
            return Ok(Some(
                ([(header::CONTENT_TYPE, "text/markdown; charset=utf-8")], note.text)
                    .into_response(),
            ));
        }
        let picture = note.pictures.into_iter().find(|it| it.0 == asked.picture);
        Ok(picture.map(|it| ([(header::CONTENT_TYPE, "image/gif")], it.1).into_response()))
    }

    fn write_up(&self, history: &History, key: &str) -> Result<(Subject, Vec<Entry>, note::Note)> {
        let entries = history.attempts(key)?;
        if entries.is_empty() {
            return Err(Failure::new(words::no_such_problem(key)));
        }
        let subject = Subject::of(key, &self.library.problems().catalog);
        let note = note::note(&subject, &entries, NOTE);
        Ok((subject, entries, note))
    }
}
