from collections import deque

n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
dist = [[0] * m for _ in range(n)]
dist[0][0] = 1
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r + dr, c + dc
        if 0 <= nr < n and 0 <= nc < m:
            if maze[nr][nc] == "1" and not dist[nr][nc]:
                dist[nr][nc] = dist[r][c] + 1
                q.append((nr, nc))
print(dist[-1][-1])
