// Right, but it scans the whole town in every hour.
#include <stdio.h>
static signed char town[1002][1002];
static int hour[1002][1002];

int main(void) {
    int n, m, count[4] = {0, 1, 1, 0};
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) scanf("%hhd", &town[r][c]);
    for (int now = 1, moved = 1; moved; now++) {
        moved = 0;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++) {
                if (town[r][c]) continue;
                int near[4][2] = {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}}, reach = 0;
                for (int k = 0; k < 4; k++) {
                    int virus = town[near[k][0]][near[k][1]];
                    if ((virus == 1 || virus == 2) && hour[near[k][0]][near[k][1]] < now) reach |= virus;
                }
                if (reach) town[r][c] = reach, hour[r][c] = now, count[reach]++, moved = 1;
            }
    }
    printf("%d %d %d\n", count[1], count[2], count[3]);
}
