//! Edits of declarations, which no switch can hold. None of them harms a right program, so all
//! can be made in one build, and the one that matters found by halving.

use std::cmp::Reverse;

use super::{edit_at, widen};
use crate::source::names::{Names, Variable};
use crate::source::syntax::{Kind, Node, Tree, whole_number};
use crate::source::{Edit, Flaw, Part, unset};

/// The least and the most places that an enlarged array gets along each index, by how many indices
/// it has. It is at least doubled.
const ROOM: [(i64, i64); 3] = [(2_000_000, 12_000_000), (0, 3000), (0, 200)];
/// No array is enlarged past this many places.
const MOST_PLACES: i64 = 100_000_000;

pub struct DeclarationEdit {
    pub flaw: Flaw,
    pub edit: Edit,
    /// Smaller edits of the same place, which are preferred if they are enough.
    pub milder: Vec<Edit>,
}

pub fn declaration_edits(names: &Names) -> Vec<DeclarationEdit> {
    let tree = names.tree;
    let plain = |flaw| move |edit| DeclarationEdit { flaw, edit, milder: Vec::new() };
    let mut declarations: Vec<_> =
        widen::edits(tree, names).into_iter().map(plain(Flaw::Narrow)).collect();
    if tree.dialect.is_c() {
        declarations.extend(enlarged(tree, names));
        let zeroed = unset::find(names).into_iter().map(|it| edit_at(it.name, vec![it.zero], 1.0));
        declarations.extend(zeroed.map(plain(Flaw::Unset)));
    }
    declarations
}

fn enlarged<'t>(tree: &'t Tree, names: &Names<'t>) -> Vec<DeclarationEdit> {
    // A size that has a name is changed where that is defined.
    let defined = |size: Node<'t>| {
        let constant = names.resolve(size).filter(|it| it.is_constant());
        let found = tree.defined(size.text()).or(constant.and_then(|it| it.value()));
        found.filter(|it| whole_number(it.text()).is_some()).unwrap_or(size)
    };
    let sizes_of = |variable: &Variable<'t>| -> Vec<_> {
        let arrays = variable.name.ancestors().take_while(|it| it.name() == "array_declarator");
        arrays.filter_map(|it| it.field("size")).map(defined).collect()
    };
    let declared = names.variables.iter().filter(|it| it.declaration.is(Kind::Declaration));
    let mut arrays: Vec<_> = declared.map(sizes_of).collect();
    // A size that several arrays share grows only as far as the one with the most indices allows.
    arrays.sort_by_key(|sizes| Reverse(sizes.len()));
    let mut declarations: Vec<DeclarationEdit> = Vec::new();
    for sizes in arrays {
        let Some(&(least, most)) = ROOM.get(sizes.len().wrapping_sub(1)) else { continue };
        let resized = |grow: &dyn Fn(i64) -> i64, unknown: &str| {
            let known = sizes.iter().filter_map(|it| whole_number(it.text()));
            let places = known.map(grow).try_fold(1, i64::checked_mul)?;
            let part = |size: &Node| match whole_number(size.text()) {
                Some(old) => Part::new(size.range(), grow(old).to_string()),
                None => Part::new(size.range(), format!("{}{unknown}", size.text())),
            };
            (places <= MOST_PLACES)
                .then(|| edit_at(sizes[0], sizes.iter().map(part).collect(), 1.0))
        };
        let tenfold = |old: i64| old.saturating_mul(10).saturating_add(1);
        let largest = |old: i64| tenfold(old).clamp(least, most).max(old.saturating_mul(2));
        let steps = [
            resized(&|old| old.saturating_add(1), " + 1"),
            resized(&|old| old.saturating_mul(2), " * 2"),
            resized(&tenfold, " * 10"),
            resized(&largest, " * 4 + 10"),
        ];
        let mut steps: Vec<_> = steps.into_iter().flatten().collect();
        let mut changed = declarations.iter().flat_map(|it| &it.edit.parts);
        let is_new = !changed.any(|part| sizes.iter().all(|size| size.range() == part.range));
        if let Some(edit) = steps.pop().filter(|_| is_new) {
            declarations.push(DeclarationEdit { flaw: Flaw::Short, edit, milder: steps });
        }
    }
    declarations
}
