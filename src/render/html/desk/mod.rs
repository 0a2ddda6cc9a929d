//! The local page: its frame, and the pieces that its script fetches and puts in place.

mod findings;
mod history;
mod problem;
mod words;

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
pub use findings::{failure, findings, fix, refusal, trial};
pub use history::{attempts, overview};
use maud::{DOCTYPE, Markup, PreEscaped, html};
pub use problem::{hits, statement};
use sha2::{Digest, Sha256};
pub use words::too_large;

use super::page;
use crate::base::locale::Locale;
use crate::base::typeset::shown;
use crate::run::Language;

/// The most that the page may send at once, which is far more than any program.
pub const MOST_MB: usize = 4;
const SCRIPT: &str = include_str!("desk.js");

/// `folder` is the one that is followed, and `port` is where Companion can reach it.
pub fn frame(folder: &Path, port: u16) -> String {
    // No script runs but this one, and nothing comes from anywhere else.
    let policy = format!(
        "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{}'; img-src 'self' data:; \
         connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'",
        BASE64_STANDARD.encode(Sha256::digest(SCRIPT))
    );
    let (other, its_name) = match Locale::current() {
        Locale::English => (Locale::Korean, "한국어"),
        Locale::Korean => (Locale::English, "English"),
    };
    let page = html! {
        (DOCTYPE)
        html lang=(Locale::current().code()) {
            head {
                (page::head("monun", &policy))
                style { (PreEscaped(page::style())) (PreEscaped(include_str!("desk.css"))) }
            }
            body.desk {
                header {
                    h1 { "monun" }
                    nav {
                        a #to-check href="#" { (words::check_tab()) }
                        a #to-history href="#history" { (words::history_tab()) }
                    }
                    a #language lang=(other.code()) { (its_name) }
                    (page::theme_button())
                }
                p #stopped.banner role="alert" hidden { (words::stopped()) }
                p #restarted.banner role="alert" hidden { (words::restarted()) }
                noscript { p.banner { (words::needs_script()) } }
                main {
                    div #bench { (problem_side(port)) (program_side(folder)) iframe #players title=(words::step_by_step()) hidden {} }
                    section #past hidden {}
                }
                script { (PreEscaped(SCRIPT)) }
            }
        }
    };
    page.into_string()
}

fn problem_side(port: u16) -> Markup {
    html! {
        section #problem {
            label.step for="words" { (words::problem()) }
            input #words type="search" placeholder=(words::search_for()) autocomplete="off";
            div #hits {
                div #found {}
                p.note { (words::companion(port)) }
            }
            details #statement open hidden {}
        }
    }
}

fn program_side(folder: &Path) -> Markup {
    let folder = shown(folder.file_name().unwrap_or(folder.as_os_str()).as_ref());
    html! {
        section #work data-most=(MOST_MB << 20) data-too-large=(too_large(MOST_MB)) {
            label.step for="file" { (words::program()) }
            div.row {
                select #file autocomplete="off" { option value="" { (words::pasted()) } }
                select #tongue aria-label=(words::language()) autocomplete="off" {
                    @for it in Language::ALL {
                        option value=(it.id()) data-extensions=(it.extensions().join(" ")) selected[it == Language::Python] { (it.name()) }
                    }
                }
            }
            textarea #program rows="12" wrap="off" spellcheck="false" autocapitalize="off"
                aria-label=(words::program()) placeholder=(words::paste_here()) {}
            div.row {
                button #check.text.main title="Ctrl+Enter" { (words::check()) }
                button #cancel.text hidden { (words::cancel()) }
                label.note { input #follows type="checkbox" checked autocomplete="off"; " " (words::follow(folder)) }
            }
            details #own {
                summary { (words::own_input()) }
                textarea #input rows="5" wrap="off" spellcheck="false" aria-label=(words::own_input())
                    placeholder=(words::type_input()) {}
                button #run.text title="Ctrl+Enter" { (words::run()) }
                div #trial aria-live="polite" {}
            }
            div #status { progress hidden {} span #doing.note {} }
            p #notice role="status" {}
            p #outdated hidden { (words::outdated()) }
            div #findings aria-live="polite" {}
            div #mend hidden { button #reveal.text { (words::show_fix()) } div #fix {} }
        }
    }
}
