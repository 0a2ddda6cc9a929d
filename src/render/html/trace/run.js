// One recorded run, and the questions that the page asks of it.

/**
 * @typedef {{name: string, isGlobal: boolean, isParameter: boolean, lines: [number, number],
 *   shape: "queue" | "stack" | "heap" | null}} Variable
 * @typedef {[number, number, number, number, number, number, [number, Packed[], Packed][],
 *   [number, Packed[], number][], string]} PackedStep
 * @typedef {{steps: PackedStep[], functions: string[], variables: Variable[],
 *   loops: [number, number][], cursors: [string, string[]][],
 *   links: {list: string, array: string, places: number[]}[],
 *   gaps: [number, boolean, string][], wrong: [number, number, number] | null}} PackedRun
 * @typedef {{variable: number, path: Path}} Place
 * @typedef {{line: number, name: string, call: number, depth: number, caller: number,
 *   isResumed: boolean, changes: Place[], touches: (Place & {isWrite: boolean})[],
 *   printed: string}} Step
 */

/** A value that is set as a whole shows this many first items, up to a long run of equal ones. */
const LEADING_ITEMS = 40;
const LONG_RUN = 8;

class RecordedRun {
  /** @param {PackedRun} data */
  constructor(data) {
    this.data = data;
    /**
     * Each variable's values with their steps, for each call.
     * @type {Map<string, [number, Value][]>}
     */
    this.history = new Map();
    /**
     * For each variable and level, the indices that are worth showing of a long list.
     * @type {Set<number>[][]}
     */
    this.touched = data.variables.map(() => []);
    this.steps = data.steps.map((step, at) => this.read(step, at));
  }

  /**
   * @param {PackedStep} packed
   * @param {number} at
   * @returns {Step}
   */
  read([line, name, call, depth, caller, isResumed, changed, touched, printed], at) {
    /** @type {(variable: number, index: Packed[]) => Place} */
    const place = (variable, index) => {
      const path = index.map((key) => (typeof key === "number" ? key : inline(unpack(key))));
      path.forEach((key, level) => this.touch(variable, level, Number(key)));
      return { variable, path };
    };
    const changes = changed.map(([variable, index, packed]) => {
      const [key, change] = [this.key(variable, call), place(variable, index)];
      const [values, item] = [this.history.get(key) ?? [], unpack(packed)];
      values.push([at, withItem(values.at(-1)?.[1], change.path, item)]);
      this.history.set(key, values);
      this.touchStart(variable, index.length, item);
      return change;
    });
    const touches = touched.map((it) => ({ ...place(it[0], it[1]), isWrite: it[2] > 0 }));
    const named = this.data.functions[name];
    return { line, name: named, call, depth, caller, isResumed: isResumed > 0, changes, touches, printed };
  }

  /** @type {(variable: number, call: number) => string} */
  key = (variable, call) => `${variable} ${this.data.variables[variable].isGlobal ? 0 : call}`;

  /** @type {(variable: number, level: number, index: number) => void} */
  touch = (variable, level, index) => {
    if (index >= 0) (this.touched[variable][level] ??= new Set()).add(index);
  };

  /** @type {(variable: number, level: number, value: Value) => void} */
  touchStart = (variable, level, value) => {
    let index = 0;
    for (const [item, count] of "runs" in value ? value.runs : []) {
      if (count >= LONG_RUN || index >= LEADING_ITEMS) break;
      for (const end = index + count; index < end; index++) this.touch(variable, level, index);
      this.touchStart(variable, level + 1, item);
    }
  };

  /**
   * What a variable holds after step `at`, in `call`. Nothing from before a gap counts.
   * @type {(variable: number, at: number, call?: number) => Value | undefined}
   */
  value = (variable, at, call = this.steps[at].call) => {
    const since = this.data.gaps.filter((gap) => gap[1] && gap[0] <= at).at(-1)?.[0] ?? 0;
    const values = this.history.get(this.key(variable, call)) ?? [];
    return values.filter(([step]) => since <= step && step <= at).at(-1)?.[1];
  };

  /**
   * The variables that exist at a step, by name. An inner one hides an outer.
   * @param {number} at
   * @returns {Map<string, {variable: number, value: Value}>}
   */
  visible(at) {
    const [found, { line }] = [new Map(), this.steps[at]];
    for (const isGlobal of [true, false]) {
      this.data.variables.forEach((it, variable) => {
        const exists = it.isGlobal === isGlobal && it.lines[0] <= line && line <= it.lines[1];
        const value = exists ? this.value(variable, at) : undefined;
        if (value) found.set(it.name, { variable, value });
      });
    }
    return found;
  }

  /**
   * The step that gave a cell what it holds at `at`.
   * @param {Place} place
   * @param {number} at
   * @returns {number}
   */
  writer({ variable, path }, at) {
    const { call } = this.steps[at];
    /** @type {(step: number) => string} */
    const held = (step) => inline(valueAt(this.value(variable, step, call), path));
    /** @type {(it: Place) => boolean} */
    const holds = (it) => it.variable === variable && isWithin(path, it.path);
    for (let step = at; step > 0; step--) {
      const { changes, touches, call: own } = this.steps[step];
      if (this.key(variable, own) !== this.key(variable, call)) continue;
      if (touches.some((it) => it.isWrite && holds(it))) return step;
      if (changes.some((it) => it.variable === variable) && held(step) !== held(step - 1)) return step;
    }
    return 0;
  }

  /**
   * Which steps count as a move from `at`: all, the turns of its loop, or the changes of one name.
   * @param {string} unit
   * @param {number} at
   * @returns {(step: number) => boolean}
   */
  stops(unit, at) {
    if (unit === "line") return () => true;
    const { steps, data } = this;
    if (unit !== "turn") {
      return (step) => steps[step].changes.some((it) => `=${data.variables[it.variable].name}` === unit);
    }
    const { line, call } = steps[at];
    const loop = data.loops.filter(([first, last]) => first <= line && line <= last).at(-1);
    /** @type {(step: Step) => boolean} */
    const isHead = (step) => !step.isResumed && data.loops.some((it) => it[0] === step.line);
    if (!loop) return (step) => isHead(steps[step]);
    // The loop's head, and whatever comes first once it is left.
    return (step) => {
      const it = steps[step];
      const isOutside = it.line < loop[0] || it.line > loop[1];
      return it.call === call ? isOutside || (it.line === loop[0] && !it.isResumed) : it.depth < steps[at].depth;
    };
  }
}
