//! Which lists a program uses as queues, stacks or heaps.

use serde::{Deserialize, Serialize};

use crate::source::{Dialect, Kind, Names};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// Its front is its first item.
    Queue,
    /// Its top is its last item.
    Stack,
    /// Its top is its first item, and the rest are in no order.
    Heap,
}

/// By the first word of this list that a type starts with.
const TYPES: [(&str, Shape); 9] = [
    ("priority_queue", Shape::Heap),
    ("PriorityQueue", Shape::Heap),
    ("queue", Shape::Queue),
    ("Queue", Shape::Queue),
    ("deque", Shape::Queue),
    ("Deque", Shape::Queue),
    ("ArrayDeque", Shape::Queue),
    ("stack", Shape::Stack),
    ("Stack", Shape::Stack),
];

/// Of several for one name, the first counts.
pub fn all(names: &Names) -> Vec<(String, Shape)> {
    let of_type = |text: &str| {
        let word = text.split(['<', '(']).next()?.rsplit([':', '.', ' ']).next()?;
        TYPES.iter().find(|it| it.0 == word).map(|it| it.1)
    };
    let mut shapes = Vec::new();
    let calls = names.tree.of_kind(Kind::Call).filter(|_| names.tree.dialect == Dialect::Python);
    for call in calls {
        let (first, receiver) = (call.arguments().first().copied(), call.receiver());
        let (list, shape) = match (call.calls(), first.map(|it| it.text())) {
            ("heappush" | "heappop", _) => (first, Shape::Heap),
            ("pop", Some("0")) | ("popleft", _) => (receiver, Shape::Queue),
            ("pop", None) => (receiver, Shape::Stack),
            _ => continue,
        };
        shapes.extend(list.filter(|it| it.is(Kind::Name)).map(|it| (it.text().to_owned(), shape)));
    }
    // A deque is a stack only if nothing is ever taken from its front.
    shapes.sort_by_key(|(_, shape)| *shape == Shape::Stack);
    for variable in &names.variables {
        let made = variable.value().and_then(|it| of_type(it.text()));
        let is_array = variable.name.parent().name() == "array_declarator";
        let shape = made.or(of_type(variable.spelled())).filter(|_| !is_array);
        shapes.extend(shape.map(|shape| (variable.name.text().to_owned(), shape)));
    }
    shapes
}

#[test]
fn a_deque_has_the_shape_of_its_use() {
    let first = |uses: &str| {
        let tree =
            crate::source::Tree::parse(Dialect::Python, &format!("q = deque()\n{uses}")).unwrap();
        all(&Names::of(&tree))[0].1
    };
    assert_eq!(
        ["", "q.pop()", "q.pop(); q.popleft()"].map(first),
        [Shape::Queue, Shape::Stack, Shape::Queue]
    );
}
