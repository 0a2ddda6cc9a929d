# A wrong solution, on purpose: it casts only nets that have a fish on their top left corner.
n, length, m = map(int, input().split())
fish = [tuple(map(int, input().split())) for _ in range(m)]


def catch(top, left, height, width):
    return sum(top <= r <= top + height and left <= c <= left + width for r, c in fish)


print(max(catch(r, c, h, length // 2 - h) for r, c in fish for h in range(1, length // 2)))
