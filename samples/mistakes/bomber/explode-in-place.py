# A wrong solution, on purpose: it clears cells while it scans for bombs that are due.
rows, columns, seconds = map(int, input().split())
due = [[3 if cell == "O" else 0 for cell in input()] for _ in range(rows)]

for now in range(2, seconds + 1):
    for r in range(rows):
        for c in range(columns):
            if now % 2 == 0 and due[r][c] == 0:
                due[r][c] = now + 3
            elif due[r][c] == now:
                for y, x in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < rows and 0 <= x < columns:
                        due[y][x] = 0

for row in due:
    print("".join("O" if cell else "." for cell in row))
