// The variables of one step, drawn as a person would draw them. All text goes in as text.

/** Longer lists are cropped to what was touched, and then to a window on the latest. */
const WHOLE_ROW = 40;
const WHOLE_SIDE = 24;
const WIDEST_ROW = 160;
const WIDEST_SIDE = 48;
/** A grid with no more different values than this is a map, and each value gets a colour. */
const MAP_COLOURS = 6;
/** The empty ground of a map. */
const BLANK = /^([0.?, [\]]|[fF]alse)*$/;

/**
 * @param {string} name the tag, and then each class after a dot
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
function tag(name, ...children) {
  const [kind, ...classes] = name.split(".");
  const made = document.createElement(kind);
  made.classList.add(...classes);
  made.append(...children);
  return made;
}

/** @type {(sentence: string, ...parts: (string | number)[]) => string} */
const filled = (sentence, ...parts) => sentence.replace(/%(\d)/g, (_, at) => String(parts[at - 1]));

/** @type {(value: Value | undefined) => boolean} */
const isTable = (value) => value?.kind === "[]" || (value?.kind === "map" && itemsOf(value, 9).some(isTable));

class Drawing {
  /**
   * @param {RecordedRun} run
   * @param {number} at
   * @param {Record<string, string>} words
   */
  constructor(run, at, words) {
    this.run = run;
    this.at = at;
    this.words = words;
    this.step = run.steps[at];
    this.visible = run.visible(at);
    /** The variable that is being drawn, and its value before this step. */
    this.variable = 0;
    this.name = "";
    /** @type {Value | undefined} */
    this.before = undefined;
    /** @type {Map<string, string>} */
    this.legend = new Map();
  }

  /** @returns {HTMLElement[]} */
  all() {
    const [plain, drawn] = [tag("div.plain"), tag("div.drawn")];
    for (const [name, { variable, value }] of this.visible) {
      [this.variable, this.name] = [variable, name];
      this.before = this.at > 0 ? this.run.value(variable, this.at - 1, this.step.call) : undefined;
      const label = tag("button.name", name);
      label.dataset.name = name;
      label.classList.toggle("changed", this.step.changes.some((it) => it.variable === variable));
      const picture = this.picture(value, []);
      if (picture) drawn.append(tag("div.variable", label, ...picture));
      else plain.append(tag("span.variable", label, this.cell("span", value, [], inline(value))));
    }
    const keys = [...this.legend].map(([mark, text]) => tag("span", tag(`span.swatch.${mark}`), text));
    for (const it of [...plain.children, ...drawn.children]) it.querySelector(".cell")?.setAttribute("tabindex", "0");
    return [plain, drawn, tag("p.note.legend", ...keys)];
  }

  /**
   * Nothing for a value that is best written on one line.
   * @param {Value} value
   * @param {Path} path
   * @returns {HTMLElement[] | undefined}
   */
  picture(value, path) {
    const shape = path.length === 0 && this.run.data.variables[this.variable].shape;
    if (value.kind === "word" || (value.kind === "()" && !this.run.data.cursors.some((it) => it[0] === this.name))) return undefined;
    if (value.kind === "text") return this.isIndexed(path.length + 1) && value.text ? this.row(value, path) : undefined;
    if (lengthOf(value) === 0) return [tag("span.note", this.words.empty)];
    if (value.kind === "map") return this.entries(value, path);
    if (shape || value.kind === "{}") return [this.line(value, path, shape || "set")];
    const items = itemsOf(value, WHOLE_SIDE);
    const isGrid = items.some((it) => it.kind === "[]") || (this.isIndexed(path.length + 2) && items.every((it) => it.kind === "text"));
    const areRows = items.length > 1 && items.every((it) => it.kind === "text" && it.text.length > 1 && lengthOf(it) === lengthOf(items[0]));
    if (!isGrid && !areRows) return this.row(value, path);
    if (lengthOf(valueAt(value, [0, 0])) <= 4 || valueAt(value, [0, 0])?.kind !== "[]") return this.grid(value, path);
    return this.shown(lengthOf(value), path, 4, 6).flatMap((at) => {
      const layer = valueAt(value, [at]);
      return layer ? [tag("span.note", `[${at}]`), ...this.grid(layer, [...path, at])] : [tag("span.note", "⋮")];
    });
  }

  /** @type {(levels: number) => boolean} */
  isIndexed = (levels) => this.run.touched[this.variable].length >= levels;

  /**
   * The indices to show of a list, with -1 where some are left out.
   * @type {(length: number, path: Path, whole: number, widest: number) => number[]}
   */
  shown = (length, { length: level }, whole, widest) => {
    if (length <= whole) return Array.from({ length }, (_, at) => at);
    const touched = [...(this.run.touched[this.variable][level] ?? [])].filter((it) => it < length);
    let kept = [...new Set([0, ...touched])].sort((a, b) => a - b);
    if (touched.length === 0) kept = Array.from({ length: Math.min(whole, LONG_RUN) }, (_, at) => at);
    if (kept.length > widest) {
      const places = this.run.steps.slice(0, this.at + 1).flatMap((it) => [...it.touches, ...it.changes]);
      const latest = places.filter((it) => it.variable === this.variable && it.path.length > level).at(-1);
      const middle = kept.indexOf(Number(latest?.path[level]));
      const start = Math.min(Math.max(0, (Math.floor((4 * middle) / widest) - 1) * Math.floor(widest / 4)), kept.length - widest);
      kept = kept.slice(start, start + widest);
    }
    const joined = kept.flatMap((index, at) => {
      const hole = index - (kept[at - 1] ?? -1) - 1;
      return hole > 3 ? [-1, index] : Array.from({ length: hole + 1 }, (_, step) => index - hole + step);
    });
    return kept.at(-1) === length - 1 ? joined : [...joined, -1];
  };

  /**
   * The labels of the cells that indices point at, and the queues that hold a cell.
   * @param {number} levels
   * @returns {{cursors: Map<string, string[]>, waiting: Map<string, string>}}
   */
  marks(levels) {
    const [cursors, waiting] = [new Map(), new Map()];
    for (const [array, names] of this.run.data.cursors) {
      if (array !== this.name || names.length !== levels) continue;
      const key = names.map((name) => inline(this.visible.get(name)?.value)).join();
      cursors.set(key, [...(cursors.get(key) ?? []), names.join()]);
    }
    for (const { list, array, places } of this.run.data.links) {
      const items = array === this.name && places.length === levels && this.visible.get(list)?.value;
      for (const item of items ? itemsOf(items, 500) : []) {
        waiting.set(places.map((at) => wordsOf(item)[at]).join(), list);
      }
    }
    return { cursors, waiting };
  }

  /** @type {(kind: string, value: Value, path: Path, text?: string) => HTMLElement} */
  cell = (kind, value, path, text = value.kind === "text" ? value.text : inline(value)) => {
    const cell = tag(`${kind}.cell`, text === "\n" ? "↵" : text);
    /** @type {(it: Place) => boolean} */
    const meets = (it) => it.variable === this.variable && (isWithin(it.path, path) || isWithin(path, it.path));
    const isShifted = this.run.data.variables[this.variable].shape !== null || this.before?.kind === "{}";
    const isNew = isShifted && this.before
      ? lengthOf(this.before) < lengthOf(this.visible.get(this.name)?.value) && !itemsOf(this.before, 500).some((it) => inline(it) === inline(value))
      : inline(valueAt(this.before, path)) !== inline(value) && (this.before !== undefined || path.length === 0);
    const changes = this.step.changes.filter(meets);
    if (changes.some((it) => it.path.length >= path.length || isNew)) this.mark(cell, "changed");
    else if (this.step.touches.some((it) => meets(it) && it.path.length >= Math.max(path.length, 1))) this.mark(cell, "used");
    cell.dataset.place = JSON.stringify({ variable: this.variable, path });
    cell.role = "button";
    cell.tabIndex = -1;
    cell.title = this.name + path.map((key) => `[${key}]`).join("");
    return cell;
  };

  /** @type {(cell: HTMLElement, mark: string, list?: string) => void} */
  mark = (cell, mark, list = "") => {
    cell.classList.add(mark);
    this.legend.set(mark, filled(this.words[mark], list));
  };

  /** @type {(indices: number[], ...lengths: number[]) => HTMLElement[]} */
  size = (indices, ...lengths) =>
    indices.includes(-1) ? [tag("span.note", filled(this.words.cropped, lengths.join(" × ")))] : [];

  /** @type {(value: Value, path: Path) => HTMLElement[]} */
  row = (value, path) => {
    const indices = this.shown(lengthOf(value), path, WHOLE_ROW, WIDEST_ROW);
    const { cursors, waiting } = this.marks(path.length + 1);
    const slots = indices.map((at) => {
      const [item, key] = [valueAt(value, [at]), [...path, at].join()];
      if (!item) return tag("span.slot", tag("small"), "…");
      const cell = this.cell("span", item, [...path, at]);
      if (waiting.has(key)) this.mark(cell, "waiting", waiting.get(key));
      const names = cursors.get(key)?.map((it) => it.split(",").at(-1));
      return tag("span.slot", tag("small", String(at)), cell, tag("small.cursor", names ? `↑\n${names.join("\n")}` : ""));
    });
    return [...this.size(indices, lengthOf(value)), tag("div.row", ...slots)];
  };

  /** @type {(value: Value, path: Path) => HTMLElement[]} */
  grid = (value, path) => {
    const rows = this.shown(lengthOf(value), path, WHOLE_SIDE, WIDEST_SIDE);
    const width = Math.max(...rows.map((at) => lengthOf(valueAt(value, [at]))));
    const columns = this.shown(width, [...path, 0], WHOLE_SIDE, WIDEST_SIDE);
    const { cursors, waiting } = this.marks(path.length + 2);
    const body = rows.map((row) => {
      const line = valueAt(value, [row]);
      const cells = columns.map((column) => {
        const [item, key] = [valueAt(line, [column]), [...path, row, column].join()];
        if (!item) return tag("td");
        const cell = this.cell("div", item, [...path, row, column]);
        if (waiting.has(key)) this.mark(cell, "waiting", waiting.get(key));
        if (cursors.has(key)) cell.dataset.cursor = cursors.get(key)?.join(" ");
        return tag("td", cell);
      });
      const whole = line?.kind === "word" ? [tag("td", this.cell("div", line, [...path, row]))] : cells;
      return tag("tr", tag("th", row < 0 ? "⋮" : String(row)), ...whole);
    });
    const head = tag("tr", tag("th"), ...columns.map((at) => tag("th", at < 0 ? "…" : String(at))));
    const table = tag("table", head, ...body);
    this.colour([...table.querySelectorAll(".cell")]);
    const isRagged = rows.some((at) => at >= 0 && lengthOf(valueAt(value, [at])) !== width);
    const lengths = isRagged ? [lengthOf(value)] : [lengthOf(value), width];
    return [...this.size([...rows, ...columns], ...lengths), tag("div.sheet", table)];
  };

  /** @type {(cells: Element[]) => void} */
  colour = (cells) => {
    const texts = [...new Set(cells.map((it) => it.textContent ?? ""))];
    for (const cell of cells) {
      const text = cell.textContent ?? "";
      // A value keeps its colour from step to step.
      const colour = [...text].reduce((sum, it) => sum + it.charCodeAt(0), 0) % 4;
      if (BLANK.test(text)) cell.classList.add("blank");
      else if (texts.length <= MAP_COLOURS) cell.classList.add(`tint${colour}`);
    }
  };

  /** @type {(value: Value, path: Path, shape: string) => HTMLElement} */
  line = (value, path, shape) => {
    const length = lengthOf(value);
    const start = shape === "stack" ? Math.max(0, length - WHOLE_SIDE) : 0;
    const indices = Array.from({ length: Math.min(length, WHOLE_SIDE) }, (_, at) => start + at);
    const cells = indices.map((at) => this.cell("span", valueAt(value, [at]) ?? value, [...path, at]));
    if (shape === "stack") cells.reverse();
    const end = shape === "set" ? [] : [tag("small", shape === "queue" ? this.words.front : this.words.top)];
    const more = length > WHOLE_SIDE ? [tag("small", filled(this.words.moreCalls, length - WHOLE_SIDE))] : [];
    return tag(`div.line.${shape}`, ...end, ...cells, ...more);
  };

  /** @type {(value: Entries, path: Path) => HTMLElement[]} */
  entries = (value, path) => {
    const slots = [...value.entries].slice(0, WIDEST_ROW).map(([key, item]) => {
      const picture = lengthOf(item) > INLINE_ITEMS && isTable(item) && this.picture(item, [...path, key]);
      return tag(picture ? "div.field" : "span.slot", tag("small", key), ...(picture || [this.cell("span", item, [...path, key])]));
    });
    return [tag("div.row", ...slots, ...(value.entries.size > WIDEST_ROW ? ["…"] : []))];
  };
}
