#include <stdio.h>
#include <stdlib.h>
typedef struct { int r, c; } Cell;
int dist[1001][1001];
int main(void) {
    int n, m, head = 0, tail = 0, i;
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    char maze[101][101];
    scanf("%d %d", &n, &m);
    for (i = 0; i < n; i++) scanf("%s", maze[i]);
    Cell *q = calloc(n * m, sizeof(Cell));
    dist[0][0] = tail = 1;
    while (head < tail) {
        Cell at = q[head++];
        for (i = 0; i < 4; i++) {
            int nr = at.r + dr[i], nc = at.c + dc[i];
            if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
            if (maze[nr][nc] == '1' && !dist[nr][nc]) {
                dist[nr][nc] = dist[at.r][at.c] + 1;
                q[tail].r = nr, q[tail].c = nc;
                tail++;
            }
        }
    }
    free(q);
    printf("%d\n", dist[n - 1][m - 1]);
    return 0;
}
