//! Python needs no changed copy: the recorder runs the source under `sys.settrace`, and is told only
//! which site each line belongs to.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::{Outline, RESULT, Site, Use};
use crate::source::{Kind, Names, Node};

pub fn copy(names: &Names) -> (String, Outline) {
    let tree = names.tree;
    // What starts on one line is one site, with the parts of each statement that are not blocks.
    let mut starts = BTreeMap::<usize, (Node, Vec<Node>, usize)>::new();
    let is_clause = |it: Node| ["elif_clause", "except_clause", "case_clause"].contains(&it.name());
    for statement in tree.nodes().skip(1).filter(|it| it.parent().is(Kind::Block) || is_clause(*it))
    {
        let is_head = |it: &Node| !it.is(Kind::Block) && !it.name().ends_with("_clause");
        let is_definition = statement.name().ends_with("definition");
        let parts = statement.children().into_iter().filter(|it| is_head(it) && !is_definition);
        let (_, known, count) =
            starts.entry(statement.line()).or_insert((statement, Vec::new(), 0));
        known.extend(parts);
        *count += 1;
    }
    let (mut sites, mut lines) = (Vec::new(), vec![-1; tree.text.lines().count() + 2]);
    for (line, (statement, parts, count)) in starts {
        let last = parts.iter().map(|it| it.last_line()).max().unwrap_or(line);
        lines[line..=last].fill(sites.len() as i64);
        let mut site = Site::new(names, statement, function_of(statement), &parts);
        // Of `if a: b = 1`, or of a loop's last test, it is not known what ran.
        if count > 1 || statement.is_loop() {
            site.accesses.retain(|it| it.how != Use::Write && !statement.is(Kind::ForEach));
        }
        sites.push(site);
    }
    let mut entries = Vec::new();
    for function in tree.nodes().filter(|it| it.name() == "function_definition") {
        let is_decorated = function.parent().name() == "decorated_definition";
        entries.push((if is_decorated { function.parent() } else { function }.line(), sites.len()));
        let name = function.field("name").map_or("", Node::text);
        sites.push(Site::new(names, function, name, &[]));
    }
    let changes = sites.iter().map(|it| it.may_change.clone().unwrap_or(vec!["*".to_owned()]));
    let used: BTreeSet<_> = tree.of_kind(Kind::Name).map(Node::text).chain([RESULT]).collect();
    let outline = json!({ "lines": lines, "entries": entries, "changes": Vec::from_iter(changes), "names": used });
    // JSON without `null` and truth values is also Python.
    let text =
        format!("{}\n\nrun({}, {outline})\n", include_str!("runtimes/trace.py"), json!(tree.text));
    (text, Outline { sites, ..Outline::default() })
}

fn function_of(statement: Node<'_>) -> &str {
    let function = statement.ancestors().find(|it| it.is(Kind::Function));
    function.and_then(|it| it.field("name")).map_or("<module>", Node::text)
}
