# A wrong solution, on purpose: it casts only nets that have a fish on a corner.
from itertools import product

n, length, m = map(int, input().split())
fish = [tuple(map(int, input().split())) for _ in range(m)]

best = 0
for (row, column), height in product(fish, range(1, length // 2)):
    width = length // 2 - height
    for top, left in product((row, row - height), (column, column - width)):
        best = max(best, sum(top <= r <= top + height and left <= c <= left + width for r, c in fish))
print(best)
