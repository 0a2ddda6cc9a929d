//! Who solved what: a grid of members and problems.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::super::style::{BAD, FAINT, GOOD};
use super::{BOLD, words};
use crate::app::grade::roster::{Roster, Row, Standing};
use crate::base::typeset::{SCREEN, fitted, folded, one_line, padded};
use crate::judge::Verdict;

/// On a terminal a name is cut to this.
const WIDEST_NAME: usize = 16;
const GAP: usize = 2;

/// The titles are the first row and the first column.
type Grid = Vec<Vec<(String, Style)>>;

/// A row for each member or, if that takes fewer bands, for each problem. Columns that do not fit go
/// on in a band below.
pub fn grid(roster: &Roster, screen: Option<usize>) -> String {
    let room = screen.unwrap_or(SCREEN);
    let widest = screen.map_or(usize::MAX, |room| WIDEST_NAME.min(room / 2 - GAP));
    let by_member = by_member(roster, widest);
    if by_member.len() == 1 {
        return String::new();
    }
    let column = |at: usize| by_member.iter().map(|row| row[at].clone()).collect();
    let by_problem: Grid = (0..by_member[0].len()).map(column).collect();
    let both = [bands(&by_member, room), bands(&by_problem, room)];
    let bands = both.into_iter().min_by_key(Vec::len).unwrap_or_default();
    let legend = folded(words::legend().local(), 0, room);
    format!("{}{FAINT}{}{FAINT:#}\n", bands.join("\n"), legend.trim_end())
}

fn by_member(roster: &Roster, widest: usize) -> Grid {
    let title = |name: &str| (fitted(&one_line(name), widest), BOLD);
    let titles = roster.problems.iter().map(|it| title(&it.label));
    let mut grid = vec![Vec::from_iter(
        [title("")].into_iter().chain(titles).chain([title(words::solved().local())]),
    )];
    let sign = |standing| match standing {
        Standing::Judged(Verdict::Accepted) => ("✓".to_owned(), GOOD),
        Standing::Judged(Verdict::Unconfirmed) | Standing::Unjudged => ("?".to_owned(), BOLD),
        Standing::Judged(_) => ("✗".to_owned(), BAD),
        Standing::Missing => ("-".to_owned(), FAINT),
    };
    for Row { member, standings, solved } in roster.rows() {
        let total = (format!("{solved}/{}", standings.len()), Style::new());
        grid.push(
            [title(member)]
                .into_iter()
                .chain(standings.into_iter().map(sign))
                .chain([total])
                .collect(),
        );
    }
    grid
}

/// The grid in as many parts as its width needs, each with the first column.
fn bands(grid: &Grid, room: usize) -> Vec<String> {
    let width = |at: usize| grid.iter().map(|row| row[at].0.width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..grid[0].len()).map(width).collect();
    let mut bands: Vec<Vec<usize>> = Vec::new();
    for at in 1..widths.len() {
        let taken = |band: &[usize]| band.iter().map(|&at| widths[at] + GAP).sum::<usize>();
        match bands.last_mut().filter(|band| taken(band) + widths[at] <= room) {
            Some(band) => band.push(at),
            None => bands.push(vec![0, at]),
        }
    }
    let line = |band: &[usize], row: &[(String, Style)]| {
        let cell = |&at: &usize| {
            let (text, style) = &row[at];
            format!("{style}{text}{style:#}{}", padded("", widths[at] + GAP - text.width()))
        };
        band.iter().map(cell).collect::<String>().trim_end().to_owned() + "\n"
    };
    bands.iter().map(|band| grid.iter().map(|row| line(band, row)).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::app::grade::roster::Column;

    fn roster(problems: impl IntoIterator<Item = String>) -> Roster {
        Roster::new(
            [],
            problems.into_iter().map(|name| Column { label: name.clone(), name }).collect(),
        )
    }

    fn plain(members: &Roster, screen: usize) -> String {
        anstream::adapter::strip_str(&grid(members, Some(screen))).to_string()
    }

    #[test]
    fn the_best_of_a_members_files_counts() {
        let mut members = roster(["9000", "10000", "bomber"].map(String::from));
        members.add("김민수", "10000", Some(Verdict::Accepted));
        members.add("김민수", "10000", Some(Verdict::TimeLimit));
        members.add("김민수", "bomber", None);
        members.add("lee", "9000", Some(Verdict::WrongAnswer));
        members.add("lee", "9000", None);
        let grid = "        9000  10000  bomber  solved\n\
                    lee     ✗     -      -       0/3\n\
                    김민수  -     ✓      ?       1/3\n";
        assert!(plain(&members, 80).starts_with(grid), "{}", plain(&members, 80));
    }

    #[test]
    fn a_large_grid_fits_any_terminal_and_loses_no_cell() {
        for (people, problems) in [(3, 40), (40, 3), (25, 25)] {
            let mut members = roster((0..problems).map(|it| (1000 + it).to_string()));
            for (person, problem) in
                (0..people).flat_map(|it| (0..problems).map(move |at| (it, at)))
            {
                let name = format!("아주 긴 이름을 가진 사람 {person}");
                members.add(&name, &(1000 + problem).to_string(), Some(Verdict::Accepted));
            }
            for screen in [20, 41, 80, 150] {
                let grid = plain(&members, screen);
                assert!(grid.lines().all(|line| line.width() <= screen), "{grid}");
                assert_eq!(grid.matches('✓').count(), people * problems + 1, "{grid}");
            }
            let lines = plain(&members, 80).lines().count();
            assert!(people == problems || lines == 42 + usize::from(people == 3), "{lines}");
        }
    }
}
