"use strict";
// The local page. The server holds the state and writes the HTML; this puts it in place.

/**
 * The desk, as `/state` gives it.
 * @typedef {object} State
 * @property {number} version
 * @property {string | null} problem
 * @property {number} edition
 * @property {string | null} file
 * @property {string[]} files
 * @property {string | null} language
 * @property {boolean} follows
 * @property {boolean} busy
 * @property {string | null} doing
 * @property {[number, number] | null} done
 * @property {string} notice
 * @property {string} findings
 * @property {string} trial
 * @property {number} checks
 * @property {boolean} fix
 * @property {number | null} players
 */

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function one(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} id */
const part = (id) => one(`#${id}`, HTMLElement);

const root = document.documentElement;
const words = one("#words", HTMLInputElement);
const file = one("#file", HTMLSelectElement);
const tongue = one("#tongue", HTMLSelectElement);
const program = one("#program", HTMLTextAreaElement);
const input = one("#input", HTMLTextAreaElement);
const follows = one("#follows", HTMLInputElement);
const players = one("#players", HTMLIFrameElement);
const statement = one("#statement", HTMLDetailsElement);
const isNarrow = matchMedia("(max-width: 56rem)");
const progress = one("progress", HTMLProgressElement);

/** The least time between two questions about the desk, and between two tries to reach it. */
const PAUSE_MS = 60;
const RETRY_MS = 1500;

/** @type {State | undefined} */
let shown;

/**
 * An address on the server, with the token and the language.
 * @param {string} path
 * @param {Record<string, string>} [query]
 * @returns {string}
 */
function address(path, query = {}) {
  const token = new URLSearchParams(location.search).get("token") ?? "";
  return `${path}?${new URLSearchParams({ token, lang: root.lang, ...query })}`;
}

/**
 * The latest address that each part was to be filled from. An earlier answer may come later.
 * @type {Map<string, string>}
 */
const wanted = new Map();

/**
 * Fills a part with the server's HTML, or with its plain words for why there is none.
 * @param {string} id
 * @param {string} from
 * @returns {Promise<void>}
 */
async function fill(id, from) {
  wanted.set(id, from);
  const reply = await fetch(from).catch(() => undefined);
  const text = await reply?.text().catch(() => undefined);
  if (text === undefined || wanted.get(id) !== from) return;
  part(id)[reply?.ok ? "innerHTML" : "textContent"] = text;
}

/**
 * Gives the server's answer, or shows why there is none.
 * @param {string} path
 * @param {Blob} body
 * @returns {Promise<string | undefined>}
 */
async function post(path, body) {
  const { most, tooLarge = "" } = part("work").dataset;
  if (body.size > Number(most)) return void (part("notice").textContent = tooLarge);
  const reply = await fetch(address(path), { method: "POST", body }).catch(() => undefined);
  const text = await reply?.text().catch(() => undefined);
  if (reply?.ok) return text;
  part("notice").textContent = text ?? "";
}

/**
 * Requests go one after another, so that a check comes after the choice before it.
 * @type {Promise<unknown>}
 */
let sending = Promise.resolve();

/**
 * @param {string} path
 * @param {object} [said]
 * @returns {void}
 */
function send(path, said = {}) {
  sending = sending.then(() => post(path, new Blob([JSON.stringify(said)])));
}

/**
 * @param {State} state
 * @returns {void}
 */
function show(state) {
  /** @param {(keyof State)[]} keys */
  const changed = (...keys) => !shown || keys.some((key) => String(shown?.[key]) !== String(state[key]));
  if (changed("problem", "edition")) {
    if (state.problem === null) wanted.delete("statement");
    statement.textContent = "";
    if (state.problem !== null) fill("statement", address("/statement", { problem: state.problem }));
    part("hits").hidden = state.problem !== null;
    [statement.hidden, statement.open] = [state.problem === null, true];
    if (document.activeElement !== words) words.value = "";
  }
  // Beside an editor the window is narrow, and the statement would push the verdict out of it.
  if (changed("findings") && state.findings && isNarrow.matches) statement.open = false;
  if (changed("problem", "edition", "checks")) search();
  if (changed("files", "file")) {
    const names = new Set([...state.files, ...(state.file === null ? [] : [state.file])]);
    file.replaceChildren(file.options[0], ...Array.from(names, (name) => new Option(name, name)));
    file.value = state.file ?? "";
    program.hidden = state.file !== null;
  }
  if (changed("file", "language")) offerLanguages(state.language ?? tongue.value);
  if (changed("follows")) follows.checked = state.follows;
  if (changed("notice", "busy")) part("notice").textContent = state.notice;
  if (changed("findings")) part("findings").innerHTML = state.findings;
  if (changed("trial")) part("trial").innerHTML = state.trial;
  if (changed("fix", "checks")) {
    wanted.delete("fix");
    part("fix").textContent = "";
    part("mend").hidden = !state.fix;
    part("reveal").hidden = false;
  }
  if (changed("players")) {
    players.hidden = state.players === null;
    // To set `src` would add a step to the browser's Back button.
    if (!players.hidden) players.contentWindow?.location.replace(address("/players"));
  }
  if (shown && changed("checks")) route();
  if (!state.busy && document.activeElement === part("cancel")) part("check").focus();
  part("cancel").hidden = progress.hidden = !state.busy;
  part("doing").textContent = state.doing;
  if (state.done) [progress.max, progress.value] = [state.done[1], state.done[0]];
  else progress.removeAttribute("value");
  markOutdated();
  shown = state;
}

/**
 * @param {HTMLOptionElement} option
 * @param {string} name
 * @returns {boolean} whether a file of that name can be in the option's language
 */
function suits(option, name) {
  return (option.dataset.extensions ?? "").split(" ").some((it) => name.toLowerCase().endsWith(`.${it}`));
}

/**
 * A picked file's extension leaves little choice.
 * @param {string} preferred
 * @returns {void}
 */
function offerLanguages(preferred) {
  const options = Array.from(tongue.options);
  for (const option of options) option.disabled = file.value !== "" && !suits(option, file.value);
  const open = options.filter((it) => !it.disabled);
  tongue.value = (open.find((it) => it.value === preferred) ?? open[0])?.value ?? preferred;
}

/** @param {number} ms */
const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));

const comeback = () => new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));

/**
 * Keeps up with the desk. A hidden tab asks nothing, as a browser has few connections to one server.
 * @returns {Promise<void>}
 */
async function follow() {
  let asking = new AbortController();
  document.addEventListener("visibilitychange", () => asking.abort());
  for (let isLost = false; ; await pause(isLost ? RETRY_MS : PAUSE_MS)) {
    if (shown && document.hidden) await comeback();
    asking = new AbortController();
    const from = address("/state", shown && !isLost ? { after: String(shown.version) } : {});
    const reply = await fetch(from, { signal: asking.signal }).catch(() => undefined);
    /** @type {State | undefined} */
    const state = reply?.ok ? await reply.json().catch(() => undefined) : undefined;
    if (asking.signal.aborted) continue;
    isLost = !state;
    part("restarted").hidden = reply?.status !== 403;
    part("stopped").hidden = !isLost || reply?.status === 403;
    if (state) show(state);
    else if (shown) show({ ...shown, busy: false, doing: null });
    if (reply?.status === 403) return;
  }
}

/** @returns {Promise<void>} */
function search() {
  return fill("found", address("/search", { words: words.value }));
}

/** @returns {Promise<void>} shows the part that the address names */
async function route() {
  const [, isPast, key] = /^(#history)?\/?(.*)/.exec(location.hash) ?? [];
  part("bench").hidden = Boolean(isPast);
  part("past").hidden = !isPast;
  part("to-check").ariaCurrent = String(!isPast);
  part("to-history").ariaCurrent = String(Boolean(isPast));
  const other = one("#language", HTMLAnchorElement);
  other.href = address("/", { lang: other.lang }) + location.hash;
  if (!isPast) return;
  await fill("past", address("/history", { problem: decodeURIComponent(key) }));
  for (const link of part("past").querySelectorAll("a")) {
    link.href = address("/note", { problem: link.dataset.note ?? "", picture: link.dataset.picture ?? "" });
  }
}

/**
 * @param {string} path
 * @returns {void}
 */
function submit(path) {
  if (path === "/check") sessionStorage.setItem("checked", program.value);
  send(path, { program: program.value, language: tongue.value, input: input.value });
}

/** @returns {void} says so if the findings are of what the box held before */
function markOutdated() {
  const checked = sessionStorage.getItem("checked") ?? program.value;
  part("outdated").hidden = program.hidden || !part("findings").firstChild || checked === program.value;
}

/**
 * @param {string} id
 * @returns {void}
 */
function useLanguage(id) {
  tongue.value = id;
  send("/choose", { language: id });
}

words.addEventListener("input", () => {
  part("hits").hidden = false;
  search();
});
words.addEventListener("focus", () => (part("hits").hidden = false));
part("problem").addEventListener("keydown", async (event) => {
  const stops = [words, ...part("found").querySelectorAll("button")];
  const at = stops.findIndex((it) => it === event.target);
  if (at < 0 || event.isComposing) return;
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    stops[at + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  } else if (event.key === "Escape") {
    part("hits").hidden = Boolean(shown?.problem);
  } else if (event.key === "Enter" && at === 0) {
    await search();
    part("found").querySelector("button")?.click();
  }
});
document.addEventListener("click", (event) => {
  const { problem, past } = (event.target instanceof Element && event.target.closest("button")?.dataset) || {};
  if (past !== undefined) location.hash = `#history/${encodeURIComponent(past)}`;
  if (problem === undefined) return;
  send("/choose", { problem });
  part("hits").hidden = true;
  (program.hidden ? part("check") : program).focus({ preventScroll: true });
});
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  if (part("bench").hidden || event.target === words) return;
  event.preventDefault();
  submit(event.target === input ? "/run" : "/check");
});

file.addEventListener("change", () => send("/choose", { file: file.value }));
tongue.addEventListener("change", () => useLanguage(tongue.value));
follows.addEventListener("change", () => send("/choose", { follows: follows.checked }));
part("check").addEventListener("click", () => submit("/check"));
part("run").addEventListener("click", () => submit("/run"));
part("cancel").addEventListener("click", () => send("/cancel"));
part("reveal").addEventListener("click", async () => {
  await fill("fix", address("/fix"));
  part("reveal").hidden = true;
});

/**
 * What only one language's programs have, and the languages that it allows, the likeliest first.
 * @type {[RegExp, string[]][]}
 */
const SIGNS = [
  [/^\s*(#include\s*<(iostream|bits\/)|using namespace)/m, ["cpp"]],
  [/^\s*#include/m, ["cpp", "c"]],
  [/static\s+void\s+main/, ["java"]],
  [/\bfun main\(/, ["kotlin"]],
  [/\bfn main\(/, ["rust"]],
  [/\bfunc main\(/, ["go"]],
  [/\bconsole\.log\(/, ["node"]],
  [/\binput\(\)|\bsys\.stdin/, ["python", "pypy"]],
];
program.addEventListener("input", (event) => {
  markOutdated();
  if (!(event instanceof InputEvent && event.inputType === "insertFromPaste")) return;
  const allowed = SIGNS.find(([sign]) => sign.test(program.value))?.[1];
  if (allowed && !allowed.includes(tongue.value)) useLanguage(allowed[0]);
});

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!(event instanceof DragEvent && event.dataTransfer?.types.includes("Files"))) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") takeDropped(event.dataTransfer.files[0]);
  });
}

/**
 * @param {File} dropped
 * @returns {Promise<void>}
 */
async function takeDropped(dropped) {
  const text = await post("/decode", dropped);
  if (text === undefined) return;
  program.value = text;
  program.dispatchEvent(new Event("input"));
  const fitting = Array.from(tongue.options).filter((it) => suits(it, dropped.name));
  tongue.value = (fitting.find((it) => it.selected) ?? fitting[0] ?? tongue).value;
  send("/choose", { dropped: dropped.name, language: tongue.value });
}

// What is typed outlasts a reload, and stays in its own tab.
for (const box of [program, input]) {
  box.value = sessionStorage.getItem(box.id) ?? "";
  box.addEventListener("input", () => sessionStorage.setItem(box.id, box.value));
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @returns {void} gives the page, and the players in it, the chosen theme or else the system's */
function paint() {
  root.dataset.theme = localStorage.getItem("theme") ?? (prefersDark.matches ? "dark" : "light");
  const inner = players.contentDocument;
  if (inner?.documentElement.dataset.theme !== root.dataset.theme) inner?.getElementById("theme")?.click();
}

part("theme").addEventListener("click", () => {
  localStorage.setItem("theme", root.dataset.theme === "dark" ? "light" : "dark");
  paint();
});
prefersDark.addEventListener("change", paint);
players.addEventListener("load", () => {
  const inner = players.contentDocument?.body;
  if (!inner) return;
  paint();
  const fit = () => (players.style.height = `${inner.offsetHeight + 1}px`);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(inner);
});
addEventListener("hashchange", route);

paint();
route();
follow();
