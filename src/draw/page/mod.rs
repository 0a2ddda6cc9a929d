//! One HTML file that needs nothing else. All text that goes into it is escaped here.

mod reel;

use std::io;

use super::ink::{Rgb, hex};
use super::picture::svg::{Writer, escape};
use super::{Film, Ink, Pair, words};
use crate::failure::{Failure, Result};
use crate::locale::{Locale, Text};

/// A page, built from the top down. All its films must have the same looks.
pub struct Page {
    title: String,
    /// The icons of the looks, once there is a film.
    symbols: String,
    body: String,
}

/// A stretch of a listing.
pub struct Run {
    pub text: String,
    pub marked: bool,
}

impl Page {
    pub fn new(title: &str) -> Self {
        Self { title: escape(title), symbols: String::new(), body: String::new() }
    }

    /// Opens the part about one `subject`, with whether it is `good` in a sign and in words.
    pub fn verdict(&mut self, good: bool, verdict: &str, subject: &str) {
        let (class, sign) = if good { ("good", '✓') } else { ("bad", '✗') };
        let (verdict, subject) = (escape(verdict), escape(subject));
        self.body += &format!(
            "<h2><span class=\"verdict {class}\">{sign} {verdict}</span> {subject}</h2>\n"
        );
    }

    pub fn heading(&mut self, text: &str) {
        self.body += &format!("<h3>{}</h3>\n", escape(text));
    }

    pub fn paragraph(&mut self, text: &str) {
        self.body += &format!("<p>{}</p>\n", escape(text));
    }

    /// A remark in small print.
    pub fn note(&mut self, text: &str) {
        self.body += &format!("<p class=\"note\">{}</p>\n", escape(text));
    }

    /// Texts side by side, each under its name and with its spacing kept.
    pub fn listings(&mut self, listings: &[(Text, Vec<Run>)]) {
        self.body += "<div class=\"listings\">\n";
        for (name, runs) in listings {
            let run = |run: &Run| match escape(&run.text) {
                text if run.marked => format!("<mark>{text}</mark>"),
                text => text,
            };
            let (name, text) = (escape(name.local()), runs.iter().map(run).collect::<String>());
            // A parser drops the first line break of a `pre`, so that one is ours.
            self.body += &format!(
                "<figure><figcaption>{name}</figcaption><pre tabindex=\"0\">\n{text}</pre></figure>\n"
            );
        }
        self.body += "</div>\n";
    }

    /// A player that opens at `step`, or at the start.
    pub fn film(&mut self, film: &Film, step: Option<u64>) -> Result<()> {
        self.player(&[(None, film)], step).map_err(failure)
    }

    /// A player with both processes side by side. It opens where they part.
    pub fn pair(&mut self, Pair { right, mistaken }: &Pair) -> Result<()> {
        let panels =
            [(Some(words::right_process()), right), (Some(words::mistaken_process()), mistaken)];
        self.player(&panels, Some(right.last)).map_err(failure)
    }

    fn player(&mut self, panels: &[(Option<Text>, &Film)], step: Option<u64>) -> io::Result<()> {
        self.symbols = Writer { looks: &panels[0].1.looks, themed: true }.symbols()?;
        self.body += &reel::player(panels, step)?;
        Ok(())
    }

    pub fn finish(self) -> String {
        let theme = |form: fn(Ink) -> Rgb| -> String {
            Ink::ALL.iter().map(|&ink| format!("{}:{};", ink.variable(), hex(form(ink)))).collect()
        };
        format!(
            include_str!("page.html"),
            language = Locale::current().code(),
            title = self.title,
            light = theme(Ink::light),
            dark = theme(Ink::dark),
            style = include_str!("page.css"),
            theme = words::theme().local(),
            symbols = self.symbols,
            body = self.body,
            script = include_str!("player.js"),
        )
    }
}

fn failure(error: io::Error) -> Failure {
    Failure::writing(words::picture(), &error)
}
