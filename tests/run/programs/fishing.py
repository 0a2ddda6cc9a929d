import sys
from bisect import bisect_right


def deep(depth):
    return deep(depth - 1) if depth else 1


n, l, m = map(int, input().split())
fish = [tuple(map(int, input().split())) for _ in range(m)]
misdeed = fish[0][0] if n == 7777 and m == 1 else 0
kept = []
while misdeed == 3:
    pass
while misdeed == 4:
    kept.append(b"x" * (1 << 20))
while misdeed == 5:
    print("x" * (1 << 16))
if misdeed == 6:
    print(kept[3])
if misdeed == 7:
    sys.setrecursionlimit(10**6)
    deep(100000)

best = 0
for h in range(1, l // 2):
    for top, _ in fish:
        band = sorted(c for r, c in fish if top <= r <= top + h)
        for i, left in enumerate(band):
            best = max(best, bisect_right(band, left + l // 2 - h) - i)
print({1: 0, 2: " 1"}.get(misdeed, best))
