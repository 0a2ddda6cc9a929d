import sys

rows, columns, seconds = map(int, sys.stdin.readline().split())
full = (1 << columns) - 1
bombs = [int(line.replace("O", "1").replace(".", "0"), 2) for line in sys.stdin.read().split()]
if seconds % 2 == 0:
    bombs = [full] * rows
elif seconds > 1:
    for _ in range(1 if seconds % 4 == 3 else 2):
        near = zip([0] + bombs, bombs, bombs[1:] + [0])
        bombs = [full & ~(up | row | row << 1 | row >> 1 | down) for up, row, down in near]
print("\n".join(f"{row:0{columns}b}" for row in bombs).replace("1", "O").replace("0", "."))
