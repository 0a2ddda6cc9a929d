# A wrong solution, on purpose: it has the digit 0 where the letter O belongs.
rows, columns, seconds = map(int, input().split())
grid = [list(input()) for _ in range(rows)]

for now in range(2, seconds + 1):
    if now % 2 == 0:
        bombs = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == "0"]
        grid = [["0"] * columns for _ in range(rows)]
        continue
    for r, c in bombs:
        for y, x in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < rows and 0 <= x < columns:
                grid[y][x] = "."

print("\n".join(map("".join, grid)))
