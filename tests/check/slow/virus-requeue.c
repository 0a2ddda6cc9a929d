// Right, but it queues a cell once for every shortest way to it.
#include <stdio.h>
#include <stdlib.h>
static int town[1000][1000], hour[1000][1000];

int main(void) {
    int n, m, count[4] = {0};
    size_t head = 0, tail = 0, room = 16;
    int *queue = malloc(room * sizeof *queue);
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (scanf("%d", &town[r][c]) && town[r][c] > 0) queue[tail++] = r * m + c;
    while (head < tail) {
        int r = queue[head] / m, c = queue[head++] % m;
        if (town[r][c] == 3) continue;
        if (tail + 4 > room) queue = realloc(queue, (room *= 2) * sizeof *queue);
        for (int k = 0; k < 4; k++) {
            int y = r + (k == 0) - (k == 1), x = c + (k == 2) - (k == 3);
            if (y < 0 || y >= n || x < 0 || x >= m) continue;
            if (town[y][x] && hour[y][x] != hour[r][c] + 1) continue;
            town[y][x] |= town[r][c];
            hour[y][x] = hour[r][c] + 1;
            queue[tail++] = y * m + x;
        }
    }
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (town[r][c] > 0) count[town[r][c]]++;
    printf("%d %d %d\n", count[1], count[2], count[3]);
}
