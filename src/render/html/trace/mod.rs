//! A trace in a page: its markup, and the data that the scripts beside this file play in it.

mod data;
mod words;

use maud::{Markup, html};

use super::player::{buttons, data_script};
use crate::base::typeset::{printable, shortened};
use crate::render::prose::trace::notes;
use crate::trace::{Trace, Traced};

/// More of an input than anyone follows by hand.
const INPUT_LETTERS: usize = 4000;

pub(super) const STYLE: &str = include_str!("trace.css");
pub(super) const SCRIPT: &str = concat!(
    include_str!("values.js"),
    include_str!("run.js"),
    include_str!("draw.js"),
    include_str!("controls.js")
);

pub(super) use words::title;

pub(super) fn markup(traced: &Traced) -> Markup {
    let runs: Vec<_> =
        [&traced.trace].into_iter().chain(traced.beside.as_ref().map(|it| &it.trace)).collect();
    html! {
        section.trace.both[runs.len() > 1] {
            @for note in notes(traced) { p.finding { (printable(note.local())) } }
            div.steering {
                (buttons())
                input type="range" min="0" aria-label=(super::words::step()) autocomplete="off";
                select aria-label=(words::step_by()) autocomplete="off" {
                    option value="line" { (words::by_line()) }
                    option value="turn" { (words::by_turn()) }
                }
            }
            div.runs { @for trace in &runs { (run(trace, runs.len() > 1)) } }
            div.stream { h4 { (words::input()) } pre tabindex="0" { (printable(&shortened(&traced.input, INPUT_LETTERS))) } }
            p.note.keys { (words::keys()) }
            noscript { (super::words::needs_script()) }
            (data_script(&data::of(traced)))
        }
    }
}

fn run(trace: &Trace, is_named: bool) -> Markup {
    let digits = trace.source.lines().count().to_string().len();
    html! {
        div.traced {
            @if is_named { h4.file { (printable(&trace.file)) } }
            p.where aria-live="polite" {}
            pre.source tabindex="0" style={ "--digits:" (digits) } {
                @for (at, line) in trace.source.lines().enumerate() {
                    span data-line=(at + 1) { (printable(&line.replace('\t', "    "))) "\n" }
                }
            }
            div.values {}
            div.calls { h4 { (words::calls()) } ol {} }
            div.stream.output { h4 { (words::output()) } pre tabindex="0" {} }
        }
    }
}
