# Constructs that a trace must get through. It reads one number.
import sys
import threading
from functools import lru_cache


class Node:
    def __init__(self, weight):
        self.weight, self.next = weight, self

    def __repr__(self):
        print("a trace must not call this")


@lru_cache(None)
def ways(n):
    return 1 if n < 2 else ways(n - 1) + ways(n - 2)


def evens(n):
    for k in range(n):
        yield 2 * k


def main():
    list, len = sys.stdin.read().split(), 0
    numbers = map(int, list)
    n = next(numbers)
    named = {"</script><b>": 1 << 70,
             (1, 2): {0.5, None}}
    node, huge = Node(n), 7 ** 9999
    total = sum(k for k in evens(n))
    try:
        total += named[0]
    except KeyError:
        total += ways(n)
    print(total, end="")


threading.Thread(target=main).start()
