# The counter in Python. 1001 stands for the number of slots, and 1000002 for the most steps.
import atexit as monun_atexit
import os as monun_os

monun_counts = [0] * 1001
monun_early = [0] * 1001
monun_left = 1000002 // 2
monun_is_late = False


def monun_write(ending: str = "", *, open: "Callable[..., Any]" = open) -> None:
    """Built-in names are bound early here and below, since a solution may take them for its own."""
    with open("monun-counts", "w") as file:
        file.write("\n#counts\n")
        slot = 0
        for count in monun_counts:
            file.write(f"#{slot} {monun_early[slot]} {count}\n")
            slot += 1
        file.write(ending)


def monun_half_is_over() -> None:
    global monun_counts, monun_early, monun_left, monun_is_late
    if monun_is_late:
        monun_write("#cut\n")
        monun_os._exit(0)
    monun_early, monun_counts = monun_counts, monun_early
    monun_left, monun_is_late = 1000002 // 2, True


def monun_step(slot: int) -> bool:
    global monun_left
    monun_counts[slot] += 1
    monun_left -= 1
    if monun_left < 0:
        monun_half_is_over()
    return True


def monun_items(slot: int, items: int) -> None:
    global monun_left
    monun_counts[slot] += items
    monun_left -= items // 16


def monun_walk(slot: int, value: "Any") -> "Any":
    if value.__class__.__name__ in ("list", "str", "tuple", "deque", "set"):
        monun_items(slot, value.__len__())
    return value


def monun_digits(slot: int, value: "Any") -> "Any":
    """CPython multiplies by Karatsuba's method, in digits of 30 bits."""
    if value.__class__.__name__ == "int":
        monun_items(slot, ((value.bit_length() // 30) ** 1.585).__trunc__())
    return value


class MonunWatched:
    """Stands for a value in one call, and counts only the items that the call reaches."""

    def __init__(self, slot: int, value: "Any") -> None:
        self.monun_slot, self.monun_value = slot, value

    def __contains__(self, item: object) -> bool:
        self.monun_count("index", item)
        return item in self.monun_value

    def __getattr__(self, name: str) -> "Any":
        def call(*arguments: "Any", **named: "Any") -> "Any":
            if arguments:
                self.monun_count(name, *arguments)
            return self.monun_value.__getattribute__(name)(*arguments, **named)

        return call

    def monun_count(self, name: str, first: "Any", *rest: "Any") -> None:
        value = self.monun_value
        if value.__class__.__name__ not in ("list", "str", "tuple", "deque"):
            return
        items = value.__len__()
        if name in ("pop", "insert"):
            items = -first if first < 0 else items - first
            items = 0 if items < 0 or value.__class__.__name__ == "deque" else items
        elif name != "remove" and (rest or first in value):
            items = 0 if rest else value.index(first)
        monun_items(self.monun_slot, items)


TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

monun_atexit.register(monun_write)
