"""The recorder in Python. ../mod.rs describes what it writes. A call of `run` is added below."""

from __future__ import annotations

import os
import sys
from collections import deque
from itertools import groupby, islice
from types import FrameType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterable, Iterator

FILE_NAME = "<solution>"
ITEMS, LETTERS, DEPTH, CHUNK = 3000, 400, 5, 1024
# Work is in rough microseconds. A variable that costs more than LARGE is seldom looked at.
LARGE, WORK = 60, 2_500_000
PLAIN = (int, bool, float, str, type(None))
IS_FUNCTION = 1  # inspect.CO_OPTIMIZED, which a class's body lacks


class Writer:
    """Turns one value into text. It runs none of the solution's code, and uses up no iterator."""

    def __init__(self) -> None:
        self.work = 0
        self.room = ITEMS

    def text(self, value: Any, level: int = 0) -> str:
        self.work += 1
        self.room -= 1
        kind = type(value)
        if kind is str:
            start = value[:LETTERS].replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
            return f'"{start}…"' if len(value) > LETTERS else f'"{start}"'
        if kind in PLAIN:
            return "…" if kind is int and value.bit_length() > 1000 else repr(value)
        if level > DEPTH or self.room < 0:
            return "…"
        if kind in (list, deque, bytearray):
            return self.items(value if kind is list else list(value), "[]", level)
        if issubclass(kind, tuple):
            return self.items(list(value), "()", level)
        if kind in (set, frozenset):
            return self.items(list(value), "<>", level)
        if issubclass(kind, dict):
            pairs = ((self.text(key, level + 1), item) for key, item in dict.items(value))
            return self.pairs(pairs, level + 1)
        if kind.__module__ == "queue":
            return self.text(getattr(value, "queue", Ellipsis), level)
        if kind.__module__ in ("decimal", "fractions"):
            return str(value) if len(str(value)) < LETTERS else "…"
        if kind.__module__ == "__main__" and "__slots__" not in vars(kind):
            return self.pairs(vars(value).items(), level + 2)
        return "?"

    def pairs(self, pairs: Iterable[tuple[str, Any]], level: int) -> str:
        parts = []
        for key, item in pairs:
            if self.room < 0:
                parts.append("… …")
                break
            parts.append(f"{key} {self.text(item, level)}")
        return "{" + " ".join(parts) + "}"

    def runs(self, items: list[Any]) -> Iterator[tuple[Any, int]]:
        for start in range(0, len(items), CHUNK):
            chunk = items[start : start + CHUNK] if len(items) > CHUNK else items
            self.work += 2 + len(chunk) // 250
            if len(chunk) > 32 and type(chunk[0]) in PLAIN and chunk.count(chunk[0]) == len(chunk):
                yield chunk[0], len(chunk)
                continue
            self.work += len(chunk) // 20
            for _, group in groupby(chunk, id):
                same = list(group)
                yield same[0], len(same)

    def items(self, items: list[Any], brackets: str, level: int) -> str:
        """Equal neighbours become one with a count."""
        texts: list[str] = []
        counts: list[int] = []
        for item, count in self.runs(items):
            room = self.room
            text = self.text(item, level + 1) if room > 0 else "…"
            count = count if room > 0 else len(items) - sum(counts)
            if texts and texts[-1] == text:
                counts[-1] += count
                self.room = room
            else:
                texts.append(text)
                counts.append(count)
            if room <= 0:
                break
        parts = (texts[at] + (f"*{n}" if n > 1 else "") for at, n in enumerate(counts))
        return brackets[0] + " ".join(parts) + brackets[1]


class Recorder:
    def __init__(self, outline: dict[str, Any]) -> None:
        self.site_of_line: list[int] = outline["lines"]
        self.entries: dict[int, int] = dict(outline["entries"])
        self.changes = [set(names) for names in outline["changes"]]
        self.names = set(outline["names"])
        with open("monun-window") as window:
            self.head, self.resume, self.stop = map(int, window.read().split())
        self.file = open("monun-trace", "w", encoding="utf-8", errors="replace", newline="")
        self.file.write("\n#trace\n")
        self.output = os.dup(1)
        self.is_on = True
        self.steps = self.left_at = self.work = self.depth = self.calls = 0
        # No step before this one is worth a call of `step`.
        self.wakes_at = 0
        self.slots: dict[tuple[object, str], int] = {}
        self.seen: dict[int, tuple[int, str, bool]] = {}

    def say(self, event: str) -> None:
        self.file.write(event + "\n")
        self.file.flush()

    def step(self, site: int, depth: int, call: int) -> None:
        steps = self.steps
        if steps >= self.stop:
            self.say("x")
            os._exit(0)
        elif self.is_on and (self.work > WORK or not self.left_at and steps > self.head):
            self.resume = self.stop if self.left_at else self.resume
            self.is_on, self.left_at = False, steps
            self.say(f"m {steps}")
        elif self.is_on:
            self.say(f"s {site} {depth} {call}")
        elif steps >= self.resume:
            self.is_on, self.work, self.seen = True, 0, {}
            self.say(f"g {steps - self.left_at + 1}")
        else:
            self.say(f"m {steps}")
            self.wakes_at = min(steps + (64 if steps < 1 << 20 else 1024), self.resume)

    def look(self, frame: FrameType, site: int, depth: int, call: int) -> None:
        try:
            sys.stdout.flush()
        except (AttributeError, ValueError):
            pass
        self.file.write(f"o {site} {depth} {call} {os.fstat(self.output).st_size}\n")
        for name, value in list(frame.f_globals.items()):
            self.see(None, name, value, site, 0)
        if frame.f_code.co_flags & IS_FUNCTION:
            for name, value in list(frame.f_locals.items()):
                self.see(frame.f_code, name, value, site, call)

    def see(self, code: Any, name: str, value: Any, site: int, call: int) -> None:
        if name not in self.names or name.startswith("__"):
            return
        slot = self.slots.get((code, name), -1)
        seen_in, seen, is_large = self.seen.get(slot, (-1, "", False))
        if seen_in == call and is_large and self.changes[site].isdisjoint((name, "*")):
            return
        writer = Writer()
        text = writer.text(value)
        self.work += writer.work
        if slot < 0 and text == "?":
            return
        if slot < 0:
            slot = self.slots[code, name] = len(self.slots)
            is_given = code and name in islice(code.co_varnames, code.co_argcount)
            self.file.write(f"n {2 if is_given else 1 if code else 0} {name}\n")
        self.seen[slot] = call, text, writer.work > LARGE
        if (seen_in, seen) != (call, text):
            self.file.write(f"v {slot} {text}\n")

    def enter(self, frame: FrameType, _event: str, _value: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILE_NAME:
            return None
        is_module = code.co_name == "<module>"
        site = -1 if is_module else self.entries.get(code.co_firstlineno, -1)
        if not is_module and (site < 0 or code.co_name[0] == "<" or ~code.co_flags & IS_FUNCTION):
            return None
        self.calls += 1
        self.depth += 1
        call, depth, line, is_throwing = self.calls, self.depth, 0, False
        site_of_line = self.site_of_line

        def on_event(frame: FrameType, event: str, value: object) -> Any:
            nonlocal site, line, is_throwing
            if event == "line":
                before, line, is_throwing = line, frame.f_lineno or 0, False
                following = site_of_line[line]
                # A statement on several lines is one step.
                if following < 0 or following == site and line != before:
                    return on_event
                if self.is_on and site >= 0:
                    self.look(frame, site, depth, call)
                site = following
                self.steps += 1
                if self.steps >= self.wakes_at:
                    self.step(site, depth, call)
            elif event == "exception":
                # A loop's end may show as one.
                is_throwing = isinstance(value, tuple) and value[0] is not StopIteration
            elif event == "return":
                self.depth = depth - 1
                if self.is_on and site >= 0:
                    self.look(frame, site, depth, call)
                    if value is not None:
                        self.see(code, "return", value, site, call)
                    self.say("" if is_throwing else f"r {self.depth}")
            return on_event

        if not is_module:
            self.steps += 1
            if self.steps >= self.wakes_at:
                self.step(site, depth, call)
        return on_event


def follow_threads(recorder: Recorder) -> None:
    """A solution starts a thread for its large stack. One thread runs at a time, as in a call."""
    import threading

    start = threading.Thread.start

    def start_and_join(thread: threading.Thread) -> None:
        start(thread)
        thread.join()

    threading.Thread.start = start_and_join  # type: ignore[method-assign, assignment]
    threading.settrace(recorder.enter)


def run(source: str, outline: dict[str, Any]) -> None:
    recorder, solution = Recorder(outline), ModuleType("__main__")
    code = compile(source, FILE_NAME, "exec", dont_inherit=True)
    vars(solution).update(__file__=__file__, __recorder__=sys.modules["__main__"])
    sys.modules["__main__"] = solution
    if "threading" in source:
        follow_threads(recorder)
    sys.settrace(recorder.enter)
    exec(code, vars(solution))
