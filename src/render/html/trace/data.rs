//! The data of a trace's page. `values.js` and `run.js` give its types.

use serde_json::{Value as Json, json};

use super::words;
use crate::base::typeset::shortened;
use crate::render::prose;
use crate::source::trace::Scope;
use crate::trace::{Brackets, Step, Trace, Traced, Value};

/// The most characters of output that one step keeps, and all steps together.
const PRINTED_EACH: usize = 4000;
const PRINTED_IN_ALL: usize = 40_000;

pub fn of(Traced { trace, beside, .. }: &Traced) -> Json {
    let runs = [trace].into_iter().chain(beside.as_ref().map(|it| &it.trace));
    let words = json!({
        "ran": words::ran().local(),
        "calling": words::calling().local(),
        "resumed": words::resumed().local(),
        "byChange": words::by_change().local(),
        "moreCalls": words::more_calls().local(),
        "front": words::front().local(),
        "top": words::top().local(),
        "empty": words::empty().local(),
        "cropped": words::cropped().local(),
        "changed": words::key_changed().local(),
        "used": words::key_used().local(),
        "waiting": words::key_waiting().local(),
    });
    json!({
        "runs": Vec::from_iter(runs.map(run)),
        "together": beside.as_ref().map_or(&[][..], |it| &it.together),
        "parting": beside.as_ref().and_then(|it| it.parting),
        "words": words,
    })
}

fn run(trace: &Trace) -> Json {
    let (mut functions, mut room) = (Vec::new(), PRINTED_IN_ALL);
    let mut steps = Vec::new();
    for step in &trace.steps {
        let function = functions.iter().position(|it| *it == &step.function).unwrap_or_else(|| {
            functions.push(&step.function);
            functions.len() - 1
        });
        let printed = if room == 0 {
            String::new()
        } else {
            shortened(&step.printed, PRINTED_EACH.min(room))
        };
        room = room.saturating_sub(printed.len());
        steps.push(self::step(step, function, &printed));
    }
    let variables = trace.variables.iter().map(|it| {
        let shape = trace.shapes.iter().find(|shape| shape.0 == it.name).map(|it| it.1);
        let (is_global, is_parameter) = (it.scope == Scope::Global, it.scope == Scope::Parameter);
        let lines = [it.lines.0, it.lines.1.min(1 << 30)];
        json!({ "name": it.name, "isGlobal": is_global, "isParameter": is_parameter, "lines": lines, "shape": shape })
    });
    let gaps = trace.steps.iter().enumerate().filter_map(|(at, step)| {
        step.skipped.map(|it| json!([at, it > 0, prose::trace::skipped(it).local()]))
    });
    let wrong = trace.wrong.as_ref().map(|it| {
        let units = |bytes: usize| trace.steps[it.step].printed[..bytes].encode_utf16().count();
        [it.step, units(it.bytes.0), units(it.bytes.1)]
    });
    json!({
        "steps": steps,
        "functions": functions,
        "variables": Vec::from_iter(variables),
        "loops": trace.loops,
        "cursors": trace.cursors,
        "links": trace.links,
        "gaps": Vec::from_iter(gaps),
        "wrong": wrong,
    })
}

fn step(step: &Step, function: usize, printed: &str) -> Json {
    let index = |index: &[Value]| Vec::from_iter(index.iter().map(value));
    let changes =
        step.changes.iter().map(|it| json!([it.variable, index(&it.index), value(&it.value)]));
    let touches =
        step.touches.iter().map(|it| json!([it.variable, index(&it.index), u8::from(it.is_write)]));
    let (changes, touches) = (Vec::from_iter(changes), Vec::from_iter(touches));
    let (caller, is_resumed) = (step.caller.map_or(-1, |it| it as i64), u8::from(step.is_resumed));
    json!([
        step.line, function, step.call, step.depth, caller, is_resumed, changes, touches, printed
    ])
}

fn value(of: &Value) -> Json {
    match of {
        Value::Word(word) => word
            .parse::<i32>()
            .ok()
            .filter(|it| it.to_string() == *word)
            .map_or(json!(word), Json::from),
        Value::Text(text) => json!(["text", text]),
        Value::Map(pairs) => {
            let (keys, items): (Vec<_>, Vec<_>) =
                pairs.iter().map(|it| (value(&it.0), value(&it.1))).unzip();
            json!(["map", items, keys])
        }
        Value::Items(brackets, runs) => {
            let kind = match brackets {
                Brackets::List => "[]",
                Brackets::Tuple => "()",
                Brackets::Set => "{}",
            };
            let (items, counts): (Vec<_>, Vec<_>) =
                runs.iter().map(|it| (value(&it.0), it.1)).unzip();
            if of.length() == runs.len() {
                json!([kind, items])
            } else {
                json!([kind, items, counts])
            }
        }
    }
}
