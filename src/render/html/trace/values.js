// The values of a trace. A value is never changed: a step makes a new one, which shares the rest.

/**
 * As `data.rs` writes it: a word, or a kind with its items and then their counts or keys.
 * @typedef {number | string | [string, any, any?]} Packed
 * @typedef {{kind: "word" | "text", text: string}} Leaf
 * @typedef {{kind: "[]" | "()" | "{}", length: number, runs: [Value, number][],
 *   cells: Map<number, Value>}} List
 * @typedef {{kind: "map", entries: Map<string, Value>}} Entries
 * @typedef {Leaf | List | Entries} Value
 * @typedef {(number | string)[]} Path
 */

/** The most items that a value shows when it is written on one line. */
const INLINE_ITEMS = 12;

/**
 * @param {Packed} packed
 * @returns {Value}
 */
function unpack(packed) {
  if (!Array.isArray(packed)) return { kind: "word", text: String(packed) };
  const [kind, , more] = packed;
  if (kind === "text") return { kind, text: packed[1] };
  /** @type {Value[]} */
  const items = packed[1].map(unpack);
  if (kind === "map") {
    return { kind, entries: new Map(items.map((it, at) => [inline(unpack(more[at])), it])) };
  }
  /** @type {[Value, number][]} */
  const runs = items.map((it, at) => [it, more?.[at] ?? 1]);
  const length = runs.reduce((sum, run) => sum + run[1], 0);
  return { kind: kind === "[]" || kind === "()" ? kind : "{}", length, runs, cells: new Map() };
}

/**
 * @param {Value | undefined} value
 * @returns {number}
 */
function lengthOf(value) {
  if (!value || value.kind === "word") return 0;
  if ("text" in value) return [...value.text].length;
  return value.kind === "map" ? value.entries.size : value.length;
}

/**
 * @param {Value | undefined} value
 * @param {Path} path
 * @returns {Value | undefined}
 */
function valueAt(value, [key, ...rest]) {
  if (!value || key === undefined) return value;
  if (value.kind === "map") return valueAt(value.entries.get(String(key)), rest);
  let position = Number(key);
  if (!(position >= 0 && position < lengthOf(value))) return undefined;
  if ("text" in value) return valueAt({ kind: "text", text: [...value.text][position] }, rest);
  const cell = value.cells.get(position);
  return valueAt(cell ?? value.runs.find((run) => (position -= run[1]) < 0)?.[0], rest);
}

/**
 * @param {Value | undefined} value
 * @param {Path} path
 * @param {Value} item
 * @returns {Value}
 */
function withItem(value, [key, ...rest], item) {
  if (!value || key === undefined) return item;
  const inner = withItem(valueAt(value, [key]), rest, item);
  if (value.kind === "map") {
    return { kind: "map", entries: new Map(value.entries).set(String(key), inner) };
  }
  if ("text" in value) {
    const letters = [...value.text];
    letters[Number(key)] = "text" in inner ? inner.text : "?";
    return { kind: "text", text: letters.join("") };
  }
  const length = Math.max(value.length, Number(key) + 1);
  return { ...value, length, cells: new Map(value.cells).set(Number(key), inner) };
}

/**
 * The first items of a list, or the values of a map.
 * @param {Value} value
 * @param {number} most
 * @returns {Value[]}
 */
function itemsOf(value, most) {
  if (value.kind === "map") return [...value.entries.values()].slice(0, most);
  const length = Math.min(lengthOf(value), most);
  return Array.from({ length }, (_, at) => valueAt(value, [at]) ?? value);
}

/**
 * @param {Value | undefined} value
 * @returns {string}
 */
function inline(value) {
  if (!value) return "";
  if ("text" in value) return value.kind === "text" ? JSON.stringify(value.text) : value.text;
  const keys = value.kind === "map" ? [...value.entries.keys()] : undefined;
  const parts = itemsOf(value, INLINE_ITEMS).map((it, at) => (keys ? `${keys[at]}: ` : "") + inline(it));
  const [open, close] = value.kind === "map" ? "{}" : value.kind;
  return `${open}${parts.join(", ")}${lengthOf(value) > INLINE_ITEMS ? ", …" : ""}${close}`;
}

/**
 * The words of a queue's item, in order.
 * @param {Value} item
 * @returns {string[]}
 */
function wordsOf(item) {
  return "text" in item ? [inline(item)] : itemsOf(item, INLINE_ITEMS).flatMap(wordsOf);
}

/**
 * Whether `path` is `start`, or lies inside it.
 * @param {Path} path
 * @param {Path} start
 * @returns {boolean}
 */
function isWithin(path, start) {
  return start.length <= path.length && start.every((key, at) => String(key) === String(path[at]));
}
