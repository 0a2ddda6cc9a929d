/* A wrong solution, on purpose: a bomb clears its neighbours but not its own cell. */
#include <stdio.h>
#include <string.h>

char grid[202][203], before[202][203];

int main(void) {
    int rows, columns, seconds, r, c, now;
    scanf("%d %d %d", &rows, &columns, &seconds);
    for (r = 1; r <= rows; r++) scanf("%s", grid[r] + 1);
    for (now = 2; now <= seconds; now++) {
        if (now % 2 == 0) memcpy(before, grid, sizeof grid);
        for (r = 1; r <= rows; r++)
            for (c = 1; c <= columns; c++)
                if (now % 2 == 0)
                    grid[r][c] = 'O';
                else if (before[r][c] == 'O')
                    grid[r - 1][c] = grid[r + 1][c] = grid[r][c - 1] = grid[r][c + 1] = '.';
    }
    for (r = 1; r <= rows; r++) printf("%.*s\n", columns, grid[r] + 1);
    return 0;
}
