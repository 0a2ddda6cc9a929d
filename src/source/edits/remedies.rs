//! Edits of declarations, which no switch can hold. None of them harms a right program, so all
//! can be made in one build, and the one that matters found by halving.

use super::constants::value;
use super::{edit_at, widen};
use crate::source::names::Names;
use crate::source::syntax::{Kind, Node, Tree};
use crate::source::{Edit, Part};

/// The places that an enlarged array gets along each index, by how many indices it has.
const ROOM: [i64; 3] = [2_000_000, 3000, 200];
/// No array is enlarged past this many places.
const MOST_PLACES: i64 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// A number outgrows its type.
    Narrow,
    /// An array is too short.
    Short,
    /// A variable is read before it has a value.
    Unset,
}

pub struct Remedy {
    pub trouble: Trouble,
    pub edit: Edit,
    /// Smaller edits of the same place, which are preferred if they do.
    pub milder: Vec<Edit>,
}

pub fn remedies(tree: &Tree) -> Vec<Remedy> {
    let names = Names::of(tree);
    let plain = |trouble| move |edit| Remedy { trouble, edit, milder: Vec::new() };
    let mut remedies: Vec<_> =
        widen::edits(tree, &names).into_iter().map(plain(Trouble::Narrow)).collect();
    if tree.dialect.is_c() {
        remedies.extend(enlarged(tree, &names));
        remedies.extend(initialised(&names).map(plain(Trouble::Unset)));
    }
    remedies
}

fn enlarged<'t>(tree: &'t Tree, names: &Names<'t>) -> Vec<Remedy> {
    // A size that has a name is changed where that is defined.
    let defined = |size: Node<'t>| {
        let macros = tree.nodes().filter(|it| it.name() == "preproc_def");
        let mut named =
            macros.filter(|it| it.first().is_some_and(|name| name.text() == size.text()));
        let constant = names.resolve(size).filter(|it| it.is_constant());
        let found = named.next().and_then(Node::last).or(constant.and_then(|it| it.value()));
        found.filter(|it| value(it.text()).is_some()).unwrap_or(size)
    };
    let mut remedies: Vec<Remedy> = Vec::new();
    for variable in names.variables.iter().filter(|it| it.declaration.is(Kind::Declaration)) {
        let arrays = variable.name.ancestors().take_while(|it| it.name() == "array_declarator");
        let sizes: Vec<_> = arrays.filter_map(|it| it.field("size")).map(defined).collect();
        let Some(&room) = ROOM.get(sizes.len().wrapping_sub(1)) else { continue };
        let resized = |grow: &dyn Fn(i64) -> i64, unknown: &str| {
            let known = sizes.iter().filter_map(|it| value(it.text()));
            let places = known.map(grow).try_fold(1, i64::checked_mul)?;
            let part = |size: &Node| match value(size.text()) {
                Some(old) => Part::new(size.range(), grow(old).to_string()),
                None => Part::new(size.range(), format!("{}{unknown}", size.text())),
            };
            (places <= MOST_PLACES)
                .then(|| edit_at(sizes[0], sizes.iter().map(part).collect(), 1.0))
        };
        let mut steps = [
            resized(&|old| old.saturating_add(1), " + 1"),
            resized(&|old| old.saturating_mul(2), " * 2"),
            resized(&|old| old.saturating_mul(10).saturating_add(1), " * 10"),
            resized(
                &|old| {
                    old.saturating_mul(10)
                        .min(room)
                        .max(old.saturating_mul(2))
                        .max(if sizes.len() == 1 { room } else { 0 })
                },
                " * 4 + 10",
            ),
        ]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>();
        let is_new = remedies.iter().all(|it| it.edit.parts[0].range != sizes[0].range());
        if let Some(edit) = steps.pop().filter(|_| is_new) {
            remedies.push(Remedy { trouble: Trouble::Short, edit, milder: steps });
        }
    }
    remedies
}

fn initialised<'a>(names: &'a Names) -> impl Iterator<Item = Edit> + 'a {
    names.variables.iter().filter_map(|variable| {
        let declaration = variable.declaration;
        let is_local = declaration.parent().is(Kind::Block) || declaration.parent().is(Kind::For);
        let declarator =
            declaration.children().into_iter().find(|it| it.contains(variable.name))?;
        let sizes = declarator.descendants().filter_map(|it| it.field("size"));
        let zero = match declarator.name() {
            "identifier" if variable.holds.is_scalar() => "0",
            "array_declarator"
                if sizes
                    .into_iter()
                    .all(|it| names.resolve(it).is_none() && !it.is(Kind::Binary)) =>
            {
                "{0}"
            }
            _ => return None,
        };
        let part = Part::new(declarator.range(), format!("{} = {zero}", declarator.text()));
        let holds_numbers = variable.holds.base != crate::source::names::Base::Object;
        (is_local && holds_numbers).then(|| edit_at(variable.name, vec![part], 1.0))
    })
}
