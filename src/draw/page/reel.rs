//! A player's markup, and the data that `player.js` plays in it.

use std::io;

use serde_json::{Value, json};

use crate::draw::picture::board::{Grid, Layout};
use crate::draw::picture::svg::{Writer, escape};
use crate::draw::{Board, Film, Scene, words};
use crate::locale::Text;
use crate::typeset::grouped;

const MOST_FRAMES: u64 = 100;

/// One player for films with the same steps, each under its label if it has one.
pub fn player(panels: &[(Option<Text>, &Film)], start: Option<u64>) -> io::Result<String> {
    let film = panels[0].1;
    let mut tour = film.tour(MOST_FRAMES);
    let start = start.map_or(0, |step| {
        tour.binary_search(&step).unwrap_or_else(|place| {
            tour.insert(place, step);
            place
        })
    });
    let data = json!({
        "words": {
            "play": words::play().local(),
            "pause": words::pause().local(),
            "row": words::row().local(),
            "column": words::column().local(),
        },
        "reels": panels.iter().map(|(_, film)| reel(film, &tour)).collect::<io::Result<Vec<_>>>()?,
    });
    let panel = |(label, _): &(Option<Text>, &Film)| {
        let label = label.as_ref().map(|label| format!("<h4>{}</h4>", escape(label.local())));
        format!(include_str!("panel.html"), label = label.unwrap_or_default())
    };
    Ok(format!(
        include_str!("player.html"),
        class = if panels.len() > 1 { "player pair" } else { "player" },
        panels = panels.iter().map(panel).collect::<String>(),
        parting = if panels.len() > 1 { words::parting() } else { Text::default() }.local(),
        first = words::first().local(),
        back = words::back().local(),
        play = words::play().local(),
        forward = words::forward().local(),
        last = words::last().local(),
        step = words::step().local(),
        end = tour.len() - 1,
        start = start,
        sampling = film.sampling(&tour).unwrap_or_default().local(),
        keys = words::page_keys().local(),
        needs_script = words::needs_script().local(),
        // With no `<` in it, nothing in the data can end its script element.
        data = data.to_string().replace('<', "\\u003c"),
    ))
}

/// A `Reel` of `player.js`.
fn reel(film: &Film, tour: &[u64]) -> io::Result<Value> {
    let writer = Writer { looks: &film.looks, themed: true };
    let mut latest: Option<Grid> = None;
    let mut frames = Vec::new();
    for &step in tour {
        let scene = (film.scene)(step);
        let layout = Layout::new(film, &scene);
        let before = latest.as_ref().map_or(&[][..], |grid| &grid.scaled.cells.looks);
        let figures = match &scene.board {
            Board::Paper(window, figures) => {
                figures.iter().filter(|(at, _)| window.holds(*at)).collect()
            }
            Board::Cells(_) => Vec::new(),
        };
        frames.push(json!({
            "heading": scene.heading.local(),
            "caption": scene.caption.local(),
            "note": layout.notes.iter().map(Text::local).collect::<Vec<_>>().join(" "),
            "aside": aside(&scene),
            "size": layout.size,
            "geometry": layout.geometry,
            "overlay": writer.elements(&layout.overlay)?,
            "figures": figures,
            "changes": layout.grid.as_ref().map(|grid| changes(before, &grid.scaled.cells.looks)).unwrap_or_default(),
        }));
        latest = layout.grid;
    }
    let looks = film.looks.iter().map(|look| {
        json!({
            "name": look.name.local(),
            "fill": look.fill.variable(),
            "ink": look.ink.variable(),
            "numbered": look.numbered,
        })
    });
    let numbers = film
        .numbers
        .as_ref()
        .filter(|_| latest.as_ref().is_some_and(|grid| grid.scaled.block == (1, 1)));
    Ok(json!({
        "looks": looks.collect::<Vec<_>>(),
        "numbers": numbers.map(|numbers| json!({ "name": numbers.name.local(), "values": numbers.values })),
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

/// Runs of cells, each an optional length and then a letter: `a` for the first look, and so on, or
/// `_` for cells that are as `before`.
fn changes(before: &[u8], after: &[u8]) -> String {
    let letter = |(index, &look): (usize, &u8)| {
        if before.get(index) == Some(&look) { b'_' } else { b'a' + look }
    };
    let letters: Vec<u8> = after.iter().enumerate().map(letter).collect();
    let mut runs = String::new();
    for run in letters.chunk_by(|a, b| a == b) {
        if run.len() > 1 {
            runs += &run.len().to_string();
        }
        runs.push(run[0].into());
    }
    runs
}

/// The legend and the ledger as markup.
fn aside(scene: &Scene) -> String {
    let mut markup = String::from("<ul class=\"legend\">");
    for key in &scene.legend {
        let swatch = |look| format!("<svg><use href=\"#look{look}\"/></svg>");
        let swatches: String = key.looks.iter().map(swatch).collect();
        let (name, count) = (escape(key.name.local()), key.count.map(grouped).unwrap_or_default());
        markup += &format!("<li>{swatches}<span>{name}</span><b>{count}</b></li>");
    }
    markup += "</ul>";
    if let Some(ledger) = &scene.ledger {
        markup +=
            &format!("<p class=\"note\">{}</p><ul class=\"ledger\">", escape(ledger.title.local()));
        for entry in &ledger.entries {
            let (label, value) = (escape(entry.label.local()), escape(entry.value.local()));
            markup += &format!(
                "<li aria-current=\"{}\"><span>{label}</span><span>{value}</span></li>",
                entry.current
            );
        }
        markup += "</ul>";
    }
    markup
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_cells_that_change_are_spelled_out() {
        assert_eq!(changes(&[], &[0, 0, 0, 2]), "3ac");
        assert_eq!(changes(&[0, 0, 0, 2], &[0, 0, 1, 2]), "2_b_");
    }
}
