//! `trace --json`. It is written by hand, so that a number of any length keeps its digits.

use serde_json::json;

use crate::trace::{Change, Step, Traced, Value};

/// A longer list is given by its runs of equal items.
const LONGEST_LIST: usize = 128;

pub fn trace(Traced { trace, beside, .. }: &Traced) -> String {
    let change = |Change { variable, index, value: new }: &Change| {
        let name = json!(trace.variables[*variable].name);
        format!(
            r#"{{"name":{name},"index":{},"value":{}}}"#,
            list(index.iter().map(value)),
            value(new)
        )
    };
    let step = |Step { line, function, depth, changes, printed, skipped, .. }: &Step| {
        let (function, printed, changes) =
            (json!(function), json!(printed), list(changes.iter().map(change)));
        let skipped = skipped.map(|it| format!(r#","skipped":{it}"#)).unwrap_or_default();
        format!(
            r#"{{"line":{line},"function":{function},"changes":{changes},"printed":{printed},"depth":{depth}{skipped}}}"#
        )
    };
    let parts_at = json!(beside.as_ref().and_then(|it| it.parting).map(|it| it.0));
    let steps = list(trace.steps.iter().map(step));
    format!(r#"{{"steps":{steps},"cut":{},"parts_at":{parts_at}}}"#, trace.is_cut()) + "\n"
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

fn value(of: &Value) -> String {
    match of {
        Value::Word(word) => match &**word {
            "?" | "None" | "null" => "null".to_owned(),
            "True" | "true" | "False" | "false" => word.to_lowercase(),
            _ if word.parse::<serde_json::Number>().is_ok() => word.clone(),
            _ => json!(word).to_string(),
        },
        Value::Text(text) => json!(text).to_string(),
        Value::Items(_, runs) if of.length() > LONGEST_LIST => {
            let runs = list(runs.iter().map(|(item, count)| format!("[{},{count}]", value(item))));
            format!(r#"{{"length":{},"runs":{runs}}}"#, of.length())
        }
        Value::Items(_, runs) => {
            list(runs.iter().flat_map(|(item, count)| vec![value(item); *count]))
        }
        Value::Map(pairs) => {
            let key = |key: &Value| {
                json!(if let Value::Text(text) = key { text.clone() } else { key.to_string() })
            };
            format!(
                "{{{}}}",
                Vec::from_iter(pairs.iter().map(|it| format!("{}:{}", key(&it.0), value(&it.1))))
                    .join(",")
            )
        }
    }
}
