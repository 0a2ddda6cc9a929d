//! The subscript that a report's column points into. GCC points at one of its brackets, and Clang
//! at its start.

/// The shortest expression such as `dist[v]` or `s.grid[r][c]` in a line of C or C++ that covers
/// `column`, as the name and what follows it.
pub fn subscript_at(code: &str, column: usize) -> Option<(&str, &str)> {
    let is_name = |c: char| c.is_alphanumeric() || "_.".contains(c);
    let subscripts = code.match_indices('[').filter_map(|(open, _)| {
        let start = code[..open].trim_end_matches(is_name).len();
        let end = open + brackets(&code[open..])?;
        let covers = start < open && (start + 1..=end).contains(&column);
        covers.then(|| (&code[start..open], &code[open..end]))
    });
    // After a bracket or a call, a name is only the end of a longer expression.
    subscripts.min_by_key(|(_, rest)| rest.len()).filter(|(name, _)| !name.starts_with('.'))
}

/// The length of the pairs of brackets that `text` starts with.
fn brackets(text: &str) -> Option<usize> {
    let mut depth = 0;
    let last = text.bytes().enumerate().position(|(at, byte)| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        depth == 0 && !text[at + 1..].starts_with('[')
    });
    Some(last? + 1)
}

#[test]
fn the_innermost_subscript_under_the_column_is_found() {
    let code = "x = 값[g[z][z+7] - 1] + s.a[i] + b[0].c[1] + d[";
    let at = |mark: &str| subscript_at(code, code.find(mark).unwrap() + 1);
    for mark in ["값", "[g", "] +"] {
        assert_eq!(at(mark), Some(("값", "[g[z][z+7] - 1]")));
    }
    for mark in ["g[", "] -"] {
        assert_eq!(at(mark), Some(("g", "[z][z+7]")));
    }
    assert_eq!([at("s.a"), at("x"), at("[1]"), at("d[")], [Some(("s.a", "[i]")), None, None, None]);
}
