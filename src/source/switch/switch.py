"""Runs the source in the order file, whose first character says whether to trace it."""

import os
import sys

NAME = "<solution>"
seen: "set[int]" = set()


def note(frame: "FrameType", event: str, _: object) -> "TraceFunction | None":
    """Writes down each line when it first runs, so that a crash loses nothing."""
    if frame.f_code.co_filename != NAME:
        return None
    if event == "line" and frame.f_lineno not in seen:
        seen.add(frame.f_lineno)
        with open("monun-trace", "a") as trace:
            trace.write(f"\n@{frame.f_lineno}")
    return note


TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

    from _typeshed import TraceFunction

with open("monun-order", encoding="utf-8") as order:
    is_traced, source = order.read(1) == "1", order.read()
code = compile(source, NAME, "exec")
if is_traced:
    if "threading" in sys.modules:
        sys.modules["threading"].settrace(note)
    sys.settrace(note)
try:
    exec(code, {"__name__": "__main__"})
except Exception:
    # Nobody reads the trace of an edit that crashes, and writing it costs more than the run.
    os._exit(1)
