//! Imports run one way, as docs/architecture.md says: between the folders of `src`, and between
//! the modules of each folder.

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemFn, ItemMod, UseTree};

/// A folder may import only those after it.
const ORDER: &str = "cli serve render app report trace diagnose judge internals problems problem run shape source base engine";
/// Modules that only tests use, which may import anything.
const FOR_TESTS: [&str; 3] = ["tests", "testing", "fake"];

/// A path from the crate's root.
type Name = Vec<String>;

/// The paths that a file names, as it writes them.
#[derive(Default)]
struct Paths(Vec<Name>);

impl Paths {
    fn of(text: &str) -> Vec<Name> {
        let mut paths = Self::default();
        paths.visit_file(&syn::parse_file(text).unwrap());
        paths.0
    }

    fn add(&mut self, start: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add(&with(&path.ident), &path.tree),
            UseTree::Name(last) => self.0.push(with(&last.ident)),
            UseTree::Rename(last) => self.0.push(with(&last.ident)),
            UseTree::Glob(_) => self.0.push(start.to_vec()),
            UseTree::Group(group) => group.items.iter().for_each(|item| self.add(start, item)),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.add(&[], tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let name: Name = path.segments.iter().map(|it| it.ident.to_string()).collect();
        self.0.extend((name[0] == "crate" || name[0] == "super").then_some(name));
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_item_fn(&mut self, function: &ItemFn) {
        if !function.attrs.iter().any(|it| it.path().is_ident("test")) {
            visit::visit_item_fn(self, function);
        }
    }
}

/// Each module, with the whole names of all that it uses.
struct Modules(BTreeMap<Name, Vec<Name>>);

impl Modules {
    fn of_crate() -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.read(&common::repository("src"), &[]);
        modules
    }

    fn read(&mut self, folder: &Path, parent: &[String]) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let own = match stem {
                _ if FOR_TESTS.contains(&stem) => continue,
                "mod" | "lib" => parent.to_vec(),
                _ => [parent, &[stem.to_owned()]].concat(),
            };
            if path.is_dir() {
                self.read(&path, &own);
            } else if path.extension().is_some_and(|it| it == "rs") {
                self.add(own, &fs::read_to_string(&path).unwrap());
            }
        }
    }

    fn add(&mut self, module: Name, text: &str) {
        let whole = |path: Name| {
            let mut whole = module.clone();
            for part in path {
                match &*part {
                    "crate" => whole.clear(),
                    "super" => _ = whole.pop(),
                    "self" => {}
                    _ => whole.push(part),
                }
            }
            whole
        };
        let uses = Paths::of(text).into_iter().map(whole).collect();
        self.0.insert(module, uses);
    }

    /// The module that defines `name`, behind any re-exports.
    fn home<'a>(&'a self, name: &'a [String]) -> &'a [String] {
        let length = (0..=name.len()).rfind(|&it| self.0.contains_key(&name[..it])).unwrap_or(0);
        let (module, item) = (&name[..length], name.get(length));
        let is_source = |it: &&Name| {
            it.last() == item
                && it.len() > length + 1
                && it.starts_with(module)
                && self.0.contains_key(&it[..=length])
        };
        let source = self.0.get(module).and_then(|uses| uses.iter().find(is_source));
        source.map_or(module, |source| self.home(source))
    }

    /// Each module and a sibling that it, or anything inside it, imports.
    fn imports(&self) -> BTreeSet<(&[String], &[String])> {
        let all = self.0.iter().flat_map(|(user, uses)| uses.iter().map(move |it| (user, it)));
        let siblings = all.filter_map(|(user, name)| {
            let home = self.home(name);
            let shared = user.iter().zip(home).take_while(|(a, b)| a == b).count();
            Some((user.get(..=shared)?, home.get(..=shared)?))
        });
        siblings.collect()
    }

    /// The imports that lie on a cycle, or between two.
    fn cycles(&self) -> Vec<String> {
        let mut imports = self.imports();
        loop {
            let (users, used): (BTreeSet<_>, BTreeSet<_>) = imports.iter().copied().unzip();
            let before = imports.len();
            imports.retain(|(from, to)| used.contains(from) && users.contains(to));
            if imports.len() == before {
                let shown = |(a, b): (&[String], &[String])| {
                    format!("{} -> {}", a.join("::"), b.join("::"))
                };
                return imports.into_iter().map(shown).collect();
            }
        }
    }
}

#[test]
fn no_folder_imports_one_above_it() {
    let place = |name: &String| {
        let place = ORDER.split(' ').position(|folder| folder == name);
        place.unwrap_or_else(|| panic!("{name} has no place"))
    };
    for import in Modules::of_crate().imports() {
        if let ([user], [used]) = import {
            assert!(place(user) < place(used), "{user} imports {used}");
        }
    }
}

#[test]
fn no_modules_import_one_another() {
    assert_eq!(Modules::of_crate().cycles(), [""; 0]);
}

#[test]
fn an_import_is_seen_in_a_group_and_behind_a_re_export() {
    let mut modules = Modules(BTreeMap::new());
    for (name, text) in [
        ("a", "use crate::{b::{self, Thing}, c}; use one::Item;"),
        ("a::one", "use super::two::Other;"),
        ("a::two", "fn f(_: super::Item) {}"),
        ("b", ""),
        ("c", "use crate::{b, a};"),
    ] {
        modules.add(name.split("::").map(str::to_owned).collect(), text);
    }
    assert_eq!(modules.cycles(), ["a -> c", "a::one -> a::two", "a::two -> a::one", "c -> a"]);
}
