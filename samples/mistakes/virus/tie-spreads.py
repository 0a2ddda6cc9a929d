# A wrong solution, on purpose: it compares two separate maps of distances.
from collections import deque

n, m = map(int, input().split())
town = [list(map(int, input().split())) for _ in range(n)]
FAR = n * m


def distances(virus):
    far = [[0 if cell == virus else FAR for cell in row] for row in town]
    queue = deque((r, c) for r in range(n) for c in range(m) if town[r][c] == virus)
    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < n and 0 <= x < m and town[y][x] == 0 and far[y][x] == FAR:
                far[y][x] = far[r][c] + 1
                queue.append((y, x))
    return [distance for row in far for distance in row]


pairs = list(zip(distances(1), distances(2)))
print(sum(a < b for a, b in pairs), sum(b < a for a, b in pairs), sum(a == b != FAR for a, b in pairs))
