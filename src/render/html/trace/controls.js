// Moving through a trace, or through two side by side. `pick` and `inView` come from `player.js`.

/**
 * @typedef {{runs: PackedRun[], together: [number, number][], parting: [number, number] | null,
 *   words: Record<string, string>}} TraceData
 */

const STEP_MS = 450;
const CALLS_SHOWN = 10;

/** One run's part of the page. */
class RunView {
  /**
   * @param {Element} element
   * @param {PackedRun} data
   * @param {Record<string, string>} words
   */
  constructor(element, data, words) {
    this.element = element;
    this.run = new RecordedRun(data);
    this.words = words;
    this.at = -1;
  }

  /** @param {number} at */
  show(at) {
    if (at === this.at) return;
    this.at = at;
    const { run, words, element } = this;
    const step = run.steps[at];
    const gap = run.data.gaps.find((it) => it[0] === at)?.[2] ?? "";
    const state = run.steps[at + 1]?.caller === at ? "calling" : step.isResumed ? "resumed" : "ran";
    const place = filled(words[state], at + 1, run.steps.length, step.line);
    pick(element, ".where", Element).replaceChildren(tag("b", place), " ", gap);
    const source = pick(element, ".source", HTMLElement);
    source.querySelector(".current")?.classList.remove("current");
    const line = pick(source, `[data-line="${step.line}"]`, HTMLElement);
    line.classList.add("current");
    const top = line.offsetTop - source.scrollTop;
    if (top < line.offsetHeight || top > source.clientHeight - 2 * line.offsetHeight) {
      source.scrollTop = line.offsetTop - source.clientHeight / 2;
    }
    pick(element, ".values", Element).replaceChildren(...new Drawing(run, at, words).all());
    pick(element, ".calls ol", Element).replaceChildren(...this.calls());
    const output = pick(element, ".output pre", Element);
    output.replaceChildren(...run.steps.flatMap((it, step) => this.printed(step)));
    const latest = [...output.querySelectorAll(":scope > :not(.later)")].at(-1);
    output.scrollTop = latest instanceof HTMLElement ? latest.offsetTop - output.clientHeight / 2 : 0;
  }

  /** @returns {HTMLElement[]} the open calls, innermost first, with the arguments that they were given */
  calls() {
    const { run } = this;
    const rows = [];
    for (let at = this.at; at >= 0 && rows.length < CALLS_SHOWN; at = run.steps[at].caller) {
      const { name, call, line } = run.steps[at];
      const given = run.data.variables.flatMap((it, variable) => {
        const first = it.isParameter && run.history.get(run.key(variable, call))?.[0];
        if (!first || run.data.gaps.some((gap) => gap[0] === first[0])) return [];
        return [inline(first[1]).length > 16 ? it.name : inline(first[1])];
      });
      const row = tag("button", name === "<module>" ? name : `${name}(${given.join(", ")})`, tag("small", `:${line}`));
      row.dataset.step = String(at);
      rows.push(tag("li", row));
    }
    const more = run.steps[this.at].depth - rows.length;
    return more > 0 ? [...rows, tag("li.note", filled(this.words.moreCalls, more))] : rows;
  }

  /**
   * What a step prints. What is still to come is faint.
   * @param {number} at
   * @returns {HTMLElement[]}
   */
  printed(at) {
    const [text, wrong] = [this.run.steps[at].printed, this.run.data.wrong];
    if (!text) return [];
    const isWrong = wrong?.[0] === at && wrong[1] < wrong[2];
    const parts = isWrong ? [text.slice(0, wrong[1]), tag("mark", text.slice(wrong[1], wrong[2])), text.slice(wrong[2])] : [text];
    const piece = tag(at > this.at ? "a.later" : at === this.at ? "a.changed" : "a", ...parts);
    piece.dataset.step = String(at);
    if (isWrong) [piece.tabIndex, piece.role] = [0, "button"];
    return [piece];
  }
}

class TraceView {
  /** @param {Element} element */
  constructor(element) {
    /** @type {TraceData} */
    const data = JSON.parse(pick(element, "script", Element).textContent ?? "");
    this.element = element;
    this.views = Array.from(element.querySelectorAll(".traced"), (it, at) => new RunView(it, data.runs[at], data.words));
    this.slider = pick(element, "input", HTMLInputElement);
    this.unit = pick(element, "select", HTMLSelectElement);
    this.timer = 0;
    this.position = 0;
    this.timeline = this.paired(data);
    this.slider.max = String(this.timeline.length - 1);
    const { steps, data: own } = this.views[0].run;
    for (const name of new Set(steps.flatMap((it) => it.changes.map(({ variable }) => own.variables[variable].name)))) {
      this.unit.add(new Option(filled(data.words.byChange, name), `=${name}`));
    }
    this.slider.addEventListener("input", () => this.stopAt(Number(this.slider.value)));
    element.addEventListener("click", ({ target }) => target instanceof Element && this.choose(target));
    this.show(Math.max(0, this.timeline.findIndex((it) => it.join() === data.parting?.join())));
  }

  /**
   * The step of each run at each position. The shorter way to the next pair that belongs together waits.
   * @param {TraceData} data
   * @returns {number[][]}
   */
  paired({ together, parting }) {
    const ends = this.views.map((it) => it.run.steps.length - 1);
    const timeline = [ends.map(() => 0)];
    for (const goal of [...together, ...(parting ? [parting] : []), ends]) {
      let now = timeline[timeline.length - 1];
      while (now.some((step, run) => step < goal[run])) {
        now = now.map((step, run) => (step < goal[run] ? step + 1 : step));
        timeline.push(now);
      }
    }
    return timeline;
  }

  /** @param {number} position */
  show(position) {
    this.position = position;
    this.slider.value = String(position);
    this.views.forEach((view, run) => view.show(this.timeline[position][run]));
    this.slider.ariaValueText = pick(this.element, ".where b", Element).textContent;
  }

  /** @param {number} position */
  stopAt(position) {
    clearInterval(this.timer);
    this.timer = 0;
    this.element.classList.remove("playing");
    this.show(position);
  }

  /**
   * The next position in a direction, by the chosen unit.
   * @param {number} direction
   * @returns {number}
   */
  next(direction) {
    const { timeline, position, unit } = this;
    const stops = this.views[0].run.stops(unit.value, timeline[position][0]);
    for (let at = position + direction; timeline[at]; at += direction) {
      if (unit.value === "line" || (timeline[at][0] !== timeline[at - 1]?.[0] && stops(timeline[at][0]))) return at;
    }
    return unit.value !== "turn" ? position : direction > 0 ? timeline.length - 1 : 0;
  }

  /** @param {string | undefined} action */
  go(action) {
    if (action !== "play" || this.timer) {
      const ends = { first: 0, back: this.next(-1), forward: this.next(1), last: this.timeline.length - 1 };
      return this.stopAt(Object.entries(ends).find((it) => it[0] === action)?.[1] ?? this.position);
    }
    if (this.next(1) === this.position) this.show(0);
    this.element.classList.add("playing");
    const advance = () => (this.next(1) === this.position ? this.stopAt(this.position) : this.show(this.next(1)));
    this.timer = setInterval(advance, STEP_MS);
  }

  /** @param {Element} target a button, a name, a value, a call or a piece of output */
  choose(target) {
    const chosen = target.closest("[data-go], [data-name], [data-place], [data-step]");
    if (!(chosen instanceof HTMLElement)) return;
    const { go, name, place, step } = chosen.dataset;
    if (go) return this.go(go);
    if (name) {
      if ([...this.unit.options].some((it) => it.value === `=${name}`)) this.unit.value = `=${name}`;
      return;
    }
    const side = this.views.findIndex((it) => it.element.contains(chosen));
    const { run, at } = this.views[side];
    const goal = place ? run.writer(JSON.parse(place), at) : Number(step);
    this.stopAt(this.timeline.findIndex((it) => it[side] === goal));
    this.slider.focus({ preventScroll: true });
  }

  /**
   * Whether the key was for this view. On a value, the arrows move among the values.
   * @param {string} key
   * @param {Element | null} focused
   * @returns {boolean}
   */
  press(key, focused) {
    const direction = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
    if (focused?.matches("[role=button]") && (key === "Enter" || key === " ")) {
      this.choose(focused);
    } else if (focused?.matches(".cell:focus-visible") && direction) {
      const cells = [...this.element.querySelectorAll(".cell")];
      const next = cells[cells.indexOf(focused) + direction];
      if (next instanceof HTMLElement) next.focus();
    } else if (keys[key] && !focused?.matches(key === " " ? "button, select" : "pre:focus-visible")) {
      this.go(keys[key]);
    } else {
      return false;
    }
    return true;
  }
}

const traces = Array.from(document.querySelectorAll(".trace"), (element) => new TraceView(element));

// This comes before a story's player, which has the same keys, and yields to one that is more in view.
addEventListener("keydown", (event) => {
  const focused = document.activeElement;
  const rival = watched();
  const seen = traces.filter(({ element }) => inView(element) > (rival ? inView(rival.element) : GLIMPSE));
  const trace = traces.find(({ element }) => element.contains(focused) && inView(element) > 0) ?? seen[0];
  if (event.altKey || event.ctrlKey || event.metaKey || !trace?.press(event.key, focused)) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
