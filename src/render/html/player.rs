//! A player's markup, and the data that `player.js` plays in it.

use std::io;

use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use super::words;
use crate::base::locale::Text;
use crate::base::typeset::grouped;
use crate::problem::story::{Board, Frame, Recording, changes};
use crate::render::picture::board::{BoardLayout, CellGrid};
use crate::render::picture::svg::Writer;
use crate::render::words::corner_number;

/// A story, under its label if it has one.
pub type Panel<'a> = (Option<Text>, &'a Recording);

/// One player for stories with the same steps. `ending` is said at the last step.
pub fn markup(panels: &[Panel], ending: Option<Text>, writer: &Writer) -> io::Result<Markup> {
    let story = panels[0].1;
    let frames = story.frames().len();
    let data = json!({
        "words": {
            "play": words::play().local(),
            "pause": words::pause().local(),
        },
        "stories": panels.iter().map(|(_, story)| story_data(story, writer)).collect::<io::Result<Vec<_>>>()?,
    });
    let (is_pair, is_still) = (panels.len() > 1, frames == 1);
    Ok(html! {
        section.player.pair[is_pair] {
            p.headline {
                span.heading aria-live="polite" {} " "
                span.parting hidden { (ending.unwrap_or_default()) }
            }
            div.controls hidden[is_still] {
                (buttons())
                input type="range" min="0" max=(frames - 1) value=(story.opens_at)
                    aria-label=(words::step()) autocomplete="off";
            }
            div.panels {
                @for (label, _) in panels {
                    div.panel {
                        @if let Some(label) = label { h4 { (label) } }
                        p.caption {}
                        div.board { canvas hidden {} svg role="img" { g.cells {} g.overlay {} } }
                        aside {}
                        p.note.remarks {}
                    }
                }
            }
            p.note { (story.sampling.clone().unwrap_or_default()) }
            @if !is_still { p.note.keys { (words::page_keys()) } }
            noscript { (words::needs_script()) }
            (data_script(&data))
        }
    })
}

/// Data for a page's script. With no `<` in it, nothing in the data can end its element.
pub fn data_script(data: &Value) -> Markup {
    html! { script type="application/json" { (PreEscaped(data.to_string().replace('<', "\\u003c"))) } }
}

/// The buttons that move through steps.
pub fn buttons() -> Markup {
    let button = |action: &str, label: Text, icon: Markup| {
        html! { button data-go=(action) aria-label=(label) title=(label) { svg viewBox="0 0 24 24" { (icon) } } }
    };
    let icon = |outline: &str| html! { path d=(outline) {} };
    html! {
        (button("first", words::first(), icon("M5 6h2v12H5zM13 6v12l-6-6zM19 6v12l-6-6z")))
        (button("back", words::back(), icon("M14 5l2 2-5 5 5 5-2 2-7-7z")))
        (button("play", words::play(), html! {
            path.play d="M8 5v14l11-7z" {}
            path.pause d="M7 5h4v14H7zM13 5h4v14h-4z" {}
        }))
        (button("forward", words::forward(), icon("M10 5L8 7l5 5-5 5 2 2 7-7z")))
        (button("last", words::last(), icon("M17 6h2v12h-2zM11 6v12l6-6zM5 6v12l6-6z")))
    }
}

/// A `Story` of `player.js`.
fn story_data(story: &Recording, writer: &Writer) -> io::Result<Value> {
    // Whether the numbers can be read depends on the screen, so the script speaks of them.
    let corner_note = story.numbers.as_ref().map(|it| corner_number(&it.name));
    let mut place = words::cell("ROW", "COLUMN");
    let mut latest: Option<CellGrid> = None;
    let mut frames = Vec::new();
    for (frame, board) in story.frames() {
        let layout = BoardLayout::new(&story.looks, story.numbers.as_ref(), &board, &frame.marks);
        let before = latest.as_ref().map_or(&[][..], |grid| &grid.scaled.cells.looks);
        let figures = match &board {
            Board::Paper(window, figures) => {
                figures.iter().filter(|(at, _)| window.holds(*at)).collect()
            }
            Board::Cells(_) => Vec::new(),
        };
        if matches!(board, Board::Paper(window, _) if window.has_coordinates) {
            place = words::coordinates("COLUMN", "ROW");
        }
        let notes = layout.notes.iter().filter(|&note| Some(note) != corner_note.as_ref());
        frames.push(json!({
            "heading": frame.heading.local(),
            "caption": frame.caption.local(),
            "note": notes.map(Text::local).collect::<Vec<_>>().join(" "),
            "aside": aside(frame, writer.family),
            "size": layout.size,
            "geometry": layout.geometry,
            "overlay": writer.elements(&layout.overlay)?,
            "figures": figures,
            "changes": layout.grid.as_ref().map(|grid| changes(before, &grid.scaled.cells.looks)).unwrap_or_default(),
        }));
        latest = layout.grid;
    }
    let looks = story.looks.iter().map(|look| {
        json!({
            "name": look.name.local(),
            "fill": look.fill.variable(),
            "ink": look.ink.variable(),
            "numbered": look.numbered,
        })
    });
    let numbers = story
        .numbers
        .as_ref()
        .filter(|_| latest.as_ref().is_some_and(|grid| grid.scaled.block == (1, 1)));
    Ok(json!({
        "looks": looks.collect::<Vec<_>>(),
        "family": writer.family,
        "place": place.local(),
        "numbers": numbers.map(|numbers| json!({
            "name": numbers.name.local(),
            "values": numbers.values,
            "shown": corner_number(&numbers.name).local(),
            "hidden": words::point_for_number(&numbers.name).local(),
        })),
        "grid": latest.map(|grid| json!({
            "rows": grid.scaled.cells.rows,
            "columns": grid.scaled.cells.columns,
            "block": grid.scaled.block,
            "square": grid.square,
            "icons": grid.icons,
            "number": grid.number,
        })),
        "frames": frames,
    }))
}

/// The legend and the ledger as markup.
fn aside(frame: &Frame, family: &str) -> String {
    let markup = html! {
        ul.legend {
            @for (looks, name, count) in &frame.legend {
                li {
                    @for look in looks { svg { use href={ "#" (family) (look) } {} } }
                    span { (name) }
                    b { (count.map(grouped).unwrap_or_default()) }
                }
            }
        }
        @if let Some(ledger) = &frame.ledger {
            p.note { (ledger.title) }
            ul.ledger {
                @for entry in &ledger.entries {
                    li aria-current=(entry.current) { span { (entry.label) } span { (entry.value) } }
                }
            }
        }
    };
    markup.into_string()
}
