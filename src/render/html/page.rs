//! The frame of a page, and its players.

use std::io;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{player, trace, words};
use crate::base::failure::{Failure, Result};
use crate::base::locale::{Locale, Text};
use crate::base::typeset::printable;
use crate::problem::story::ink::{Rgb, hex};
use crate::problem::story::{Ink, Recording, Story};
use crate::render::picture::svg::Writer;
use crate::trace::Traced;

const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";
const THEME_ICON: &str = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 2a7 7 0 0 1 0 14z";

/// A page, built from the top down.
pub struct Page {
    title: String,
    /// The icons of each player's looks.
    symbols: Vec<String>,
    body: Vec<Markup>,
    has_trace: bool,
    /// Whether it is a part of the local page, in a frame that is as tall as it is.
    pub(super) is_inset: bool,
}

impl Page {
    pub fn new(title: &str) -> Self {
        Self {
            title: title.to_owned(),
            symbols: Vec::new(),
            body: Vec::new(),
            has_trace: false,
            is_inset: false,
        }
    }

    pub(super) fn add(&mut self, part: Markup) {
        self.body.push(part);
    }

    /// A player that opens at `step`, or at the start.
    pub fn story(&mut self, story: &Story, step: Option<u64>) -> Result<()> {
        self.player(&[(None, &Recording::of(story, step))], None)
    }

    /// The panels have the same looks. `ending` is said at the last step.
    pub(super) fn player(&mut self, panels: &[player::Panel], ending: Option<Text>) -> Result<()> {
        let failure = |error: io::Error| Failure::writing(crate::render::words::picture(), &error);
        let family = &format!("look{}-", self.symbols.len());
        let writer = Writer { looks: &panels[0].1.looks, family, themed: true };
        self.symbols.push(writer.symbols().map_err(failure)?);
        self.add(player::markup(panels, ending, &writer).map_err(failure)?);
        Ok(())
    }

    pub(super) fn trace(&mut self, traced: &Traced) {
        self.add(trace::markup(traced));
        self.has_trace = true;
    }

    pub fn finish(self) -> String {
        let page = html! {
            (DOCTYPE)
            html lang=(Locale::current().code()) {
                head {
                    (head(&self.title, POLICY))
                    style { (PreEscaped(style())) @if self.has_trace { (PreEscaped(trace::STYLE)) } }
                }
                body.inset[self.is_inset] {
                    svg.symbols aria-hidden="true" { (PreEscaped(self.symbols.concat())) }
                    header {
                        h1 { (self.title) }
                        (theme_button())
                    }
                    main { @for part in self.body { (part) "\n" } }
                    div #tip role="tooltip" hidden {}
                    script { (PreEscaped(include_str!("player.js"))) @if self.has_trace { (PreEscaped(trace::SCRIPT)) } }
                }
            }
        };
        page.into_string() + "\n"
    }
}

pub(super) fn head(title: &str, policy: &str) -> Markup {
    html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        meta http-equiv="Content-Security-Policy" content=(policy);
        title { (title) }
        link rel="icon" href="data:,";
    }
}

pub(super) fn style() -> String {
    let colours = |form: fn(Ink) -> Rgb| -> String {
        Ink::ALL.iter().map(|&ink| format!("{}:{};", ink.variable(), hex(form(ink)))).collect()
    };
    format!(
        ":root {{ color-scheme: light; {} }}\n:root[data-theme=\"dark\"] {{ color-scheme: dark; {} }}\n{}",
        colours(Ink::light),
        colours(Ink::dark),
        include_str!("page.css"),
    )
}

pub(super) fn theme_button() -> Markup {
    html! {
        button #theme aria-label=(words::theme()) title=(words::theme()) {
            svg viewBox="0 0 24 24" { path fill-rule="evenodd" d=(THEME_ICON) {} }
        }
    }
}

/// The page of `monun trace`.
pub fn trace_page(traced: &Traced) -> String {
    let mut page = Page::new(&printable(trace::title(&traced.trace.file).local()));
    page.trace(traced);
    page.finish()
}

/// Lets a [`Text`] stand in a template, escaped and in the current language.
impl maud::Render for Text {
    fn render_to(&self, page: &mut String) {
        self.local().render_to(page);
    }
}
